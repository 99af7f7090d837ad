// Flying, docking and coming back, as a bot sees them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { apart, assertNear, Bot, distance, xyz } from "../support/bot";
import { eventually, named, Server } from "../support/server";

const MU_EARTH = 3.986004e14;
const EXHAUST_MPS = 20000 * 9.80665;

test("newcomers start a kilometre from Gateway Station, apart, under today's sky", async (t) => {
  const server = await Server.start(t);
  const [ada, bo] = [await Bot.join(server, "Ada"), await Bot.join(server, "Bo")];
  const state = await ada.state((state) => state.ships.length === 1);

  assertNear(apart(state).m, 1000, 20);
  assertNear(apart(state).mps, 0, 0.1);
  assertNear(apart(state, "Earth").mps, Math.sqrt(MU_EARTH / 11871e3), 5);
  assertNear(Date.parse(state.time), Date.now(), 10000);
  assert.equal(state.bodies.length, 31);
  assert.deepEqual([state.ships[0].ship_id, state.ships[0].callsign], [bo.shipId, "Bo"]);
  assert.ok(distance(state.ships[0].position, state.ship.position) > 30);
});

test("a state lists the nearest sixteen, nearest first", async (t) => {
  const server = await Server.start(t);
  const gateway = await server.station();
  const others: Bot[] = [];
  for (let i = 0; i < 20; i++) {
    others.push(await Bot.join(server, `Other ${i}`, { states_per_s: 0.1 }));
    const body = { station_id: gateway.station_id, offset: xyz(5000, 100 * (20 - i)) };
    await server.admin("POST", `/api/admin/ship/${others[i].shipId}/place`, body);
  }
  const { ships } = await (await Bot.join(server, "Ada")).place(gateway, xyz(5000));
  assert.deepEqual(
    ships.map((ship) => ship.ship_id),
    others
      .map((bot) => bot.shipId)
      .reverse()
      .slice(0, 16),
  );
});

test("the engine obeys the rocket equation", async (t) => {
  const server = await Server.start(t);
  const bot = await Bot.join(server, "Ada");
  const before = await bot.place(await server.station(), xyz(2000), {
    attitude: { w: 1, x: 0, y: 0, z: 0 },
  });
  bot.control({ thrust_level: 1 });
  const after = await bot.stateAfter(1);
  assert.ok(apart(after).mps > 25);
  assertNear(apart(after).mps, EXHAUST_MPS * Math.log(before.ship.mass / after.ship.mass), 0.05);
});

test("docking is refused by the limit that failed, in order", async (t) => {
  const server = await Server.start(t);
  const [bot, gateway] = [await Bot.join(server, "Ada"), await server.station()];
  const refusal = (service: string, body?: string) => {
    bot.send({ type: "service", service, body });
    return bot.hear();
  };
  assert.equal((await refusal("undock")).code, "E031");
  assert.equal((await refusal("dock", "nowhere")).code, "E034");

  await bot.place(gateway, xyz(501), { velocity: xyz(0, 5.1) });
  const far = await refusal("dock", gateway.station_id);
  assert.deepEqual([far.code, /500 m/.test(far.message)], ["E032", true]);
  await bot.place(gateway, xyz(400), { velocity: xyz(0, 5.1) });
  const fast = await refusal("dock", gateway.station_id);
  assert.deepEqual([fast.code, /5(\.0)? m\/s/.test(fast.message)], ["E033", true]);

  await bot.place(gateway, xyz(499), { velocity: xyz(-4.9) });
  bot.send({ type: "service", service: "dock", body: gateway.station_id });
  assert.equal((await refusal("dock", "nowhere")).code, "E030");
});

test("a docked ship refuels at the clock's rate, and is pushed off", async (t) => {
  const server = await Server.start(t, { settings: ["world.time_scale=10"] });
  const bot = await Bot.join(server, "Ada");
  const docked = await bot.dock(await server.station(), { fuel: 100 });
  const later = await bot.stateAfter(5);
  assertNear((later.ship.fuel - docked.ship.fuel) / (later.time_s - docked.time_s), 100, 0.01);
  assert.deepEqual(apart(later), { m: 0, mps: 0 });
  assert.equal(await server.metric("apsis_flying"), 0);

  bot.send({ type: "service", service: "undock" });
  const free = await bot.state((state) => state.ship.docked_station_id === "");
  assertNear(apart(free).mps, 2, 0.01);
  assert.equal(free.ship.docked_at_tick, 0);
});

test("an absent pilot's ship leaves shared space, coasts, and is found again", async (t) => {
  const server = await Server.start(t);
  const [ada, bo] = [await Bot.join(server, "Ada"), await Bot.join(server, "Bo")];
  const left = await ada.place(await server.station(), xyz(0, 0, 500e3), {
    velocity: xyz(0, 0, 80),
  });
  await ada.leave();
  await bo.state((state) => state.ships.length === 0);

  // After one period of its own orbit, by Kepler's third law, it is back where it was.
  const { m, mps } = apart(left, "Earth");
  const axis = 1 / (2 / m - mps ** 2 / MU_EARTH);
  const period = 2 * Math.PI * Math.sqrt(axis ** 3 / MU_EARTH);
  await server.admin("POST", "/api/admin/time", { advance_s: period / 2 });
  const opposite = await (await Bot.resume(server, ada.token)).state();
  const height = (state: typeof left) =>
    state.ship.position.z - named(state.bodies, "Earth").position.z;
  assertNear(height(opposite), -height(left), 10e3);
  assertNear(
    1 / (2 / apart(opposite, "Earth").m - apart(opposite, "Earth").mps ** 2 / MU_EARTH),
    axis,
    100,
  );
});

test("a ship left docked is still docked, and full, a month later", async (t) => {
  const server = await Server.start(t);
  const [bot, lunar] = [await Bot.join(server, "Ada"), await server.station("Lunar Gateway")];
  await bot.dock(lunar, { fuel: 10 });
  await bot.leave();
  await server.admin("POST", "/api/admin/time", { advance_s: 30 * 86400 });
  const { ship } = await (await Bot.resume(server, bot.token)).state();
  assert.deepEqual([ship.docked_station_id, ship.fuel], [lunar.station_id, ship.fuel_capacity]);
});

test("a pilot who hits a body restarts at the last station", async (t) => {
  const server = await Server.start(t, { settings: ["world.time_scale=100"] });
  const [bot, lunar] = [await Bot.join(server, "Ada"), await server.station("Lunar Gateway")];
  const state = await bot.dock(lunar);
  const [to, from] = [named(state.bodies, "Luna").position, state.ship.position];
  const velocity = xyz((to.x - from.x) / 100, (to.y - from.y) / 100, (to.z - from.z) / 100);
  await bot.place(lunar, xyz(0, 0, 1000), { velocity });

  const { code, message } = await bot.hear();
  assert.deepEqual([code, /Luna/.test(message)], ["ship_lost", true]);
  assertNear(apart(await bot.state(), "Lunar Gateway").m, 1000, 100);
});

test("past the cap a pilot is told, and flies alone", async (t) => {
  const server = await Server.start(t, { settings: ["world.max_flying=1"] });
  const [ada, bo] = [await Bot.join(server, "Ada"), await Bot.join(server, "Bo")];
  assert.equal((await bo.hear()).code, "system_full");
  bo.control({ thrust_level: 0.1 });
  const alone = await bo.state((state) => apart(state).mps > 0.5);
  assert.deepEqual([alone.ship.alone, alone.ships, (await ada.state()).ships], [true, [], []]);
  assert.equal(await server.metric("apsis_flying"), 1);
});

test("auth can choose the first station, and fewer states", async (t) => {
  const server = await Server.start(t);
  const { token } = await server.signUp("Ada");
  await assert.rejects(Bot.resume(server, token, { spawn_near_station: "Nowhere" }), /E034/);

  const spawn_near_station = (await server.station("Frontier Outpost")).station_id;
  const bot = await Bot.resume(server, token, { spawn_near_station, states_per_s: 2 });
  await eventually("five states", () => bot.states.length >= 5);
  assertNear(apart(bot.states[0], "Frontier Outpost").m, 1000, 20);
  assert.ok(bot.states[4].tick - bot.states[0].tick >= 4 * 10 - 2);

  const again = await Bot.resume(server, token, { spawn_near_station: "Lunar Gateway" });
  assertNear(apart(await again.state(), "Frontier Outpost").m, 1000, 20);
});
