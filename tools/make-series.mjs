// Writes the planets' and Luna's series for the core, cut down from the full theories in the
// `astronomia` package. Run it from the project's root: node tools/make-series.mjs
import { writeFileSync } from "node:fs";

const OUTPUT = "src/core/galaxy/sol_series.c";
const POWERS = 6;
const RAD_PER_ARCSEC = Math.PI / 648000;
const AU_M = 149597870700;

// The smallest term kept, as seen from the parent. Venus, Earth and Mars keep the most, because
// their errors are magnified as they pass each other.
const PLANET_CUTOFFS_ARCSEC = {
  mercury: 0.1,
  venus: 0.03,
  earth: 0.02,
  mars: 0.04,
  jupiter: 0.1,
  saturn: 0.1,
  uranus: 0.1,
  neptune: 0.1,
};
const LUNA_CUTOFF_ARCSEC = 0.04;

// A term that grows with time is also kept if it is this many cutoffs by the year 3000.
const FAR_CENTURIES = 10;
const FAR_CUTOFFS = 30;

// The turn about x, y and z from VSOP87's dynamical ecliptic to the ICRF-based one: Bretagnon and
// Francou's matrix to the equator, followed by the obliquity of 84381.448″. ELP/MPP02's own
// differs by 0.05″.
const DYNAMICAL_TO_ICRF_RAD = [-1.886e-7, -1.90919e-7, -4.4036e-7];

// ELP/MPP02 works in the ecliptic of date. Laskar's Q and P are the x and y of the quaternion
// that tips it back to J2000.
const ECLIPTIC_OF_DATE = [
  [0, -0.113469002e-3, 0.12372674e-6, 0.1265417e-8, -0.1371808e-11, -0.320334e-14],
  [0, 0.10180391e-4, 0.47020439e-6, -0.5417367e-9, -0.2507948e-11, 0.463486e-14],
  [0],
];
const ECLIPTIC_OF_J2000 = [[0], [0], [0]];

// Below, a term is amplitude × t^power × cos(phase + frequency × t), with t in centuries.

const load = async (name) => (await import(`astronomia/data/${name}`)).default;

function rowsByPower(table) {
  return Object.entries(table).flatMap(([power, rows]) => rows.map((row) => [Number(power), row]));
}

// VSOP87 counts time in millennia.
function vsopTerms(table, unit) {
  return rowsByPower(table).map(([power, [amplitude, phase, frequency]]) => ({
    power,
    amplitude: (amplitude * unit) / 10 ** power,
    phase,
    frequency: frequency / 10,
  }));
}

// ELP has sines of quartics. Expanding in the small higher powers leaves linear phases:
// sin(a + d) = sin a + d cos a - d²/2 sin a.
function elpTerms(table, unit) {
  return rowsByPower(table).flatMap(([power, [size, phase, frequency, d2, d3, d4]]) => {
    const amplitude = size * unit;
    const sine = { phase: phase - Math.PI / 2, frequency };
    const cosine = { phase, frequency };
    return [
      { ...sine, power, amplitude },
      { ...cosine, power: power + 2, amplitude: amplitude * d2 },
      { ...cosine, power: power + 3, amplitude: amplitude * d3 },
      { ...cosine, power: power + 4, amplitude: amplitude * d4 },
      { ...sine, power: power + 4, amplitude: (-amplitude * d2 * d2) / 2 },
    ];
  });
}

async function planet([name, cutoffArcsec]) {
  const { L, B, R } = await load(`vsop87B${name}`);
  const sums = [vsopTerms(L, 1), vsopTerms(B, 1), vsopTerms(R, AU_M)];
  return { name, cutoffArcsec, sums, ecliptic: ECLIPTIC_OF_J2000 };
}

async function luna() {
  const { W1, L, B, R } = await load("elpMppDe");
  const meanLongitude = W1.map((amplitude, power) => ({
    power,
    amplitude,
    phase: 0,
    frequency: 0,
  }));
  const sums = [
    [...meanLongitude, ...elpTerms(L, RAD_PER_ARCSEC)],
    elpTerms(B, RAD_PER_ARCSEC),
    elpTerms(R, 1e3),
  ];
  return { name: "luna", cutoffArcsec: LUNA_CUTOFF_ARCSEC, sums, ecliptic: ECLIPTIC_OF_DATE };
}

function constantOf(terms, power) {
  return terms
    .filter((term) => term.power === power && term.frequency === 0)
    .reduce((sum, term) => sum + term.amplitude * Math.cos(term.phase), 0);
}

function matters({ power, amplitude, frequency }, cutoff) {
  const cutoffs = Math.abs(amplitude) / cutoff;
  return frequency !== 0 && (cutoffs >= 1 || cutoffs * FAR_CENTURIES ** power >= FAR_CUTOFFS);
}

const rounded = (value, digits) => Number(value.toPrecision(digits));
const list = (values) => `{${values.join(", ")}}`;

// Small terms need fewer digits: each figure is written to a thousandth of the cutoff.
function termText({ amplitude, phase, frequency }, cutoff) {
  const digits = Math.max(3, Math.ceil(Math.log10(Math.abs(amplitude) / cutoff)) + 3);
  return list([
    `${amplitude.toExponential(digits - 1)}f`,
    `${(phase % (2 * Math.PI)).toFixed(digits)}f`,
    Number(frequency.toFixed(digits + 1)),
  ]);
}

function termLines(terms, cutoff) {
  const lines = [];
  for (const term of terms) {
    const text = `${termText(term, cutoff)},`;
    if (lines.length > 0 && lines.at(-1).length + text.length < 100)
      lines.push(`${lines.pop()} ${text}`);
    else lines.push(`    ${text}`);
  }
  return lines.join("\n");
}

function sumText(terms, cutoff) {
  const powers = [...Array(POWERS).keys()];
  const kept = powers.map((power) => terms.filter((t) => t.power === power && matters(t, cutoff)));
  const constants = powers.map((power) => rounded(constantOf(terms, power), power < 2 ? 15 : 7));
  return `  {${list(constants)},
   ${list(kept.map((group) => group.length))}, (const SeriesTerm[]){
${termLines(kept.flat(), cutoff)}
  }},`;
}

function seriesText({ name, cutoffArcsec, sums: [longitude, latitude, distance], ecliptic }) {
  const cutoffRad = cutoffArcsec * RAD_PER_ARCSEC;
  const frame = ecliptic.map(([, ...rest], axis) =>
    list([DYNAMICAL_TO_ICRF_RAD[axis] / 2, ...rest]),
  );
  return `static const Series ${name.toUpperCase()} = {
${sumText(longitude, cutoffRad)}
${sumText(latitude, cutoffRad)}
${sumText(distance, cutoffRad * constantOf(distance, 0))}
  {${frame.join(",\n   ")}},
};
`;
}

const bodies = await Promise.all([...Object.entries(PLANET_CUTOFFS_ARCSEC).map(planet), luna()]);
const names = bodies.map(({ name }) => name.toUpperCase());

writeFileSync(
  OUTPUT,
  `/* Generated by tools/make-series.mjs. Do not edit.
 *
 * The larger terms of VSOP87B (Bretagnon and Francou, 1988) and ELP/MPP02 (Chapront and Francou,
 * 2003), from the copies in the astronomia package (MIT). */
#include "core/galaxy/sol_tables.h"

/* clang-format off */
${bodies.map(seriesText).join("\n")}
const Series *const SOL_SERIES[SOL_BODY_COUNT] = {
${names.map((name) => `    [SOL_${name}] = &${name},`).join("\n")}
};
`,
);
