import {
  Camera,
  type IUniform,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type WebGLRenderer,
} from "three";
import vertexShader from "./shaders/screen.vert.glsl";

const WHOLE_SCREEN = new PlaneGeometry(2, 2);
const UNUSED_CAMERA = new Camera();

/** Runs a fragment shader over the whole of the renderer's present target. */
export class ScreenPass {
  private readonly mesh: Mesh<PlaneGeometry, ShaderMaterial>;

  constructor(fragmentShader: string, uniforms: Record<string, IUniform>) {
    const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms });
    material.depthTest = false;
    this.mesh = new Mesh(WHOLE_SCREEN, material);
    this.mesh.frustumCulled = false;
  }

  draw(renderer: WebGLRenderer): void {
    renderer.render(this.mesh, UNUSED_CAMERA);
  }

  dispose(): void {
    this.mesh.material.dispose();
  }
}
