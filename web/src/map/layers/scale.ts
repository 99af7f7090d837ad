import { formatRoundDistance, METRES_PER_AU } from "../../ui/format";
import { PALETTE } from "../../ui/palette";
import type { Sheet } from "./sheet";

const LONGEST_BAR_REM = 12;
const RINGS = 8;

/** The longest round distance, 1, 2 or 5 of some unit's power of ten, that fits the bar. */
function stepM({ pen, projection }: Sheet): number {
  const longestM = (LONGEST_BAR_REM * pen.remPx) / projection.pixelsPerMetre;
  const unitM = longestM < 0.1 * METRES_PER_AU ? 1 : METRES_PER_AU;
  const decadeM = unitM * 10 ** Math.floor(Math.log10(longestM / unitM));
  return decadeM * ([5, 2].find((multiple) => multiple * decadeM <= longestM) ?? 1);
}

/** Faint rings in the ecliptic, one scale bar apart, which show how the map is tilted. */
export function drawRangeRings(sheet: Sheet): void {
  const { pen, projection } = sheet;
  const stepPx = stepM(sheet) * projection.pixelsPerMetre;
  const flattening = Math.abs(Math.sin(projection.viewpoint.tiltRad));
  for (let ring = 1; ring <= RINGS; ring++) {
    pen.ellipse(projection.centre, ring * stepPx, ring * stepPx * flattening);
    pen.faded(1 - ring / (RINGS + 1), () => pen.strokeDashed(PALETTE.line, [2, 5]));
  }
}

export function drawScaleBar(sheet: Sheet): void {
  const { pen, projection } = sheet;
  const lengthM = stepM(sheet);
  const halfPx = (lengthM * projection.pixelsPerMetre) / 2;
  const x = 1.2 * pen.remPx + halfPx;
  const y = pen.bounds.height - 1.2 * pen.remPx;
  const end = (endX: number) => [
    { x: endX, y: y - 5 },
    { x: endX, y },
  ];
  pen.line([...end(x - halfPx), ...end(x + halfPx).reverse()]).strokeWithHalo(PALETTE.text, 1);
  const text = formatRoundDistance(lengthM);
  pen.text(text, { x: x - halfPx + 6, y: y - 1.4 * pen.remPx }, PALETTE.text);
}
