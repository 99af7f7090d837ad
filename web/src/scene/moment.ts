import type { Color } from "three";
import type { BodyView, Frame } from "../generated/records";
import type { CameraRig } from "./camera-rig";
import type { Tunnel } from "./drive/tunnel";
import type { Glows } from "./glows";

/** What each part of the scene is given to draw one frame. */
export interface Moment {
  frame: Frame;
  star: BodyView;
  /** The star's colour and strength as an adapted eye sees them. */
  starlight: Color;
  tunnel: Tunnel;
  rig: CameraRig;
  /** Drawn pixels per radian. */
  pixelsPerRad: number;
  /** Real time, for blinking and flickering that should not follow the time scale. */
  clockS: number;
  glows: Glows;
}
