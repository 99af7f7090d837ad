/* transfer_window.h: the rhythm of flights between two waypoints, as if their orbits round the
 * common body were circles. It says where to look for the true ones. */
#pragma once
#include "core/nav/waypoint.h"

typedef struct {
    double from_period_s, to_period_s;
    double distance_m; /* Between them now, but no less than between their orbits. */

    double shortest_s, longest_s; /* Cheap flights take between these. */
    double interval_s; /* Between windows. Orbits too alike to have any get a turn or two. */
    double wait_s;     /* Until the next. */
} TransferWindows;

TransferWindows transfer_windows(Ephemeris *ephemeris, const Waypoint *from, const Waypoint *to,
                                 GameTime now);
