// How a star's light strikes the eye, judged from its colour and its apparent size.
import { Color, MathUtils } from "three";
import type { BodyView } from "../generated/records";
import { WHITE } from "./basics";

/** The unit of brilliance is a white star of this apparent radius, like the Sun from Earth. */
const USUAL_RADIUS_RAD = 0.00465;
/** How far the eye adapts to the colour of the light, and what it leaves of its strength. */
const ADAPTATION = 0.5;
const EXPOSURE_POWER = 0.04;
const DIMMEST = 0.7;
const BRIGHTEST = 1.15;

const colour = new Color();

/** The star's visible light at this range. It is 1 in ordinary daylight. */
export function brilliance(star: BodyView, rangeM: number): number {
  const { r, b } = colour.setHex(star.look.colour);
  // By Wien's law, a hot surface's green light grows as about the cube of its blue over its red.
  const surface = (Math.max(b, 0.02) / Math.max(r, 0.02)) ** 3;
  return surface * (star.radius_m / rangeM / USUAL_RADIUS_RAD) ** 2;
}

/** Sets `light` to the colour and strength that an eye at this range settles on. */
export function adaptTo(light: Color, star: BodyView, rangeM: number): Color {
  const exposure = MathUtils.clamp(brilliance(star, rangeM) ** EXPOSURE_POWER, DIMMEST, BRIGHTEST);
  return light.setHex(star.look.colour).lerp(WHITE, ADAPTATION).multiplyScalar(exposure);
}
