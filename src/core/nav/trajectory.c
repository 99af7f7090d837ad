#include "core/nav/trajectory.h"

#include <assert.h>
#include <string.h>

#include "core/math/elementary.h"
#include "core/orbit/gravity.h"

#define HORIZON_MAX_S (3 * CENTURY_S)
#define LOOKOUT_US (LOOKOUT_DAYS * DAY_US)

/* A path has left the planets behind at this many times the farthest one's distance. */
#define BEYOND_PLANETS 1.5

/* Rounder than this, the apsides wander with every rounding. */
#define CIRCLE_ECCENTRICITY 1e-6

/* The search for an approach moves on by this share of the time that the gap would take to close,
 * or that either end would take to go its own distance from its body. */
#define SEARCH_STRIDE 0.4
#define SEARCH_TURNS 2
enum { SEARCH_STEPS_MAX = 400, ROOT_STEPS_MAX = 60, ROOT_TOLERANCE_US = 1000 };

static State patch_state(const Patch *patch, const Bodies *bodies, GameTime time)
{
    return conic_coast(patch->start, bodies->at[patch->body].mu_m3ps2,
                       time_seconds(time - patch->start_time));
}

/* How long some turns of a patch take, or all of it if that is shorter. */
static int64_t turns_us(const Patch *patch, const Bodies *bodies, double turns)
{
    const ConicShape shape = conic_shape(patch->start, bodies->at[patch->body].mu_m3ps2);
    const int64_t whole_us = patch->end_time - patch->start_time;
    return shape.closed && turns * shape.period_s < time_seconds(whole_us)
               ? time_from_seconds(turns * shape.period_s)
               : whole_us;
}

/* The ship as seen from a target, or from its own body if there is none. */
typedef struct {
    Ephemeris *ephemeris;
    const Patch *patch;
    const Waypoint *target;
} Pursuit;

static State apart_at(const Pursuit *pursuit, GameTime time)
{
    Ephemeris *ephemeris = pursuit->ephemeris;
    const State ship = patch_state(pursuit->patch, &ephemeris->bodies, time);
    const Waypoint *target = pursuit->target;
    if (!target)
        return ship;
    return state_sub(
        state_add(ship, ephemeris_state(ephemeris, pursuit->patch->body, target->body, time)),
        waypoint_state(target, ephemeris, time));
}

/* Positive while the distance grows. */
static double opening(State apart)
{
    return vec3_dot(apart.position_m, apart.velocity_mps);
}

/* When the distance turns round, between two times at which it is heading opposite ways. This is
 * false position, with the Illinois rule to keep both ends moving. */
static GameTime turning_time(const Pursuit *pursuit, GameTime old, double old_opening,
                             GameTime fresh, double fresh_opening)
{
    for (int i = 0; i < ROOT_STEPS_MAX && fresh_opening != 0; i++) {
        const double share = fresh_opening / (fresh_opening - old_opening);
        const int64_t step_us = (int64_t)round(share * (double)(old - fresh));
        const double next_opening = opening(apart_at(pursuit, fresh + step_us));
        if ((next_opening < 0) != (fresh_opening < 0)) {
            old = fresh;
            old_opening = fresh_opening;
        } else {
            old_opening /= 2;
        }
        fresh += step_us;
        fresh_opening = next_opening;
        if (old - fresh < ROOT_TOLERANCE_US && fresh - old < ROOT_TOLERANCE_US)
            break;
    }
    return fresh;
}

/* Grows with the bend, and with the length against the distance from the body. Even a straight step
 * scores a little, since a node can be put on any point. */
static double roughness(State from, State to)
{
    const double bend = vec3_distance(vec3_unit(from.velocity_mps), vec3_unit(to.velocity_mps));
    const double distances_m = vec3_length(from.position_m) + vec3_length(to.position_m);
    const double chord = vec3_distance(from.position_m, to.position_m) / math_max(distances_m, 1);
    return (bend + 0.02) * (chord + 0.25 * bend);
}

/* Starts with a few even steps of time, then keeps halving the roughest. */
static void trace(Patch *patch, const Bodies *bodies, State states[PATCH_POINTS])
{
    enum { FIRST_STEPS = 8 };
    GameTime *times = patch->point_times;
    const int64_t span_us = turns_us(patch, bodies, 1);
    double rough[PATCH_POINTS] = {0}; /* Of the step that ends at each point. */
    for (int i = 0; i <= FIRST_STEPS; i++) {
        times[i] = patch->start_time + span_us * i / FIRST_STEPS;
        states[i] = patch_state(patch, bodies, times[i]);
        rough[i] = i > 0 ? roughness(states[i - 1], states[i]) : 0;
    }

    for (int count = FIRST_STEPS + 1; count < PATCH_POINTS; count++) {
        int at = 1;
        for (int i = 2; i < count; i++)
            if (rough[i] > rough[at])
                at = i;
        const size_t later = (size_t)(count - at);
        memmove(&times[at + 1], &times[at], later * sizeof *times);
        memmove(&states[at + 1], &states[at], later * sizeof *states);
        memmove(&rough[at + 1], &rough[at], later * sizeof *rough);
        times[at] = times[at - 1] + (times[at + 1] - times[at - 1]) / 2;
        states[at] = patch_state(patch, bodies, times[at]);
        rough[at] = roughness(states[at - 1], states[at]);
        rough[at + 1] = roughness(states[at], states[at + 1]);
    }
    for (int i = 0; i < PATCH_POINTS; i++)
        patch->points_m[i] = states[i].position_m;
}

static void mark_apsis(PatchApsis *apsis, const Patch *patch, const Bodies *bodies, GameTime time)
{
    const Vec3 position_m = patch_state(patch, bodies, time).position_m;
    if (!apsis->found)
        *apsis = (PatchApsis){true, time, position_m,
                              vec3_length(position_m) - bodies->at[patch->body].radius_m};
}

static void find_apsides(Ephemeris *ephemeris, Patch *patch, const State states[PATCH_POINTS])
{
    const Bodies *bodies = &ephemeris->bodies;
    const double mu_m3ps2 = bodies->at[patch->body].mu_m3ps2;
    if (conic_shape(patch->start, mu_m3ps2).eccentricity < CIRCLE_ECCENTRICITY)
        return;

    /* A burn on a circle leaves the ship at an apsis, give or take rounding. */
    const double radius_m = vec3_length(patch->start.position_m);
    const double speed_mps = vec3_length(patch->start.velocity_mps);
    const bool starts_at_one = fabs(opening(patch->start)) <= 1e-12 * radius_m * speed_mps;
    if (starts_at_one) {
        const bool climbs = speed_mps * speed_mps * radius_m > mu_m3ps2;
        mark_apsis(climbs ? &patch->periapsis : &patch->apoapsis, patch, bodies, patch->start_time);
    }

    const Pursuit pursuit = {ephemeris, patch, NULL};
    for (int i = starts_at_one ? 2 : 1; i < PATCH_POINTS; i++) {
        const double before = opening(states[i - 1]), after = opening(states[i]);
        if ((before < 0) != (after < 0))
            mark_apsis(before < 0 ? &patch->periapsis : &patch->apoapsis, patch, bodies,
                       turning_time(&pursuit, patch->point_times[i - 1], before,
                                    patch->point_times[i], after));
    }
}

/* The time in which something goes its own distance from the origin, at its present speed or by
 * falling. */
static double pace_s(State state, double mu_m3ps2)
{
    const double distance_m = math_max(vec3_length(state.position_m), 1);
    return distance_m / math_max(vec3_length(state.velocity_mps), sqrt(mu_m3ps2 / distance_m));
}

/* The distance cannot turn round twice within this, except for wobbles that are slight beside it.
 */
static double search_step_s(const Pursuit *pursuit, State apart, GameTime time)
{
    Ephemeris *ephemeris = pursuit->ephemeris;
    const Bodies *bodies = &ephemeris->bodies;
    const double distance_m = vec3_length(apart.position_m);
    const double closing_s = distance_m / math_max(vec3_length(apart.velocity_mps), 1e-9);
    const State ship = patch_state(pursuit->patch, bodies, time);
    const State target = waypoint_state(pursuit->target, ephemeris, time);

    double step_s = math_min(closing_s, pace_s(ship, bodies->at[pursuit->patch->body].mu_m3ps2));
    if (distance_m < 20 * vec3_length(target.position_m))
        step_s = math_min(step_s, pace_s(target, bodies->at[pursuit->target->body].mu_m3ps2));
    return SEARCH_STRIDE * step_s;
}

static void consider(Trajectory *trajectory, const Pursuit *pursuit, State apart, GameTime time)
{
    const double distance_m = vec3_length(apart.position_m);
    if (trajectory->closest.found && distance_m >= trajectory->closest.distance_m)
        return;
    const Vec3 ship_m = patch_state(pursuit->patch, &pursuit->ephemeris->bodies, time).position_m;
    trajectory->closest = (ClosestApproach){.found = true,
                                            .patch = (int)(pursuit->patch - trajectory->patches),
                                            .time = time,
                                            .distance_m = distance_m,
                                            .speed_mps = vec3_length(apart.velocity_mps),
                                            .ship_m = ship_m,
                                            .target_m = vec3_sub(ship_m, apart.position_m)};
}

/* Whether a step could hold a new closest approach, even if the speed doubles within it. */
static bool could_be_closest(const ClosestApproach *closest, State from, State to, int64_t step_us)
{
    const double speed_mps = math_max(vec3_length(from.velocity_mps), vec3_length(to.velocity_mps));
    const double mean_m = (vec3_length(from.position_m) + vec3_length(to.position_m)) / 2;
    return opening(from) < 0 && opening(to) >= 0 &&
           mean_m - speed_mps * time_seconds(step_us) < closest->distance_m;
}

static void find_closest(Trajectory *trajectory, const Pursuit *pursuit)
{
    const Patch *patch = pursuit->patch;
    GameTime end = patch->end_time;
    GameTime time = end - turns_us(patch, &pursuit->ephemeris->bodies, SEARCH_TURNS);
    if (patch->end == PATCH_HORIZON && end - time > LOOKOUT_US)
        end = time + LOOKOUT_US;
    const double least_step_s = math_max(time_seconds(end - time) / SEARCH_STEPS_MAX, 1e-3);
    State apart = apart_at(pursuit, time);
    consider(trajectory, pursuit, apart, time);

    while (time < end) {
        const double step_s = math_max(search_step_s(pursuit, apart, time), least_step_s);
        const GameTime next =
            step_s < time_seconds(end - time) ? time + time_from_seconds(step_s) : end;
        const State next_apart = apart_at(pursuit, next);
        if (could_be_closest(&trajectory->closest, apart, next_apart, next - time)) {
            const GameTime turn =
                turning_time(pursuit, time, opening(apart), next, opening(next_apart));
            consider(trajectory, pursuit, apart_at(pursuit, turn), turn);
        }
        consider(trajectory, pursuit, next_apart, next);
        time = next;
        apart = next_apart;
    }
}

/* One turn, or long enough to be well outside the sphere of influence or the planets. */
static GameTime horizon(const Bodies *bodies, const Coast *coast)
{
    const Body *body = &bodies->at[coast->body];
    const ConicShape shape = conic_shape(coast->state, body->mu_m3ps2);
    const double radius_m = vec3_length(coast->state.position_m);
    double edge_m = INFLUENCE_EXIT_RATIO * body->influence_m;
    if (body->parent == NO_BODY) {
        edge_m = radius_m;
        for (int i = 1; i < bodies->count; i++)
            edge_m = math_max(edge_m, bodies->at[i].mean_distance_m);
        edge_m *= BEYOND_PLANETS;
    }

    double span_s = math_min(shape.closed ? shape.period_s : INFINITY, HORIZON_MAX_S);
    if (!shape.closed || shape.apoapsis_m > edge_m) {
        double out_s = pace_s(coast->state, body->mu_m3ps2);
        while (out_s < span_s &&
               vec3_length(conic_coast(coast->state, body->mu_m3ps2, out_s).position_m) <
                   1.1 * edge_m)
            out_s *= 1.25;
        span_s = math_min(span_s, out_s);
    }
    return coast->time + time_from_seconds(span_s);
}

/* The earliest that is still to come, or -1. */
static int next_node(const Trajectory *trajectory, const ManoeuvreNode *nodes, GameTime now)
{
    int next = -1;
    for (int i = 0; i < trajectory->node_count; i++) {
        const ManoeuvreNode *node = &nodes[i];
        const double size_mps =
            vec3_length((Vec3){node->prograde_mps, node->normal_mps, node->radial_mps});
        if (!trajectory->nodes[i].reached && node->time >= now && time_in_range(node->time) &&
            size_mps < NODE_DELTA_V_MAX_MPS && (next < 0 || node->time < nodes[next].time))
            next = i;
    }
    return next;
}

static PlacedNode burn(Coast *coast, const ManoeuvreNode *node)
{
    const Vec3 position_m = coast->state.position_m, velocity_mps = coast->state.velocity_mps;
    const Quat axes = quat_look(vec3_is_zero(velocity_mps) ? position_m : velocity_mps,
                                vec3_cross(position_m, velocity_mps));
    const Vec3 along_mps = {node->prograde_mps, -node->radial_mps, node->normal_mps};
    const PlacedNode placed = {.reached = true,
                               .body = coast->body,
                               .position_m = position_m,
                               .delta_v_mps = quat_rotate(axes, along_mps),
                               .prograde = quat_rotate(axes, (Vec3){1, 0, 0}),
                               .normal = quat_rotate(axes, (Vec3){0, 0, 1}),
                               .radial = quat_rotate(axes, (Vec3){0, -1, 0})};
    coast->state.velocity_mps = vec3_add(velocity_mps, placed.delta_v_mps);
    return placed;
}

static CoastEnd follow_to_horizon(Ephemeris *ephemeris, Coast *coast)
{
    const Body *body = &ephemeris->bodies.at[coast->body];
    const GameTime until = horizon(&ephemeris->bodies, coast);
    if (body->parent != NO_BODY || until - coast->time <= LOOKOUT_US ||
        conic_shape(coast->state, body->mu_m3ps2).periapsis_m < body_impact_radius(body))
        return rails_follow_conic(ephemeris, coast, until);

    const CoastEnd end = rails_follow_conic(ephemeris, coast, coast->time + LOOKOUT_US);
    if (end == COAST_ARRIVED) {
        coast->state = conic_coast(coast->state, body->mu_m3ps2, time_seconds(until - coast->time));
        coast->time = until;
    }
    return end;
}

/* Moves the coast to the end of its conic, or to a node if there is one. */
static void follow(Ephemeris *ephemeris, Coast *coast, const ManoeuvreNode *node, Patch *patch)
{
    const Bodies *bodies = &ephemeris->bodies;
    *patch = (Patch){.body = coast->body, .start_time = coast->time, .start = coast->state};
    const CoastEnd end = node ? rails_follow_conic(ephemeris, coast, node->time)
                              : follow_to_horizon(ephemeris, coast);
    if (end == COAST_NEW_PARENT)
        patch->end = coast->body == bodies->at[patch->body].parent ? PATCH_LEAVES : PATCH_ENTERS;
    else if (end == COAST_IMPACT)
        patch->end = PATCH_IMPACT;
    else
        patch->end = node ? PATCH_NODE : PATCH_HORIZON;
    patch->next_body = coast->body;
    patch->end_time = coast->time;
    patch->end_position_m = patch_state(patch, bodies, coast->time).position_m;

    State states[PATCH_POINTS];
    trace(patch, bodies, states);
    find_apsides(ephemeris, patch, states);
}

void trajectory_plot(Ephemeris *ephemeris, Coast coast, const ManoeuvreNode *nodes, int node_count,
                     const Waypoint *target, Trajectory *trajectory)
{
    assert(node_count >= 0 && node_count <= NODES_MAX);
    memset(trajectory, 0, sizeof *trajectory);
    trajectory->node_count = node_count;

    while (trajectory->patch_count < PATCHES_MAX) {
        const int next = next_node(trajectory, nodes, coast.time);
        Patch *patch = &trajectory->patches[trajectory->patch_count++];
        follow(ephemeris, &coast, next < 0 ? NULL : &nodes[next], patch);
        if (target)
            find_closest(trajectory, &(Pursuit){ephemeris, patch, target});
        if (patch->end == PATCH_NODE)
            trajectory->nodes[next] = burn(&coast, &nodes[next]);
        if (patch->end == PATCH_IMPACT || patch->end == PATCH_HORIZON)
            return;
    }
}

Coast trajectory_at(const Trajectory *trajectory, const Bodies *bodies, GameTime time)
{
    const Patch *patch = &trajectory->patches[trajectory->patch_count - 1];
    while (patch > trajectory->patches && time < patch->start_time)
        patch--;

    GameTime held = time < patch->start_time ? patch->start_time : time;
    if (held > patch->end_time && patch->end != PATCH_HORIZON)
        held = patch->end_time;
    return (Coast){patch->body, patch_state(patch, bodies, held), held};
}
