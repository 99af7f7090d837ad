import type { Surface } from "../../generated/records";
import cloudy from "./paint/cloudy.glsl";
import desert from "./paint/desert.glsl";
import earth from "./paint/earth.glsl";
import giant from "./paint/giant.glsl";
import icy from "./paint/icy.glsl";
import luna from "./paint/luna.glsl";
import ocean from "./paint/ocean.glsl";
import rocky from "./paint/rocky.glsl";
import star from "./paint/star.glsl";
import volcanic from "./paint/volcanic.glsl";

/** The switches of ground.glsl. */
type Feature = "SHINES" | "RELIEF" | "LAVA" | "SEAS" | "CLOUDS" | "REGOLITH";

export interface SurfaceStyle {
  /** GLSL that paints the generated map; see paint/terrain.glsl. */
  painter: string;
  features: Feature[];
  /** The optical depth of the air straight up, on a body that has haze. */
  airDepth: number;
  /** It has ground for towns to stand on. */
  habitable?: boolean;
  /** Maps that take the place of the painted colour, and that light the night side. */
  photograph?: string;
  cityLights?: string;
}

function giantPainter(belts: number, turbulence: number): string {
  return `#define BELTS float(${belts})\n#define TURBULENCE float(${turbulence})\n${giant}`;
}

export const SURFACES: Record<Surface, SurfaceStyle> = {
  star: { painter: star, features: ["SHINES"], airDepth: 0 },
  earth: {
    painter: earth,
    features: ["SEAS", "CLOUDS"],
    airDepth: 0.2,
    photograph: "assets/earth-day.webp",
    cityLights: "assets/earth-night.webp",
  },
  luna: {
    painter: luna,
    features: ["RELIEF", "REGOLITH"],
    airDepth: 0,
    photograph: "assets/luna.webp",
  },
  rocky: { painter: rocky, features: ["RELIEF", "REGOLITH"], airDepth: 0.04, habitable: true },
  icy: { painter: icy, features: ["RELIEF", "REGOLITH"], airDepth: 0.02, habitable: true },
  desert: { painter: desert, features: ["RELIEF"], airDepth: 0.06, habitable: true },
  volcanic: { painter: volcanic, features: ["RELIEF", "LAVA"], airDepth: 0.06 },
  cloudy: { painter: cloudy, features: [], airDepth: 0.25 },
  ocean: { painter: ocean, features: ["SEAS", "CLOUDS"], airDepth: 0.2, habitable: true },
  gas_giant: { painter: giantPainter(5.5, 1), features: [], airDepth: 0.04 },
  ice_giant: { painter: giantPainter(2.2, 0.3), features: [], airDepth: 0.12 },
};
