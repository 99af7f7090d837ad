import { allContacts } from "../app/contacts";
import type { Session } from "../app/session";
import type { Frame } from "../generated/records";
import type { Drag, GestureListener } from "../input/gestures";
import type { Point } from "../ui/geometry";
import type { Pen } from "../ui/pen";
import { type Mark, pick } from "../ui/picking";
import { drawBodies } from "./layers/bodies";
import { drawOrbits, drawOwnTrack, traceOrbits } from "./layers/orbits";
import { drawRangeRings, drawScaleBar } from "./layers/scale";
import { drawSymbols, standsApart } from "./layers/symbols";
import { MapCamera } from "./map-camera";
import { Projection } from "./projection";

/** The map spans a billion times more than the flight camera, so its wheel is geared up. */
const ZOOM_GEARING = 2.5;

/** The map's canvas: its layers in order, and what the mouse does there. */
export class Chart implements GestureListener {
  readonly camera: MapCamera;
  private marks: Mark[] = [];

  constructor(
    private readonly session: Session,
    private frame: Frame,
  ) {
    this.camera = new MapCamera(frame);
  }

  readonly draw = (pen: Pen, frame: Frame, elapsedS: number): void => {
    this.frame = frame;
    const contacts = allContacts(frame);
    const projection = new Projection(this.camera.advance(contacts, elapsedS), pen.centre);
    const sheet = { pen, projection, frame, contacts };
    const shown = contacts.filter((contact) => standsApart(sheet, contact));
    const bodies = frame.bodies.filter(({ name }) => shown.some(({ id }) => id === name));
    const orbits = traceOrbits(sheet, this.session.link);

    drawRangeRings(sheet);
    drawOrbits(sheet, orbits, "far");
    const portrayed = drawBodies(sheet, bodies);
    this.session.view.renderBehindMap(frame, projection.view, portrayed);
    drawOrbits(sheet, orbits, "near");
    drawOwnTrack(sheet);
    this.marks = drawSymbols(sheet, shown);
    drawScaleBar(sheet);
  };

  click(at: Point): void {
    const contact = pick(this.marks, at);
    if (contact) this.session.pilot.target(contact.id);
  }

  doubleClick(at: Point): void {
    const contact = pick(this.marks, at);
    if (contact) this.camera.focusOn(contact, this.frame);
  }

  drag({ step }: Drag): void {
    this.camera.rotate(step.x, step.y);
  }

  zoom(factor: number): void {
    this.camera.zoomOut(factor ** ZOOM_GEARING);
  }
}
