import type { Frame } from "../generated/records";
import type { Action } from "../input/actions";
import { describeStage, isInTransit } from "../travel/voyage";
import {
  formatDistance,
  formatDuration,
  formatMass,
  formatRoughDuration,
  formatSpeed,
} from "../ui/format";
import { Bar, FlightButton, Key } from "../ui/widgets";

/** What is left of this stage, in words and as the share that is done. */
function progress({ voyage, target, stations, nearest_station }: Frame): {
  left: string;
  share: number;
} {
  const { stage, stage_elapsed_s, stage_left_s, left_s } = voyage;
  const share = (leftS: number) => stage_elapsed_s / Math.max(stage_elapsed_s + leftS, 1e-3);
  if (stage === "matching") return { left: formatSpeed(target.speed_mps), share: share(left_s) };
  if (stage === "approaching" || stage === "stopping_over") {
    const rangeM =
      target.name === voyage.goal_name ? target.range_m : stations[nearest_station]?.distance_m;
    return {
      left: formatDistance(rangeM ?? 0),
      share: stage === "approaching" ? share(left_s) : 0,
    };
  }
  return { left: formatDuration(Math.ceil(stage_left_s)), share: share(stage_left_s) };
}

interface AutopilotCardProps {
  frame: Frame;
  /** Of the goal, if that is not this one. */
  starName: string | undefined;
  onAction(action: Action): void;
}

/** Where the autopilot is going, how far it has got, and how to take the ship back. */
export function AutopilotCard({ frame, starName, onAction }: AutopilotCardProps) {
  const { voyage } = frame;
  const { left, share } = progress(frame);
  const rescue = voyage.action === "rescue";
  const free = !isInTransit(frame) && frame.ship.docked_station < 0;
  const figures = {
    "Time left": voyage.left_s > 0 ? formatRoughDuration(voyage.left_s) : "Any moment",
    "Quoted fuel": formatMass(Math.ceil(voyage.fuel_kg)),
    Drive: isInTransit(frame)
      ? "Running"
      : voyage.cooling_s > 0
        ? `Cooling ${Math.ceil(voyage.cooling_s)} s`
        : "Ready",
  };
  return (
    <section class="autopilot card stack" aria-label="Autopilot">
      <div class="row">
        <h2 class="caption">{rescue ? "Rescue" : "Autopilot"}</h2>
        <bdi class="goal clipped">
          {voyage.goal_name}
          {starName && <span class="note"> at {starName}</span>}
        </bdi>
      </div>
      <p class="stage row">
        <span class="clipped">{describeStage(frame)}</span>
        <span>{left}</span>
      </p>
      <Bar label="This stage" share={share} />
      {voyage.action === "off" ? (
        <p class="note">The autopilot is off. You get the controls when the ship comes out.</p>
      ) : (
        <>
          <dl class="row">
            {Object.entries(figures).map(([name, value]) => (
              <div key={name}>
                <dt class="note">{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <div class="row note">
            <span>{free && "Any flight key takes over"}</span>
            <FlightButton onClick={() => onAction("autopilotOff")}>
              {rescue ? "Call it off" : "Autopilot off"} <Key action="autopilotOff" />
            </FlightButton>
          </div>
        </>
      )}
    </section>
  );
}
