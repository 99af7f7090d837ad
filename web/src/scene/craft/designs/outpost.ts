// The outpost, about 120 m across. Along its spine, from -y: solar wings, radiators, fuel tanks,
// the berth, docking ports, the hab ring and the antennas.
import { Matrix4 } from "three";
import type { Blueprint } from "../blueprint";
import { ball, box, drum, hoop, type Point, rod, SIDES, section, wrap } from "../shapes";
import { BERTH_HALF_WIDTH_M, berth } from "./berth";
import type { StationDesign } from "./design";
import { dish } from "./fittings";
import * as paint from "./paints";

const ALONG: Point = [0, 1, 0];
const OUTWARDS: Point = [0, 0, 1];
const HAB_Y_M = 39;
const HAB_RADIUS_M = 33;
const HAB_MODULES = 16;
const EIGHTH_TURN_RAD = Math.PI / 4;

function truss(station: Blueprint, fromY: number, toY: number): void {
  const [half, bayM] = [2, 4];
  station.add(paint.GRAPHITE, rod([0, fromY, 0], [0, toY, 0], 1.2, 10));
  station.around("y", 4, () => {
    station.add(paint.STEEL, rod([half, fromY, half], [half, toY, half], 0.26));
    for (let y = fromY, lean = 1; y < toY; y += bayM, lean = -lean) {
      station.add(
        paint.STEEL,
        rod([lean * half, y, half], [-lean * half, y + bayM, half], 0.16, 4),
      );
    }
  });
}

function spine(station: Blueprint): void {
  truss(station, -62, -14);
  for (const side of SIDES) {
    station.add(paint.HULL_GREY, drum([0, side * BERTH_HALF_WIDTH_M, 0], [0, side, 0], 3.5, 4.6));
  }
  station.add(paint.HULL_WHITE, drum([0, 16.5, 0], ALONG, 13, 4), drum([0, 46, 0], ALONG, 9, 3.4));
  station.add(paint.LIVERY, drum([0, 27, 0], ALONG, 1.2, 4.25), drum([0, 51, 0], ALONG, 1, 3.65));
  station.add(paint.GRAPHITE, rod([0, 29, 0], [0, 47, 0], 2.4, 16));
  station.add(paint.GOLD_FOIL, drum([0, -66, 0], ALONG, 5, 3.2));
  station.lamp([0, -66.6, 0], paint.RED_LAMP, 4, { periodS: 2.4, delay: 0.5 });
}

function dockingPort(station: Blueprint): void {
  const y = 22;
  station.add(paint.HULL_WHITE, drum([0, y, 3], OUTWARDS, 6, 2));
  station.add(paint.DARK_METAL, drum([0, y, 8.8], OUTWARDS, 1.2, 1.4));
  station.add(paint.LIVERY, hoop([0, y, 9.9], OUTWARDS, 1.5, 0.28));
  station.lamp([0, y, 10.5], paint.AMBER_LAMP, 1.5);
}

function tanks(station: Blueprint): void {
  station.add(paint.GOLD_FOIL, ball([0, -22, 6.6], 4.2));
  station.add(paint.STEEL, hoop([0, -22, 6.6], ALONG, 4.2, 0.18));
  station.add(paint.HULL_WHITE, drum([0, -37.5, 5.8], ALONG, 10.5, 3));
  station.add(paint.LIVERY, drum([0, -31, 5.8], ALONG, 1, 3.2));
  station.add(
    paint.STEEL,
    rod([0, -39, 5.8], [0, -16, 4], 0.3),
    rod([0, -39, 5.8], [0, -39, 0], 0.3),
  );
}

function radiator(station: Blueprint): void {
  const y = -42.5;
  station.add(paint.GRAPHITE, rod([0, y, 0], [31, y, 0], 0.4));
  for (let x = 8; x < 30; x += 6.8) {
    station.add(paint.RADIATOR, box([x, y, 0], [6.3, 0.3, 11]));
  }
  station.lamp([31.4, y, 0], paint.AMBER_LAMP, 2);
}

/** One wing along +z, with a blanket of cells on each side of its mast. */
function solarWing(station: Blueprint, y: number, side: number): void {
  const tipM = 56;
  // The wings are feathered, so that they show a face both along the spine and across it.
  station.within(new Matrix4().makeRotationZ(side * 0.5).setPosition(0, y, 0), () => {
    station.add(paint.STEEL, rod([0, 0, 0], [0, 0, tipM], 0.4));
    station.add(paint.HULL_GREY, drum([0, 0, 2], OUTWARDS, 3.5, 1.5));
    for (let z = 9; z < tipM - 1; z += 11.6) {
      station.add(paint.GOLD_FOIL, box([0, 0, z], [0.5, 20, 0.5]));
      for (const blanket of SIDES) {
        station.add(paint.SOLAR_PANEL, box([0, blanket * 5.4, z + 5.8], [0.2, 9, 10.7]));
      }
    }
    station.add(paint.GOLD_FOIL, box([0, 0, tipM - 0.6], [0.5, 20, 0.5]));
    station.lamp([0, 0, tipM + 0.5], paint.RED_LAMP, 4, { periodS: 2.4, delay: 0 });
  });
}

function mountedDish(station: Blueprint, base: Point, towards: Point, radiusM: number): void {
  dish(station, base, towards, radiusM);
  station.add(paint.STEEL, rod([0, 55, 0], base, 0.3));
}

function antennas(station: Blueprint): void {
  station.add(paint.STEEL, rod([0, 54, 0], [0, 70, 0], 0.25));
  for (const y of [63, 65.5, 68]) {
    station.add(paint.STEEL, rod([0, y, (y - 73) / 3], [0, y, (73 - y) / 3], 0.1, 4));
  }
  mountedDish(station, [3, 58, 7], [0.7, 0.6, 0.6], 5.5);
  mountedDish(station, [-3, 58, -5.5], [-0.5, 0.6, -0.7], 3);
  mountedDish(station, [4.5, 57, -4], [0.8, 0.3, -0.5], 2);
  station.lamp([0, 70.4, 0], paint.WHITE_LAMP, 5, { periodS: 1.8, delay: 0.25 });
}

function fixedSection(station: Blueprint): void {
  berth(station);
  spine(station);
  antennas(station);
  station.around("y", 4, () => dockingPort(station), EIGHTH_TURN_RAD);
  station.around("y", 4, () => tanks(station), EIGHTH_TURN_RAD);
  station.around("y", 2, (step) => {
    radiator(station);
    solarWing(station, -55, step === 0 ? 1 : -1);
  });
}

/** One cabin of the ring, built at the ring's top. */
function habModule(hab: Blueprint, step: number): void {
  const [widthM, heightM] = [8.4, 5.6];
  const cut = (x: number, scale: number) =>
    section([x, HAB_Y_M, HAB_RADIUS_M], widthM * scale, heightM * scale);
  const shell = wrap(...cut(-5.9, 0.8), ...cut(-5, 1), ...cut(5, 1), ...cut(5.9, 0.8));
  hab.add(step % 4 === 0 ? paint.LIVERY : paint.HULL_WHITE, shell);

  const floorZ = HAB_RADIUS_M + heightM / 2;
  hab.add(paint.GRAPHITE, box([0, HAB_Y_M, floorZ], [8.6, 2.6, 0.2]));
  hab.add(paint.GRAPHITE, box([0, HAB_Y_M, HAB_RADIUS_M], [8.6, widthM + 0.2, 1.7]));
  for (let cabin = 0; cabin < 5; cabin++) {
    const x = 1.7 * (cabin - 2);
    const glazing = (3 * step + 5 * cabin) % 7 < 2 ? paint.GLASS : paint.WARM_LIGHT;
    hab.add(glazing, box([x, HAB_Y_M, HAB_RADIUS_M], [1.1, widthM + 0.4, 1]));
    hab.add(glazing, box([-x, HAB_Y_M, floorZ], [1, 1.5, 0.4]));
  }
}

function habSpoke(hab: Blueprint): void {
  hab.add(paint.HULL_GREY, rod([0, HAB_Y_M, 4], [0, HAB_Y_M, HAB_RADIUS_M], 1.1, 10));
  hab.add(paint.HULL_WHITE, drum([0, HAB_Y_M, 15], OUTWARDS, 4.5, 1.7));
  for (const side of SIDES) {
    hab.add(paint.STEEL, rod([0, HAB_Y_M + side * 4.5, 4], [0, HAB_Y_M + side * 2, 31], 0.14, 4));
  }
  hab.lamp([0, HAB_Y_M, HAB_RADIUS_M + 3.6], paint.WHITE_LAMP, 3, { periodS: 3, delay: 0 });
}

function habRing(hab: Blueprint): void {
  hab.add(paint.HULL_WHITE, drum([0, HAB_Y_M - 5.5, 0], ALONG, 11, 5.4));
  hab.add(paint.GRAPHITE, hoop([0, HAB_Y_M, 0], ALONG, HAB_RADIUS_M + 0.4, 2));
  hab.around("y", HAB_MODULES, (step) => habModule(hab, step));
  hab.around("y", 4, () => habSpoke(hab));
}

export const OUTPOST: StationDesign = {
  radiusM: 85,
  liveries: [0xe8641c, 0x2890c8, 0xc83838, 0x58a840, 0xd8b028],
  docked: { distanceM: 105, yawRad: -0.15, pitchRad: -0.16 },
  departure: { yawRad: 0, pitchRad: -0.75 },
  sections: [{ build: fixedSection }, { build: habRing, spin: { axis: "y", turnsPerMinute: 1 } }],
};
