import type { StationDesign as DesignName } from "../../../generated/records";
import type { StationDesign } from "./design";
import { FOUNDRY } from "./foundry";
import { OUTPOST } from "./outpost";
import { SPIRE } from "./spire";
import { WHEEL } from "./wheel";

export const STATION_DESIGNS: Record<DesignName, StationDesign> = {
  outpost: OUTPOST,
  wheel: WHEEL,
  foundry: FOUNDRY,
  spire: SPIRE,
};
