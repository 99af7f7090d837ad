// Starting a server: its settings, its folder, its address and its pages.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Bot, xyz } from "../support/bot";
import { ADMIN, APSIS, Server, scratchFolder } from "../support/server";

function refusal(...args: string[]): string {
  const { status, stderr } = spawnSync(APSIS, ["serve", ...args], {
    encoding: "utf8",
    timeout: 20000,
  });
  assert.equal(status, 2, stderr);
  return stderr;
}

test("it says where to play, where the world is and how to share it", async (t) => {
  const server = await Server.start(t);
  assert.ok(server.log.includes(server.data));
  assert.match(server.log, /--lan/);
  assert.equal(statSync(server.data).mode & 0o777, 0o700);
});

test("with no token given, one is made and kept for the host's eyes alone", async (t) => {
  const server = await Server.start(t, { env: { APSIS_ADMIN_TOKEN: "" } });
  const file = join(server.data, "admin-token");
  const status = async (token: string) =>
    (await server.call("GET", "/metrics", undefined, token)).status;
  const token = readFileSync(file, "utf8").trim();
  assert.equal(statSync(file).mode & 0o777, 0o600);
  assert.ok(!server.log.includes(token));
  await server.stop();
  await server.start();
  assert.deepEqual([await status(token), await status(ADMIN), await status("")], [200, 401, 401]);

  await server.stop();
  writeFileSync(file, "\ufeffchosen-by-the-host\r\n");
  await server.start();
  assert.equal(await status("chosen-by-the-host"), 200);
});

test("settings read the same as people save them, and --set outranks them", async (t) => {
  const server = await Server.start(t);
  await server.stop();
  rmSync(join(server.data, "world.db"));
  const lines = [
    "\ufeff; Ours",
    "",
    "[ World ]",
    '  Time_Scale = "4"  # fast',
    "\tmax_flying: 9\repoch =\u00a017 May 2030 09:30",
  ];
  writeFileSync(
    join(server.data, "apsis.ini"),
    [...lines, "[physics]", "docking_speed=10"].join("\r\n"),
  );
  server.options.settings = ["world.max_flying = 0"];
  await server.start();

  const bot = await Bot.join(server, "Ada");
  assert.equal((await bot.hear()).code, "system_full");
  assert.match((await bot.state()).time, /^2030-05-17T09:3/);
  assert.equal((await bot.dock(await server.station(), { velocity: xyz(0, 9) })).time_scale, 4);
});

test("a bad setting stops the start, with its file, line and cause", (t) => {
  const data = scratchFolder(t);
  const file = join(data, "bad.ini");
  const cases: [string | Buffer, RegExp][] = [
    ["[world]\n\ntime_scal = 2", /bad\.ini: line 3: .*world\.time_scal'/],
    ["[world]\ntime_scale = 1,5", /line 2: world\.time_scale must be .* 0\.1 to 100/],
    ["[world]\nmax_flying = 2.5", /line 2: .*whole number/],
    ["[world]\nepoch = 03/04/2030", /line 2: world\.epoch/],
    ["[world]\ntime_scale = 2\ntime_scale = 3", /line 3: .*twice/],
    ["[world\n", /line 1: expected/],
    [Buffer.from("\ufeff[world]", "utf16le"), /UTF-16/],
    ["#".repeat(2 << 20), /1 MiB/],
  ];
  for (const [text, cause] of cases) {
    writeFileSync(file, text);
    assert.match(refusal("--data", data, "--config", file), cause);
  }
  assert.match(refusal("--data", data, "--config", join(data, "none")), /none: No such file/);
  assert.match(refusal("--data", data, "--set", "fast"), /SECTION\.KEY=VALUE/);
  assert.match(refusal("--data", data, "--listen", "8080"), /HOST:PORT/);
  assert.match(refusal("--data", data, "--lan", "--listen", "127.0.0.1:0"), /not both/);
});

test("a taken port, a world in use and an unusable folder are named", async (t) => {
  const server = await Server.start(t);
  const taken = `127.0.0.1:${server.port}`;
  assert.match(refusal("--data", scratchFolder(t), "--listen", taken), /already in use.*--listen/);
  assert.match(refusal("--data", server.data), /another server has it open/);
  assert.match(refusal("--data", join(server.data, "world.db")), /Not a directory/);
});

test("a newer world, or a file that is not one, is refused untouched", async (t) => {
  const server = await Server.start(t);
  await server.stop();
  const file = join(server.data, "world.db");
  const newer = readFileSync(file);
  newer.writeUInt32BE(999, 60); // The user version, in SQLite's file header.

  for (const [bytes, cause] of [
    [newer, /format 999, from a newer Apsis/],
    [Buffer.alloc(8192, "letter"), /not a database/],
  ] as const) {
    writeFileSync(file, bytes);
    assert.match(refusal("--data", server.data, "--listen", "127.0.0.1:0"), cause);
    assert.deepEqual(readFileSync(file), bytes);
  }
});

test("the client is served compressed, and not again while it is unchanged", async (t) => {
  const server = await Server.start(t);
  const page = await server.call<string>("GET", "/");
  assert.match(page.body, /<title>Apsis/);
  assert.match(page.headers.get("Content-Security-Policy") ?? "", /default-src 'self'/);

  const get = (headers: Record<string, string>) =>
    server.call<string>("GET", "/main.js", undefined, undefined, headers);
  const [zipped, plain] = [await get({}), await get({ "Accept-Encoding": "gzip;q=0" })];
  assert.deepEqual(
    [zipped, plain].map(({ headers }) => headers.get("Content-Encoding")),
    ["gzip", null],
  );
  assert.equal(zipped.body, plain.body);
  assert.equal((await get({ "If-None-Match": plain.headers.get("ETag") ?? "" })).status, 304);
});

const OWN_NETWORK = ["unshare", "--user", "--map-root-user", "--net"];
const noNamespaces = spawnSync("unshare", [...OWN_NETWORK.slice(1), "true"]).status !== 0;

test("--lan prints an address that another machine can join", {
  skip: noNamespaces && "this system allows no network namespaces",
}, async (t) => {
  const cable = `ip link add host type veth peer name guest && ip addr add 192.0.2.7/24 dev host &&
    ip link set host up && ip link set guest up &&
    until ip link show host | grep -q 'state UP'; do sleep 0.05; done && exec "$@"`;
  const env = { PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
  const wrapper = [...OWN_NETWORK, "sh", "-c", cable, "sh"];
  const server = await Server.start(t, { args: ["--lan"], wrapper, env });
  const link = server.log.match(/Share +(\S+)/)?.[1];
  assert.equal(link, "http://192.0.2.7:8080/");

  const visit = `nsenter --target ${server.pid} --net ip link set guest netns $$ &&
    ip addr add 192.0.2.8/24 dev guest && ip link set guest up &&
    exec "$0" swarm --url ${link} --count 2 --seconds 0.5 --json`;
  const enter = [
    "--target",
    `${server.pid}`,
    "--user",
    "--preserve-credentials",
    "unshare",
    "--net",
  ];
  const { stdout, stderr } = spawnSync("nsenter", [...enter, "sh", "-c", visit, APSIS], {
    encoding: "utf8",
    env: { ...process.env, ...env },
  });
  assert.match(stdout, /"connected": 2, "dropped": 0/, stderr);
});
