import "./plan.css";
import type { Session } from "../app/session";
import type { BurnView } from "../generated/records";
import { formatAngle, formatDuration, formatNumber, formatSpeed } from "../ui/format";
import { Bar, FlightButton, Icon, Key } from "../ui/widgets";
import { NODE_GLYPH } from "./node-axes";

const ON_AIM_RAD = 0.05;
/** With this little left at full throttle, the thrusters are the finer tool. */
const TRIM_S = 0.5;

export function formatBurn(seconds: number): string {
  return seconds < 59.95 ? `${formatNumber(seconds, 1)} s` : formatDuration(seconds);
}

function Instruction({ burn, session }: { burn: BurnView; session: Session }) {
  if (burn.aim_error_rad > ON_AIM_RAD && session.plan.aim.active) return <>Turning…</>;
  if (burn.aim_error_rad > ON_AIM_RAD) {
    return (
      <FlightButton class="quiet" onClick={() => session.perform("faceNode")}>
        {formatAngle(burn.aim_error_rad)} off. Point at it <Key action="faceNode" />
      </FlightButton>
    );
  }
  if (burn.start_in_s > 0 && !burn.begun) return <>On the marker</>;
  return burn.burn_s < TRIM_S ? (
    <>
      <Key action="cutThrust" /> cuts, <Key action="push" /> trims
    </>
  ) : (
    <>
      <Key action="throttleUp" /> throttles up, <Key action="cutThrust" /> cuts
    </>
  );
}

/** The countdown to the next node's burn, from `withinS` before it, and what is still to gain. */
export function BurnCard({ session, withinS = Infinity }: { session: Session; withinS?: number }) {
  const { burn, course } = session.plan;
  if (!burn || burn.start_in_s > withinS) return null;
  const due = burn.begun || burn.start_in_s <= 0;
  return (
    <section class={due ? "burn due card stack" : "burn card stack"} aria-label="Burn">
      <div class="row">
        <Icon glyph={NODE_GLYPH} />
        <strong>
          {due ? "BURN NOW" : `Burn in ${formatDuration(Math.ceil(burn.start_in_s))}`}
        </strong>
        <span>{formatSpeed(burn.left_mps)} to gain</span>
      </div>
      <Bar label="Still to gain" share={burn.left_mps / burn.planned_mps} />
      <div class="row note">
        <span class="instruction">
          <Instruction burn={burn} session={session} />
        </span>
        <span title="At full throttle">{formatBurn(burn.burn_s)}</span>
        <FlightButton class="quiet" onClick={() => course.removeNode(burn.key)}>
          {burn.begun ? "Done" : "Delete"}
        </FlightButton>
      </div>
    </section>
  );
}
