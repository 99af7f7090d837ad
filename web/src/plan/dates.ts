// Dates for the planner, all in UTC.
import { formatDuration } from "../ui/format";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;
const MONTH_MS = 30.44 * DAY_MS;
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

const STEPS_MS = [
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE_MS),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR_MS),
  ...[1, 2, 4, 7, 14].map((days) => days * DAY_MS),
];
const STEPS_MONTHS = [1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200, 2400];

function dayAndMonth(date: Date): string {
  return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]}`;
}

function clock(date: Date): string {
  return date.toISOString().slice(11, 16);
}

/** "4 Jan 2027 11:05" */
export function formatDate(unixMs: number): string {
  const date = new Date(unixMs);
  return `${dayAndMonth(date)} ${date.getUTCFullYear()} ${clock(date)}`;
}

export function formatWait(seconds: number): string {
  return seconds < 1 ? "now" : `in ${formatDuration(seconds)}`;
}

/** Months count from the start of the year 0. */
function monthStartMs(month: number): number {
  return Date.UTC(Math.floor(month / 12), month % 12);
}

export interface Tick {
  unixMs: number;
  label: string;
}

/** At most about `most` round dates between two. */
export function dateTicks(firstMs: number, lastMs: number, most: number): Tick[] {
  const leastMs = (lastMs - firstMs) / most;
  const stepMs = STEPS_MS.find((step) => step >= leastMs);
  const ticks: Tick[] = [];
  if (stepMs) {
    for (let unixMs = Math.ceil(firstMs / stepMs) * stepMs; unixMs <= lastMs; unixMs += stepMs) {
      const date = new Date(unixMs);
      ticks.push({ unixMs, label: unixMs % DAY_MS === 0 ? dayAndMonth(date) : clock(date) });
    }
    return ticks;
  }
  const step = STEPS_MONTHS.find((months) => months * MONTH_MS >= leastMs) ?? 6000;
  const startMonth = Math.floor((12 * new Date(firstMs).getUTCFullYear()) / step) * step;
  for (let month = startMonth; monthStartMs(month) <= lastMs; month += step) {
    const [unixMs, year] = [monthStartMs(month), Math.floor(month / 12)];
    const label = step < 12 ? `${MONTHS[month % 12]} ${year}` : `${year}`;
    if (unixMs >= firstMs) ticks.push({ unixMs, label });
  }
  return ticks;
}
