// Jumps, hyperspace and the autopilot, with pilots who leave and servers that die on the way.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { apart, assertNear, Bot, xyz } from "../support/bot";
import { ADMIN, APSIS, eventually, named, Server } from "../support/server";

const FAST = { settings: ["world.time_scale=50"] };
const EXHAUST_MPS = 20000 * 9.80665;

/** Alpha Centauri, whose catalogued parallax puts it 1.347 parsecs away. */
const NEAREST = { id: 1, lightYears: 1.347 * 3.26156 };

function portsOf(systemId: number): { station_id: string; name: string }[] {
  const text = execFileSync(APSIS, ["system", `${systemId}`, "--json"], { encoding: "utf8" });
  const ports: { id: string; name: string }[] = JSON.parse(text).stations;
  return ports.map(({ id, name }) => ({ station_id: id, name }));
}

async function travel(bot: Bot, order: object): Promise<void> {
  bot.send({ type: "autopilot", ...order });
  assert.equal((await bot.hear()).code, "quote");
  assert.equal((await bot.hear(60)).code, "arrived");
}

test("go quotes, jumps and docks, and says so", async (t) => {
  const server = await Server.start(t, FAST);
  const [bot, lunar] = [await Bot.join(server, "Ada"), await server.station("Lunar Gateway")];
  const start = await bot.state();
  await travel(bot, { action: "go", target: lunar.station_id });
  await eventually("the dock", () => bot.states.at(-1)?.ship.docked_station_id);

  const stages = [...new Set(bot.states.map((state) => state.ship.stage))];
  assert.deepEqual(
    stages.filter((stage) => /jump|approach/.test(stage)),
    ["jumping", "approaching"],
  );
  const { ship } = await bot.state();
  assert.deepEqual([ship.docked_station_id, ship.autopilot], [lunar.station_id, "off"]);
  assert.ok((ship.docked_at_tick - start.tick) * 2.5 < 180);
});

test("Sol's ports are in the state, but are not the host's to list or remove", async (t) => {
  const server = await Server.start(t);
  const { stations } = await (await Bot.join(server, "Ada")).state();
  const ports = stations.slice(3);
  assert.equal((await server.stations()).length, 3);
  for (const planet of ["Mars", "Jupiter", "Saturn"]) {
    assert.ok(ports.some((port) => port.parent_body === planet));
  }
  const path = `/api/admin/station/${ports[0].station_id}`;
  assert.equal((await server.call("DELETE", path, undefined, ADMIN)).status, 404);
});

test("a ship at a port stays there as the host adds and removes stations", async (t) => {
  const server = await Server.start(t);
  const bot = await Bot.join(server, "Ada");
  const port = (await bot.state()).stations[4];
  await bot.dock(port);
  await server.admin("POST", "/api/admin/station", {
    name: "New",
    parent_body: "Mars",
    altitude: 9e5,
  });
  const more = await bot.state((state) => state.stations[3].name === "New");
  await server.admin("DELETE", `/api/admin/station/${more.stations[0].station_id}`);
  const fewer = await bot.state((state) => state.stations[2].name === "New");
  assert.deepEqual(
    [more, fewer].map(({ ship }) => ship.docked_station_id),
    [port.station_id, port.station_id],
  );
});

test("hyperspace is seen to leave, costs fuel by distance, and frees the system after", async (t) => {
  const server = await Server.start(t, { settings: ["world.time_scale=3"] });
  const [ada, bo] = [await Bot.join(server, "Ada"), await Bot.join(server, "Bo")];
  ada.send({ type: "hyperspace", system_id: NEAREST.id });
  await bo.state((state) => state.ships[0]?.charging);
  await bo.state((state) => state.ships.length === 0);

  const there = await ada.state(
    (state) => state.system_id === NEAREST.id && state.ship.stage === "idle",
  );
  assertNear(apart(there, there.stations[0].name).m, 20e3, 200);
  assertNear(EXHAUST_MPS * Math.log(20000 / there.ship.mass), NEAREST.lightYears * 1000, 10);
  assert.deepEqual(
    [await server.metric("apsis_systems"), await server.metric("apsis_flying")],
    [2, 2],
  );

  await ada.leave();
  await eventually(
    "the system to be freed",
    async () => (await server.metric("apsis_systems")) === 1,
  );
  const back = await (await Bot.resume(server, ada.token)).state();
  assert.deepEqual([back.system_id, back.ship.fuel], [NEAREST.id, there.ship.fuel]);
});

test("go reaches a port at another star, and from there a host's station in Sol", async (t) => {
  const server = await Server.start(t, FAST);
  const [bot, port] = [await Bot.join(server, "Ada"), portsOf(40).at(-1)];
  await travel(bot, { action: "go", target: port?.station_id });
  const there = await bot.state();
  assert.deepEqual([there.system_id, there.ship.docked_station_id], [40, port?.station_id]);

  await travel(bot, { action: "go", target: "frontier outpost" });
  const home = await bot.state();
  assert.equal(home.ship.docked_station_id, named(home.stations, "Frontier Outpost").station_id);
});

test("a bad order is refused by name, before any burn", async (t) => {
  const server = await Server.start(t);
  const bot = await Bot.join(server, "Ada");
  await bot.place(await server.station(), xyz(1000), { fuel: 50 });
  const arc = { type: "autopilot", action: "arc", target: "Mars" };
  const cases: [object, string][] = [
    [{ type: "hyperspace", system_id: 2047 }, "out_of_range"],
    [{ type: "hyperspace", system_id: 2048 }, "invalid_field"],
    [{ type: "hyperspace", system_id: 0 }, "too_near"],
    [{ type: "hyperspace", system_id: 1 }, "too_little_fuel"],
    [{ type: "autopilot", action: "warp" }, "invalid_field"],
    [{ type: "autopilot", action: "go", target: "Vulcan" }, "unknown_target"],
    [{ type: "autopilot", action: "go", target: "Mars", system_id: 9 }, "unknown_target"],
    [{ type: "autopilot", action: "go", target: "Mars" }, "too_little_fuel"],
    [{ ...arc, depart: "2900-02-01", arrive: "2900-01-01T12:00+02:00" }, "reversed_dates"],
    [{ ...arc, arrive: "3001-01-01" }, "date_out_of_range"],
    [{ ...arc, arrive: "soon" }, "invalid_field"],
  ];
  for (const [message, code] of cases) {
    bot.send(message);
    assert.equal((await bot.hear()).code, code, JSON.stringify(message));
  }
  const { ship } = await bot.state();
  assert.deepEqual([ship.fuel, ship.stage], [50, "idle"]);

  await server.admin("POST", "/api/admin/time", { time_scale: 0.1 });
  bot.send({ type: "service", service: "reset" });
  await bot.state((state) => state.ship.stage === "awaiting_tug");
  await server.admin("POST", "/api/admin/time", { advance_s: 2 });
  await bot.state((state) => state.ship.docked_station_id);
});

test("when the tab closes, an approach finishes in shared space", async (t) => {
  const server = await Server.start(t, { settings: ["world.time_scale=10"] });
  const [ada, bo] = [await Bot.join(server, "Ada"), await Bot.join(server, "Bo")];
  ada.send({ type: "autopilot", action: "dock" });
  await ada.hear();
  await ada.leave();
  await bo.state((state) => state.ships.length === 1);
  await bo.state((state) => state.ships.length === 0);

  const { ship, stations } = await (await Bot.resume(server, ada.token)).state();
  assert.equal(ship.docked_station_id, stations[0].station_id);
});

test("a long arc goes on with its pilot away and the server off, at the quoted fuel", async (t) => {
  const server = await Server.start(t, { settings: ["world.epoch=2027-01-03"] });
  const bot = await Bot.join(server, "Ada");
  const port = (await bot.state()).stations.find((station) => station.parent_body === "Mars");
  bot.send({ type: "autopilot", action: "arc", target: port?.station_id, arrive: "2027-02-05" });
  const quotedKg = Number((await bot.hear()).message.match(/(\d+) kg/)?.[1]);
  await bot.leave();
  await eventually(
    "the seat to be given up",
    async () => (await server.metric("apsis_pilots")) === 0,
  );

  await server.admin("POST", "/api/admin/time", { advance_s: 16 * 86400 });
  await server.stop("SIGKILL");
  await server.start();
  const again = await Bot.resume(server, bot.token);
  const midway = await again.state();
  assert.equal(midway.ship.stage, "on_arc");
  assert.ok(apart(midway, "Earth").m > 3e10 && apart(midway, "Mars").m > 3e10);
  assertNear((8000 - midway.ship.fuel) / quotedKg, 0.55, 0.2);

  await server.admin("POST", "/api/admin/time", { advance_s: 18 * 86400 });
  assert.equal((await again.hear()).code, "arrived");
  assert.equal((await again.state()).ship.docked_station_id, port?.station_id);
});

test("no crash, at any moment of a handover, loses or doubles a ship", async (t) => {
  const server = await Server.start(t, { settings: ["world.time_scale=10"] });
  const hopKg = 20000 * (1 - Math.exp((-NEAREST.lightYears * 1000) / EXHAUST_MPS));

  // The drive charges for ten ticks. The pilots start a tick or two apart, so that one crash finds
  // some before the handover, some in it and some after.
  for (let round = 0; round < 3; round++) {
    const bots: Bot[] = [];
    for (let i = 0; i < 12; i++)
      bots.push(await Bot.join(server, `Pilot ${round}-${i}`, { states_per_s: 1 }));
    for (const bot of bots) {
      bot.send({ type: "hyperspace", system_id: NEAREST.id });
      await sleep(60 + 10 * round);
    }
    await server.stop("SIGKILL");
    await server.start();

    const resumed = await Promise.all(bots.map((bot) => Bot.resume(server, bot.token)));
    for (const bot of resumed) {
      const { system_id, ship } = await bot.state((state) => state.ship.stage === "idle");
      assertNear(ship.fuel, system_id === NEAREST.id ? 8000 - hopKg : 8000, 2);
    }
    assert.equal(await server.metric("apsis_flying"), bots.length);
    await Promise.all(resumed.map((bot) => bot.leave()));
  }
});

test("a stall of five seconds changes nothing about a trip", async (t) => {
  const server = await Server.start(t, { settings: ["world.time_scale=10"] });
  const bot = await Bot.join(server, "Ada");
  await bot.place(await server.station(), xyz(20e3));
  bot.send({ type: "autopilot", action: "dock" });
  const quotedS = Number((await bot.hear()).message.match(/(\d+) s/)?.[1]);
  const { tick } = await bot.state();

  process.kill(server.pid, "SIGSTOP");
  await sleep(5000);
  process.kill(server.pid, "SIGCONT");
  const { ship } = await bot.state((state) => state.ship.docked_station_id);
  assert.equal((await bot.hear()).code, "arrived");
  assertNear((ship.docked_at_tick - tick) / 2, quotedS, 10);
});

test("a host's rescue and reset reach ships at other stars", async (t) => {
  const server = await Server.start(t);
  const [here, away] = [await Bot.join(server, "Here"), await Bot.join(server, "Away")];
  const port = { ...(await server.station()), ...portsOf(500)[1] };
  for (const bot of [here, away]) assert.equal((await bot.dock(port, { fuel: 5 })).system_id, 500);
  await away.leave();

  await server.admin("POST", "/api/admin/reset");
  for (const bot of [here, await Bot.resume(server, away.token)]) {
    const state = await bot.state((state) => state.system_id === 0);
    assertNear(apart(state).m, 1000, 20);
    assert.equal(state.ship.fuel, 8000);
  }
});
