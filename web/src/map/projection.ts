import { Matrix4, Quaternion, Vector3 } from "three";
import type { Vec3 } from "../generated/records";
import { type Point, vector } from "../ui/geometry";

/** A point on the map, with its height above the screen, all in pixels. */
export interface MapPoint extends Point {
  z: number;
}

export interface Viewpoint {
  /** What is at the middle of the map, relative to your ship. */
  focus: Vec3;
  /** Round the ecliptic's pole. */
  turnRad: number;
  /** Above the ecliptic: a quarter turn looks straight down from the north. */
  tiltRad: number;
  /** The distance across the map's shorter side. */
  spanM: number;
}

/** An orthographic view, so that one scale bar holds everywhere on it. */
export class Projection {
  readonly pixelsPerMetre: number;
  private readonly right: Vector3;
  private readonly down: Vector3;
  private readonly towardsViewer: Vector3;

  constructor(
    readonly viewpoint: Viewpoint,
    readonly centre: Point,
  ) {
    const { turnRad, tiltRad, spanM } = viewpoint;
    this.pixelsPerMetre = (2 * Math.min(centre.x, centre.y)) / spanM;
    this.right = new Vector3(Math.cos(turnRad), Math.sin(turnRad), 0);
    this.towardsViewer = new Vector3(0, 0, 1).applyAxisAngle(this.right, Math.PI / 2 - tiltRad);
    this.down = this.right.clone().cross(this.towardsViewer);
  }

  /** The attitude of a three.js camera that looks the same way. */
  get view(): Quaternion {
    const axes = new Matrix4().makeBasis(
      this.right,
      this.down.clone().negate(),
      this.towardsViewer,
    );
    return new Quaternion().setFromRotationMatrix(axes);
  }

  /** An ecliptic vector in the screen's axes: +x right, +y down and +z towards the viewer. */
  turn(ecliptic: Vec3): Vector3 {
    const { right, down, towardsViewer } = this;
    return new Vector3(right.dot(ecliptic), down.dot(ecliptic), towardsViewer.dot(ecliptic));
  }

  /** Where a Frame position falls on the map. */
  project(position: Vec3): MapPoint {
    const offset = vector(position).sub(this.viewpoint.focus);
    return this.displace({ ...this.centre, z: 0 }, offset);
  }

  /** Where something falls that is `offsetM` from what was projected to `origin`. */
  displace(origin: MapPoint, offsetM: Vec3): MapPoint {
    return this.turn(offsetM).multiplyScalar(this.pixelsPerMetre).add(origin);
  }
}
