/* roaming.h: a restless pilot, who races from one point near a station to the next. */
#pragma once
#include "core/flight/ship.h"
#include "core/math/random.h"

typedef struct {
    Random random;
    Vec3 goal_m; /* From the station. */
} Roamer;

/* Different at every call, as a hand on a mouse is. */
Controls roamer_controls(Roamer *roamer, const Ship *ship);
