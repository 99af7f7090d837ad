import { MathUtils } from "three";
import { type Contact, isTarget, OWN_SHIP } from "../../app/contacts";
import type { OrbitPath } from "../../core/core";
import type { Vec3 } from "../../generated/records";
import { contains, vector } from "../../ui/geometry";
import { GLYPHS } from "../../ui/glyphs";
import { PALETTE } from "../../ui/palette";
import type { MapPoint } from "../projection";
import type { Sheet } from "./sheet";

const SMALLEST_RADIUS_PX = 8;
/** An orbit fades out between these radii, before the corners of its polygon begin to show. */
export const FADE_FROM_PX = 2500;
export const FADE_TO_PX = 9000;
const TRACK_SPANS = 0.35;

export interface Trace {
  points: MapPoint[];
  /** The height of the body orbited: what is lower passes behind it. */
  parentZ: number;
  colour: string;
  widthPx: number;
  opacity: number;
}

/** Projects the orbits that are of a size to be seen. */
export function traceOrbits(
  { projection, frame, contacts }: Sheet,
  pathOf: (contact: Contact) => OrbitPath,
): Trace[] {
  const opacityOf = (position: Vec3, parentIndex: number): number => {
    const parent = frame.bodies[parentIndex];
    if (!parent) return 0;
    const radiusPx = vector(position).distanceTo(parent.position) * projection.pixelsPerMetre;
    if (radiusPx < SMALLEST_RADIUS_PX) return 0;
    return 1 - MathUtils.smoothstep(radiusPx, FADE_FROM_PX, FADE_TO_PX);
  };
  const trace = (orbiter: Contact, colour: string, opacity: number) => {
    if (opacity === 0) return [];
    const path = pathOf(orbiter);
    const parent = frame.bodies[path.parent];
    if (!parent) return [];
    const origin = projection.project(parent.position);
    const offset = vector(origin);
    const points = Array.from({ length: path.points.length / 3 }, (_, index) =>
      projection.displace(origin, offset.fromArray(path.points, 3 * index)),
    );
    return [{ points, parentZ: origin.z, colour, widthPx: 1.3, opacity }];
  };

  return contacts.flatMap((contact) => {
    const { kind, position } = contact;
    const targeted = isTarget(frame, contact);
    if (kind === "ship" && !targeted) return [];
    const opacity = opacityOf(position, kind === "ship" ? frame.orbit.parent : contact.parent);
    if (targeted) return trace(contact, PALETTE.target, opacity);
    return trace(contact, PALETTE[kind], opacity * (kind === "body" ? 0.35 : 0.6));
  });
}

/** At scales too fine for your orbit's curve, a dashed line shows which way it runs. */
export function drawOwnTrack({ pen, projection, frame }: Sheet): void {
  const radiusPx = (frame.bodies[frame.orbit.parent]?.distance_m ?? 0) * projection.pixelsPerMetre;
  if (radiusPx < FADE_TO_PX) return;
  const ahead = vector(frame.orbit.prograde).setLength(TRACK_SPANS * projection.viewpoint.spanM);
  const [own, tip] = [projection.project(OWN_SHIP), projection.project(ahead)];
  if (!contains(pen.bounds, own)) return;
  pen.faded(0.6, () => pen.line([own, tip]).strokeDashed(PALETTE.orbit, [5, 5]));
  pen.glyph(GLYPHS.prograde, tip, { size: 0.8 });
}

/** Draws the part of each orbit on one side of its parent, so that the disc can go between. */
export function drawOrbits({ pen }: Sheet, traces: readonly Trace[], side: "far" | "near"): void {
  for (const { points, parentZ, colour, widthPx, opacity } of traces) {
    const onSide = (point?: MapPoint) => point && point.z >= parentZ === (side === "near");
    // Each run takes one point more than its own, which joins it to the other side's.
    const run = points.map((point, index) =>
      onSide(point) || onSide(points[index - 1]) ? point : null,
    );
    pen.faded(side === "near" ? opacity : 0.7 * opacity, () =>
      pen.line(run).stroke(colour, widthPx),
    );
  }
}
