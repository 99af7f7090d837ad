// Writes data/stars.v1.json from a CSV catalogue with the columns hip, ra_deg, dec_deg, vmag, bv,
// dist_pc, name and designation. CREDITS.md says where those figures come from.
import { readFile, writeFile } from "node:fs/promises";

const OUTPUT = new URL("../data/stars.v1.json", import.meta.url);
const HEADER = {
  description: "Stars to magnitude 6.5: J2000 equatorial degrees, Johnson V and B−V, parsecs.",
  credit: "XHIP (Anderson and Francis 2012) through d3-celestial; Hipparcos through Stellarium.",
  licence: "BSD-3-Clause (LICENSE.d3-celestial) AND GPL-2.0-or-later",
};

/** Splits at the commas that are outside quotation marks. */
function cellsOf(line) {
  return line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/).map((cell) => cell.replaceAll('"', ""));
}

/** Whatever the catalogue leaves empty is left out. */
function starOf(row) {
  const number = (cell) => (cell === "" ? undefined : Number(cell));
  return {
    hip: number(row.hip),
    ra_deg: number(row.ra_deg),
    dec_deg: number(row.dec_deg),
    magnitude: number(row.vmag),
    b_v: number(row.bv),
    distance_pc: number(row.dist_pc),
    name: row.name || undefined,
    designation: row.designation || undefined,
  };
}

if (process.argv.length !== 3) {
  console.error("usage: node tools/make-stars.mjs CATALOGUE.csv");
  process.exit(2);
}
const text = await readFile(process.argv[2], "utf8");
const [columns, ...rows] = text.trim().split(/\r?\n/).map(cellsOf);
const stars = rows
  .map((cells) => Object.fromEntries(columns.map((column, index) => [column, cells[index]])))
  .map((row) => JSON.stringify(starOf(row)));
const header = Object.entries(HEADER).map(([key, value]) => `"${key}": "${value}",`);
await writeFile(OUTPUT, ["{", ...header, '"stars": [', stars.join(",\n"), "]}", ""].join("\n"));
