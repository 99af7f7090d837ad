import type { CourseView, NodeView } from "../generated/records";
import type { Drag } from "../input/gestures";
import { formatWait } from "../plan/dates";
import { NODE_AXES, type NodeAxis } from "../plan/node-axes";
import type { Plan } from "../plan/plan";
import { formatSpeed } from "../ui/format";
import { distancePx, type Point } from "../ui/geometry";
import { PALETTE } from "../ui/palette";
import type { LegTrace } from "./layers/course";
import type { Sheet } from "./layers/sheet";

const PATH_REACH_PX = 8;
const GRIP_REM = 1.1;
/** The normal's handles stand farther out, since the view often lines them up with another pair. */
const STALK_REM = { prograde: 3.3, radial: 3.3, normal: 5.4 };

/** Fine at first, and kilometres a second by the edge of the map. */
function pulledMps(pulledPx: number): number {
  return 0.4 * pulledPx + 0.0004 * pulledPx ** 3;
}

/** A node's centre, or with an axis, one of its handles. */
interface Grip {
  node: NodeView;
  at: Point;
  pull?: { axis: NodeAxis; sign: number; direction: Point };
}

interface PathSpot {
  trace: LegTrace;
  at: Point;
  timeS: number;
  missPx: number;
}

function nearestSpot(traces: readonly LegTrace[], to: Point): PathSpot | null {
  let best: PathSpot | null = null;
  for (const trace of traces) {
    trace.points.forEach((end, index) => {
      const start = trace.points[index - 1];
      const [from, until] = [trace.leg.points[index - 1], trace.leg.points[index]];
      if (!start || !from || !until) return;
      const [dx, dy] = [end.x - start.x, end.y - start.y];
      const along = ((to.x - start.x) * dx + (to.y - start.y) * dy) / (dx * dx + dy * dy || 1);
      const share = Math.min(Math.max(along, 0), 1);
      const at = { x: start.x + share * dx, y: start.y + share * dy };
      const missPx = distancePx(at, to);
      const timeS = from.time_s + share * (until.time_s - from.time_s);
      if (!best || missPx < best.missPx) best = { trace, at, timeS, missPx };
    });
  }
  return best;
}

/** Manoeuvre nodes on the map: how they are drawn, added, moved and pulled. */
export class NodeTool {
  private grips: Grip[] = [];
  private traces: readonly LegTrace[] = [];
  private hasRoom = false;
  private held: Grip | null = null;
  private gripPx = 0;

  constructor(private readonly plan: Plan) {}

  draw(sheet: Sheet, course: CourseView, traces: readonly LegTrace[], pointer: Point | null): void {
    const { pen, projection, layout } = sheet;
    this.traces = traces;
    this.hasRoom = course.has_room;
    this.gripPx = GRIP_REM * pen.remPx;
    this.grips = [];
    const hovered = (at: Point) => pointer !== null && distancePx(at, pointer) < this.gripPx;
    for (const node of course.nodes.filter(({ placed }) => placed)) {
      const at = projection.project(node.position);
      const selected = node.figures.key === this.plan.selectedKey;
      if (selected) this.drawHandles(sheet, node, at, hovered);
      pen.circle(at, (hovered(at) ? 0.7 : 0.55) * pen.remPx).fill(PALETTE.night);
      pen.strokeWithHalo(PALETTE.node, 2).circle(at, 2.5).fill(PALETTE.node);
      this.grips.unshift({ node, at });
      layout.reserve(at, 0.55 * pen.remPx);
      const label = { name: `Node ${formatSpeed(node.delta_v_mps)}`, colour: PALETTE.node };
      const clearPx = (selected ? STALK_REM.prograde + 1 : 0.6) * pen.remPx;
      sheet.afterwards(() => layout.write(label, at, clearPx));
    }
  }

  /** Shows where a click would add a node. */
  drawOffer({ pen, layout, nowS }: Sheet, pointer: Point): void {
    const spot = this.held || this.gripAt(pointer) ? null : this.spotAt(pointer);
    if (!spot) return;
    pen.circle(spot.at, 0.4 * pen.remPx).strokeWithHalo(PALETTE.node, 2);
    const label = { name: "Add node", detail: formatWait(spot.timeS - nowS), colour: PALETTE.node };
    layout.write(label, spot.at, pen.remPx);
  }

  /** These three say whether the gesture was theirs. */
  select(at: Point): boolean {
    const grip = this.gripAt(at);
    if (grip) this.plan.selectedKey = grip.node.figures.key;
    return grip !== undefined;
  }

  add(at: Point): boolean {
    const spot = this.spotAt(at);
    if (spot) this.plan.addNodeAt(spot.timeS);
    return spot !== null;
  }

  /** `fresh` is set for the first report of a drag. */
  drag({ start, at, secondary }: Drag, fresh: boolean): boolean {
    if (fresh && !secondary) this.held = this.gripAt(start) ?? null;
    if (!this.held) return false;
    const { node, pull } = this.held;
    const { key } = node.figures;
    this.plan.selectedKey = key;
    if (pull) {
      const { axis, sign, direction } = pull;
      const pulledPx = (at.x - start.x) * direction.x + (at.y - start.y) * direction.y;
      const mps = node.figures[axis.figure] + sign * pulledMps(pulledPx);
      this.plan.editNode(key, () => ({ [axis.figure]: mps }));
    } else {
      this.slide(node, at);
    }
    return true;
  }

  release(): void {
    this.held = null;
  }

  /** Along the node's rail, on the same turn of the orbit as it was. */
  private slide({ figures }: NodeView, to: Point): void {
    const spot = nearestSpot(
      this.traces.filter(({ leg }) => leg.kind === "rail"),
      to,
    );
    if (!spot) return;
    const { turn_s, points } = spot.trace.leg;
    const sinceS = figures.time_s - (points[0]?.time_s ?? 0);
    const turnsS = turn_s > 0 && sinceS > 0 ? sinceS - (sinceS % turn_s) : 0;
    this.plan.editNode(figures.key, () => ({ time_s: spot.timeS + turnsS }));
  }

  private gripAt(at: Point): Grip | undefined {
    return this.grips.find((grip) => distancePx(grip.at, at) < this.gripPx);
  }

  private spotAt(at: Point): PathSpot | null {
    const byHand = this.traces.filter(({ leg }) => leg.kind === "coast" || leg.kind === "planned");
    const spot = nearestSpot(byHand, at);
    return spot && spot.missPx < PATH_REACH_PX && this.hasRoom ? spot : null;
  }

  private drawHandles(
    sheet: Sheet,
    node: NodeView,
    centre: Point,
    hovered: (at: Point) => boolean,
  ) {
    const { pen, projection, layout } = sheet;
    for (const axis of NODE_AXES) {
      const seen = projection.turn(node[axis.direction]);
      const turnRad = Math.atan2(seen.y, seen.x);
      for (const sign of [1, -1]) {
        const direction = { x: sign * Math.cos(turnRad), y: sign * Math.sin(turnRad) };
        const out = (rem: number) => ({
          x: centre.x + direction.x * rem * pen.remPx,
          y: centre.y + direction.y * rem * pen.remPx,
        });
        const stalkRem = STALK_REM[axis.direction];
        const [at, glyph] = [out(stalkRem), sign > 0 ? axis.along : axis.against];
        const pulled = this.held?.pull?.axis === axis && this.held.pull.sign === sign;
        const lit = pulled || (!this.held && hovered(at));
        pen.faded(0.55, () => pen.line([out(0.6), out(stalkRem - 0.9)]).stroke(glyph.colour));
        pen.circle(at, 0.95 * pen.remPx).fill(`${PALETTE.night}d0`);
        if (lit) pen.stroke(glyph.colour, 1.5);
        pen.glyph(glyph, at, { size: lit ? 1 : 0.85 });
        layout.reserve(at, 0.9 * pen.remPx);
        this.grips.push({ node, at, pull: { axis, sign, direction } });
      }
    }
  }
}
