/* trajectory.h: the path that the map draws, on patched conics, with the planets moving.
 *
 * Results hold no pointers, and have a fixed size. Axes are the ecliptic's throughout. */
#pragma once
#include "core/nav/waypoint.h"
#include "core/orbit/rails.h"

enum { NODES_MAX = 4, PATCHES_MAX = 6, PATCH_POINTS = 128 };

/* The last patch is drawn whole, but is searched for encounters only this far ahead: Sol's planets
 * are too slow to follow for centuries while a node is dragged. */
enum { LOOKOUT_DAYS = 3650 };

/* Far beyond any ship. A node that asks for more, or for no number at all, is passed over. */
#define NODE_DELTA_V_MAX_MPS 1e7

/* A planned burn, taken as instant. */
typedef struct {
    GameTime time;
    double prograde_mps, normal_mps, radial_mps;
} ManoeuvreNode;

typedef enum { PATCH_NODE, PATCH_ENTERS, PATCH_LEAVES, PATCH_IMPACT, PATCH_HORIZON } PatchEnd;

/* The first of its kind in a patch. A circle has neither. */
typedef struct {
    bool found;
    GameTime time;
    Vec3 position_m;
    double altitude_m;
} PatchApsis;

/* One conic. Its positions are relative to its own body. */
typedef struct {
    int body;
    int next_body; /* The body that it enters or leaves for; otherwise its own. */
    PatchEnd end;
    GameTime start_time, end_time;
    State start;
    Vec3 end_position_m;
    PatchApsis periapsis, apoapsis;

    /* From start to end, closer together in the bends. Of several turns, only the first. */
    Vec3 points_m[PATCH_POINTS];
    GameTime point_times[PATCH_POINTS];
} Patch;

/* A node, on the path that leads to it. */
typedef struct {
    bool reached; /* Not if it is past, passed over, or beyond an impact or the last patch. */
    int body;
    Vec3 position_m;
    Vec3 delta_v_mps;
    Vec3 prograde, normal, radial; /* Unit axes, square to each other. Radial points outwards. */
} PlacedNode;

/* Of a patch that goes round and round until a node, only the last two turns are searched. */
typedef struct {
    bool found; /* Whenever there is a target. */
    int patch;
    GameTime time;
    double distance_m, speed_mps;
    Vec3 ship_m, target_m; /* Relative to that patch's body. */
} ClosestApproach;

typedef struct {
    int patch_count; /* At least one. */
    Patch patches[PATCHES_MAX];
    int node_count;
    PlacedNode nodes[NODES_MAX]; /* In the order given. */
    ClosestApproach closest;
} Trajectory;

/* A body's centre, as a target. */
static inline Waypoint trajectory_body_target(int body)
{
    return (Waypoint){.body = body};
}

/* Follows a coast through its nodes, which may be in any order, and then for one turn after the
 * last node or change of parent, or to an impact, or until it has left the planets behind. The
 * target may be NULL. */
void trajectory_plot(Ephemeris *ephemeris, Coast coast, const ManoeuvreNode *nodes, int node_count,
                     const Waypoint *target, Trajectory *trajectory);

/* Where the ship is at a time. It waits at the start, at an impact and at the edge where the
 * patches run out, and carries on along its last conic past a horizon. */
Coast trajectory_at(const Trajectory *trajectory, const Bodies *bodies, GameTime time);
