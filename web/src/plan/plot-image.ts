// The coloured field of a porkchop plot: bands of Δv, with contours between them.
import { MathUtils } from "three";
import type { Plot } from "../core/planner-core";

type Rgb = [number, number, number];

/** Cheap is bright. It darkens all the way, so it reads without colour vision too. */
const RAMP: Rgb[] = [
  [250, 245, 160],
  [170, 228, 110],
  [70, 196, 140],
  [36, 152, 160],
  [44, 104, 164],
  [62, 62, 140],
  [48, 30, 88],
];
const CONTOURS = 11;
/** The dearest contour is at most this many times the cheapest flight. */
const WIDEST_RATIO = 6;
/** Above 1, contours crowd towards the cheap end, where the choice is made. */
const CROWDING = 1.6;
const HATCH_PX = 7;
const UNAFFORDABLE: Rgb = [30, 22, 32];
const HATCH: Rgb = [84, 44, 52];
const LIMIT: Rgb = [255, 133, 119];
const NO_FLIGHT = 255;
const TOO_DEAR = 254;

/** The Δv of each contour, rising. Band n lies below contour n. */
export function contourLevels({ cells, best, budget_mps }: Plot): number[] {
  const leastMps = Math.max(best.delta_v_mps, 0.1);
  const flights = cells.filter(Number.isFinite).sort();
  const commonMps = flights[Math.floor(0.85 * flights.length)] ?? leastMps;
  const mostMps = Math.min(commonMps, WIDEST_RATIO * leastMps, Math.max(budget_mps, leastMps));
  const levels = Array.from({ length: CONTOURS }, (_, index) => {
    const level = leastMps * (mostMps / leastMps) ** (((index + 1) / CONTOURS) ** CROWDING);
    return Number(level.toPrecision(3));
  });
  return [...new Set(levels)].filter((level) => level > leastMps);
}

export function bandColour(band: number, levels: readonly number[]): Rgb {
  const along = (band / Math.max(levels.length, 1)) * (RAMP.length - 1);
  const [from = HATCH, to = from] = RAMP.slice(Math.floor(along));
  const mix = (channel: 0 | 1 | 2) => MathUtils.lerp(from[channel], to[channel], along % 1);
  return [mix(0), mix(1), mix(2)];
}

/** Each pixel's band, with the last arrival at the top. */
function bandsOf(plot: Plot, levels: readonly number[], width: number, height: number): Uint8Array {
  const { cells, side, budget_mps } = plot;
  const bands = new Uint8Array(width * height);
  const cell = (index: number) => cells[index] ?? Infinity;
  for (let y = 0; y < height; y++) {
    const row = (1 - (y + 0.5) / height) * (side - 1);
    for (let x = 0; x < width; x++) {
      const column = ((x + 0.5) / width) * (side - 1);
      const corner = Math.floor(row) * side + Math.floor(column);
      const across = column - Math.floor(column);
      const below = MathUtils.lerp(cell(corner), cell(corner + 1), across);
      const above = MathUtils.lerp(cell(corner + side), cell(corner + side + 1), across);
      const blend = MathUtils.lerp(below, above, row - Math.floor(row));
      const mps = Number.isFinite(blend)
        ? blend
        : cell(Math.round(row) * side + Math.round(column));
      let band = 0;
      while (band < levels.length && mps > (levels[band] ?? 0)) band++;
      bands[y * width + x] = mps === Infinity ? NO_FLIGHT : mps > budget_mps ? TOO_DEAR : band;
    }
  }
  return bands;
}

export function paintPlot(plot: Plot, levels: readonly number[], width: number, height: number) {
  const bands = bandsOf(plot, levels, width, height);
  const colours = Array.from({ length: levels.length + 1 }, (_, band) => bandColour(band, levels));
  const image = new ImageData(width, height);
  const { data } = image;
  for (let index = 0; index < bands.length; index++) {
    const band = bands[index] ?? NO_FLIGHT;
    if (band === NO_FLIGHT) continue;
    const x = index % width;
    const right = x + 1 < width ? (bands[index + 1] ?? band) : band;
    const below = bands[index + width] ?? band;
    const other = right === band ? below : right;
    const edge = other !== band && other !== NO_FLIGHT;
    const hatched = (x + (index - x) / width) % HATCH_PX === 0;
    const limit = edge && (band === TOO_DEAR || other === TOO_DEAR);
    const colour = limit ? LIMIT : (colours[band] ?? (hatched ? HATCH : UNAFFORDABLE));
    const shade = edge && !limit ? 0.68 : 1;
    data[4 * index] = colour[0] * shade;
    data[4 * index + 1] = colour[1] * shade;
    data[4 * index + 2] = colour[2] * shade;
    data[4 * index + 3] = 255;
  }
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}
