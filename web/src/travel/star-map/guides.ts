// The lines that give the star map its depth: a floor, the drive's range, and the route.
import { MathUtils, Quaternion, Vector3 } from "three";
import type { StarView, Vec3 } from "../../generated/records";
import { formatNumber } from "../../ui/format";
import { distancePx, vector } from "../../ui/geometry";
import type { LabelLayout } from "../../ui/label-layout";
import { PALETTE } from "../../ui/palette";
import type { Pen } from "../../ui/pen";
import type { StarCamera } from "./star-camera";

const NORTH = new Vector3(0, 0, 1);
const CIRCLE_STEPS = 96;
const SPOKES = 12;
/** The floor's rings, in ranges of the drive. */
const RINGS = [0.5, 2, 3, 4];
const PULSE_S = 1.6;

export interface Scenery {
  pen: Pen;
  layout: LabelLayout;
  camera: StarCamera;
  here: StarView;
}

function circlePoints(
  centreLy: Vec3,
  axis: Vector3,
  radiusLy: number,
  steps = CIRCLE_STEPS,
): Vector3[] {
  const tilt = new Quaternion().setFromUnitVectors(NORTH, axis);
  return Array.from({ length: steps + 1 }, (_, step) =>
    new Vector3(radiusLy, 0, 0)
      .applyAxisAngle(NORTH, (2 * Math.PI * step) / steps)
      .applyQuaternion(tilt)
      .add(centreLy),
  );
}

function trace({ pen, camera }: Scenery, pointsLy: readonly Vec3[]): Pen {
  return pen.line(pointsLy.map((point) => camera.sight(point)));
}

/** Rings and spokes through your own star, parallel to the ecliptic. */
export function drawFloor(scenery: Scenery, rangeLy: number): void {
  const centre = scenery.here.position_ly;
  const faint = `${PALETTE.drive}1c`;
  for (const ring of RINGS)
    trace(scenery, circlePoints(centre, NORTH, ring * rangeLy)).stroke(faint);
  for (const tip of circlePoints(centre, NORTH, rangeLy, SPOKES).slice(1)) {
    trace(
      scenery,
      RINGS.map((ring) => vector(centre).lerp(tip, ring)),
    ).stroke(faint);
  }
}

/** The sphere that one hop can reach. */
export function drawRange(scenery: Scenery, rangeLy: number): void {
  const { camera, here } = scenery;
  trace(scenery, circlePoints(here.position_ly, NORTH, rangeLy)).stroke(`${PALETTE.drive}70`);
  const outline = camera.outline(here.position_ly, rangeLy);
  if (!outline) return;
  const rim = circlePoints(outline.centreLy, outline.axis, outline.radiusLy);
  if (rim.some((point) => !camera.sight(point))) return;
  trace(scenery, rim).fill(`${PALETTE.drive}0b`).strokeDashed(`${PALETTE.drive}60`, [3, 6]);
}

/** Keeps labels off the route's line. */
export function reserveRoute(
  { pen, camera, layout, here }: Scenery,
  route: readonly StarView[],
): void {
  route.forEach((star, hop) => {
    const [from, to] = [route[hop - 1] ?? here, star].map(({ position_ly }) =>
      camera.sight(position_ly),
    );
    if (!from || !to) return;
    const steps = Math.min(Math.ceil(distancePx(from, to) / pen.remPx), CIRCLE_STEPS);
    for (let step = 1; step < steps; step++) {
      const along = (axis: "x" | "y") => MathUtils.lerp(from[axis], to[axis], step / steps);
      layout.reserve({ x: along("x"), y: along("y") }, 1);
    }
  });
}

export function labelRange({ camera, layout, here }: Scenery, rangeLy: number): void {
  const [nearest] = circlePoints(here.position_ly, NORTH, rangeLy)
    .flatMap((point) => camera.sight(point) ?? [])
    .filter((at) => layout.isVisible(at))
    .sort((a, b) => b.pixelsPerLy - a.pixelsPerLy);
  if (nearest)
    layout.write(
      { name: `One hop: ${formatNumber(rangeLy)} ly`, colour: PALETTE.drive },
      nearest,
      0,
    );
}

/** Shows how far above or below the floor a star is. */
export function drawStalk(scenery: Scenery, { position_ly }: StarView, colour: string): void {
  const foot = { ...position_ly, z: scenery.here.position_ly.z };
  trace(scenery, [position_ly, foot]).strokeDashed(`${colour}70`, [1, 4]);
  trace(scenery, circlePoints(foot, NORTH, scenery.camera.distanceLy / 160, 16)).stroke(
    `${colour}70`,
  );
}

/** With a spark running along each hop, to show which way it goes. */
export function drawRoute(scenery: Scenery, route: readonly StarView[], timeS: number): void {
  const { pen, camera, here } = scenery;
  const points = [here, ...route].map(({ position_ly }) => position_ly);
  trace(scenery, points).stroke(`${PALETTE.target}30`, 6).stroke(PALETTE.target, 1.5);
  route.forEach((star, hop) => {
    drawStalk(scenery, star, PALETTE.target);
    const spark = camera.sight(
      vector(points[hop] as Vec3).lerp(star.position_ly, (timeS / PULSE_S) % 1),
    );
    if (spark) pen.circle(spark, 2.5).fill(PALETTE.text);
  });
}
