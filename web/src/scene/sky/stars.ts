import {
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Points,
  type ShaderMaterial,
} from "three";
import { additiveMaterial } from "../glows";
import fragmentShader from "./stars.frag.glsl";
import vertexShader from "./stars.vert.glsl";

/** Direction x, y and z, magnitude and B−V, as tools/build-web.mjs packs them. */
const VALUES_PER_STAR = 5;

/** The catalogue's stars. They appear when their file arrives. */
export class Stars extends Points<BufferGeometry, ShaderMaterial> {
  private readonly pixelRatio = { value: 1 };

  constructor() {
    super(new BufferGeometry(), additiveMaterial(vertexShader, fragmentShader));
    this.material.uniforms.pixelRatio = this.pixelRatio;
    this.material.depthTest = false;
    this.frustumCulled = false;
    this.visible = false;
    void this.load();
  }

  setPixelRatio(pixelRatio: number): void {
    this.pixelRatio.value = pixelRatio;
  }

  private async load(): Promise<void> {
    const response = await fetch("assets/stars.bin");
    if (!response.ok) throw new Error(`The stars did not load: HTTP ${response.status}`);
    const values = new Int16Array(await response.arrayBuffer());
    const stars = new InterleavedBuffer(values, VALUES_PER_STAR);
    this.geometry.setAttribute("position", new InterleavedBufferAttribute(stars, 3, 0, true));
    this.geometry.setAttribute("photometry", new InterleavedBufferAttribute(stars, 2, 3));
    this.visible = true;
  }
}
