import { GLYPHS, type Glyph } from "../ui/glyphs";
import { PALETTE } from "../ui/palette";

function axis<Direction extends string>(
  direction: Direction,
  label: string,
  colour: string,
  glyphs: [Glyph, Glyph],
) {
  const [along, against] = [
    { ...glyphs[0], colour },
    { ...glyphs[1], colour },
  ];
  return { direction, figure: `${direction}_mps` as const, label, along, against };
}

/** A node's three axes, as its handles and its card both show them. */
export const NODE_AXES = [
  axis("prograde", "Prograde", PALETTE.orbit, [GLYPHS.prograde, GLYPHS.retrograde]),
  axis("normal", "Normal", PALETTE.ship, [GLYPHS.normal, GLYPHS.antinormal]),
  axis("radial", "Radial", PALETTE.station, [GLYPHS.radial_out, GLYPHS.radial_in]),
];

export type NodeAxis = (typeof NODE_AXES)[number];

/** The direction to burn in. */
export const NODE_GLYPH: Glyph = {
  path: "M-1 0h2M0-1v2M0-5v-6M-3-11h6M4.3 2.5l5.2 3M11 2.9l-3 5.2M-4.3 2.5l-5.2 3M-11 2.9l3 5.2",
  colour: PALETTE.node,
};
