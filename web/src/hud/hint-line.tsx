import { useRef } from "preact/hooks";
import { dockedStation } from "../app/contacts";
import type { Frame } from "../generated/records";
import { type Action, BINDINGS } from "../input/actions";
import { FlightButton, Key } from "../ui/widgets";
import { advise } from "./advice";

/** True from undocking until the pilot brakes, turns to the target or picks another. */
function useDeparting(frame: Frame): boolean {
  const { ship, target } = frame;
  const targetAtDock = useRef<string | null>(null);
  if (dockedStation(frame)) {
    targetAtDock.current = target.name;
  } else if (
    ship.brake ||
    ship.attitude_mode === "target" ||
    target.name !== targetAtDock.current
  ) {
    targetAtDock.current = null;
  }
  return targetAtDock.current !== null;
}

/** Each key that it names is a button too, so that the mouse alone can follow the advice. */
export function HintLine({ frame, onHold }: { frame: Frame; onHold(action: Action): void }) {
  const advice = advise(frame, useDeparting(frame));
  const button = (action: Action) => (
    <FlightButton
      key={action}
      title={BINDINGS[action].label}
      tabIndex={-1}
      onPointerDown={() => onHold(action)}
    >
      <Key action={action} />
    </FlightButton>
  );
  return (
    <p class="hint card" role="status" aria-label="Hint">
      {advice.map((part) => (typeof part === "string" ? part : button(part.key)))}
    </p>
  );
}
