// `apsis ephem` against astronomy-engine, an independent program, and as a user meets it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import * as Astronomy from "astronomy-engine";

interface Vector {
  x: number;
  y: number;
  z: number;
}

interface Answer {
  center: string | null;
  time: string;
  position: Vector;
  velocity: Vector;
}

const APSIS = process.env.APSIS ?? "build/apsis";
const J2000_JD = 2451545;
const AU_M = Astronomy.KM_PER_AU * 1e3;
const ARCSEC = Math.PI / 648000;
const PLANETS = [
  "Mercury",
  "Venus",
  "Earth",
  "Mars",
  "Jupiter",
  "Saturn",
  "Uranus",
  "Neptune",
] as const;

const ephem = (...args: string[]) => spawnSync(APSIS, ["ephem", ...args], { encoding: "utf8" });

function ask(...args: string[]): Answer {
  const { status, stdout, stderr, error } = ephem(...args, "--json");
  assert.equal(status, 0, error?.message ?? stderr);
  return JSON.parse(stdout);
}

/** Days from J2000. Golden-ratio steps spread them evenly without keeping time with any orbit. */
function dates(firstYear: number, lastYear: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => {
    const fraction = (((i + 1) * (Math.sqrt(5) - 1)) / 2) % 1;
    return (firstYear - 2000 + fraction * (lastYear - firstYear)) * 365.25;
  });
}

/** How far a vector is from the expected one, as a share of that one's length. */
function miss(got: Vector, unit: number, [x, y, z]: [number, number, number]): number {
  return Math.hypot(got.x / unit - x, got.y / unit - y, got.z / unit - z) / Math.hypot(x, y, z);
}

function compare(
  args: string[],
  oracle: (time: Astronomy.AstroTime) => Astronomy.StateVector,
  days: number[],
  limits: { position: number; velocity: number },
): void {
  for (const day of days) {
    const equatorial = oracle(Astronomy.AstroTime.FromTerrestrialTime(day));
    const want = Astronomy.RotateState(Astronomy.Rotation_EQJ_ECL(), equatorial);
    const got = ask(...args, "--jd-tdb", String(J2000_JD + day));
    const position = miss(got.position, AU_M, [want.x, want.y, want.z]);
    const velocity = miss(got.velocity, AU_M / 86400, [want.vx, want.vy, want.vz]);
    assert.ok(
      position < limits.position && velocity < limits.velocity,
      `${args.join(" ")} on day ${day}: position off by ${position}, velocity by ${velocity}`,
    );
  }
}

// The limits are mostly the oracle's: it is up to 24″ from JPL for the planets, and its distance to
// Luna is out by about 10 km.
for (const planet of PLANETS) {
  test(`${planet} agrees to 30″ near the present, and stays on its orbit to 3000`, () => {
    const args = [planet, "--center", "Sun"];
    const oracle = (time: Astronomy.AstroTime) =>
      Astronomy.HelioState(Astronomy.Body[planet], time);
    compare(args, oracle, dates(1950, 2050, 8), { position: 30 * ARCSEC, velocity: 1e-3 });
    compare(args, oracle, dates(2050, 3000, 4), { position: 900 * ARCSEC, velocity: 5e-3 });
  });
}

test("Luna agrees to 10″ near the present, and to 3′ up to 3000", () => {
  const args = ["Moon", "--center", "Earth"];
  const oracle = Astronomy.GeoMoonState;
  compare(args, oracle, dates(1950, 2050, 16), { position: 10 * ARCSEC, velocity: 1e-3 });
  compare(args, oracle, dates(2050, 3000, 8), { position: 180 * ARCSEC, velocity: 1e-3 });
});

test("Pluto agrees to 2′", () => {
  // The oracle gives the barycentre, which Pluto circles at 24 m/s.
  const oracle = (time: Astronomy.AstroTime) => Astronomy.HelioState(Astronomy.Body.Pluto, time);
  const limits = { position: 120 * ARCSEC, velocity: 1e-2 };
  compare(["Pluto", "--center", "Sun"], oracle, dates(1950, 2050, 4), limits);
});

test("the Galilean moons agree to 5,000 km", () => {
  const orbitsKm = [
    ["io", 421800],
    ["europa", 671100],
    ["ganymede", 1070400],
    ["callisto", 1882700],
  ] as const;
  for (const [moon, orbitKm] of orbitsKm) {
    const oracle = (time: Astronomy.AstroTime) => Astronomy.JupiterMoons(time)[moon];
    const limits = { position: 5000 / orbitKm, velocity: 1e-2 };
    compare([moon, "--center=jupiter"], oracle, dates(1950, 2050, 12), limits);
  }
});

test("the centre is the barycentre unless one is named", () => {
  const oracle = (time: Astronomy.AstroTime) => Astronomy.BaryState(Astronomy.Body.Earth, time);
  compare(["Earth"], oracle, dates(1950, 2050, 8), { position: 30 * ARCSEC, velocity: 1e-3 });
  assert.equal(ask("Earth", "--at", "2030-01-01").center, null);
});

test("--at is civil time, and the table is for reading", () => {
  // J2000 itself, which UTC reached 64.184 s before noon.
  assert.equal(ask("Mars", "--jd-tdb", "2451545").time, "2000-01-01T11:58:55.816Z");
  const { stdout } = ephem("moon", "--center", "earth", "--at", "2030-05-17 09:30+02:00");
  assert.match(stdout, /^Luna from Earth at 2030-05-17T07:30:00.000Z.*Position \(km\).*Velocity/s);
  assert.match(ephem("--help").stdout, /^Usage: apsis ephem.*Charon/s);
});

test("a refusal goes to standard error and names its cause", () => {
  const cases: [string, RegExp][] = [
    ["--at 2030-01-01", /name a body/],
    ["Vulcan --at 2030-01-01", /unknown body 'Vulcan'/],
    ["Mars --center Vulcan --at 2030-01-01", /unknown body 'Vulcan'/],
    ["Mars Venus --at 2030-01-01", /unexpected argument 'Venus'/],
    ["Mars", /give one time/],
    ["Mars --at 2030-01-01 --jd-tdb 2451545", /give one time/],
    ["Mars --at", /--at needs a value/],
    ["Mars --at soon", /'soon' is not an ISO 8601 time/],
    ["Mars --at 2030-02-30", /does not exist/],
    ["Mars --at 3001-01-01", /outside the years 1900 to 3000/],
    ["Mars --jd-tdb nan", /'nan' is not a number/],
    ["Mars --jd-tdb 1e300", /outside the years/],
    ["Mars --when 2030-01-01", /unknown option '--when'/],
  ];
  for (const [line, cause] of cases) {
    const { status, stdout, stderr } = ephem(...line.split(" "));
    assert.deepEqual({ status, stdout }, { status: 2, stdout: "" }, line);
    assert.match(stderr, cause);
  }
});
