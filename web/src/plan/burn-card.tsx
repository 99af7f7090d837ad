import "./plan.css";
import type { BurnView } from "../generated/records";
import { formatAngle, formatDuration, formatNumber, formatSpeed } from "../ui/format";
import { Bar, FlightButton, Icon, Key } from "../ui/widgets";
import { NODE_GLYPH } from "./node-axes";
import type { Plan } from "./plan";

const ON_AIM_RAD = 0.05;
/** With this little left at full throttle, the thrusters are the finer tool. */
const TRIM_S = 0.5;

export function formatBurn(seconds: number): string {
  return seconds < 59.95 ? `${formatNumber(seconds, 1)} s` : formatDuration(seconds);
}

function Instruction({ burn }: { burn: BurnView }) {
  if (burn.aim_error_rad > ON_AIM_RAD) {
    return <>Turn {formatAngle(burn.aim_error_rad)} to the pink marker</>;
  }
  if (burn.start_in_s > 0 && !burn.begun) return <>On the marker</>;
  return burn.burn_s < TRIM_S ? (
    <>
      Cut with <Key action="cutThrust" />, and trim with <Key action="push" />
    </>
  ) : (
    <>
      Throttle up with <Key action="throttleUp" />, and cut with <Key action="cutThrust" />
    </>
  );
}

/** The countdown to the next node's burn, and what is still to gain. */
export function BurnCard({ plan }: { plan: Plan }) {
  const { burn } = plan;
  if (!burn) return null;
  const due = burn.begun || burn.start_in_s <= 0;
  return (
    <section class={due ? "burn due card stack" : "burn card stack"} aria-label="Burn">
      <div class="row">
        <Icon glyph={NODE_GLYPH} />
        <strong>
          {due ? "BURN NOW" : `Burn in ${formatDuration(Math.ceil(burn.start_in_s))}`}
        </strong>
        <span>
          {formatSpeed(burn.left_mps)} to gain <span class="note">{formatBurn(burn.burn_s)}</span>
        </span>
      </div>
      <Bar label="Still to gain" share={burn.left_mps / burn.planned_mps} />
      <div class="row note">
        <span>
          <Instruction burn={burn} />
        </span>
        <FlightButton class="quiet" onClick={() => plan.course.removeNode(burn.key)}>
          {burn.begun ? "Done" : "Delete"}
        </FlightButton>
      </div>
    </section>
  );
}
