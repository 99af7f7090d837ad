// The foundry. Along its keel, from -y: a captured asteroid, the bucket wheel that eats it, the
// berth, a turning kiln, and the furnace with its red-hot radiators. Cargo hangs underneath.
import { type BufferGeometry, IcosahedronGeometry, Matrix4, Vector3 } from "three";
import { randomStream } from "../../random";
import type { Blueprint, Paint } from "../blueprint";
import { ball, box, drum, hoop, type Point, rod, SIDES, section, turned, wrap } from "../shapes";
import { berth } from "./berth";
import type { StationDesign } from "./design";
import { band, dish, girder } from "./fittings";
import * as paint from "./paints";

const AHEAD: Point = [1, 0, 0];
const ALONG: Point = [0, 1, 0];
const UP: Point = [0, 0, 1];
const ROCK_AT: Point = [-16, -70, 0];
const ROCK_RADIUS_M = 31;
const CUTTER_AT: Point = [-4, -42, 32];
const CUTTER_RADIUS_M = 15;
const KILN_AT: Point = [-8, 17, 0];
const FURNACE_AT: Point = [-8, 64, 0];
const CRATES: Paint[] = [0xa8402c, 0x2c6088, 0xc8c4b8, 0x3c7058, 0xc88a28].map((colour) => ({
  finish: "ribbed",
  colour,
}));

/** A sphere, dented by bowls of many sizes and left faceted. */
function boulder(centre: Point, radiusM: number, detail: number): BufferGeometry {
  const random = randomStream(radiusM);
  const dents = Array.from({ length: 90 }, (_, rank) => ({
    at: new Vector3(random(), random(), random()).subScalar(0.5).normalize(),
    reach: 1.1 / Math.sqrt(1 + rank / 3),
    depth: rank % 3 === 0 ? -0.13 : 0.2,
  }));
  const shape = new IcosahedronGeometry(1, detail);
  const corners = shape.getAttribute("position");
  const corner = new Vector3();
  for (let index = 0; index < corners.count; index++) {
    corner.fromBufferAttribute(corners, index);
    let height = 1.06;
    for (const { at, reach, depth } of dents) {
      height -= depth * reach * Math.max(0, 1 - corner.distanceToSquared(at) / reach ** 2);
    }
    corner.multiplyScalar(radiusM * height);
    corners.setXYZ(index, corner.x, corner.y, 1.2 * corner.z);
  }
  shape.computeVertexNormals();
  return shape.translate(...centre);
}

function claw(station: Blueprint, step: number): void {
  const [shoulder, elbow, wrist]: [Point, Point, Point] = [
    [0, 40, 8],
    [0, 22, 39],
    [0, -6, 42],
  ];
  station.add(paint.LIVERY, ...girder(shoulder, elbow, 3), ...girder(elbow, wrist, 3));
  station.add(paint.GRAPHITE, drum([-2.4, 22, 39], AHEAD, 4.8, 2.8), box(wrist, [4.4, 4.4, 4.4]));
  station.add(paint.STEEL, rod(wrist, [0, -6, 20], 0.9));
  station.lamp([0, -6, 45], paint.AMBER_LAMP, 4, { periodS: 2.6, delay: step / 4 });
}

function mine(station: Blueprint): void {
  station.add(paint.ROCK, boulder(ROCK_AT, ROCK_RADIUS_M, 11));
  station.within(new Matrix4().setPosition(...ROCK_AT), () => {
    station.add(paint.RUST, drum([0, 34, 0], ALONG, 20, 11));
    station.around("y", 4, (step) => claw(station, step), 0.9);
  });
  const [x, y, z] = CUTTER_AT;
  station.add(paint.LIVERY, ...girder([x - 5, -20, 6], [x - 5, y, z], 4));
  station.add(paint.GRAPHITE, drum([x - 8, y, z], AHEAD, 8, 3.4));
  station.lamp([x, y - 12, z - 10], paint.FIRE_LAMP, 12);
}

function cutter(wheel: Blueprint): void {
  wheel.add(paint.HULL_GREY, drum([-1.5, 0, 0], AHEAD, 4, 3));
  for (const side of SIDES) {
    wheel.add(paint.LIVERY, hoop([side * 1.4, 0, 0], AHEAD, CUTTER_RADIUS_M - 3, 0.6));
  }
  wheel.around("x", 10, () => {
    const lip = (x: number): Point[] => [
      [x, -2.4, CUTTER_RADIUS_M - 3.4],
      [x, 2, CUTTER_RADIUS_M - 3.4],
      [x, 2.8, CUTTER_RADIUS_M + 1],
      [x, -1, CUTTER_RADIUS_M - 0.4],
    ];
    wheel.add(paint.HULL_GREY, wrap(...lip(-2), ...lip(2)), rod([0, 0, 2], [0, 0, 12], 0.45));
  });
}

/** Its slots show the fire within. */
function kiln(drumOfOre: Blueprint): void {
  drumOfOre.add(paint.FIRE_LIGHT, band([0, 2, 0], ALONG, 29, 9.2));
  for (const y of [0, 14.5, 29]) drumOfOre.add(paint.GRAPHITE, drum([0, y, 0], ALONG, 3.4, 12));
  drumOfOre.around("y", 10, (step) => {
    drumOfOre.add(step % 5 === 0 ? paint.LIVERY : paint.RUST, box([0, 16, 9.8], [4.9, 28, 1.4]));
  });
}

/** It cools, and so darkens, towards the tip. */
function radiator(station: Blueprint): void {
  station.add(paint.GRAPHITE, rod([0, 0, 12], [0, 0, 66], 0.9));
  for (const [panel, colour] of [0xf07820, 0xd84c14, 0xac300e, 0x801e0c, 0x58120a].entries()) {
    const [z, widthM] = [25 + 9 * panel, 25 - 2.5 * panel];
    station.add({ finish: "light", colour }, box([0, 0, z], [0.3, widthM, 7.6]));
    station.add(paint.GRAPHITE, box([0, 0, z - 4.4], [0.9, widthM + 1.5, 1.3]));
    for (let rib = -3; rib <= 3; rib++) {
      station.add(paint.GRAPHITE, box([0, (rib * widthM) / 6, z], [0.6, 0.6, 8]));
    }
  }
  station.lamp([0, 0, 67], paint.RED_LAMP, 4, { periodS: 2.4, delay: 0 });
}

function furnace(station: Blueprint): void {
  const outline: [number, number][] = [
    [-15, 0],
    [-15, 11],
    [-9, 18],
    [9, 18],
    [18, 9],
    [28, 7],
    [31, 9],
    [27, 5],
    [27, 0],
  ];
  station.add(paint.RUST, turned([0, 0, 0], ALONG, outline, 12));
  station.add(paint.FIRE_LIGHT, band([0, -1, 0], ALONG, 2, 18.2, 12), ball([0, 26, 0], 4.6));
  for (const y of [-7, 7]) station.add(paint.GRAPHITE, hoop([0, y, 0], ALONG, 18, 1.2));
  station.add(paint.LIVERY, band([0, 20, 0], ALONG, 3, 8.9, 12));
  station.lamp([0, 33, 0], paint.FIRE_LAMP, 18);
  station.around("y", 4, () => radiator(station), 0.6);
  station.around("y", 6, () => station.add(paint.STEEL, rod([0, 9, 18], [0, 26, 8], 0.8)));
}

function cargo(station: Blueprint): void {
  const random = randomStream(3);
  station.add(paint.LIVERY, ...girder([-8, -30, -19], [-8, 52, -19], 5));
  for (const y of [-10, 10]) station.add(paint.GRAPHITE, box([-8, y, -12], [6, 3, 10]));
  for (let y = -22; y < 44; y += 7) {
    const stacked = 1 + Math.floor(4 * random());
    station.add(paint.STEEL, rod([-8, y, -20], [-8, y, -24 - 5.6 * stacked], 0.5));
    for (let row = 0; row < 2 * stacked; row++) {
      const crate = CRATES[Math.floor(CRATES.length * random())] ?? paint.RUST;
      station.add(crate, box([row % 2 ? -15 : -1, y, -25.5 - 5.6 * (row >> 1)], [13, 6, 5]));
    }
    station.lamp([-8, y, -25 - 5.6 * stacked], paint.AMBER_LAMP, 2.2);
  }
}

function quarters(station: Blueprint): void {
  const cut = (x: number, scale: number) => section([x, 8, 24], 26 * scale, 12 * scale, 0.25);
  station.add(paint.RUST, box([-28, 0, 0], [14, 40, 20]), box([-29, 8, 14], [8, 10, 12]));
  station.add(
    paint.HULL_GREY,
    wrap(...cut(-38, 0.8), ...cut(-35, 1), ...cut(-22, 1), ...cut(-20, 0.9)),
  );
  station.add(
    paint.WARM_WINDOWS,
    box([-28, 8, 24], [16.4, 20, 4]),
    box([-28, 8, 24], [12, 26.4, 4]),
  );
  station.add(paint.STEEL, rod([-30, 14, 30], [-30, 14, 56], 0.3));
  station.lamp([-30, 14, 56.5], paint.WHITE_LAMP, 5, { periodS: 1.8, delay: 0.25 });
  dish(station, [-28, 2, 32], [0.5, -0.3, 1], 5);
  for (const y of [-13, 0, 13]) {
    station.add(paint.HULL_WHITE, drum([-41, y, -18], UP, 32, 6));
    station.add(paint.LIVERY, band([-41, y, 3], UP, 3, 6.15));
  }
}

function works(station: Blueprint): void {
  berth(station);
  mine(station);
  cargo(station);
  quarters(station);
  station.add(paint.GRAPHITE, drum([-8, 14, 0], ALONG, 40, 6));
  station.add(
    paint.STEEL,
    rod([-26, 18, 6], [-22, 58, 6], 1.2),
    rod([-26, 18, -6], [-22, 58, -6], 1.2),
  );
  station.within(new Matrix4().setPosition(...FURNACE_AT), () => furnace(station));
}

export const FOUNDRY: StationDesign = {
  radiusM: 110,
  liveries: [0xe8b020, 0xe0601c, 0x9cb830, 0x30a0b0],
  docked: { distanceM: 150, yawRad: 0.1, pitchRad: -0.2 },
  departure: { yawRad: -0.25, pitchRad: -1.1 },
  sections: [
    { build: works },
    { build: cutter, at: CUTTER_AT, spin: { axis: "x", turnsPerMinute: 3 } },
    { build: kiln, at: KILN_AT, spin: { axis: "y", turnsPerMinute: -2 } },
  ],
};
