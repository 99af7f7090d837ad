// 200 pilots engage their autopilots at once, beside the same 200 at rest; then they scatter to 200
// stars and leave.
import { setTimeout as sleep } from "node:timers/promises";
import { Bot } from "../tests/support/bot";
import { eventually, Server } from "../tests/support/server";
import { rateBetween, sample, tickLimitMs } from "./lib/metrics";

const PILOTS = 200;
const CPU = "process_cpu_seconds_total";

const server = new Server({ wrapper: ["taskset", "-c", "0"] });
await server.start();
const bots: Bot[] = [];
for (let i = 0; i < PILOTS; i++)
  bots.push(await Bot.join(server, `Pilot ${i}`, { states_per_s: 0.1 }));

const table: Record<string, object> = {};
let restingCore = 0;

async function measure(name: string, act: () => Promise<unknown>): Promise<void> {
  const first = await sample(server);
  await act();
  const last = await sample(server);
  const core = rateBetween(first, last, CPU);
  restingCore ||= core;
  table[name] = {
    seconds: Number((last.atS - first.atS).toFixed(1)),
    worst_tick_under_ms: tickLimitMs(first, last, 1),
    share_of_core: Number(core.toFixed(4)),
    over_resting: Number((core / restingCore).toFixed(2)),
    systems: last.of("apsis_systems"),
    resident_mb: Math.round(last.of("process_resident_memory_bytes") / 1e6),
  };
}

async function orderAll(order: (i: number) => object, until: string): Promise<void> {
  const done = bots.map(async (bot, i) => {
    bot.words.length = 0;
    bot.send({ type: "autopilot", ...order(i) });
    for (let words = await bot.hear(600); words.code !== until; words = await bot.hear(600)) {
      if (words.type === "error") throw new Error(words.message);
    }
  });
  await Promise.all(done);
}

const inDays = (days: number) => new Date(Date.now() + days * 86400e3).toISOString();

await measure("at rest", () => sleep(5000));
await measure("arcs to Mars quoted", () =>
  orderAll(
    (i) => ({ action: "arc", target: "Mars", depart: inDays(1), arrive: inDays(150 + i) }),
    "quote",
  ),
);
await measure("go to Luna, flown", () =>
  orderAll(() => ({ action: "go", target: "Lunar Gateway" }), "arrived"),
);
await measure("to 200 stars, flown", () =>
  orderAll((i) => ({ action: "jump", system_id: i + 1 }), "arrived"),
);

await Promise.all(bots.map((bot) => bot.leave()));
await eventually(
  "the systems to be freed",
  async () => (await server.metric("apsis_systems")) === 1,
);
await measure("all gone", () => sleep(10000));
await server.discard();
console.table(table);
