import type { Plot } from "../core/planner-core";
import type { FlightView } from "../generated/records";
import type { Drag, GestureListener } from "../input/gestures";
import { formatDuration, formatNumber, formatSpeed } from "../ui/format";
import { type Box, contains, type Point } from "../ui/geometry";
import { PALETTE } from "../ui/palette";
import type { Pen } from "../ui/pen";
import { dateTicks, formatDate } from "./dates";
import { flightAt, shareOf } from "./plot-grid";
import { bandColour, contourLevels, paintPlot } from "./plot-image";

const MARGINS_REM = { left: 5.6, right: 4.6, top: 1.7, bottom: 3 };
const SMALLEST_REGION_PX = 10;
const GRID = `${PALETTE.text}1c`;
const STAR = "M0-8L2-2.6 7.6-2.5 3.1 1 4.7 6.5 0 3.3-4.7 6.5-3.1 1-7.6-2.5-2-2.6Z";

export interface PlotListener {
  choose(flight: FlightView): void;
  /** These take shares of the axes. */
  zoomTo(a: Point, b: Point): void;
  zoomBy(about: Point, factor: number): void;
}

/** The porkchop plot's canvas: what is drawn on it, and what the mouse does there. */
export class PlotChart implements GestureListener {
  plot: Plot | null = null;
  chosen: FlightView | null = null;
  pointer: Point | null = null;
  listener: PlotListener | null = null;
  private field: Box = { x: 0, y: 0, width: 1, height: 1 };
  private region: Drag | null = null;
  private painted: { plot: Plot; levels: number[]; image: OffscreenCanvas } | null = null;

  readonly draw = (pen: Pen): void => {
    const { plot } = this;
    const { left, right, top, bottom } = MARGINS_REM;
    const field = {
      x: Math.round(left * pen.remPx),
      y: Math.round(top * pen.remPx),
      width: Math.round(pen.bounds.width - (left + right) * pen.remPx),
      height: Math.round(pen.bounds.height - (top + bottom) * pen.remPx),
    };
    if (field.width < 1 || field.height < 1) return;
    this.field = field;
    pen.roundedBox(field, 0).fill(PALETTE.night);
    if (plot?.filled) this.drawField(pen, plot);
    pen.roundedBox(field, 0).stroke(PALETTE.line);
    if (!plot) return;
    this.drawAxes(pen, plot);
    if (!plot.filled) return;
    if (this.chosen) this.drawChoice(pen, this.place(shareOf(plot.dates, this.chosen)));
    const best = this.place(shareOf(plot.dates, plot.best));
    pen.glyph({ path: STAR, colour: PALETTE.text }, best, { size: 0.62, filled: true });
    if (this.region) this.drawRegion(pen, this.region);
    else if (this.pointer && contains(field, this.pointer))
      this.drawReading(pen, plot, this.pointer);
  };

  click(at: Point): void {
    if (this.plot?.filled && contains(this.field, at)) {
      this.listener?.choose(flightAt(this.plot, this.share(at)));
    }
  }

  drag(drag: Drag): void {
    this.region = drag;
  }

  dragEnd(): void {
    const { region } = this;
    this.region = null;
    if (!region) return;
    const { start, at } = region;
    if (Math.min(Math.abs(at.x - start.x), Math.abs(at.y - start.y)) < SMALLEST_REGION_PX) return;
    this.listener?.zoomTo(this.share(start), this.share(at));
  }

  zoom(factor: number): void {
    if (this.pointer) this.listener?.zoomBy(this.share(this.pointer), factor ** 2);
  }

  private place(share: Point): Point {
    const { x, y, width, height } = this.field;
    return { x: x + share.x * width, y: y + (1 - share.y) * height };
  }

  private share(at: Point): Point {
    const { x, y, width, height } = this.field;
    return { x: (at.x - x) / width, y: 1 - (at.y - y) / height };
  }

  private drawField(pen: Pen, plot: Plot): void {
    const { x, y, width, height } = this.field;
    const old = this.painted;
    if (old?.plot !== plot || old.image.width !== width || old.image.height !== height) {
      const levels = contourLevels(plot);
      this.painted = { plot, levels, image: paintPlot(plot, levels, width, height) };
    }
    if (!this.painted) return;
    const { levels, image } = this.painted;
    pen.context.drawImage(image, x, y);
    if (plot.best.delta_v_mps > plot.budget_mps) return;

    const bar = { x: x + width + 0.6 * pen.remPx, width: 0.8 * pen.remPx };
    const bandPx = height / (levels.length + 1);
    const inKm = (levels[0] ?? 0) >= 1000;
    pen.text(inKm ? "km/s" : "m/s", { x: bar.x, y: 0 }, PALETTE.muted);
    for (let band = 0; band <= levels.length; band++) {
      const topPx = y + height - (band + 1) * bandPx;
      pen.roundedBox({ ...bar, y: topPx, height: bandPx }, 0);
      pen.fill(`rgb(${bandColour(band, levels).join()})`);
      const level = levels[band];
      if (level === undefined || (bandPx < pen.textHeightPx && band % 2 === 1)) continue;
      const figure = inKm ? level / 1000 : level;
      const text = formatNumber(figure, figure < 10 ? 2 : figure < 100 ? 1 : 0);
      const at = { x: bar.x + bar.width + 4, y: topPx - pen.textHeightPx / 2 };
      pen.text(text, at, PALETTE.muted);
    }
  }

  private drawAxes(pen: Pen, { dates, best }: Plot): void {
    const { x, y, width, height } = this.field;
    const across = Math.max(2, width / (5.6 * pen.remPx));
    for (const tick of dateTicks(dates.first_depart_ms, dates.last_depart_ms, across)) {
      const at = this.place(shareOf(dates, { ...best, depart_ms: tick.unixMs })).x;
      pen.line([y, y + height + 4].map((end) => ({ x: at, y: end }))).stroke(GRID);
      const corner = { x: at - pen.textWidthPx(tick.label) / 2, y: y + height + 7 };
      pen.text(tick.label, corner, PALETTE.text);
    }
    const down = Math.max(2, height / (2.6 * pen.remPx));
    for (const tick of dateTicks(dates.first_arrive_ms, dates.last_arrive_ms, down)) {
      const at = this.place(shareOf(dates, { ...best, arrive_ms: tick.unixMs })).y;
      pen.line([x - 4, x + width].map((end) => ({ x: end, y: at }))).stroke(GRID);
      const corner = { x: x - 7 - pen.textWidthPx(tick.label), y: at - pen.textHeightPx / 2 };
      pen.text(tick.label, corner, PALETTE.text);
    }
    pen.text("Arrival ↑", { x: 0, y: 0 }, PALETTE.muted);
    const title = `Departure → from ${formatDate(dates.first_depart_ms)} UTC`;
    const titleY = pen.bounds.height - pen.textHeightPx - 2;
    pen.text(title, { x: x + (width - pen.textWidthPx(title)) / 2, y: titleY }, PALETTE.muted);
  }

  private drawChoice(pen: Pen, at: Point): void {
    const { field } = this;
    if (!contains(field, at)) return;
    const foot = { x: at.x, y: field.y + field.height };
    pen.line([{ x: field.x, y: at.y }, at, foot]).strokeDashed(PALETTE.text, [3, 4]);
    pen.circle(at, 0.6 * pen.remPx).strokeWithHalo(PALETTE.drive, 2.5);
  }

  private drawRegion(pen: Pen, { start, at }: Drag): void {
    const box = { ...start, width: at.x - start.x, height: at.y - start.y };
    pen.roundedBox(box, 0).fill(GRID).strokeWithHalo(PALETTE.text, 1);
  }

  private drawReading(pen: Pen, plot: Plot, at: Point): void {
    const { depart_ms, arrive_ms, delta_v_mps } = flightAt(plot, this.share(at));
    const dear = delta_v_mps > plot.budget_mps;
    const cost = `${formatSpeed(delta_v_mps)} · ${formatDuration((arrive_ms - depart_ms) / 1000)}`;
    const lines = [
      delta_v_mps === Infinity ? "No flight" : cost,
      `Leave  ${formatDate(depart_ms)}`,
      `Arrive ${formatDate(arrive_ms)}`,
    ];
    const linePx = 1.35 * pen.textHeightPx;
    const width = Math.max(...lines.map((line) => pen.textWidthPx(line))) + 14;
    const height = lines.length * linePx + 10;
    const x = at.x + 14 + width < pen.bounds.width ? at.x + 14 : Math.max(at.x - 14 - width, 0);
    const y = at.y - 14 - height > 0 ? at.y - 14 - height : at.y + 14;
    pen.roundedBox({ x, y, width, height }, 4).fill(`${PALETTE.night}e8`).stroke(PALETTE.line);
    lines.forEach((line, index) => {
      const colour = index > 0 ? PALETTE.muted : dear ? PALETTE.danger : PALETTE.text;
      pen.text(line, { x: x + 7, y: y + 7 + index * linePx }, colour);
    });
  }
}
