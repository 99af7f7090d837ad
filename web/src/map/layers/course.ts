// The ship's path: its legs, what happens on them, and where things will be when it does.
import { MathUtils } from "three";
import type {
  BodyView,
  CourseView,
  LegKind,
  LegView,
  MilestoneKind,
  MilestoneView,
} from "../../generated/records";
import { formatWait } from "../../plan/dates";
import { formatDistance, formatSpeed } from "../../ui/format";
import { contains, distancePx } from "../../ui/geometry";
import { GLYPHS, type Glyph } from "../../ui/glyphs";
import { cssColour, PALETTE } from "../../ui/palette";
import { discRadiusPx } from "./bodies";
import { FADE_FROM_PX, FADE_TO_PX, type Trace } from "./orbits";
import type { Sheet } from "./sheet";

const STYLES: Record<LegKind, { colour: string; widthPx: number; opacity: number }> = {
  coast: { colour: PALETTE.orbit, widthPx: 1.8, opacity: 1 },
  rail: { colour: PALETTE.orbit, widthPx: 1, opacity: 0.5 },
  planned: { colour: PALETTE.node, widthPx: 2, opacity: 1 },
  arc: { colour: PALETTE.drive, widthPx: 2, opacity: 1 },
  burn: { colour: PALETTE.text, widthPx: 4, opacity: 1 },
};
/** The colours of the milestones that show at any scale, and are labelled first. */
const VITAL: Partial<Record<MilestoneKind, string>> = {
  impact: PALETTE.danger,
  closest: PALETTE.target,
  burn: PALETTE.drive,
};
const SMALLEST_LEG_PX = 3;
/** On a smaller leg, apsides and crossings would only cover its body. */
const MARKED_LEG_PX = 28;
const NAMED_SPHERE_PX = 70;
const GHOST_APART_PX = 10;
const LARGEST_SPHERE_PX = 4000;

/** A label that is crowded out tries again farther from its mark. */
const CLEARANCES_REM = [0.65, 1.6];

const RING = "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0";
const MILESTONE_PATHS: Record<MilestoneKind, string> = {
  periapsis: "M0 0L-4 8H4Z",
  apoapsis: "M0 0L-4-8H4Z",
  enters: RING,
  leaves: RING,
  impact: "M-6-6L6 6M6-6L-6 6",
  closest: "M0-4L4 0 0 4-4 0Z",
  burn: "M0-8C6-1 5 6 0 6S-6-1 0-8Z",
};

export interface LegTrace extends Trace {
  leg: LegView;
}

/** Labels stand outside a small sphere of influence, where they would hide the flyby. */
function sphereClearancePx({ projection }: Sheet, body: BodyView | undefined): number {
  const radiusPx = (body?.influence_m ?? 0) * projection.pixelsPerMetre;
  return radiusPx < NAMED_SPHERE_PX ? radiusPx : 0;
}

export function traceCourse({ projection }: Sheet, course: CourseView): LegTrace[] {
  const { pixelsPerMetre } = projection;
  return course.legs.flatMap((leg, index) => {
    const style = STYLES[leg.kind];
    const earlier = course.legs.slice(0, index).filter(({ kind }) => kind === leg.kind);
    // Back from a flyby, it crosses its own way there.
    const returns =
      earlier.at(-1)?.body !== leg.body && earlier.some(({ body }) => body === leg.body);
    const faded = MathUtils.smoothstep(leg.nearest_m * pixelsPerMetre, FADE_FROM_PX, FADE_TO_PX);
    if (faded === 1 || leg.farthest_m * pixelsPerMetre < SMALLEST_LEG_PX) return [];
    return {
      leg,
      points: leg.points.map(({ position }) => projection.project(position)),
      parentZ: projection.project(leg.origin).z,
      colour: leg.falls ? PALETTE.danger : style.colour,
      widthPx: style.widthPx,
      opacity: style.opacity * (1 - faded) * (returns ? 0.5 : 1),
    };
  });
}

/** Two legs that are drawn round different bodies do not meet, so dots lead from one to the next. */
export function drawJoins({ pen }: Sheet, traces: readonly LegTrace[]): void {
  const path = traces.filter(({ leg }) => leg.kind !== "rail");
  path.forEach(({ leg, points: [start], colour }, index) => {
    const before = path[index - 1];
    const end = before?.points.at(-1);
    if (!start || !end || before?.leg.body === leg.body) return;
    const follows = before?.leg.points.at(-1)?.time_s === leg.points[0]?.time_s;
    if (follows && contains(pen.bounds, start) && contains(pen.bounds, end)) {
      pen.faded(0.6, () => pen.line([end, start]).strokeDashed(colour, [1, 5]));
    }
  });
}

/** Bodies at their encounters, with their spheres of influence, and the target at its closest. */
export function drawGhosts(sheet: Sheet, course: CourseView): void {
  const { pen, projection, frame, layout, nowS } = sheet;
  const { target } = frame;
  for (const ghost of course.ghosts) {
    const at = projection.project(ghost.position);
    const isTarget = ghost.body < 0;
    const body = frame.bodies[isTarget && target.kind === "body" ? target.index : ghost.body];
    const present = body ?? (target.kind === "station" ? frame.stations[target.index] : target);
    const radiusPx = Math.max(discRadiusPx(sheet, body?.radius_m ?? 0), 5);
    if (!present || !contains(pen.bounds, at) || radiusPx > LARGEST_SPHERE_PX) continue;
    if (distancePx(at, projection.project(present.position)) < GHOST_APART_PX) continue;

    const colour = isTarget ? PALETTE.target : PALETTE.body;
    if (body) {
      pen.circle(at, radiusPx).fill(`${cssColour(body.look.colour)}70`);
      pen.strokeDashed(colour, [2, 3]);
    } else {
      const { path } = target.kind === "ship" ? GLYPHS.ship : GLYPHS.station;
      pen.faded(0.8, () => pen.glyph({ path, colour }, at));
    }
    layout.reserve(at, Math.min(radiusPx, pen.remPx));
    const name = `${present.name} ${formatWait(ghost.time_s - nowS)}`;
    const clearPx = Math.max(radiusPx, sphereClearancePx(sheet, body));
    sheet.afterwards(() => layout.write({ name, colour: PALETTE.muted }, at, clearPx));
  }
}

/** The edge of each sphere of influence that the path crosses. */
export function drawSpheres({ pen, projection, frame }: Sheet, course: CourseView): void {
  course.legs.forEach((leg, index) => {
    const body = frame.bodies[leg.body];
    const neighbours = [course.legs[index - 1], course.legs[index + 1]];
    if (!body || !neighbours.some((other) => other?.body === body.parent)) return;
    const radiusPx = body.influence_m * projection.pixelsPerMetre;
    if (leg.kind === "rail" || radiusPx < GHOST_APART_PX || radiusPx > LARGEST_SPHERE_PX) return;
    pen.circle(projection.project(leg.origin), radiusPx).fill(`${PALETTE.node}0c`);
    pen.strokeDashed(`${PALETTE.node}60`, [4, 5]);
  });
}

function nameOf({ frame }: Sheet, { kind, body, distance_m, speed_mps }: MilestoneView): string {
  const bodyName = frame.bodies[body]?.name;
  const of = body === frame.orbit.parent ? "" : `${bodyName} `;
  return {
    periapsis: `${of}Pe ${formatDistance(distance_m)}`,
    apoapsis: `${of}Ap ${formatDistance(distance_m)}`,
    enters: `${bodyName} encounter`,
    leaves: `${bodyName} escape`,
    impact: `IMPACT on ${bodyName}`,
    closest: `Closest ${formatDistance(distance_m)} at ${formatSpeed(speed_mps)}`,
    burn: `Burn ${formatSpeed(speed_mps)}`,
  }[kind];
}

export function drawMilestones(sheet: Sheet, course: CourseView): void {
  const { pen, projection, frame, layout, nowS } = sheet;
  const vitalFirst = [...course.milestones].sort(
    (a, b) => Number(b.kind in VITAL) - Number(a.kind in VITAL),
  );
  for (const milestone of vitalFirst) {
    const { kind, time_s } = milestone;
    const leg = course.legs[milestone.leg];
    const at = projection.project(milestone.position);
    if (!leg || !contains(pen.bounds, at)) continue;
    if (!VITAL[kind] && leg.farthest_m * projection.pixelsPerMetre < MARKED_LEG_PX) continue;
    if (time_s < frame.time_s - 1 && leg.turn_s === 0) continue;

    const colour = VITAL[kind] ?? STYLES[leg.kind].colour;
    const glyph: Glyph = { path: MILESTONE_PATHS[kind], colour };
    const ghost = course.ghosts.find(({ body }) => body < 0);
    if (kind === "closest" && ghost) {
      pen.faded(0.6, () => pen.line([at, projection.project(ghost.position)]).stroke(colour));
    }
    pen.glyph(glyph, at, { filled: kind !== "leaves" });
    const spherePx = (frame.bodies[milestone.body]?.influence_m ?? 0) * projection.pixelsPerMetre;
    if ((kind === "enters" || kind === "leaves") && spherePx < NAMED_SPHERE_PX) continue;
    const label = { name: nameOf(sheet, milestone), detail: formatWait(time_s - nowS), colour };
    const clearPx = (rem: number) =>
      Math.max(rem * pen.remPx, sphereClearancePx(sheet, frame.bodies[leg.body]));
    sheet.afterwards(() => CLEARANCES_REM.some((rem) => layout.write(label, at, clearPx(rem))));
  }
}
