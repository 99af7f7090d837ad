import type { BurnView } from "../generated/records";
import type { Glass } from "../hud/glass";
import { contains, inShipAxes } from "../ui/geometry";
import { GLYPHS } from "../ui/glyphs";
import { NODE_GLYPH } from "./node-axes";

const ARROW_REM = 7;

/** The direction of the next burn on the glass, or an arrow for the way to turn to find it. */
export function drawBurnMark({ pen, layout, view, frame }: Glass, burn: BurnView | null): void {
  if (!burn) return;
  const at = view.projectDirection(burn.direction);
  if (at.inFront && contains(pen.bounds, at)) {
    pen.glyph(NODE_GLYPH, at, { size: 1.5 });
    layout.reserve(at, 1.3 * pen.remPx);
    return;
  }
  const { y: left, z: up } = inShipAxes(frame.ship.attitude, burn.direction);
  const turnRad = Math.atan2(-up, -left);
  const along = (rem: number) => ({
    x: pen.centre.x + rem * pen.remPx * Math.cos(turnRad),
    y: pen.centre.y + rem * pen.remPx * Math.sin(turnRad),
  });
  pen.glyph(NODE_GLYPH, along(ARROW_REM), { size: 0.8 });
  const arrow = { ...GLYPHS.arrow, colour: NODE_GLYPH.colour };
  pen.glyph(arrow, along(ARROW_REM + 1.7), { turnRad, filled: true });
}
