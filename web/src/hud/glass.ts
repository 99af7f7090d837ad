import type { Frame } from "../generated/records";
import type { SpaceView } from "../scene/space-view";
import type { LabelLayout } from "../ui/label-layout";
import type { Pen } from "../ui/pen";

/** What it takes to draw over the 3D view for one frame. */
export interface Glass {
  pen: Pen;
  layout: LabelLayout;
  view: SpaceView;
  frame: Frame;
}
