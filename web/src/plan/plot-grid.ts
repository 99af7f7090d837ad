// Places on a porkchop plot: as flights, and as shares of its two axes from 0 to 1.
import { MathUtils } from "three";
import type { Plot } from "../core/planner-core";
import type { FlightView, PlotDates } from "../generated/records";
import type { Point } from "../ui/geometry";
import type { Suggestion } from "./plan";

const { clamp, inverseLerp, lerp } = MathUtils;
/** Zooming in stops when an axis is this short. */
const SHORTEST_AXIS_MS = 60_000;

export function shareOf(dates: PlotDates, flight: FlightView): Point {
  return {
    x: inverseLerp(dates.first_depart_ms, dates.last_depart_ms, flight.depart_ms),
    y: inverseLerp(dates.first_arrive_ms, dates.last_arrive_ms, flight.arrive_ms),
  };
}

/** The cell nearest to a place. */
export function flightAt({ dates, side, cells }: Plot, share: Point): FlightView {
  const last = side - 1;
  const column = Math.round(clamp(share.x, 0, 1) * last);
  const row = Math.round(clamp(share.y, 0, 1) * last);
  return {
    depart_ms: Math.round(lerp(dates.first_depart_ms, dates.last_depart_ms, column / last)),
    arrive_ms: Math.round(lerp(dates.first_arrive_ms, dates.last_arrive_ms, row / last)),
    delta_v_mps: cells[row * side + column] ?? Infinity,
  };
}

/** Slides the dates later, if they start before `nowMs`. */
function notBefore(dates: PlotDates, nowMs: number): PlotDates {
  const lateMs = Math.max(nowMs - dates.first_depart_ms, 0);
  const earlyMs = Math.max(nowMs - dates.first_arrive_ms, 0);
  return {
    first_depart_ms: dates.first_depart_ms + lateMs,
    last_depart_ms: dates.last_depart_ms + lateMs,
    first_arrive_ms: dates.first_arrive_ms + earlyMs,
    last_arrive_ms: dates.last_arrive_ms + earlyMs,
  };
}

/** The dates between two corners, which may lie outside the plot. */
export function region(dates: PlotDates, a: Point, b: Point, nowMs: number): PlotDates {
  const first_depart_ms = lerp(dates.first_depart_ms, dates.last_depart_ms, Math.min(a.x, b.x));
  const first_arrive_ms = lerp(dates.first_arrive_ms, dates.last_arrive_ms, Math.min(a.y, b.y));
  const departsMs = (dates.last_depart_ms - dates.first_depart_ms) * Math.abs(a.x - b.x);
  const arrivalsMs = (dates.last_arrive_ms - dates.first_arrive_ms) * Math.abs(a.y - b.y);
  const last_depart_ms = first_depart_ms + Math.max(departsMs, SHORTEST_AXIS_MS);
  const last_arrive_ms = first_arrive_ms + Math.max(arrivalsMs, SHORTEST_AXIS_MS);
  return notBefore({ first_depart_ms, last_depart_ms, first_arrive_ms, last_arrive_ms }, nowMs);
}

/** The dates of a plot that is `factor` times as wide, with one place where it was. */
export function zoomed(dates: PlotDates, about: Point, factor: number, nowMs: number): PlotDates {
  const corner = (end: number) => ({
    x: lerp(about.x, end, factor),
    y: lerp(about.y, end, factor),
  });
  return region(dates, corner(0), corner(1), nowMs);
}

/** Dates with a flight in the middle, and its own window round it. */
export function datesAround({ flight, gapS }: Suggestion, nowMs: number): PlotDates {
  const { depart_ms, arrive_ms } = flight;
  const reachMs = 0.45 * (arrive_ms - depart_ms);
  const windowMs = Math.min(reachMs, (1000 * gapS) / 2 || Infinity);
  return {
    first_depart_ms: Math.max(depart_ms - windowMs, Math.min(nowMs, depart_ms)),
    last_depart_ms: depart_ms + windowMs,
    first_arrive_ms: arrive_ms - reachMs,
    last_arrive_ms: arrive_ms + reachMs,
  };
}
