/* approach.h: the last hundred kilometres, flown in a straight line as the target sees it. */
#pragma once
#include "core/flight/docking.h"

/* Farther or faster than this, the drive is the better way. */
#define APPROACH_RANGE_M 120e3
#define APPROACH_SPEED_MAX_MPS 1000.0
#define MATCH_RANGE_M 1000e3

typedef enum {
    CLOSE_IN, /* To dock with a station, or to stop beside a ship. */
    MATCH,    /* To its velocity, wherever that leaves the ship. */
} Manoeuvre;

bool approach_is_in_range(const Ship *ship, Space *space, const Mark *mark, GameTime time);

/* Sets the controls for one step. Returns true once there is no more to do: for a station, that
 * means that it would take the ship now. */
bool approach_steer(Manoeuvre manoeuvre, Ship *ship, Space *space, const Rules *rules,
                    const Mark *mark, GameTime time);

typedef struct {
    double delta_v_mps, duration_s;
} Cost;

/* Flies a copy of the ship, with all the fuel that it may need. Refuses with "path_blocked" if
 * that meets a body or a hull, or never ends. */
bool approach_rehearse(Manoeuvre manoeuvre, Ship ship, Space *space, const Rules *rules, Mark mark,
                       GameTime time, Cost *cost, Problem *problem);
