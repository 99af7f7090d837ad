import { MathUtils, Quaternion, Vector3 } from "three";
import type { BodyView, Vec3 } from "../generated/records";
import { copyAttitude } from "./basics";

const sight = new Vector3();
const toBody = new Vector3();
const miss = new Vector3();
const toBodyAxes = new Quaternion();

/** The share of a disc at `target` that `body` hides from `viewpoint`, from 0 to 1. */
function hiddenShare(body: BodyView, viewpoint: Vec3, target: Vec3, radiusM: number): number {
  const rangeM = sight.subVectors(target, viewpoint).length();
  sight.divideScalar(rangeM);
  const alongM = toBody.subVectors(body.position, viewpoint).dot(sight);
  if (!(alongM > 0 && alongM < rangeM)) return 0;

  // Both discs are measured where the line of sight passes the body.
  const missM = miss.copy(toBody).addScaledVector(sight, -alongM).length();
  const discM = (radiusM * alongM) / rangeM;
  if (missM > 2 * body.radius_m + discM) return 0;

  copyAttitude(toBodyAxes, body.attitude).invert();
  const limbM = miss.normalize().applyQuaternion(toBodyAxes).multiply(body.radii_m).length();
  const bodyM = Math.max(limbM, Math.min(body.radii_m.y, body.radii_m.z));
  const overlap = 1 - MathUtils.smoothstep(missM, Math.abs(bodyM - discM), bodyM + discM);
  return overlap * Math.min(1, (bodyM / discM) ** 2);
}

/** The share of a disc of `radiusM` at `target` that no body hides from `viewpoint`. */
export function visibleShare(
  bodies: readonly BodyView[],
  viewpoint: Vec3,
  target: Vec3,
  radiusM: number,
): number {
  let share = 1;
  for (const body of bodies) {
    if (body.position !== target) share *= 1 - hiddenShare(body, viewpoint, target, radiusM);
  }
  return share;
}

/** The share of a sphere's face that is lit, given the directions to its star and to the viewer. */
export function litShare(toStar: Vector3, toViewer: Vector3): number {
  return (1 + Math.cos(toStar.angleTo(toViewer))) / 2;
}
