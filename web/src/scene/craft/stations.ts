import { Color, Group, Matrix4 } from "three";
import type { StationView } from "../../generated/records";
import { AXES, TURN_RAD } from "../basics";
import type { Moment } from "../moment";
import { STATION_DESIGNS } from "./designs/catalogue";
import type { Section, StationDesign } from "./designs/design";
import { Model } from "./model";
import { placementOf, sight } from "./sighting";

/** The most stations of one design that can be near enough at once to show their shape. */
const CAPACITY = 16;
const POINT_COLOUR = new Color(0xc8f0ff);

const accent = new Color();
const mounting = new Matrix4();

function mountingOf({ at = [0, 0, 0], spin }: Section, timeS: number): Matrix4 {
  const turns = ((timeS / 60) * (spin?.turnsPerMinute ?? 0)) % 1;
  return mounting.makeRotationAxis(AXES[spin?.axis ?? "x"], TURN_RAD * turns).setPosition(...at);
}

/** Draws the Frame's stations. A design is built when first needed, and serves every system. */
export class Stations {
  readonly object = new Group();
  private readonly models = new Map<Section, Model>();

  update(moment: Moment): void {
    const { frame, tunnel } = moment;
    for (const model of this.models.values()) model.restart();
    for (const station of frame.stations) {
      const design = STATION_DESIGNS[station.design];
      if (sight(station, design.radiusM, POINT_COLOUR, moment)) this.place(station, design, moment);
    }
    // The pause for building is better spent in the tunnel than at its mouth.
    const ahead = tunnel.cover > 0 && frame.stations[frame.nearest_station];
    if (ahead) for (const section of STATION_DESIGNS[ahead.design].sections) this.modelOf(section);
  }

  private place(station: StationView, { sections, liveries }: StationDesign, moment: Moment): void {
    const { system_id, time_s } = moment.frame;
    accent.setHex(liveries[system_id % liveries.length] ?? 0);
    for (const section of sections) {
      const placement = placementOf(station.position, station.attitude, moment);
      placement.multiply(mountingOf(section, time_s));
      const model = this.modelOf(section);
      model.place(placement, accent);
      model.light(placement, moment);
    }
  }

  private modelOf(section: Section): Model {
    const known = this.models.get(section);
    if (known) return known;
    const model = new Model(section.build, CAPACITY);
    this.models.set(section, model);
    this.object.add(model.object);
    return model;
  }
}
