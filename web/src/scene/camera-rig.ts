import { Euler, MathUtils, Matrix4, PerspectiveCamera, Quaternion, Vector3 } from "three";
import type { Frame, Vec3 } from "../generated/records";
import { copyAttitude, ORIGIN, X_AXIS, Z_AXIS } from "./basics";

export interface CameraPose {
  mode: "cockpit" | "chase";
  /** Free look, 0 being ahead. Positive turns the view left. */
  lookYawRad: number;
  /** Positive turns the view up. */
  lookPitchRad: number;
  /** 1 is usual; larger is farther. */
  zoom: number;
}

/** In CSS pixels. A point behind the camera lies off screen, on the side to turn towards. */
export interface ScreenPoint {
  x: number;
  y: number;
  inFront: boolean;
}

const FIELD_OF_VIEW_DEG = 55;
const NEAREST_M = 0.3;
const FARTHEST_M = 1e7;
/** The pilot's eyes, in ship axes. */
export const SEAT_M: Readonly<Vector3> = new Vector3(7, 0, 1.7);
/** High enough that the whole ship lies below the line of sight. */
const CHASE_OFFSET_M: Readonly<Vector3> = new Vector3(-57, 0, 12.8);
const CHASE_LAG_S = 0.12;
/** In a berth the chase camera comes in close, or the back wall would hide the ship. */
const BERTH_ZOOM = 0.28;
const BERTH_CLEARANCE_M = 45;
const DOCKED_DISTANCE_M = 80;
/** The docked view sweeps to and fro across the berth's mouth, keeping clear of the hab ring. */
const DOCKED_YAW_RAD = Math.PI - 0.15;
const DOCKED_SWEEP_RAD = 0.4;
const DOCKED_SWEEP_RADPS = 0.06;
const DOCKED_PITCH_RAD = -0.16;
/** Keeps the projection finite for points beside the camera. */
const SMALLEST_DEPTH = 1e-4;

/** Three's cameras look along -z with +y up; ours look along +x with +z up. */
const LENS_TO_SHIP = new Quaternion().setFromRotationMatrix(
  new Matrix4().lookAt(ORIGIN, X_AXIS, Z_AXIS),
);

const attitude = new Quaternion();
const turn = new Quaternion();
const angles = new Euler();
const seen = new Vector3();

/**
 * Places the viewpoint. The camera itself stays at the scene's origin and everything else is moved
 * by `eye` while still in doubles, so that single precision on the GPU never shows.
 */
export class CameraRig {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, 1, NEAREST_M, FARTHEST_M);
  /** The viewpoint in the Frame's coordinates. */
  readonly eye = new Vector3();
  inCockpit = false;
  /** CSS pixels per radian at the middle of the screen. */
  focalLengthPx = 1;
  private widthPx = 1;
  private heightPx = 1;
  private readonly chaseAttitude = new Quaternion();
  private lastUpdateS = Number.NEGATIVE_INFINITY;
  private lastFlyingS = 0;

  resize(widthPx: number, heightPx: number): void {
    this.widthPx = widthPx;
    this.heightPx = heightPx;
    this.focalLengthPx = heightPx / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW_DEG / 2));
    this.camera.aspect = widthPx / heightPx;
    this.camera.updateProjectionMatrix();
  }

  /** `clockS` is real time, so the camera feels the same at any time scale. */
  update(frame: Frame, pose: CameraPose, clockS: number): void {
    copyAttitude(attitude, frame.ship.attitude);
    this.chaseAttitude.slerp(attitude, 1 - Math.exp((this.lastUpdateS - clockS) / CHASE_LAG_S));
    this.lastUpdateS = clockS;

    const docked = frame.ship.docked_station >= 0;
    this.inCockpit = !docked && pose.mode === "cockpit";
    if (!docked) this.lastFlyingS = clockS;

    const view = this.camera.quaternion;
    if (docked) {
      const sweepRad =
        DOCKED_SWEEP_RAD * Math.sin((clockS - this.lastFlyingS) * DOCKED_SWEEP_RADPS);
      this.look(attitude, pose, DOCKED_YAW_RAD - sweepRad, DOCKED_PITCH_RAD);
      this.eye.set(-DOCKED_DISTANCE_M * pose.zoom, 0, 0).applyQuaternion(view);
    } else if (this.inCockpit) {
      this.look(attitude, pose);
      this.eye.copy(SEAT_M).applyQuaternion(attitude);
    } else {
      this.look(this.chaseAttitude, pose);
      const stationM = frame.stations[frame.nearest_station]?.distance_m ?? BERTH_CLEARANCE_M;
      const zoom = MathUtils.lerp(BERTH_ZOOM, pose.zoom, Math.min(stationM / BERTH_CLEARANCE_M, 1));
      this.eye.copy(CHASE_OFFSET_M).multiplyScalar(zoom).applyQuaternion(view);
    }
    view.multiply(LENS_TO_SHIP);
    this.camera.updateMatrixWorld();
  }

  /** Turns a Frame position into a scene position. */
  locate(into: Vector3, position: Vec3): Vector3 {
    return into.subVectors(position, this.eye);
  }

  project(position: Vec3): ScreenPoint {
    return this.projectDirection(this.locate(seen, position));
  }

  projectDirection(direction: Vec3): ScreenPoint {
    seen.copy(direction).transformDirection(this.camera.matrixWorldInverse);
    const inFront = seen.z < 0;
    // Dead astern has no nearer side, so choose one.
    if (!inFront && seen.x === 0 && seen.y === 0) seen.y = -1;
    const scalePx = this.focalLengthPx / Math.max(-seen.z, SMALLEST_DEPTH);
    return {
      x: this.widthPx / 2 + seen.x * scalePx,
      y: this.heightPx / 2 - seen.y * scalePx,
      inFront,
    };
  }

  private look(base: Quaternion, pose: CameraPose, yawRad = 0, pitchRad = 0): void {
    angles.set(0, -(pose.lookPitchRad + pitchRad), pose.lookYawRad + yawRad, "ZYX");
    this.camera.quaternion.multiplyQuaternions(base, turn.setFromEuler(angles));
  }
}
