import type { Blueprint } from "../blueprint";
import type { Point } from "../shapes";

export interface StationDesign {
  /** Holds the whole model. */
  radiusM: number;
  /** Rigid sections, each turning about the station's y axis at its own rate. */
  sections: { build: (blueprint: Blueprint) => void; turnsPerMinute: number }[];
}

export interface Nozzle {
  at: Point;
  /** The way the exhaust goes. */
  towards: Point;
}

/** A ship's nose is +x, its left +y and its top +z. */
export interface HullDesign {
  /** Holds the whole model. */
  radiusM: number;
  build: (blueprint: Blueprint) => void;
  engines: Nozzle[];
  engineRadiusM: number;
  thrusters: Nozzle[];
}
