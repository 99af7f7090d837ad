// `apsis lambert`, `plan` and `timetable` as a user meets them, and against astronomy-engine.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import * as Astronomy from "astronomy-engine";

interface Vector {
  x: number;
  y: number;
  z: number;
}

interface Solutions {
  solutions: { v1: Vector; v2: Vector }[];
}

interface Flight {
  from: string;
  to: string;
  depart: string;
  arrive: string;
  delta_v_m_s: number;
}

interface Plan extends Flight {
  c3_km2_s2: number;
  arrival_vinf_km_s: number;
}

interface Timetable {
  departures: (Flight & { repeats_s: number | null })[];
}

const APSIS = process.env.APSIS ?? "build/apsis";
const SUN_MU_KM3_S2 = 1.32712440041e11;
const MARS_2020 = "plan Earth Mars --depart 2020-06-01..2020-09-30 --arrive 2020-12-01..2021-06-01";

/** Runs a line whose words are split at spaces, and then any further words. */
const apsis = (line: string, ...words: string[]) =>
  spawnSync(APSIS, [...line.split(" "), ...words], { encoding: "utf8" });

function ask<Answer>(line: string, ...words: string[]): Answer {
  const { status, stdout, stderr, error } = apsis(line, ...words, "--json");
  assert.equal(status, 0, error?.message ?? stderr);
  return JSON.parse(stdout);
}

const apart = (a: Vector, b: Vector) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

function assertNear(got: number, expected: number, tolerance: number): void {
  assert.ok(Math.abs(got - expected) <= tolerance, `${got} is not ${expected} ± ${tolerance}`);
}

/** In km and km/s, in the equator's axes, which also have the planets going anticlockwise. */
function planet(body: Astronomy.Body, time: string) {
  const { x, y, z, vx, vy, vz } = Astronomy.HelioState(body, new Date(time));
  const speed = Astronomy.KM_PER_AU / 86400;
  return {
    position: [x, y, z].map((au) => au * Astronomy.KM_PER_AU).join(),
    velocity: { x: vx * speed, y: vy * speed, z: vz * speed },
  };
}

test("lambert finds a circle either way round, and among two solutions after a revolution", () => {
  const quarter = "lambert --mu 1 --r1 1,0,0 --r2=0,1,0 --tof";
  const cases: [string, number, number][] = [
    [`${Math.PI / 2}`, 1, 1],
    [`${1.5 * Math.PI} --retrograde`, -1, 1],
    [`${4.5 * Math.PI} --revs 2`, 1, 2],
  ];
  for (const [rest, y, count] of cases) {
    const { solutions } = ask<Solutions>(`${quarter} ${rest}`);
    assert.equal(solutions.length, count);
    assert.ok(solutions.some(({ v1 }) => apart(v1, { x: 0, y, z: 0 }) < 1e-12));
  }
  assert.match(apsis(`${quarter} 2`).stdout, /^Solution +x +y +z +speed\n1 +v1 /);
});

test("plan's energies are those of Lambert's problem between astronomy-engine's planets", () => {
  for (const [body, depart, arrive] of [
    [Astronomy.Body.Mars, "2020-07-30T11:50:00Z", "2021-02-18T20:55:00Z"],
    [Astronomy.Body.Venus, "2005-11-09T03:33:00Z", "2006-04-11T08:00:00Z"],
    [Astronomy.Body.Jupiter, "1977-09-05T12:56:00Z", "1979-03-05T12:05:00Z"],
  ] as const) {
    const [from, to] = [planet(Astronomy.Body.Earth, depart), planet(body, arrive)];
    const seconds = (Date.parse(arrive) - Date.parse(depart)) / 1000;
    const [flight] = ask<Solutions>(
      `lambert --mu=${SUN_MU_KM3_S2} --r1=${from.position} --r2=${to.position} --tof=${seconds}`,
    ).solutions;
    assert.ok(flight);
    const plan = ask<Plan>(`plan Earth ${body} --depart ${depart} --arrive ${arrive}`);
    // The two ephemerides differ by arcseconds, which is a few metres a second.
    assertNear(Math.sqrt(plan.c3_km2_s2), apart(flight.v1, from.velocity), 0.01);
    assertNear(plan.arrival_vinf_km_s, apart(flight.v2, to.velocity), 0.01);
  }
});

test("the best in a range lies in it, and no flight a day from it is cheaper", () => {
  const best = ask<Plan>(MARS_2020);
  assert.ok(best.depart > "2020-07-10" && best.depart < "2020-08-15", best.depart);
  const moved = (time: string, days: number) =>
    new Date(Date.parse(time) + days * 86400e3).toISOString();
  for (const early of [-1, 0, 1]) {
    for (const late of [-1, 0, 1]) {
      const dates = `--depart ${moved(best.depart, early)} --arrive ${moved(best.arrive, late)}`;
      assert.ok(ask<Plan>(`plan Earth Mars ${dates}`).delta_v_m_s > best.delta_v_m_s - 1e-3);
    }
  }
});

test("a date is taken with or without a time or an offset", () => {
  for (const depart of ["2020-07-30", "2020-07-30T00:00", "2020-07-30T02:00:00.000+02:00"]) {
    const plan = ask<Plan>(`plan earth MARS --arrive 2021-02-18 --depart ${depart}`);
    assert.equal(plan.depart, "2020-07-30T00:00:00.000Z");
  }
});

test("a body's parking orbit is left at its best point, so Apollo 11's dates cost about 4 km/s", () => {
  const plan = ask<Plan>("plan Earth Moon --depart 1969-07-16T16:16Z --arrive 1969-07-19T17:22Z");
  assertNear(plan.delta_v_m_s, 4000, 200);
});

test("a timetable's flight is what plan prices between the same ports, a cycle later too", () => {
  const { departures } = ask<Timetable>("timetable 5 --from 2030-01-01");
  const times = departures.map(({ depart }) => depart);
  assert.deepEqual(times, [...times].sort());
  const run = departures.find(({ repeats_s }) => repeats_s !== null);
  assert.ok(run && run.depart >= "2030-01-01");
  const next = (time: string) => new Date(Date.parse(time) + 1e3 * (run.repeats_s ?? 0)).toJSON();
  const dates = `--depart ${next(run.depart)} --arrive ${next(run.arrive)}`;
  const plan = ask<Plan>(`plan --system 5 ${dates}`, run.from, run.to);
  assertNear(plan.delta_v_m_s / run.delta_v_m_s, 1, 1e-3);
});

test("Sol's board for one station lists the default stations and the ports", () => {
  const { departures } = ask<Timetable>("timetable Sol --from 2027-01-01 --port", "lunar gateway");
  assert.ok(departures.every(({ from }) => from === "Lunar Gateway"));
  const places = new Set(departures.map(({ to }) => to));
  assert.ok(places.has("Gateway Station") && places.has("Frontier Outpost") && places.size > 5);
  assert.match(apsis("timetable 5").stdout, /Departs \(UTC\) +From +To +Flight/);
});

test("--svg draws a labelled plot, even for single dates", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "apsis-plan-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "plot.svg");
  for (const line of [MARS_2020, "plan Earth Mars --depart 2020-07-30 --arrive 2021-02-18"]) {
    assert.match(apsis(line, "--svg", file).stdout, /^Earth to Mars.*C3.*Delta-v/s);
    const svg = readFileSync(file, "utf8");
    assert.match(svg, /^<svg .*Earth to Mars.*2020.*Departure.*Arrival.*km\/s.*<\/svg>\n$/s);
    assert.doesNotMatch(svg, /nan|inf/i);
  }
  const { status, stderr } = apsis(MARS_2020, "--svg", join(folder, "missing", "plot.svg"));
  assert.equal(status, 1);
  assert.match(stderr, /cannot write/);
});

test("each command has help, and a refusal goes to standard error and names its cause", () => {
  for (const command of ["lambert", "plan", "timetable"]) {
    assert.ok(apsis(`${command} --help`).stdout.startsWith(`Usage: apsis ${command}`));
  }
  const dates = "--depart 2030-01-01 --arrive 2030-09-01";
  const cases: [string, RegExp][] = [
    ["lambert --mu 1 --r1 1,0,0 --r2 0,1,0", /--tof is missing/],
    ["lambert --mu 1 --r1 1,0 --r2 0,1,0 --tof 1", /--r1: '1,0' is not three numbers/],
    ["lambert --mu 1 --r1 1,0,nan --r2 0,1,0 --tof 1", /not three numbers/],
    ["lambert --mu 1 --r1 1,0,0 --r2 0,1,0 --tof=-1", /above zero/],
    ["lambert --mu 1 --r1 1,0,0 --r2 1,0,0 --tof 1", /the same/],
    ["lambert --mu 1 --r1 1,0,0 --r2 2,0,0 --tof 99 --revs 1", /0 degrees apart/],
    ["lambert --mu 1 --r1 1,0,0 --r2 0,1,0 --tof 1 --revs 3", /too short/],
    [`plan Earth ${dates}`, /name two places/],
    [`plan Earth Vulcan ${dates}`, /unknown body or station 'Vulcan'/],
    [`plan Earth earth ${dates}`, /both Earth/],
    [`plan Earth Mars --system Nowhere ${dates}`, /unknown system/],
    ["plan Earth Mars --depart 2030-01-01", /--arrive is missing/],
    ["plan Earth Mars --depart 2030-09-01 --arrive 2030-01-01", /reversed_dates/],
    ["plan Earth Mars --depart 2030-02-01..2030-01-01 --arrive 2031-01-01", /are reversed/],
    ["plan Earth Mars --depart 2030-01-01.. --arrive 2031-01-01", /not an ISO 8601 time/],
    ["plan Earth Mars --depart 3000-09-01 --arrive 3001-06-01", /outside the years/],
    ["plan Earth Luna --depart 2030-01-01 --arrive 2040-01-01", /no_transfer/],
    ["timetable", /name a system/],
    ["timetable 2048", /unknown system/],
    ["timetable 0 --from soon", /not an ISO 8601 time/],
    ["timetable 0 --port Nowhere", /unknown station/],
  ];
  for (const [line, cause] of cases) {
    const { status, stdout, stderr } = apsis(line);
    assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, line);
    assert.match(stderr, cause);
  }
});
