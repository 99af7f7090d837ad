import { BackSide, ShaderMaterial, type ShaderMaterialParameters } from "three";
import vertexShader from "./shaders/backdrop.vert.glsl";

/**
 * Shades the inside of a mesh ray by ray, over whatever was drawn before, with no depth test.
 * The shader's colour is premultiplied: light with zero alpha simply adds.
 */
export function backdropMaterial(parameters: ShaderMaterialParameters): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader,
    side: BackSide,
    transparent: true,
    premultipliedAlpha: true,
    depthTest: false,
    depthWrite: false,
    ...parameters,
  });
}
