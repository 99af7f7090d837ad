import { Vector3 } from "three";
import type { BodyView } from "../../generated/records";
import { boxAround, overlaps, quaternion, vector } from "../../ui/geometry";
import { cssColour, PALETTE } from "../../ui/palette";
import type { Pen } from "../../ui/pen";
import type { MapPoint } from "../projection";
import type { Sheet } from "./sheet";

const SMALLEST_DISC_PX = 3;
/** Closer than this a disc would be only a backdrop that hides the ships. */
const LARGEST_DISC_PX = 6000;
const STAR_GLOW_RADII = 4;
const RING_POINTS = 96;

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

function drawRings({ pen, projection }: Sheet, body: BodyView, at: MapPoint, near: boolean): void {
  const { ring_inner_m, ring_outer_m, accent } = body.look;
  if (ring_outer_m === 0) return;
  const attitude = quaternion(body.attitude);
  for (let band = 0; band <= 1; band += 0.125) {
    const radiusM = ring_inner_m + band * (ring_outer_m - ring_inner_m);
    const points = Array.from({ length: RING_POINTS + 1 }, (_, index) => {
      const angleRad = (2 * Math.PI * index) / RING_POINTS;
      const offset = new Vector3(Math.cos(angleRad), Math.sin(angleRad), 0).setLength(radiusM);
      const point = projection.displace(at, offset.applyQuaternion(attitude));
      return near && point.z < at.z ? null : point;
    });
    pen.faded(0.6, () => pen.line(points).stroke(cssColour(accent), 1.5));
  }
}

export function drawBodies(sheet: Sheet, shown: readonly BodyView[]): void {
  const { pen, projection, frame } = sheet;
  const [star] = frame.bodies;
  const discs = shown.map((body) => ({ body, at: projection.project(body.position) }));
  for (const { body, at } of discs.sort((a, b) => a.at.z - b.at.z)) {
    const radiusPx = discRadiusPx(sheet, body.radius_m);
    const reach = boxAround(at, STAR_GLOW_RADII * radiusPx);
    if (!star || radiusPx > LARGEST_DISC_PX || !overlaps(pen.bounds, reach)) continue;

    if (body === star) {
      drawStar(pen, at, radiusPx, cssColour(body.look.colour));
    } else if (radiusPx === SMALLEST_DISC_PX) {
      pen.circle(at, radiusPx).fill(cssColour(body.look.colour)).stroke(PALETTE.muted, 0.5);
    } else {
      const light = projection.turn(vector(star.position).sub(body.position)).normalize();
      drawRings(sheet, body, at, false);
      drawGlobe(pen, at, radiusPx, body, light);
      drawRings(sheet, body, at, true);
    }
  }
}
