// The stars themselves: how large and how bright each is drawn.
import { MathUtils } from "three";
import type { StarView } from "../../generated/records";
import { contains } from "../../ui/geometry";
import { cssColour } from "../../ui/palette";
import type { Pen } from "../../ui/pen";
import type { Sighting, StarCamera } from "./star-camera";

/** Stars fade with their distance from the focus, measured in the camera's own distance. */
const CLEAR_SHARE = 0.3;
const FAINT_SHARE = 0.75;
const FAINTEST = 0.22;
/** Smaller stars are plain dots, which are much quicker to draw. */
const GLOW_FROM_PX = 1.7;
const GLOW_REACH = 4.5;

export interface SeenStar {
  star: StarView;
  at: Sighting;
  radiusPx: number;
  /** From FAINTEST to 1. */
  clarity: number;
}

export function seeStars(pen: Pen, camera: StarCamera, stars: readonly StarView[]): SeenStar[] {
  const seen: SeenStar[] = [];
  for (const star of stars) {
    const at = camera.sight(star.position_ly);
    if (!at || !contains(pen.bounds, at)) continue;
    const share = camera.focusLy.distanceTo(star.position_ly) / camera.distanceLy;
    const clarity = 1 - (1 - FAINTEST) * MathUtils.smoothstep(share, CLEAR_SHARE, FAINT_SHARE);
    const size = Math.max(2.5 + 0.5 * Math.log10(star.luminosity_suns), 1.2);
    const nearness = Math.min(Math.sqrt(at.pixelsPerLy / 13), 2);
    seen.push({ star, at, clarity, radiusPx: size * nearness * (0.35 + 0.65 * clarity) });
  }
  return seen;
}

/** True star colours are all near white, so the map deepens them. */
function deepened(rgb: number): string {
  const deepen = (shift: number) =>
    Math.round(255 * (((rgb >> shift) & 255) / 255) ** 1.8) << shift;
  return cssColour(deepen(16) | deepen(8) | deepen(0));
}

export function drawStars(pen: Pen, seen: readonly SeenStar[]): void {
  const { context } = pen;
  for (const { star, at, radiusPx, clarity } of seen) {
    const colour = deepened(star.colour);
    context.globalAlpha = 0.25 + 0.75 * clarity;
    if (radiusPx < GLOW_FROM_PX) {
      const sidePx = Math.max(1.7 * radiusPx, 1.2);
      context.fillStyle = colour;
      context.fillRect(at.x - sidePx / 2, at.y - sidePx / 2, sidePx, sidePx);
      continue;
    }
    const glow = context.createRadialGradient(at.x, at.y, 0, at.x, at.y, GLOW_REACH * radiusPx);
    glow.addColorStop(0.07, "#fff");
    glow.addColorStop(0.2, colour);
    glow.addColorStop(0.32, `${colour}48`);
    glow.addColorStop(1, `${colour}00`);
    pen.circle(at, GLOW_REACH * radiusPx).fill(glow);
  }
  context.globalAlpha = 1;
}
