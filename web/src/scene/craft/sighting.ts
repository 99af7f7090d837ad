import { type Color, MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import type { Quat, Vec3 } from "../../generated/records";
import { copyAttitude } from "../basics";
import type { Moment } from "../moment";
import { visibleShare } from "../occlusion";

/** Between these radii a point of light gives way to the model. */
const POINT_RADIUS_PX = 2.5;
const MODEL_RADIUS_PX = 6;
const FAINTEST_POINT = 0.3;

const position = new Vector3();
const turn = new Quaternion();
const placement = new Matrix4();

interface Pose {
  position: Vec3;
  attitude: Quat;
}

/** Where to draw a craft. The matrix is good until the next call. */
export function placementOf(at: Vec3, attitude: Quat, { rig }: Moment): Matrix4 {
  placement.makeRotationFromQuaternion(copyAttitude(turn, attitude));
  return placement.setPosition(rig.locate(position, at));
}

/** Draws a far craft as a point of light. Returns true if it is near enough to need its model. */
export function sight(craft: Pose, radiusM: number, colour: Color, moment: Moment): boolean {
  const { frame, rig, glows, pixelsPerRad, tunnel } = moment;
  if (tunnel.hides(rig.locate(position, craft.position))) return false;
  if (visibleShare(frame.bodies, rig.eye, craft.position, radiusM) === 0) return false;

  const radiusPx = (radiusM / position.length()) * pixelsPerRad;
  const pointShare = 1 - MathUtils.smoothstep(radiusPx, POINT_RADIUS_PX, MODEL_RADIUS_PX);
  const brightness = MathUtils.clamp(0.9 + 0.2 * Math.log10(radiusPx), FAINTEST_POINT, 1);
  glows.addPoint(position, colour, brightness * pointShare, 5);
  return radiusPx > POINT_RADIUS_PX;
}
