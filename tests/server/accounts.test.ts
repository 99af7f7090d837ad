// Signing up, in and out, and who has the ship.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { GuestReply, SignInReply } from "../../web/src/generated/records";
import { Bot } from "../support/bot";
import { ADMIN, Server } from "../support/server";

test("callsigns take real names in any script", async (t) => {
  const server = await Server.start(t);
  const names = [
    "O'Neil",
    "D’Arcy-Ní Bhriain",
    "李雷",
    "Ольга",
    "محمد",
    "प्रियंका",
    "علی‌رضا",
    "<b>&amp;",
  ];
  for (const name of [...names, "x".repeat(24), "🚀".repeat(24), "'); DROP TABLE world;--"]) {
    assert.equal((await server.signUp(name)).callsign, name);
  }
  assert.equal((await server.signUp("  Zoe\u0308 \u00a0 Ray\t")).callsign, "Zoë Ray");
});

test("a callsign is unique whatever its case, width or apostrophe", async (t) => {
  const server = await Server.start(t);
  for (const [first, second] of [
    ["Straße", "STRASSE"],
    ["Ольга", "оЛЬГА"],
    ["O'Neil", "o’neil"],
    ["Ada", "Ａｄａ"],
    ["Zoë", " ZOE\u0308 "],
  ]) {
    await server.signUp(first);
    const { status, body } = await server.call("POST", "/api/guest", { callsign: second });
    assert.deepEqual([status, body.error.code], [409, "callsign_taken"], second);
  }
});

test("a callsign that is too short, too long or invisible is refused", async (t) => {
  const server = await Server.start(t);
  const hidden = ["A\nB", "A\u202eB", "\u3164\u3164", "A\u200bB", `A${"\u0489".repeat(9)}`];
  for (const callsign of ["", "A", "    ", "x".repeat(25), ...hidden]) {
    const { status, body } = await server.call("POST", "/api/guest", { callsign });
    assert.deepEqual([status, body.error.code], [400, "invalid_callsign"], callsign);
  }
});

test("of many who ask for one callsign at once, one gets it", async (t) => {
  const server = await Server.start(t);
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, i) =>
      server.call("POST", "/api/guest", { callsign: i % 2 ? "Ada" : `Other ${i}` }),
    ),
  );
  const statuses = (odd: number) => answers.filter((_, i) => i % 2 === odd).map((a) => a.status);
  assert.deepEqual(statuses(0), Array(10).fill(200));
  assert.deepEqual(statuses(1).sort(), [200, ...Array(9).fill(409)]);
});

test("a class behind one address all get in at once", async (t) => {
  const server = await Server.start(t);
  const pupils = Array.from({ length: 30 }, async (_, i) => {
    const { body } = await server.call<GuestReply>("POST", "/api/guest", {
      callsign: `Pupil ${i}`,
    });
    return Bot.resume(server, body.token);
  });
  await Promise.all(pupils);
  assert.equal(await server.metric("apsis_flying"), 30);
});

test("a recovery key signs in, however it was copied", async (t) => {
  const server = await Server.start(t);
  const guest = await server.signUp("Ada");
  const key = guest.recovery_key;
  assert.match(key, /^([0-9A-HJKMNP-TV-Z]{4}-){3}[0-9A-HJKMNP-TV-Z]{4}$/);

  const byHand = ` ${key.replaceAll("0", "O").replaceAll("1", "l").replaceAll("-", " ")}\n`;
  for (const recovery_key of [key, key.toLowerCase(), key.replaceAll("-", "–"), byHand]) {
    const { body } = await server.call<SignInReply>("POST", "/api/session", { recovery_key });
    assert.equal(body.commander_id, guest.commander_id);
    await Bot.resume(server, body.token);
  }
  for (const recovery_key of ["", key.slice(1), `${key}A`, "2222-2222-2222-2222"]) {
    const { status, body } = await server.call("POST", "/api/session", { recovery_key });
    assert.deepEqual([status, body.error.code], [401, "unauthorized"]);
  }
});

test("signing out ends that token and its flight, and no other", async (t) => {
  const server = await Server.start(t);
  const { token, recovery_key } = await server.signUp("Ada");
  const other = await server.admin<SignInReply>("POST", "/api/session", { recovery_key });
  const bot = await Bot.resume(server, token);

  assert.equal((await server.call("DELETE", "/api/session", undefined, token)).status, 204);
  assert.equal((await bot.hear()).code, "signed_out");
  await bot.closed();
  assert.equal((await server.call("DELETE", "/api/session", undefined, token)).status, 401);
  await assert.rejects(Bot.resume(server, token), /unauthorized/);
  assert.equal((await Bot.resume(server, other.token)).shipId, bot.shipId);
});

test("no key or token reaches the disk or the log", async (t) => {
  const server = await Server.start(t);
  const { token, recovery_key } = await server.signUp("Findable");
  await Bot.resume(server, token);
  const files = readdirSync(server.data).map((name) => readFileSync(join(server.data, name)));
  const everything = Buffer.concat([...files, Buffer.from(server.log)]);

  assert.ok(Buffer.concat(files).includes("Findable"));
  const bareKey = recovery_key.replaceAll("-", "");
  for (const secret of [token, Buffer.from(token, "hex"), recovery_key, bareKey, ADMIN]) {
    assert.ok(!everything.includes(secret));
  }
});

test("a second window takes the ship over, and the first is told", async (t) => {
  const server = await Server.start(t);
  const first = await Bot.join(server, "Ada");
  first.control({ thrust_level: 0.5 });
  const before = await first.state((state) => state.ship.fuel < state.ship.fuel_capacity);

  const second = await Bot.resume(server, first.token);
  assert.equal((await first.hear()).code, "taken_over");
  await first.closed();
  const { ship, ships } = await second.state();
  assert.deepEqual([ship.ship_id, ship.thrust_level, ships], [first.shipId, 0, []]);
  assert.ok(ship.fuel <= before.ship.fuel);
  assert.equal(await server.metric("apsis_flying"), 1);
});
