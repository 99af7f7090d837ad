import type { AttitudeMode } from "../generated/records";
import type { Action } from "./actions";

/** The modes that a pilot can pick, in the order of their keys. */
export const MODE_ACTIONS: readonly { action: Action; mode: Exclude<AttitudeMode, "none"> }[] = [
  { action: "prograde", mode: "prograde" },
  { action: "retrograde", mode: "retrograde" },
  { action: "normal", mode: "normal" },
  { action: "antinormal", mode: "antinormal" },
  { action: "radialOut", mode: "radial_out" },
  { action: "radialIn", mode: "radial_in" },
  { action: "faceTarget", mode: "target" },
  { action: "faceDrift", mode: "target_retrograde" },
  { action: "hold", mode: "hold" },
];

export const MODE_NAMES: Readonly<Record<AttitudeMode, string>> = {
  none: "Free",
  hold: "Hold",
  prograde: "Prograde",
  retrograde: "Retrograde",
  normal: "Normal",
  antinormal: "Antinormal",
  radial_out: "Radial out",
  radial_in: "Radial in",
  target: "Target",
  target_retrograde: "Against drift",
};
