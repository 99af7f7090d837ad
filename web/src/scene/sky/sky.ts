import { Group, type Object3D, Scene, type WebGLRenderer } from "three";
import type { BodyView } from "../../generated/records";
import { Bodies } from "../bodies/bodies";
import type { Moment } from "../moment";
import type { QualitySettings } from "../quality";
import { Glare } from "./glare";
import { MilkyWay } from "./milky-way";
import { Stars } from "./stars";

const FAINT_STAR_SIZE = 0.45;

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
  private readonly starField = new Group().add(this.stars);
  private readonly dazzle = new Group().add(this.glare);
  private milkyWay: MilkyWay | null = null;

  constructor() {
    // A group's order outranks the order of anything within it.
    const layers = [this.galaxy, this.starField, this.bodies.object, this.dazzle];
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
    this.show(this.starField, this.bodies.object, this.dazzle, this.galaxy);
    this.galaxy.visible = Boolean(this.milkyWay?.map.widthPx);
    this.stars.setPixelRatio(moment.pixelsPerRad / moment.rig.focalLengthPx);
    this.bodies.update(moment, moment.frame.bodies);
    this.glare.update(moment);
  }

  /** In place of `update`: the stars alone, too faint to be taken for a map's symbols. */
  showFaintStars(pixelRatio: number): void {
    this.show(this.starField);
    this.stars.setPixelRatio(FAINT_STAR_SIZE * pixelRatio);
  }

  /** In place of `update`: one body alone. */
  showBody(body: BodyView, moment: Moment): void {
    this.show(this.bodies.object);
    this.bodies.update(moment, [body]);
  }

  private show(...layers: Object3D[]): void {
    for (const layer of this.scene.children) layer.visible = layers.includes(layer);
  }
}
