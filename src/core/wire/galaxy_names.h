/* galaxy_names.h: what the API calls the generator's enums. */
#pragma once
#include "core/wire/schema.h"

extern const Choices STATION_DESIGNS, ECONOMIES, GOVERNMENTS;
