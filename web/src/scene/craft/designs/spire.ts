// The spire: a tower 170 m tall, with the berth standing out from its waist. Terraces and a
// saucer are above, blades and the reactor below, and two haloes turn round it in opposite ways.
import { Matrix4 } from "three";
import type { Blueprint } from "../blueprint";
import { ball, drum, hoop, type Point, rod, SIDES, slab, turned } from "../shapes";
import { berth } from "./berth";
import type { StationDesign } from "./design";
import { band, dish } from "./fittings";
import * as paint from "./paints";

const UP: Point = [0, 0, 1];
const FOOT: Point = [0, 0, 0];
const TOWER_X_M = -27;
const FACES = 8;

const level = (z: number): Point => [0, 0, z];

/** A storey of windows between two cornices. */
function terrace(tower: Blueprint, z: number, heightM: number, radiusM: number): void {
  tower.add(paint.COOL_WINDOWS, band(level(z), UP, heightM, radiusM, FACES));
  for (const edge of [z, z + heightM]) {
    const cornice: [number, number][] = [
      [-1.2, 0],
      [-1.2, radiusM - 1],
      [0, radiusM + 1.4],
      [1.2, radiusM - 1],
      [1.2, 0],
    ];
    tower.add(paint.HULL_WHITE, turned(level(edge), UP, cornice, FACES));
  }
}

function saucer(tower: Blueprint): void {
  const outline: [number, number][] = [
    [41, 5],
    [45, 9],
    [49, 22],
    [49.6, 21],
    [53, 21],
    [53.4, 22.5],
    [56, 11],
    [56, 0],
  ];
  tower.add(paint.HULL_WHITE, turned(FOOT, UP, outline, 32));
  tower.add(paint.WARM_WINDOWS, band(level(49.6), UP, 3.4, 21.3, 32));
  tower.add(paint.VIOLET_LIGHT, hoop(level(46.6), UP, 15, 0.35));
  tower.add(paint.PARK_WINDOWS, ball(level(54), 9));
  tower.add(paint.LIVERY, hoop(level(56), UP, 10.4, 0.9), drum(level(62), UP, 4, 2));
  tower.add(paint.STEEL, rod(level(64), level(84), 0.35));
  for (const z of [70, 74, 77]) tower.add(paint.STEEL, hoop(level(z), UP, (82 - z) / 4, 0.14));
  tower.lamp(level(84.5), paint.WHITE_LAMP, 7, { periodS: 2.2, delay: 0 });
  tower.around("z", 8, () => tower.lamp([23, 0, 53.4], paint.WHITE_LAMP, 1.6));
}

/** A buttress that rises to the saucer, and a blade that sweeps down beside the reactor. */
function blade(tower: Blueprint): void {
  const fin = (...outline: [out: number, z: number][]) =>
    slab(
      outline.map(([out, z]): Point => [out, 0, z]),
      [0, 0.6, 0],
    );
  tower.add(paint.LIVERY, fin([9, 8], [16, 12], [9, 45], [5, 45]));
  tower.add(paint.HULL_WHITE, fin([8, -10], [21, -27], [17, -44], [6, -34]));
  tower.add(paint.LIVERY, fin([21, -27], [23, -31], [12, -74], [17, -44]));
  tower.add(paint.VIOLET_LIGHT, rod([23.2, 0, -31], [12.2, 0, -74], 0.3, 4));
  tower.lamp([12, 0, -75], paint.RED_LAMP, 3, { periodS: 2.2, delay: 0.5 });
}

function reactor(tower: Blueprint): void {
  const needle: [number, number][] = [
    [-84, 0],
    [-66, 3.4],
    [-63, 2],
    [-63, 0],
  ];
  tower.add(paint.HULL_GREY, turned(FOOT, UP, needle, FACES));
  tower.add(paint.VIOLET_LIGHT, rod(level(-63), level(-44), 1.7, 10));
  for (let z = -60; z < -45; z += 3.5) tower.add(paint.DARK_METAL, hoop(level(z), UP, 3.2, 0.7));
  tower.lamp(level(-54), paint.VIOLET_LAMP, 16);
}

function tower(station: Blueprint): void {
  const trunk: [number, number][] = [
    [-46, 0],
    [-46, 4],
    [-10, 11],
    [10, 11],
    [44, 5],
  ];
  station.add(paint.HULL_GREY, turned(FOOT, UP, trunk, FACES));
  terrace(station, -22, 8, 10.8);
  terrace(station, 12, 10, 12);
  terrace(station, 30, 8, 8.6);
  saucer(station);
  reactor(station);
  station.around("z", 4, () => blade(station), Math.PI / 4);
  for (const side of SIDES) {
    station.add(paint.HULL_WHITE, drum([0, side * 9, 0], [0, side, 0], 16, 4));
    station.add(paint.COOL_WINDOWS, band([0, side * 14, 0], [0, side, 0], 6, 4.1));
    dish(station, [0, side * 26, 0], [0.5, side, 0.4], side > 0 ? 8 : 5.5);
  }
}

function fixedSection(station: Blueprint): void {
  berth(station);
  station.within(new Matrix4().makeTranslation(TOWER_X_M, 0, 0), () => tower(station));
}

function halo(station: Blueprint, radiusM: number, pods: number): void {
  station.add(paint.HULL_WHITE, hoop(FOOT, UP, radiusM, 1.1));
  station.add(paint.CYAN_LIGHT, hoop(FOOT, UP, radiusM + 1.1, 0.3));
  station.around("z", pods, () => {
    station.add(paint.HULL_WHITE, drum([radiusM, 0, -6], UP, 12, 3.2));
    station.add(paint.WARM_WINDOWS, band([radiusM, 0, 1.4], UP, 3.4, 3.3));
    station.add(paint.LIVERY, band([radiusM, 0, -4.6], UP, 2.6, 3.3));
    station.lamp([radiusM, 0, 6.6], paint.AMBER_LAMP, 2);
  });
}

export const SPIRE: StationDesign = {
  radiusM: 90,
  liveries: [0x7a4cd0, 0xc83c78, 0x2060c8, 0x18a088],
  docked: { distanceM: 160, yawRad: 0.5, pitchRad: -0.08 },
  departure: { yawRad: 1.6, pitchRad: -0.5 },
  sections: [
    { build: fixedSection },
    {
      build: (station) => halo(station, 27, 3),
      at: [TOWER_X_M, 0, 26],
      spin: { axis: "z", turnsPerMinute: 2 },
    },
    {
      build: (station) => halo(station, 34, 5),
      at: [TOWER_X_M, 0, -39],
      spin: { axis: "z", turnsPerMinute: -1.2 },
    },
  ],
};
