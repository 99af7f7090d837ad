// `apsis system` as a user meets it, and its orbits against Kepler's third law.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

interface Orbit {
  period_s: number;
  a: number;
}

interface Body {
  name: string;
  parent: string | null;
  gm: number;
  radius: number;
  orbit?: Orbit;
}

interface System {
  id: number;
  name: string;
  bodies: Body[];
  stations: { id: string; name: string; parent: string; orbit: Orbit }[];
}

const APSIS = process.env.APSIS ?? "build/apsis";
const ORBIT_KEYS = ["period_s", "a", "e", "i", "node", "argp", "mean_anomaly"];
const VERSION_8_UUID = /^[\da-f]{8}-[\da-f]{4}-8[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;

const run = (...args: string[]) => spawnSync(APSIS, ["system", ...args], { encoding: "utf8" });

function ask(...args: string[]): System {
  const { status, stdout, stderr, error } = run(...args, "--json");
  assert.equal(status, 0, error?.message ?? stderr);
  return JSON.parse(stdout);
}

test("generated bodies and ports obey Kepler's third law round the parent that they name", () => {
  for (const id of [1, 4, 14, 1000, 2047]) {
    const { bodies, stations } = ask(String(id));
    const [star, ...worlds] = bodies;
    assert.equal(star?.parent, null);
    assert.equal(star?.orbit, undefined);
    assert.ok(worlds.length > 0 && stations.length > 0);
    for (const { name, parent, orbit } of [...worlds, ...stations]) {
      const centre = bodies.find((body) => body.name === parent);
      assert.ok(centre && orbit, name);
      assert.deepEqual(Object.keys(orbit), ORBIT_KEYS);
      const period = 2 * Math.PI * Math.sqrt(orbit.a ** 3 / centre.gm);
      assert.ok(Math.abs(orbit.period_s / period - 1) < 1e-12, name);
    }
    for (const station of stations) assert.match(station.id, VERSION_8_UUID);
  }
});

test("Sol has its real bodies, which follow no plain conic", () => {
  const sol = ask("0");
  assert.equal(sol.name, "Sol");
  assert.equal(sol.bodies.find((body) => body.name === "Luna")?.parent, "Earth");
  assert.ok(sol.bodies.every((body) => body.orbit === undefined));
  assert.ok(sol.stations.some((station) => station.parent === "Mars"));
});

test("a system is the same by number, name or designation", () => {
  const sirius = ask("4");
  assert.equal(sirius.name, "Sirius");
  assert.deepEqual(ask("SIRIUS"), sirius);
  assert.deepEqual(ask("alpha cma"), sirius);
});

test("the table names every world and port", () => {
  const { bodies, stations } = ask("Tau Cet");
  const { stdout } = run("Tau Cet");
  for (const { name } of [...bodies, ...stations]) assert.ok(stdout.includes(name), name);
});

test("the orrery draws each planet's orbit, and moves with the date", () => {
  const folder = mkdtempSync(join(tmpdir(), "apsis-orrery-"));
  const file = join(folder, "orrery.svg");
  try {
    for (const name of ["Sol", "Barnard's Star", "Aldebaran"]) {
      const { bodies, stations } = ask(name, "--svg", file);
      const svg = readFileSync(file, "utf8");
      const planets = bodies.filter((body) => body.parent === bodies[0]?.name);
      assert.match(svg, /^<svg .*<\/svg>\n$/s);
      assert.doesNotMatch(svg, /[ ',(-](nan|inf)\b/);
      assert.equal(svg.match(/class='orbit'/g)?.length, planets.length);
      for (const thing of [...planets, ...stations]) assert.ok(svg.includes(thing.name));

      const firstGlobe = /translate\(.*?\)/;
      ask(name, "--svg", file, "--at", "2030-05-17");
      assert.notEqual(
        readFileSync(file, "utf8").match(firstGlobe)?.[0],
        svg.match(firstGlobe)?.[0],
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test("a refusal names its cause, and prints no result", () => {
  const cases: [string[], RegExp][] = [
    [[], /name a system/],
    [["2048"], /unknown system '2048'/],
    [["Nowhere"], /unknown system 'Nowhere'/],
    [["Tau", "Cet"], /in quotes/],
    [["1", "--svg"], /--svg/],
    [["1", "--at", "soon"], /--at/],
    [["1", "--svg", tmpdir()], /cannot write/],
  ];
  for (const [args, cause] of cases) {
    const { status, stdout, stderr } = run(...args);
    assert.ok(status === 1 || status === 2, args.join(" "));
    assert.equal(stdout, "");
    assert.match(stderr, cause);
  }
});
