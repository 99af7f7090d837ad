import {
  HalfFloatType,
  type IUniform,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  type Texture,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import type { QualitySettings } from "./quality";
import { ScreenPass } from "./screen-pass";
import bake from "./shaders/bake.frag.glsl";
import noise from "./shaders/noise.glsl";

/**
 * An equirectangular map that a shader paints once, a strip each frame, so that costly noise is
 * neither run for every pixel of every frame nor allowed to stall one.
 */
export class BakedMap {
  /** The finest finished picture so far. */
  private finished: WebGLRenderTarget | null = null;
  private unfinished: WebGLRenderTarget | null = null;
  private nextRow = 0;
  private readonly pass: ScreenPass;

  /** `painter` is GLSL that defines `vec4 paint(vec3 direction)`; `output` receives the map. */
  constructor(
    painter: string,
    uniforms: Record<string, IUniform>,
    private readonly output: IUniform<Texture | null>,
    private readonly quality: QualitySettings,
  ) {
    this.pass = new ScreenPass([noise, painter, bake].join("\n"), uniforms);
  }

  /** 0 until the first picture is finished. */
  get widthPx(): number {
    return this.finished?.width ?? 0;
  }

  /** Starts on a finer picture, unless one is under way or the present one will do. */
  request(widthPx: number): void {
    if (this.unfinished || widthPx <= this.widthPx) return;
    this.nextRow = 0;
    this.unfinished = new WebGLRenderTarget(widthPx, widthPx / 2, {
      // Eight bits of height would light as terraces.
      type: HalfFloatType,
      wrapS: RepeatWrapping,
      minFilter: LinearMipmapLinearFilter,
      anisotropy: this.quality.anisotropy,
      depthBuffer: false,
    });
  }

  /** Paints one strip. Returns false if there was nothing to do. */
  bake(renderer: WebGLRenderer): boolean {
    const target = this.unfinished;
    if (!target) return false;

    const rows = Math.ceil(this.quality.bakeTexelsPerFrame / target.width);
    target.scissorTest = true;
    target.scissor.set(0, this.nextRow, target.width, rows);
    this.nextRow += rows;
    const complete = this.nextRow >= target.height;
    target.texture.generateMipmaps = complete;
    renderer.setRenderTarget(target);
    this.pass.draw(renderer);

    if (complete) {
      this.finished?.dispose();
      this.finished = target;
      this.unfinished = null;
      this.output.value = target.texture;
    }
    return true;
  }

  dispose(): void {
    this.finished?.dispose();
    this.unfinished?.dispose();
    this.pass.dispose();
  }
}
