// The rules that take real seconds. They run side by side.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Bot } from "../support/bot";
import { eventually, Server } from "../support/server";

describe("in real time", { concurrency: true }, () => {
  test("a client unheard for 15 s gives up its place, and a pong counts", async (t) => {
    const server = await Server.start(t, { settings: ["world.time_scale=100"] });
    const quiet = await Bot.join(server, "Quiet", { states_per_s: 1 });
    const mute = await Bot.connect(server, { autoPong: false });
    mute.send({ type: "auth", token: (await server.signUp("Mute")).token });

    assert.equal((await mute.hear(40)).code, "timed_out");
    const heardTicks = (mute.states.at(-1)?.tick ?? 0) - mute.states[0].tick;
    assert.ok(heardTicks >= 14 * 20, `${heardTicks}`);
    await quiet.state((state) => state.ships.length === 0);
    assert.equal(await server.metric("apsis_flying"), 1);
  });

  test("a connection that never signs in is closed", async (t) => {
    const bot = await Bot.connect(await Server.start(t));
    assert.deepEqual([(await bot.hear(40)).code, await bot.closed()], ["auth_required", 1008]);
  });

  test("a pilot flying alone is let in within 30 s of a place coming free", async (t) => {
    const server = await Server.start(t, { settings: ["world.max_flying=1"] });
    const ada = await Bot.join(server, "Ada");
    const bo = await Bot.join(server, "Bo", { states_per_s: 1 });
    assert.equal((await bo.hear()).code, "system_full");
    await ada.leave();
    assert.equal((await bo.hear(60)).code, "system_joined");
    assert.equal((await bo.state()).ship.alone, false);
  });

  test("a slow reader is skipped, not queued for, and catches up", async (t) => {
    const server = await Server.start(t);
    const [slow, other] = [await Bot.join(server, "Slow"), await Bot.join(server, "Other")];
    slow.socket.pause();
    const talk = setInterval(() => slow.control({}), 1000);
    t.after(() => clearInterval(talk));
    const skipped = () => server.metric("apsis_snapshots_skipped_total");
    await eventually("twenty skipped states", async () => (await skipped()) >= 20, 90);

    const { tick } = await other.state();
    slow.socket.resume();
    await eventually("the present", () => slow.states.some((state) => state.tick >= tick));
    const gaps = slow.states.slice(1).map((state, i) => state.tick - slow.states[i].tick);
    assert.ok(Math.max(...gaps) >= 40);
    assert.deepEqual([other.closeCode, slow.closeCode], [0, 0]);
  });
});
