// What to do next, judged from the Frame alone. The thresholds are coaching, not rules.
import { dockedStation, nearestStation } from "../app/contacts";
import type { Frame, TargetView } from "../generated/records";
import type { Action } from "../input/actions";
import { formatDistance } from "../ui/format";
import { noseDirection, vector } from "../ui/geometry";

/** A sentence in parts: words, and the actions whose keys stand between them. */
export type Advice = readonly (string | { key: Action })[];

/** Braking is called for once the ship would stop this far inside the docking distance. */
const STOP_WITHIN_SHARE = 0.85;
const REACTION_S = 1;
/** An approach is brisk enough if it covers the range in this time, or reaches the least speed. */
const APPROACH_S = 60;
const APPROACH_MIN_MPS = 22;
const APPROACH_MAX_MPS = 400;
const AIMED_RAD = 0.1;
/** On course means that at least this share of the relative speed is towards the target. */
const ON_COURSE_SHARE = 0.93;
const DRIFT_IGNORED_MPS = 4;
const MAIN_ENGINE_RANGE_M = 8000;
/** Beyond this, orbits bend a straight approach too much for simple advice. */
const STRAIGHT_LINE_RANGE_M = 300_000;

function say(words: TemplateStringsArray, ...values: Advice): Advice {
  return words.flatMap((text, index) => [text, values[index] ?? ""]);
}

function key(action: Action): { key: Action } {
  return { key: action };
}

function whileDocked({ ship }: Frame): Advice {
  return ship.fuel_kg < ship.hull.fuel_capacity_kg
    ? say`Refuelling. Wait for a full tank, or press ${key("dock")} to undock now.`
    : say`Your tank is full. Press ${key("dock")} to undock.`;
}

function isAimed({ ship, target }: Frame): boolean {
  return noseDirection(ship.attitude).angleTo(vector(target.position)) < AIMED_RAD;
}

function isOffCourse({ speed_mps, closing_mps }: TargetView): boolean {
  return speed_mps > DRIFT_IGNORED_MPS && closing_mps < ON_COURSE_SHARE * speed_mps;
}

function gatherSpeed(frame: Frame): Advice {
  const { ship, target } = frame;
  if (!isAimed(frame)) {
    return ship.attitude_mode === "target"
      ? say`Turning to face ${target.name}.`
      : say`Press ${key("faceTarget")} to point at ${target.name}, or drag to steer.`;
  }
  if (ship.thrust_level > 0) return say`Gathering speed. ${key("cutThrust")} cuts the engine.`;
  return target.range_m > MAIN_ENGINE_RANGE_M
    ? say`Hold ${key("throttleUp")} to open the throttle towards ${target.name}.`
    : say`Hold ${key("push")} to push towards ${target.name}.`;
}

function approach(frame: Frame): Advice {
  const { ship, target, rules } = frame;
  const stopRangeM = target.range_m - target.braking_distance_m - target.closing_mps * REACTION_S;
  const arriving = stopRangeM < STOP_WITHIN_SHARE * rules.docking_distance_m;
  if (arriving && target.speed_mps > rules.docking_speed_mps) {
    return say`Brake now: press ${key("brake")}.`;
  }
  if (arriving) return say`You are alongside ${target.name}. ${key("nextTarget")} picks another.`;
  if (isOffCourse(target)) {
    return say`You are drifting off course. Press ${key("brake")} to stop, then try again.`;
  }
  const briskMps = Math.max(APPROACH_MIN_MPS, target.range_m / APPROACH_S);
  if (target.closing_mps < Math.min(briskMps, APPROACH_MAX_MPS)) return gatherSpeed(frame);
  return ship.thrust_level > 0
    ? say`That is fast enough. Press ${key("cutThrust")} to cut the engine.`
    : say`Let go and coast. Be ready to brake with ${key("brake")}.`;
}

/** `departing` is for a pilot who has undocked, and should not be nagged to dock again. */
export function advise(frame: Frame, departing: boolean): Advice {
  const { ship, target, orbit } = frame;
  if (dockedStation(frame)) return whileDocked(frame);
  if (!departing && nearestStation(frame)?.dock === "ready") {
    return say`Press ${key("dock")} to dock.`;
  }
  if (ship.fuel_kg === 0) return say`Your tank is empty, so the ship can only coast.`;
  if (ship.brake) return say`Braking. ${key("cutThrust")} lets go early.`;
  if (orbit.impact) {
    return say`You are on course to crash. Point away from the ground with ${key("radialOut")}
      and open the throttle with ${key("throttleUp")}.`;
  }
  if (departing) {
    return say`Fly where you like: ${key("throttleUp")} is the throttle, ${key("cutThrust")} cuts
      it and ${key("map")} is the map. To come back, press ${key("brake")}.`;
  }
  if (target.kind === "none" || target.kind === "body") {
    return say`To dock, target a station: press ${key("nextTarget")} or click a cyan diamond.`;
  }
  if (target.range_m > STRAIGHT_LINE_RANGE_M) {
    return say`${target.name} is ${formatDistance(target.range_m)} away, too far to fly straight.
      ${key("map")} shows the orbits, and ${key("nextTarget")} picks another target.`;
  }
  return approach(frame);
}
