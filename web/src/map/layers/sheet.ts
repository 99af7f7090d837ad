import type { Contact } from "../../app/contacts";
import type { Frame } from "../../generated/records";
import type { Pen } from "../../ui/pen";
import type { Projection } from "../projection";

/** What every layer of the map draws with, for one frame. */
export interface Sheet {
  pen: Pen;
  projection: Projection;
  frame: Frame;
  contacts: readonly Contact[];
}
