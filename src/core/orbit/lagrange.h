/* lagrange.h: the five points that keep their places as one body goes round another. */
#pragma once
#include "core/orbit/ephemeris.h"

typedef struct {
    int number; /* 1 to 5, or 0 for none. */
    int secondary;
    double ratio; /* Its distance from the primary over the secondary's; negative for L3. */
} LagrangePoint;

LagrangePoint lagrange_point(const Bodies *bodies, int secondary, int number);

/* Relative to the secondary's parent. */
State lagrange_state(const LagrangePoint *point, Ephemeris *ephemeris, GameTime time);
