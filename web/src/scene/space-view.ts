import { WebGLRenderer } from "three";
import type { Frame, Vec3 } from "../generated/records";

import { type CameraPose, CameraRig, type ScreenPoint } from "./camera-rig";

export type { CameraPose, ScreenPoint };
export type Quality = "low" | "medium" | "high";

export class SpaceView {
  private readonly rig = new CameraRig();
  private readonly renderer: WebGLRenderer;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas });
  }

  setQuality(quality: Quality): void {
    this.renderer.setPixelRatio(quality === "low" ? 0.5 : 1);
  }

  render(frame: Frame, pose: CameraPose): void {
    this.rig.resize(this.canvas.clientWidth, this.canvas.clientHeight);
    this.rig.update(frame, pose, performance.now() / 1000);
    this.renderer.clear();
  }

  project(position: Vec3): ScreenPoint {
    return this.rig.project(position);
  }

  projectDirection(direction: Vec3): ScreenPoint {
    return this.rig.projectDirection(direction);
  }
}
