/* rails.h: long coasts on patched conics, for ships that nobody is flying. */
#pragma once
#include "core/orbit/ephemeris.h"

typedef struct {
    int body;
    State state; /* Relative to that body. */
    GameTime time;
} Coast;

typedef enum {
    COAST_ARRIVED,    /* At the time asked for. */
    COAST_NEW_PARENT, /* On the edge of a sphere of influence, already in the new body's frame. */
    COAST_IMPACT      /* On `body`, or in its dense air. */
} CoastEnd;

/* Follows one conic until something happens. No step is long enough to pass over an event. */
CoastEnd rails_follow_conic(Ephemeris *ephemeris, Coast *coast, GameTime until);

/* Follows conic after conic. Never returns COAST_NEW_PARENT. */
CoastEnd rails_coast(Ephemeris *ephemeris, Coast *coast, GameTime until);
