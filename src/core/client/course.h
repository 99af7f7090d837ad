/* course.h: the pilot's manoeuvre nodes, and the path ahead: by hand, or along an arc.
 *
 * Nodes live only in the page. The server never hears of them, and the pilot flies each burn. */
#pragma once
#include "core/client/frame.h"
#include "core/nav/trajectory.h"

typedef struct {
    uint32_t key;
    ManoeuvreNode burn; /* What is left of it. */
    double planned_mps;
    GameTime last_thrust; /* 0 until the pilot starts on it. */
} CourseNode;

/* The arc's points, spaced as a patch's are. */
typedef struct {
    Vec3 points_m[PATCH_POINTS];
    GameTime point_times[PATCH_POINTS];
} ArcTrace;

/* Starts zeroed. */
typedef struct {
    bool started;
    uint32_t system_id, last_key;
    Coast coast; /* The ship, in the last frame. */

    int node_count;
    CourseNode nodes[NODES_MAX]; /* In order of time. */
    Arc preview;                 /* With no legs if there is none. */

    /* Looking far ahead in the client's own ephemeris would empty its caches at every frame. */
    Ephemeris ephemeris;
    bool stale;
    GameTime plotted_time;
    Target plotted_target;
    Trajectory trajectory;
    int rail_node; /* `rail` is the path if this node and those after it are not burnt. */
    Trajectory rail;
    Arc arc; /* The preview, or else the autopilot's. */
    ArcTrace traces[ARC_LEGS_MAX];
} Course;

/* A key of 0 adds a node. */
typedef struct {
    uint32_t key;
    double time_s, prograde_mps, normal_mps, radial_mps;
} NodeEdit;

/* The next node, as the pilot flies it. */
typedef struct {
    uint32_t key;
    bool begun;
    double start_in_s, burn_s, left_mps, planned_mps, aim_error_rad;
    Vec3 direction;
} BurnView;

/* Call it with each frame. It takes the ship's thrust off a node that is due, and drops the nodes
 * that are flown, long missed, or left behind by a jump. */
void course_follow(Course *course, Client *client, const Frame *frame);

/* Returns the node's key, or 0 if it has gone, there is no room, or the figures are no numbers. */
uint32_t course_set_node(Course *course, NodeEdit edit);
void course_remove_node(Course *course, uint32_t key);

/* The node's place in the list, or -1. */
int course_find_node(const Course *course, uint32_t key);

/* NULL ends the preview. */
void course_preview(Course *course, const Arc *arc);

/* Brings the paths up to date, if they are stale. The rail is that of the node with this key, or
 * else of the first. */
void course_plot(Course *course, Client *client, const Frame *frame, uint32_t rail_key);

/* Returns false if no node lies ahead. */
bool course_next_burn(Course *course, Client *client, const Frame *frame, BurnView *view);

/* The rotation input, under ATTITUDE_HOLD, that brings the nose to a burn's direction without
 * overshooting if it is held for `step_s`. */
Vec3 course_turn_to_burn(const Frame *frame, const BurnView *burn, double step_s);

static inline double node_delta_v(const ManoeuvreNode *node)
{
    return vec3_length((Vec3){node->prograde_mps, node->normal_mps, node->radial_mps});
}

/* At full throttle. */
double course_burn_s(const Ship *ship, double delta_v_mps);
