/* forecast.h: what the map shows, now or at a later time: the system, and the course through it.
 *
 * Each leg of a path is drawn round its own body. A body that the ship has yet to meet is put where
 * it will be at the encounter. The field tables in plan_schema.c describe each member. */
#pragma once
#include "core/client/course.h"

typedef struct {
    double ahead_s;
    uint32_t selected_key;
    int focus_body;
} ForecastRequest;

typedef struct {
    Vec3 position;
    double time_s;
} PathPoint;

typedef enum { LEG_COAST, LEG_PLANNED, LEG_RAIL, LEG_ARC, LEG_BURN } LegKind;

typedef struct {
    LegKind kind;
    int body;
    Vec3 origin;
    double nearest_m, farthest_m, turn_s;
    bool falls;
    int point_count;
    PathPoint points[PATCH_POINTS];
} LegView;

typedef enum {
    MILESTONE_PERIAPSIS,
    MILESTONE_APOAPSIS,
    MILESTONE_ENTERS,
    MILESTONE_LEAVES,
    MILESTONE_IMPACT,
    MILESTONE_CLOSEST,
    MILESTONE_BURN
} MilestoneKind;

typedef struct {
    MilestoneKind kind;
    int leg, body;
    Vec3 position;
    double time_s, distance_m, speed_mps;
} MilestoneView;

typedef struct {
    int body;
    Vec3 position;
    double time_s;
} GhostView;

typedef struct {
    NodeEdit figures;
    double delta_v_mps, burn_s, turn_s;
    bool placed;
    Vec3 position, prograde, normal, radial;
} NodeView;

enum { FORECAST_LEGS_MAX = 2 * PATCHES_MAX + ARC_LEGS_MAX };

typedef struct {
    double end_s;
    bool has_room;
    int leg_count, milestone_count, ghost_count, node_count;
    LegView legs[FORECAST_LEGS_MAX];
    MilestoneView milestones[3 * FORECAST_LEGS_MAX];
    GhostView ghosts[FORECAST_LEGS_MAX];
    NodeView nodes[NODES_MAX];
} CourseView;

/* Starts zeroed. */
typedef struct {
    CourseView course;
    Frame frame;

    /* Not shown to the page. */
    bool started;
    Ephemeris ephemeris;
} Forecast;

/* `now` is the frame that the course last followed. */
void forecast_build(Forecast *forecast, Course *course, Client *client, const Frame *now,
                    ForecastRequest request);

/* As frame_ship_path, for a body or a station in the forecast's frame. */
int forecast_orbit_path(Forecast *forecast, Target of, Vec3 points_m[PATH_POINTS]);
