import { Color, Group, Matrix4 } from "three";
import { TURN_RAD } from "../basics";
import type { Moment } from "../moment";
import type { StationDesign } from "./designs/design";
import { OUTPOST } from "./designs/outpost";
import { Model } from "./model";
import { placementOf, sight } from "./sighting";

/** The most stations that can be near enough at once to show their shape. */
const CAPACITY = 16;
const ACCENT = new Color(0xe8641c);
const POINT_COLOUR = new Color(0xc8f0ff);

const spin = new Matrix4();

/** Draws the Frame's stations in one design. */
export class Stations {
  readonly object = new Group();
  private readonly sections: { model: Model; turnsPerMinute: number }[];

  constructor(private readonly design: StationDesign = OUTPOST) {
    this.sections = design.sections.map(({ build, turnsPerMinute }) => {
      const model = new Model(build, CAPACITY);
      this.object.add(model.object);
      return { model, turnsPerMinute };
    });
  }

  update(moment: Moment): void {
    const { stations, time_s } = moment.frame;
    for (const { model } of this.sections) model.restart();
    for (const station of stations) {
      if (!sight(station, this.design.radiusM, POINT_COLOUR, moment)) continue;
      for (const { model, turnsPerMinute } of this.sections) {
        spin.makeRotationY(TURN_RAD * (((time_s / 60) * turnsPerMinute) % 1));
        const placement = placementOf(station.position, station.attitude, moment).multiply(spin);
        model.place(placement, ACCENT);
        model.light(placement, moment);
      }
    }
  }
}
