import { type Material, MeshBasicMaterial, MeshPhongMaterial } from "three";
import display from "../shaders/display.glsl";
import { blank, crinkles, drawPattern, type Pattern, plating, ribs, solarCells } from "./patterns";

/** "livery" takes each craft's own accent colour, and "light" shines by itself. */
export type Finish = "plating" | "livery" | "solar" | "ribbed" | "foil" | "gloss" | "light";

interface FinishStyle {
  pattern: Pattern;
  /** The width of one repeat of the pattern. */
  tileM: number;
  specular: number;
  shininess: number;
}

export const FINISHES: Record<Finish, FinishStyle> = {
  plating: { pattern: plating, tileM: 10, specular: 0x383838, shininess: 30 },
  livery: { pattern: plating, tileM: 10, specular: 0x383838, shininess: 50 },
  solar: { pattern: solarCells, tileM: 11, specular: 0x3c4c80, shininess: 40 },
  ribbed: { pattern: ribs, tileM: 9, specular: 0x282828, shininess: 12 },
  foil: { pattern: crinkles, tileM: 7, specular: 0xb08838, shininess: 22 },
  gloss: { pattern: blank, tileM: 1, specular: 0x607080, shininess: 70 },
  light: { pattern: blank, tileM: 1, specular: 0, shininess: 0 },
};

const LIGHT_STRENGTH = 2.6;
const materials = new Map<Finish, Material>();

function createMaterial(finish: Finish): Material {
  if (finish === "light") {
    const material = new MeshBasicMaterial();
    material.color.setScalar(LIGHT_STRENGTH);
    return material;
  }
  const { pattern, specular, shininess } = FINISHES[finish];
  return new MeshPhongMaterial({ map: drawPattern(pattern), specular, shininess });
}

/** The material that every model shares for this finish. */
export function materialOf(finish: Finish): Material {
  const known = materials.get(finish);
  if (known) return known;

  const material = createMaterial(finish);
  material.vertexColors = true;
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = `${display}\n${shader.fragmentShader}`.replace(
      "#include <colorspace_fragment>",
      "gl_FragColor.rgb = display(gl_FragColor.rgb);",
    );
  };
  materials.set(finish, material);
  return material;
}
