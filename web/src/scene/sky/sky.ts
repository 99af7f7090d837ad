import { Group, Scene, type WebGLRenderer } from "three";
import { Bodies } from "../bodies/bodies";
import type { Moment } from "../moment";
import type { QualitySettings } from "../quality";
import { Glare } from "./glare";
import { MilkyWay } from "./milky-way";
import { Stars } from "./stars";

/**
 * Everything beyond the hulls. It is painted from back to front with no depth buffer, so no range
 * is too great for it.
 */
export class Sky {
  readonly scene = new Scene();
  private readonly stars = new Stars();
  private readonly bodies = new Bodies();
  private readonly glare = new Glare();
  private readonly galaxy = new Group();
  private milkyWay: MilkyWay | null = null;

  constructor() {
    // A group's order outranks the order of anything within it.
    const layers = [
      this.galaxy,
      new Group().add(this.stars),
      this.bodies.object,
      new Group().add(this.glare),
    ];
    for (const [order, layer] of layers.entries()) layer.renderOrder = order;
    this.scene.add(...layers);
  }

  /** Drops every generated map, to be painted afresh as it is needed. */
  reset(quality: QualitySettings): void {
    this.bodies.reset(quality);
    this.milkyWay?.release();
    this.milkyWay = quality.fineDetail ? new MilkyWay(quality) : null;
    if (this.milkyWay) this.galaxy.add(this.milkyWay);
  }

  /** Paints one strip of one map, the bodies' first. */
  bake(renderer: WebGLRenderer): void {
    if (!this.bodies.bake(renderer)) this.milkyWay?.map.bake(renderer);
  }

  update(moment: Moment): void {
    this.galaxy.visible = Boolean(this.milkyWay?.map.widthPx);
    this.stars.setPixelRatio(moment.pixelsPerRad / moment.rig.focalLengthPx);
    this.bodies.update(moment);
    this.glare.update(moment);
  }
}
