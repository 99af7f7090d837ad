// The wheel: a town in a ring 280 m across, which turns about the x axis behind the berth. Parks
// line the ring's inner face, and the axle carries the tanks and the solar petals.
import { TURN_RAD } from "../../basics";
import type { Blueprint } from "../blueprint";
import { ball, box, drum, hoop, type Point, rod, SIDES, slab, turned, wrap } from "../shapes";
import { berth } from "./berth";
import type { StationDesign } from "./design";
import { band, dish, girder } from "./fittings";
import * as paint from "./paints";

const AHEAD: Point = [1, 0, 0];
const ASTERN: Point = [-1, 0, 0];
const OUTWARDS: Point = [0, 0, 1];
const RING_X_M = -42;
const RING_RADIUS_M = 124;
const RING_HALF_WIDTH_M = 14;
const RING_HALF_DEPTH_M = 10;
const BLOCKS = 36;
const SPOKES = 6;

/** One of the ring's blocks, built at the top and mitred to meet its neighbours. */
function blockShell(swellM: number, lengthShare: number) {
  const [wide, deep] = [RING_HALF_WIDTH_M + swellM, RING_HALF_DEPTH_M + swellM];
  const mitre = lengthShare * Math.tan(Math.PI / BLOCKS);
  const corner = (x: number, out: number): Point[] =>
    SIDES.map((end) => [RING_X_M + x, end * mitre * (RING_RADIUS_M + out), RING_RADIUS_M + out]);
  return wrap(
    ...SIDES.flatMap((side) =>
      SIDES.flatMap((up) => [
        ...corner(side * wide, up * (deep - 4)),
        ...corner(side * (wide - 5), up * deep),
      ]),
    ),
  );
}

function block(ring: Blueprint, step: number): void {
  const [roofM, floorM] = [RING_RADIUS_M - RING_HALF_DEPTH_M, RING_RADIUS_M + RING_HALF_DEPTH_M];
  if (step % (BLOCKS / SPOKES) === 0) {
    ring.add(paint.GRAPHITE, blockShell(0, 1));
    ring.add(paint.LIVERY, blockShell(2.2, 0.8));
    ring.add(paint.WHITE_LIGHT, box([RING_X_M, 0, RING_RADIUS_M], [32.8, 1, 11]));
    ring.lamp([RING_X_M, 0, floorM + 3.5], paint.RED_LAMP, 7, { periodS: 3, delay: 0 });
    return;
  }
  ring.add(paint.HULL_WHITE, blockShell(0, 0.95));
  ring.add(paint.GRAPHITE, blockShell(-0.8, 1));
  const homes = box([RING_X_M, 0, RING_RADIUS_M], [2 * RING_HALF_WIDTH_M + 0.4, 18, 8]);
  ring.add(paint.WARM_WINDOWS, homes);
  ring.add(paint.WARM_WINDOWS, box([RING_X_M, 0, floorM], [8, 16, 0.5]));
  ring.add(paint.PARK_WINDOWS, box([RING_X_M, 0, roofM], [15, 17, 1]));
  for (const y of [-6, 0, 6]) ring.add(paint.HULL_WHITE, box([RING_X_M, y, roofM], [16, 0.6, 1.6]));
  for (const side of SIDES) {
    ring.add(
      paint.HULL_GREY,
      box([RING_X_M + side * 6.8, 0, floorM], [2.6, 9 + (step % 3) * 4, 2.4]),
    );
  }
}

function spoke(ring: Blueprint): void {
  const at = (out: number, x = 0, y = 0): Point => [RING_X_M + x, y, out];
  ring.add(paint.HULL_WHITE, rod(at(16), at(114), 2.6, 10), drum(at(60), OUTWARDS, 14, 4.6));
  ring.add(paint.LIVERY, drum(at(18), OUTWARDS, 9, 4.4), drum(at(104), OUTWARDS, 10, 4.4));
  ring.add(paint.WARM_WINDOWS, band(at(65), OUTWARDS, 4, 4.7));
  ring.add(paint.CYAN_LIGHT, box(at(43), [5.5, 0.5, 28]), box(at(89), [5.5, 0.5, 26]));
  for (const side of SIDES) {
    ring.add(paint.STEEL, rod(at(17, side * 11), at(114, side * 8), 0.4, 4));
    ring.add(paint.STEEL, rod(at(74), at(110, 0, side * 30), 0.8));
  }
}

function ring(station: Blueprint): void {
  station.add(paint.HULL_WHITE, drum([RING_X_M - 13, 0, 0], AHEAD, 26, 21));
  station.add(paint.WARM_WINDOWS, band([RING_X_M - 6, 0, 0], AHEAD, 12, 21.2));
  station.add(paint.HULL_GREY, hoop([RING_X_M, 0, 0], AHEAD, 67, 1.3));
  station.around("x", BLOCKS, (step) => block(station, step));
  station.around("x", SPOKES, () => spoke(station));
}

function petal(station: Blueprint): void {
  const x = -104;
  station.add(paint.STEEL, ...girder([x, 0, 4], [x, 0, 22], 2));
  station.add(paint.GOLD_FOIL, rod([x, 0, 22], [x - 12, 0, 76], 0.5));
  for (const side of SIDES) {
    const blade: Point[] = [
      [x, side * 0.8, 22],
      [x, side * 6, 22],
      [x - 9, side * 15, 62],
      [x - 12, side * 0.8, 75],
    ];
    station.add(paint.SOLAR_PANEL, slab(blade, [0.15, 0, 0]));
  }
  station.lamp([x - 12, 0, 77], paint.AMBER_LAMP, 3);
}

/** The collar that stands still round the berth, with a light on each of its horns. */
function collar(station: Blueprint): void {
  const outline: [number, number][] = [
    [-29, 12],
    [-26, 23],
    [-21, 25],
    [-19, 22],
    [-19, 0],
  ];
  station.add(paint.HULL_GREY, turned([0, 0, 0], AHEAD, outline, 24));
  station.add(paint.CYAN_LIGHT, hoop([-18.9, 0, 0], AHEAD, 20.5, 0.3));
  const horn = (step: number) => {
    const outline: Point[] = [
      [-24, 0, 19],
      [-24, 0, 27],
      [-8, 0, 27],
      [12, 0, 22],
    ];
    station.add(paint.LIVERY, slab(outline, [0, 0.9, 0]));
    station.lamp([12.6, 0, 22], paint.WHITE_LAMP, 3.5, { periodS: 3, delay: step / 4 });
  };
  station.around("x", 4, horn, TURN_RAD / 8);
}

function axle(station: Blueprint): void {
  berth(station);
  collar(station);
  station.add(paint.GRAPHITE, rod([-25, 0, 0], [-108, 0, 0], 6, 16));
  station.add(paint.HULL_WHITE, drum([-98, 0, 0], ASTERN, 14, 9));
  station.add(paint.STEEL, rod([-110, 0, 0], [-142, 0, 0], 0.5));
  station.lamp([-143, 0, 0], paint.WHITE_LAMP, 7, { periodS: 2, delay: 0.3 });
  dish(station, [-114, 0, 0], ASTERN, 14);
  station.around("x", 6, () => {
    station.add(paint.GOLD_FOIL, ball([-65, 0, 12], 6));
    station.add(paint.HULL_WHITE, drum([-73, 0, 11], ASTERN, 21, 5));
    station.add(paint.LIVERY, band([-82, 0, 11], ASTERN, 3, 5.15));
  });
  station.around("x", 8, () => petal(station));
}

export const WHEEL: StationDesign = {
  radiusM: 150,
  liveries: [0x2f7fd6, 0x1fa58c, 0xc8373c, 0xe0b030, 0x7a58c8],
  docked: { distanceM: 245, yawRad: 0.55, pitchRad: -0.14 },
  departure: { yawRad: 1.35, pitchRad: -0.95 },
  sections: [{ build: axle }, { build: ring, spin: { axis: "x", turnsPerMinute: 1 } }],
};
