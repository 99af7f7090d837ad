import {
  AdditiveBlending,
  Color,
  Matrix4,
  PlaneGeometry,
  ShaderMaterial,
  type Vector3,
} from "three";
import { Instances } from "./instances";
import fragmentShader from "./shaders/glow.frag.glsl";
import vertexShader from "./shaders/glow.vert.glsl";

const CAPACITY = 2048;
/** Farther lights are drawn at this range, which is beyond every hull. */
const FARTHEST_M = 1e6;
/** Any smaller and a light would twinkle as it crossed the pixels. */
const SMALLEST_RADIUS_PX = 4;

const placement = new Matrix4();
const tint = new Color();

/** An unlit material that adds its light, and that hulls hide. */
export function additiveMaterial(vertexShader: string, fragmentShader: string): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader,
    fragmentShader,
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
  });
}

/** Every point of light but the stars: lamps, engines, and things too far away to have a shape. */
export class Glows {
  readonly object = new Instances(
    new PlaneGeometry(2, 2),
    additiveMaterial(vertexShader, fragmentShader),
    CAPACITY,
  );
  private pixelsPerRad = 1;

  restart(pixelsPerRad: number): void {
    this.pixelsPerRad = pixelsPerRad;
    this.object.restart();
  }

  /** A light with a halo of a real size, which dims once it can shrink no further. */
  addLamp(position: Vector3, colour: Color, brightness: number, radiusM: number): void {
    const radiusPx = (radiusM / position.length()) * this.pixelsPerRad;
    const dimming = Math.sqrt(Math.min(1, radiusPx / SMALLEST_RADIUS_PX));
    this.addPoint(position, colour, brightness * dimming, radiusPx);
  }

  addPoint(position: Vector3, colour: Color, brightness: number, radiusPx: number): void {
    if (brightness <= 0) return;
    const rangeM = position.length();
    const shrink = Math.min(1, FARTHEST_M / rangeM);
    const radiusM = (Math.max(radiusPx, SMALLEST_RADIUS_PX) / this.pixelsPerRad) * rangeM * shrink;
    placement.makeScale(radiusM, radiusM, radiusM);
    placement.setPosition(position.x * shrink, position.y * shrink, position.z * shrink);
    this.object.place(
      placement,
      tint.copy(colour).convertLinearToSRGB().multiplyScalar(brightness),
    );
  }
}
