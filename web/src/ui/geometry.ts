import { Quaternion, Vector3 } from "three";
import type { Quat, Vec3 } from "../generated/records";

/** A place on a canvas, in CSS pixels from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export function vector({ x, y, z }: Vec3): Vector3 {
  return new Vector3(x, y, z);
}

export function quaternion({ w, x, y, z }: Quat): Quaternion {
  return new Quaternion(x, y, z, w);
}

/** An ecliptic vector as a ship with this attitude sees it: ahead +x, left +y, up +z. */
export function inShipAxes(attitude: Quat, ecliptic: Vec3): Vector3 {
  return vector(ecliptic).applyQuaternion(quaternion(attitude).conjugate());
}

export function noseDirection(attitude: Quat): Vector3 {
  return new Vector3(1, 0, 0).applyQuaternion(quaternion(attitude));
}

export function distancePx(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function boxAround(centre: Point, radiusPx: number): Box {
  const side = 2 * radiusPx;
  return { x: centre.x - radiusPx, y: centre.y - radiusPx, width: side, height: side };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

export function overlaps(a: Box, b: Box): boolean {
  const across = a.x < b.x + b.width && b.x < a.x + a.width;
  return across && a.y < b.y + b.height && b.y < a.y + a.height;
}
