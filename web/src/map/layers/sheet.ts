import type { Contact } from "../../app/contacts";
import type { Frame } from "../../generated/records";
import type { LabelLayout } from "../../ui/label-layout";
import type { Pen } from "../../ui/pen";
import type { Projection } from "../projection";

/** What every layer of the map draws with, for one frame. */
export interface Sheet {
  pen: Pen;
  projection: Projection;
  /** For the time shown, which may be later than `nowS`. */
  frame: Frame;
  nowS: number;
  contacts: readonly Contact[];
  layout: LabelLayout;
  /** Puts off a label until every mark is drawn, and has its place. */
  afterwards(write: () => void): void;
}
