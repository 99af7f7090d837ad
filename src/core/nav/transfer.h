/* transfer.h: the first sketch of a flight, in which spheres of influence have no size and burns
 * take no time. Lambert's problem is solved round the body that both ends share. Each level below
 * then needs the hyperbola whose asymptote is what the level above asks of it. */
#pragma once
#include "core/nav/waypoint.h"

/* A moon, and its planet. */
enum { LEVELS_MAX = 2 };

enum { LEAVING, ARRIVING, ENDS };

/* One end at one time. Time runs backwards at the arriving end, so its velocities are reversed and
 * everything that is said of leaving holds for both. */
typedef struct {
    GameTime time;
    double clock; /* 1, or -1 if time runs backwards. */
    int common;

    /* The bodies to escape from, lowest first. Then what goes round each, and round the common body
     * last: first the waypoint itself, and then each of those bodies. */
    int depth, bodies[LEVELS_MAX];
    State orbits[LEVELS_MAX + 1];

    /* For a low orbit below the common body, where a ship can wait for the best phase; else 0. */
    double turn_s, circular_mps;
    Vec3 normal;
} TransferEnd;

/* Which way round a conic goes, in a form that survives small changes to its ends. */
typedef struct {
    Vec3 pole;
    bool long_way;
} Sense;

typedef struct {
    double burn_mps, corrections_mps;
    Vec3 excess_mps[LEVELS_MAX + 1]; /* The velocity wanted, less that of each of `orbits`. */
    Sense senses[LEVELS_MAX];
} EndSketch;

typedef struct {
    double delta_v_mps; /* Infinite if there is no flight. */
    bool blocked;       /* Some conic was dropped because it met a body. */
    int revolutions, branch;
    Sense sense;
    EndSketch ends[ENDS];
} Sketch;

typedef enum {
    SKETCH_LIKELY, /* Only the ways round that are often cheapest, and with room to spare. */
    SKETCH_EVERY
} SketchEffort;

static inline State state_with_clock(State state, double clock)
{
    return (State){state.position_m, vec3_scale(state.velocity_mps, clock)};
}

/* Refuses times that are out of order or out of range. */
bool transfer_check_times(GameTime depart, GameTime arrive, Problem *problem);

/* Refuses a flight for which there was no sketch. */
bool transfer_refuse(bool blocked, Problem *problem);

/* `side` is LEAVING or ARRIVING. */
TransferEnd transfer_end(Ephemeris *ephemeris, const Waypoint *waypoint, int common, int side,
                         GameTime time);

/* The cheapest that clears the bodies it goes round. An end with a `turn_s` has its best phase. */
void transfer_sketch(const Bodies *bodies, const TransferEnd *from, const TransferEnd *to,
                     SketchEffort effort, Sketch *sketch);

/* The cheapest change of velocity that leaves an orbit, from just where it is, with this excess.
 * Fails if the body is in the way. */
bool transfer_leave(const Body *body, State orbit, Vec3 excess_mps, Vec3 *change_mps, Sense *sense);

/* The pole that keeps a sense between two directions near those that it was found for. */
Vec3 sense_pole(Sense sense, Vec3 from, Vec3 to);
