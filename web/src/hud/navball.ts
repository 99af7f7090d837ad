import { MathUtils, Vector3 } from "three";
import type { BurnView, Frame, Vec3 } from "../generated/records";
import { NODE_GLYPH } from "../plan/node-axes";
import { inShipAxes, type Point, vector } from "../ui/geometry";
import { GLYPHS, type Glyph } from "../ui/glyphs";
import { PALETTE } from "../ui/palette";
import type { Pen } from "../ui/pen";

const SKY = "#27598a";
const GROUND = "#4a3524";
const GRID = "#e6edf738";
const GRID_STEP_DEG = 30;
const CURVE_STEP_DEG = 6;

/** Degrees from `first` to `last`, as radians. */
function sweep(first: number, last: number, step: number): number[] {
  const length = (last - first) / step + 1;
  return Array.from({ length }, (_, index) => MathUtils.degToRad(first + index * step));
}

function markers({ orbit, target }: Frame): [Glyph, Vec3][] {
  const opposite = (direction: Vec3) => vector(direction).negate();
  const all: [Glyph, Vec3][] = [
    [GLYPHS.prograde, orbit.prograde],
    [GLYPHS.retrograde, opposite(orbit.prograde)],
    [GLYPHS.normal, orbit.normal],
    [GLYPHS.antinormal, opposite(orbit.normal)],
    [GLYPHS.radial_out, orbit.radial_out],
    [GLYPHS.radial_in, opposite(orbit.radial_out)],
  ];
  return target.kind === "none" ? all : [...all, [GLYPHS.target, target.position]];
}

/** Every direction ahead of the ship, on a ball with the nose at its centre. */
export function drawNavball(pen: Pen, frame: Frame, burn: BurnView | null): void {
  const { centre } = pen;
  const radiusPx = Math.min(centre.x, centre.y) - 0.45 * pen.remPx;
  const seen = (direction: Vec3) => inShipAxes(frame.ship.attitude, direction).normalize();
  const onBall = ({ x, y, z }: Vec3): Point | null =>
    x > 0 ? { x: centre.x - y * radiusPx, y: centre.y - z * radiusPx } : null;

  const up = seen(frame.orbit.radial_out);
  const north = seen(frame.orbit.normal);
  const east = north.clone().cross(up);
  const gridPoint = (elevationRad: number, bearingRad: number) =>
    onBall(
      new Vector3()
        .addScaledVector(up, Math.sin(elevationRad))
        .addScaledVector(north, Math.cos(elevationRad) * Math.cos(bearingRad))
        .addScaledVector(east, Math.cos(elevationRad) * Math.sin(bearingRad)),
    );

  pen.circle(centre, radiusPx).fill(GROUND);
  pen.hemisphere(centre, radiusPx, { x: -up.y, y: -up.z, z: up.x }).fill(SKY);
  for (const elevationRad of sweep(-60, 60, GRID_STEP_DEG)) {
    pen.line(sweep(0, 360, CURVE_STEP_DEG).map((bearing) => gridPoint(elevationRad, bearing)));
    pen.stroke(elevationRad === 0 ? PALETTE.text : GRID);
  }
  for (const bearingRad of sweep(GRID_STEP_DEG, 360, GRID_STEP_DEG)) {
    pen.line(sweep(-60, 60, CURVE_STEP_DEG).map((elevation) => gridPoint(elevation, bearingRad)));
    pen.stroke(GRID);
  }

  const { x, y } = centre;
  const shade = pen.context.createRadialGradient(x, y, 0.45 * radiusPx, x, y, radiusPx);
  shade.addColorStop(0, `${PALETTE.night}00`);
  shade.addColorStop(1, `${PALETTE.night}a0`);
  pen.circle(centre, radiusPx).fill(shade).stroke(PALETTE.muted);

  for (const [glyph, direction] of markers(frame)) {
    const at = onBall(seen(direction));
    if (at) pen.glyph(glyph, at, { size: 0.8 });
  }
  const aim = burn && onBall(seen(burn.direction));
  if (aim) pen.glyph(NODE_GLYPH, aim);
  pen.glyph(GLYPHS.nose, centre, { size: 1.3 });
}
