// `apsis swarm` against a real server. How fast either is belongs in bench/.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";
import { apart, Bot } from "../support/bot";
import { ADMIN, APSIS, Server } from "../support/server";

const swarm = (url: string, count: number, seconds: number, token = ADMIN) =>
  promisify(execFile)(
    APSIS,
    ["swarm", "--url", url, "--count", `${count}`, "--seconds", `${seconds}`, "--json"],
    { env: { ...process.env, APSIS_ADMIN_TOKEN: token } },
  );

test("its pilots fly, and it counts what the server says that it sent", async (t) => {
  const server = await Server.start(t);
  const running = swarm(server.url, 40, 4);
  const watcher = await Bot.join(server, "Watcher", { states_per_s: 2 });
  await watcher.state((state) => {
    const speeds = state.ships.map(
      (ship) => apart({ ...state, ship: { ...state.ship, ...ship } }).mps,
    );
    return speeds.length === 16 && Math.min(...speeds) > 5;
  });
  await watcher.leave();

  const result = JSON.parse((await running).stdout);
  assert.deepEqual([result.connected, result.dropped, result.alone], [40, 0, 0]);
  const counted = result.snapshots_per_s * 40 * 4;
  const sent = await server.metric("apsis_snapshots_total");
  assert.ok(counted <= sent && counted > sent / 2, `${counted} of ${sent}`);
  assert.ok(result.bytes_per_s > 100 * result.snapshots_per_s && result.stale_p99_s > 0);
});

test("it reports pilots that were dropped, and says why it cannot start", async (t) => {
  const server = await Server.start(t);
  await assert.rejects(swarm(server.url, 1000, 1, ""), /APSIS_ADMIN_TOKEN/);

  const running = swarm(server.url, 3, 3);
  await (await Bot.join(server, "Watcher")).state((state) => state.ships.length === 3);
  await server.stop();
  const { stdout, stderr } = await running;
  assert.equal(JSON.parse(stdout).dropped, 3);
  assert.match(stderr, /stopping/);

  await assert.rejects(swarm(server.url, 1, 1), /cannot reach 127\.0\.0\.1/);
  await assert.rejects(swarm("ftp://127.0.0.1", 1, 1), /not a plain HTTP address/);
});
