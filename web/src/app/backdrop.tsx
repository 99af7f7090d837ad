import { useEffect } from "preact/hooks";
import type { Core } from "../core/core";
import type { CameraPose, SpaceView } from "../scene/space-view";
import { animate } from "./animation";

const POSE: CameraPose = { mode: "chase", lookYawRad: 0.35, lookPitchRad: -0.1, zoom: 1 };

/** Keeps the present view from the spawn behind the title screen. It needs no server. */
export function Backdrop({ core, view }: { core: Core; view: SpaceView }) {
  useEffect(() => animate(() => view.render(core.preview(Date.now()), POSE)), [core, view]);
  return null;
}
