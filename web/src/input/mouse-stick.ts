import type { Stick } from "./axes";
import type { Drag } from "./gestures";

/** How far a drag goes for full deflection. */
export const STICK_TRAVEL_PX = 130;

/** A drag as a stick centred where it began. The square law leaves room for fine aim. */
export function stickFromDrag({ start, at }: Drag): Stick {
  const deflect = (travelPx: number) => {
    const share = Math.min(Math.abs(travelPx) / STICK_TRAVEL_PX, 1);
    return Math.sign(travelPx) * share ** 2;
  };
  return { right: deflect(at.x - start.x), up: deflect(start.y - at.y) };
}
