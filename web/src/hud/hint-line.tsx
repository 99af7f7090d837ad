import { useRef } from "preact/hooks";
import { dockedStation } from "../app/contacts";
import type { Frame } from "../generated/records";
import { Key } from "../ui/widgets";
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

export function HintLine({ frame }: { frame: Frame }) {
  const advice = advise(frame, useDeparting(frame));
  return (
    <p class="hint card" role="status" aria-label="Hint">
      {advice.map((part) => (typeof part === "string" ? part : <Key action={part.key} />))}
    </p>
  );
}
