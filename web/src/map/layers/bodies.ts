import type { Vector3 } from "three";
import type { BodyView } from "../../generated/records";
import type { Disc } from "../../scene/space-view";
import { boxAround, overlaps, vector } from "../../ui/geometry";
import { cssColour, PALETTE } from "../../ui/palette";
import type { Pen } from "../../ui/pen";
import type { MapPoint } from "../projection";
import type { Sheet } from "./sheet";

const SMALLEST_DISC_PX = 3;
const SMALLEST_PORTRAIT_PX = 6;
/** Closer than this a disc would be only a backdrop that hides the ships. */
const LARGEST_DISC_PX = 6000;
const STAR_GLOW_RADII = 4;

export function discRadiusPx({ projection }: Sheet, radiusM: number): number {
  return Math.max(SMALLEST_DISC_PX, radiusM * projection.pixelsPerMetre);
}

function drawStar(pen: Pen, at: MapPoint, radiusPx: number, colour: string): void {
  const glowPx = STAR_GLOW_RADII * radiusPx;
  const glow = pen.context.createRadialGradient(at.x, at.y, radiusPx, at.x, at.y, glowPx);
  glow.addColorStop(0, `${colour}70`);
  glow.addColorStop(1, `${colour}00`);
  pen.circle(at, glowPx).fill(glow);
  pen.circle(at, radiusPx).fill(colour);
}

/** A dim ball with a day side that brightens towards the star. */
function drawGlobe(pen: Pen, at: MapPoint, radiusPx: number, body: BodyView, light: Vector3): void {
  const colour = cssColour(body.look.colour);
  pen.circle(at, radiusPx).fill(colour).fill(`${PALETTE.night}c0`);
  const noon = { x: at.x + light.x * radiusPx * 0.8, y: at.y + light.y * radiusPx * 0.8 };
  const day = pen.context.createRadialGradient(noon.x, noon.y, 0, noon.x, noon.y, 1.5 * radiusPx);
  day.addColorStop(0, colour);
  day.addColorStop(0.35, `${colour}e0`);
  day.addColorStop(1, `${colour}18`);
  pen.hemisphere(at, radiusPx, light).fill(day);
  const rim = cssColour(body.look.haze || body.look.colour);
  pen.circle(at, radiusPx).stroke(`${rim}70`, 1.5);
}

/** Leaves a hole for the largest planet or moon, which it returns for the 3D view to fill. */
export function drawBodies(sheet: Sheet, shown: readonly BodyView[]): Disc | undefined {
  const { pen, projection, frame } = sheet;
  const [star] = frame.bodies;
  if (!star) return undefined;
  const discs = shown
    .map((body) => ({
      body,
      at: projection.project(body.position),
      radiusPx: discRadiusPx(sheet, body.radius_m),
    }))
    .filter(({ radiusPx }) => radiusPx <= LARGEST_DISC_PX)
    .filter(({ at, radiusPx }) => overlaps(pen.bounds, boxAround(at, STAR_GLOW_RADII * radiusPx)));
  const [largest] = discs
    .filter(({ body, radiusPx }) => body !== star && radiusPx >= SMALLEST_PORTRAIT_PX)
    .sort((a, b) => b.radiusPx - a.radiusPx);

  for (const { body, at, radiusPx } of discs.sort((a, b) => a.at.z - b.at.z)) {
    const colour = cssColour(body.look.colour);
    if (body === star) {
      drawStar(pen, at, radiusPx, colour);
    } else if (body === largest?.body) {
      pen.circle(at, radiusPx).erase().stroke(PALETTE.line);
    } else if (radiusPx === SMALLEST_DISC_PX) {
      pen.circle(at, radiusPx).fill(colour).stroke(PALETTE.muted, 0.5);
    } else {
      const light = projection.turn(vector(star.position).sub(body.position)).normalize();
      drawGlobe(pen, at, radiusPx, body, light);
    }
  }
  return largest;
}
