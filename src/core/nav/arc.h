/* arc.h: a flight between two waypoints with no jump, as a path that a ship can be held to.
 *
 * A long burn is no impulse, so each is a leg of its own: the cubic that joins the conics before
 * and after it. Its thrust, fuel and clearance are then known before it is flown. */
#pragma once
#include "core/flight/ship.h"
#include "core/nav/waypoint.h"

enum { ARC_LEGS_MAX = 8 };

/* Each starts where and when the last ended. States are relative to `body`. */
typedef struct {
    int body;
    bool powered; /* Along the cubic from `from` to `to`; otherwise along the conic. */
    GameTime start, end;
    State from, to;
    double delta_v_mps; /* Of its burn, or of the corrections expected on a coast. */
} ArcLeg;

/* It holds no pointers, and is stored with the ship. */
typedef struct {
    int leg_count;
    ArcLeg legs[ARC_LEGS_MAX];
} Arc;

static inline GameTime arc_end(const Arc *arc)
{
    return arc->legs[arc->leg_count - 1].end;
}

typedef struct {
    Waypoint from, to;
    GameTime earliest; /* No burn starts before this, or before the nose can swing round. */

    /* The start of the first burn and the end of the last. Each may move by a turn or so of a low
     * orbit, to suit its phase. An arc's own times stay as they are when it is planned again. */
    GameTime depart, arrive;

    /* It ends this far along the track of `to`, in the same orbit, on the side it comes from. */
    double standoff_m;
} ArcOrder;

/* For a ship of this mass and thrust, whatever its fuel. Refuses, by name, an arc that cannot be
 * flown or that would not clear every body. `from` may be a ship part of the way along an arc. */
bool arc_plan(Ephemeris *ephemeris, const ArcOrder *order, const Ship *ship, Arc *arc,
              Problem *problem);

/* Expected between two times, corrections included. */
double arc_delta_v(const Arc *arc, GameTime from, GameTime until);

/* Where a ship on the arc is, at a time from its start to its end. Its anchor is a body. */
Place arc_place(const Arc *arc, const Bodies *bodies, GameTime time);

/* The controls that hold a ship to the arc under true gravity, for one step. Before the start they
 * only point the nose for the first burn. It keeps no state: ask at every step. */
Controls arc_steer(const Arc *arc, const Ship *ship, Space *space, GameTime time);
