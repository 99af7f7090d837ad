import {
  Color,
  Group,
  type IUniform,
  MathUtils,
  type Texture,
  Vector3,
  type WebGLRenderer,
} from "three";
import type { BodyView, Frame } from "../../generated/records";
import { WHITE } from "../basics";
import type { Moment } from "../moment";
import { litShare, visibleShare } from "../occlusion";
import { QUALITY, type QualitySettings } from "../quality";
import { extentM, Globe } from "./globe";
import { createGrain } from "./grain";

/** Between these radii a point of light gives way to a disc. */
const POINT_RADIUS_PX = 1.2;
const DISC_RADIUS_PX = 3;
/** A globe is kept until it is well out of sight, so that it is not painted over and over. */
const FORGOTTEN_RADIUS_PX = 0.5;
/** The share of the star's own light at which a point fades out: about magnitude 8 from Earth. */
const FAINTEST_SHARE = 1e-13;

const SOL = 0;

const position = new Vector3();
const toStar = new Vector3();
const toOther = new Vector3();
const colour = new Color();

/** The body whose shadow passes closest to this one. */
function likeliestEclipser(body: BodyView, { frame, star }: Moment): BodyView | null {
  let likeliest = null;
  let leastMissM = Number.POSITIVE_INFINITY;
  toStar.subVectors(star.position, body.position).normalize();
  for (const other of frame.bodies) {
    const alongM = toOther.subVectors(other.position, body.position).dot(toStar);
    const missM = toOther.cross(toStar).length() - other.radius_m;
    if (other !== star && alongM > 0 && missM < leastMissM) {
      likeliest = other;
      leastMissM = missM;
    }
  }
  return likeliest;
}

/** Draws a body as a point, as bright as its size, range and phase make it beside the star. */
function addPoint(body: BodyView, strength: number, moment: Moment): void {
  const { frame, star, rig, glows, tunnel } = moment;
  const rangeM = rig.locate(position, body.position).length();
  if (tunnel.hides(position)) return;
  toStar.subVectors(star.position, body.position);
  const starRangeM = rig.eye.distanceTo(star.position);
  const share =
    ((body.radius_m / rangeM) * (starRangeM / toStar.length())) ** 2 *
    litShare(toStar, toOther.copy(position).negate()) *
    visibleShare(frame.bodies, body.position, star.position, star.radius_m) *
    visibleShare(frame.bodies, rig.eye, body.position, body.radius_m);
  const decades = MathUtils.clamp(Math.log10(share / FAINTEST_SHARE), 0, 5);
  colour.setHex(body.look.colour).lerp(WHITE, 0.35);
  glows.addPoint(position, colour, 0.24 * decades * strength, 2.5 + 1.1 * decades);
}

/** The system's star, planets and moons: globes when they are near, and points when not. */
export class Bodies {
  readonly object = new Group();
  /** By the body's name. */
  private readonly globes = new Map<string, Globe>();
  private readonly wanted = new Set<Globe>();
  private quality = QUALITY.low;
  private systemId = -1;
  private readonly grain: IUniform<Texture | null> = { value: null };

  reset(quality: QualitySettings): void {
    this.quality = quality;
    this.wanted.clear();
    this.forgetUnwanted();
  }

  /** Paints one strip of one map. Returns false if all are finished. */
  bake(renderer: WebGLRenderer): boolean {
    if (this.quality.fineDetail && this.wanted.size > 0) this.grain.value ??= createGrain();
    // Coarse maps first, so that no body stays blank while another is refined.
    const maps = [...this.wanted].flatMap((globe) => globe.maps);
    return maps.sort((a, b) => a.widthPx - b.widthPx).some((map) => map.bake(renderer));
  }

  update(moment: Moment, shown: readonly BodyView[]): void {
    const { frame, star, rig } = moment;
    if (frame.system_id !== this.systemId) this.reset(this.quality);
    this.systemId = frame.system_id;

    this.wanted.clear();
    for (const body of shown) {
      const radiusPx = (extentM(body) / rig.eye.distanceTo(body.position)) * moment.pixelsPerRad;
      const discShare = MathUtils.smoothstep(radiusPx, POINT_RADIUS_PX, DISC_RADIUS_PX);
      if (discShare < 1 && body !== star) addPoint(body, 1 - discShare, moment);

      const globe =
        this.globes.get(body.name) ?? (discShare > 0 ? this.createGlobe(body, frame) : null);
      if (globe && radiusPx > FORGOTTEN_RADIUS_PX) {
        globe.mesh.visible = discShare > 0;
        globe.update(body, likeliestEclipser(body, moment), moment);
        this.wanted.add(globe);
      }
    }
    if (this.globes.size > this.wanted.size) this.forgetUnwanted();
  }

  private createGlobe(body: BodyView, frame: Frame): Globe {
    const globe = new Globe(body, this.quality, this.grain, {
      generated: frame.system_id !== SOL,
      hasPort: frame.stations.some(({ parent }) => frame.bodies[parent]?.name === body.name),
    });
    this.globes.set(body.name, globe);
    this.object.add(globe.mesh);
    return globe;
  }

  private forgetUnwanted(): void {
    for (const [name, globe] of this.globes) {
      if (this.wanted.has(globe)) continue;
      globe.dispose();
      this.globes.delete(name);
    }
  }
}
