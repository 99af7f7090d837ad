/* waypoint.h: either end of a journey, in a form that is quick to follow for years ahead. */
#pragma once
#include "core/flight/space.h"

/* A conic round a body, or one of its Lagrange points. A station that tides move, or a ship, drifts
 * from its waypoint by some kilometres a day. It holds no pointers, and needs only the bodies. */
typedef struct {
    int body;
    LagrangePoint lagrange; /* If its number is 0, the next two give the conic. */
    GameTime time;
    State state;
} Waypoint;

/* A station, if the place is one; otherwise the conic that it is on. */
Waypoint waypoint_of_place(Space *space, Place place, GameTime time);

/* A low, safe circle round a body. If the body is too small to hold one, a place that trails it. */
Waypoint waypoint_parking(Ephemeris *ephemeris, int index, GameTime time);

/* Relative to its body. */
State waypoint_state(const Waypoint *waypoint, Ephemeris *ephemeris, GameTime time);

/* The lowest body that both go round, directly or not. */
int waypoint_common_body(const Bodies *bodies, const Waypoint *a, const Waypoint *b);
