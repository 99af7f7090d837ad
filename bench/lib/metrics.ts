// A server's counters at one instant, and what changed between two.
import type { Server } from "../../tests/support/server";

export interface Sample {
  atS: number;
  of(name: string): number;
}

const BUCKETS_S = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25];

export async function sample(server: Server): Promise<Sample> {
  const text = await server.admin<string>("GET", "/metrics");
  const values = new Map(text.split("\n").map((line) => line.split(" ") as [string, string]));
  return { atS: performance.now() / 1000, of: (name) => Number(values.get(name)) };
}

export function rateBetween(first: Sample, last: Sample, name: string): number {
  return (last.of(name) - first.of(name)) / (last.atS - first.atS);
}

/** The least of the histogram's limits that this share of the ticks kept within. */
export function tickLimitMs(first: Sample, last: Sample, share: number): number {
  const count = (name: string) => last.of(name) - first.of(name);
  const within = (limitS: number) => count(`apsis_tick_duration_seconds_bucket{le="${limitS}"}`);
  const ticks = count("apsis_ticks_total");
  return 1000 * (BUCKETS_S.find((limitS) => within(limitS) >= share * ticks) ?? Infinity);
}
