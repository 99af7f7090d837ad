#include "core/wire/galaxy_names.h"

#include "core/galaxy/generator.h"

CHOICES(STATION_DESIGNS, "StationDesign", "outpost", "wheel", "foundry", "spire");
CHOICES(ECONOMIES, "Economy", "farming", "mining", "refining", "industry", "research", "services");
CHOICES(GOVERNMENTS, "Government", "anarchy", "clans", "autocracy", "charter", "cooperative",
        "republic");

_Static_assert(COUNT_OF(STATION_DESIGNS_VALUES) == DESIGN_COUNT, "Name every design.");
_Static_assert(COUNT_OF(ECONOMIES_VALUES) == ECONOMY_COUNT, "Name every economy.");
_Static_assert(COUNT_OF(GOVERNMENTS_VALUES) == GOVERNMENT_COUNT, "Name every government.");
