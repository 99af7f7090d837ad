import type { Action } from "../input/actions";

/** Each panel is opened and closed by the action of the same name. */
export const PANELS = ["systems", "specifications", "settings", "controls"] as const;

/** What lies over the flight view: the map, and above it at most one panel. */
export interface OpenScreens {
  map: boolean;
  panel: (typeof PANELS)[number] | null;
}

export const NOTHING_OPEN: OpenScreens = { map: false, panel: null };

export function navigate(open: OpenScreens, action: Action): OpenScreens {
  if (action === "map") return { map: !open.map, panel: null };
  if (action === "back") return open.panel ? { ...open, panel: null } : NOTHING_OPEN;
  const panel = PANELS.find((name) => name === action);
  return panel ? { ...open, panel: panel === open.panel ? null : panel } : open;
}
