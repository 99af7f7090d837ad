// The solids that designs are made from. Lengths are in metres.
import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  LatheGeometry,
  Quaternion,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
} from "three";
import { ConvexGeometry } from "three/addons/geometries/ConvexGeometry.js";
import { toCreasedNormals } from "three/addons/utils/BufferGeometryUtils.js";
import { Y_AXIS } from "../basics";

export type Point = [x: number, y: number, z: number];

/** For building both halves of something symmetrical. */
export const SIDES = [-1, 1] as const;
const CREASE_RAD = 0.6;

/** Turns a shape's y axis towards `axis` and moves its origin to `base`. */
export function stand(shape: BufferGeometry, base: Point, axis: Point): BufferGeometry {
  const turn = new Quaternion().setFromUnitVectors(Y_AXIS, new Vector3(...axis).normalize());
  return shape.applyQuaternion(turn).translate(...base);
}

export function box(centre: Point, size: Point): BufferGeometry {
  return new BoxGeometry(...size).translate(...centre);
}

export function ball(centre: Point, radius: number): BufferGeometry {
  return new SphereGeometry(radius, 20, 12).translate(...centre);
}

export function rod(from: Point, to: Point, radius: number, sides = 6): BufferGeometry {
  const span = new Vector3(...to).sub(new Vector3(...from));
  const shape = new CylinderGeometry(radius, radius, span.length(), sides);
  return stand(shape.translate(0, span.length() / 2, 0), from, span.toArray());
}

export function hoop(centre: Point, axis: Point, radius: number, tube: number): BufferGeometry {
  const segments = radius > 10 ? 64 : 20;
  return stand(new TorusGeometry(radius, tube, 8, segments).rotateX(Math.PI / 2), centre, axis);
}

/** A solid of revolution. Its outside is the part of the outline that advances along the axis. */
export function turned(
  base: Point,
  axis: Point,
  outline: [along: number, radius: number][],
  sides = 20,
): BufferGeometry {
  const points = outline.map(([along, radius]) => new Vector2(radius, along));
  return stand(toCreasedNormals(new LatheGeometry(points, sides), CREASE_RAD), base, axis);
}

/** A cylinder with bevelled ends. */
export function drum(base: Point, axis: Point, length: number, radius: number): BufferGeometry {
  const bevel = Math.min(0.3 * radius, 0.3 * length);
  return turned(base, axis, [
    [0, 0],
    [0, radius - bevel],
    [bevel, radius],
    [length - bevel, radius],
    [length, radius - bevel],
    [length, 0],
  ]);
}

/** The faceted solid that wraps these corners. */
export function wrap(...corners: Point[]): BufferGeometry {
  return new ConvexGeometry(corners.map((corner) => new Vector3(...corner)));
}

/** A flat convex outline, thickened by `halfThickness` to either side. */
export function slab(outline: Point[], halfThickness: Point): BufferGeometry {
  const [dx, dy, dz] = halfThickness;
  const face = (side: number) =>
    outline.map(([x, y, z]): Point => [x + side * dx, y + side * dy, z + side * dz]);
  return wrap(...SIDES.flatMap(face));
}

/** The corners of a bevelled rectangle across the x axis, for `wrap` to join to others. */
export function section(centre: Point, width: number, height: number, bevel = 0.45): Point[] {
  const [x, y, z] = centre;
  return SIDES.flatMap((left) =>
    SIDES.flatMap((up): Point[] => [
      [x, y + (left * width) / 2, z + (up * height * (1 - bevel)) / 2],
      [x, y + (left * width * (1 - bevel)) / 2, z + (up * height) / 2],
    ]),
  );
}
