#include "core/client/course.h"

#include <string.h>

#include "core/flight/steering.h"
#include "core/math/elementary.h"

/* Thrust counts towards a node from this long before its burn should start. */
#define EARLY_S 60.0

/* A node that is past rides along with the ship, until it has been left alone for this long. */
#define LAPSE_S 300.0

#define FLOWN_MPS 0.5
#define FLOWN_SHARE 0.005

/* Anything above a tide. */
#define THRUST_MPS2 0.02

/* Farther than this from its coast, and than its engines could take it, a ship has been moved. */
#define MOVED_M 2e3

/* So near the end of a burn, what is left swings about too fast to follow. */
#define STEADY_S 0.5

/* The page steers from outside the ship's step, and so more gently than the flight computer. */
#define TURN_SHARE 0.5
#define TURN_SHARE_PER_STEP 0.4

enum { FRESH_TICKS = 10 };

double course_burn_s(const Ship *ship, double delta_v_mps)
{
    const Hull *hull = ship_hull(ship);
    return ship_fuel_for(ship, delta_v_mps) * hull_exhaust_speed(hull) / hull->thrust_n;
}

int course_find_node(const Course *course, uint32_t key)
{
    for (int i = 0; i < course->node_count; i++)
        if (course->nodes[i].key == key)
            return i;
    return -1;
}

void course_remove_node(Course *course, uint32_t key)
{
    const int at = course_find_node(course, key);
    if (at < 0)
        return;
    course->node_count--;
    for (int i = at; i < course->node_count; i++)
        course->nodes[i] = course->nodes[i + 1];
    course->stale = true;
}

uint32_t course_set_node(Course *course, NodeEdit edit)
{
    CourseNode node = {.burn = {0, edit.prograde_mps, edit.normal_mps, edit.radial_mps}};
    node.planned_mps = node_delta_v(&node.burn);
    const double in_s = edit.time_s - time_seconds(course->coast.time);
    const bool room =
        edit.key ? course_find_node(course, edit.key) >= 0 : course->node_count < NODES_MAX;
    if (!room || !(node.planned_mps < NODE_DELTA_V_MAX_MPS) || !(fabs(in_s) < CENTURY_S))
        return 0;

    node.key = edit.key ? edit.key : ++course->last_key;
    node.burn.time = course->coast.time + time_from_seconds(math_max(in_s, 0));
    course_remove_node(course, node.key);
    int at = course->node_count++;
    for (; at > 0 && course->nodes[at - 1].burn.time > node.burn.time; at--)
        course->nodes[at] = course->nodes[at - 1];
    course->nodes[at] = node;
    course->stale = true;
    return node.key;
}

void course_preview(Course *course, const Arc *arc)
{
    course->preview = arc ? *arc : (Arc){0};
    course->stale = true;
}

static GameTime later(GameTime a, GameTime b)
{
    return a > b ? a : b;
}

/* +x is prograde, +y radial in and +z normal. */
static Quat axes_after(State state, double mu_m3ps2, double duration_s)
{
    const State then = conic_coast(state, mu_m3ps2, duration_s);
    return quat_look(then.velocity_mps, vec3_cross(then.position_m, then.velocity_mps));
}

/* For a node so near that the ship stays on one conic until then. */
static Vec3 near_burn(const ManoeuvreNode *burn, State state, double mu_m3ps2, GameTime now)
{
    return quat_rotate(axes_after(state, mu_m3ps2, time_seconds(later(burn->time, now) - now)),
                       (Vec3){burn->prograde_mps, -burn->radial_mps, burn->normal_mps});
}

/* What is left keeps its direction among the stars, though the burn turns the orbit's axes. */
static void take_off_thrust(CourseNode *node, State unburnt, const Coast *ship, double mu_m3ps2)
{
    ManoeuvreNode *burn = &node->burn;
    const double in_s = time_seconds(later(burn->time, ship->time) - ship->time);
    const Vec3 wanted_mps = near_burn(burn, unburnt, mu_m3ps2, ship->time);
    const Vec3 gained_mps = vec3_sub(ship->state.velocity_mps, unburnt.velocity_mps);
    const Vec3 left_mps = quat_rotate(quat_inverse(axes_after(ship->state, mu_m3ps2, in_s)),
                                      vec3_sub(wanted_mps, gained_mps));
    *burn = (ManoeuvreNode){burn->time, left_mps.x, left_mps.z, -left_mps.y};
}

static double start_in_s(const CourseNode *node, const Ship *ship, GameTime now)
{
    return time_seconds(node->burn.time - now) - course_burn_s(ship, node->planned_mps) / 2;
}

static void fly_first_node(Course *course, const Ship *ship, State unburnt, bool thrusting)
{
    CourseNode *node = &course->nodes[0];
    const GameTime now = course->coast.time;
    if (start_in_s(node, ship, now) > EARLY_S || ship->docked)
        thrusting = false;
    else
        take_off_thrust(node, unburnt, &course->coast,
                        course->ephemeris.bodies.at[course->coast.body].mu_m3ps2);
    if (thrusting)
        node->last_thrust = now;

    const bool flown = node->last_thrust != 0 && !thrusting &&
                       node_delta_v(&node->burn) < FLOWN_MPS + FLOWN_SHARE * node->planned_mps;
    if (flown || time_seconds(now - later(node->burn.time, node->last_thrust)) > LAPSE_S)
        course_remove_node(course, node->key);
}

void course_follow(Course *course, Client *client, const Frame *frame)
{
    Space *space = &client->around.space;
    const int body = frame->orbit.parent;
    const Coast before = course->coast;
    course->coast =
        (Coast){body, space_state(space, frame->own_place, body, frame->time), frame->time};
    if (!course->started || course->system_id != frame->system_id) {
        course->started = course->stale = true;
        course->system_id = frame->system_id;
        course->ephemeris = space->ephemeris;
        course->node_count = course->preview.leg_count = 0;
        return;
    }

    const double step_s = time_seconds(frame->time - before.time);
    const State unburnt =
        state_add(conic_coast(before.state, space_body(space, before.body)->mu_m3ps2, step_s),
                  ephemeris_state(&space->ephemeris, before.body, body, frame->time));
    const State gained = state_sub(course->coast.state, unburnt);
    const Plumes *plumes = &frame->ship.plumes;
    const bool thrusting = plumes->main > 0 || !vec3_is_zero(plumes->translation);
    const double reach_m = MOVED_M + frame->ship.max_acceleration_mps2 * step_s * step_s;

    course->stale |= vec3_length(gained.velocity_mps) > THRUST_MPS2 * math_max(step_s, 1);
    if (vec3_length(gained.position_m) > reach_m || client->voyage.stage == STAGE_ON_ARC)
        course->node_count = 0;
    if (course->node_count > 0)
        fly_first_node(course, &client->latest.ship, unburnt, thrusting);
}

static Vec3 leg_point(const Arc *arc, const ArcLeg *leg, const Bodies *bodies, GameTime time)
{
    /* At its very end, the arc is already in the next leg's frame. */
    return time == leg->end ? leg->to.position_m : arc_place(arc, bodies, time).state.position_m;
}

/* Starts with even steps of time, then keeps halving the one that looks longest from the body. */
static void trace_leg(const Arc *arc, const ArcLeg *leg, const Bodies *bodies, ArcTrace *trace)
{
    enum { FIRST_STEPS = 24 };
    Vec3 *points_m = trace->points_m;
    GameTime *times = trace->point_times;
    for (int i = 0; i <= FIRST_STEPS; i++) {
        times[i] = leg->start + (leg->end - leg->start) * i / FIRST_STEPS;
        points_m[i] = leg_point(arc, leg, bodies, times[i]);
    }
    for (int count = FIRST_STEPS + 1; count < PATCH_POINTS; count++) {
        int at = 1;
        double widest = 0;
        for (int i = 1; i < count; i++) {
            const double width = vec3_distance(points_m[i - 1], points_m[i]) /
                                 (vec3_length(points_m[i - 1]) + vec3_length(points_m[i]));
            at = width > widest ? i : at;
            widest = math_max(widest, width);
        }
        memmove(&times[at + 1], &times[at], (size_t)(count - at) * sizeof *times);
        memmove(&points_m[at + 1], &points_m[at], (size_t)(count - at) * sizeof *points_m);
        times[at] = times[at - 1] + (times[at + 1] - times[at - 1]) / 2;
        points_m[at] = leg_point(arc, leg, bodies, times[at]);
    }
}

static void plot_arc(Course *course, const Voyage *voyage)
{
    course->arc = course->preview;
    if (course->arc.leg_count == 0 && voyage_follows_arc(voyage))
        course->arc = voyage->arc;
    for (int i = 0; i < course->arc.leg_count; i++)
        trace_leg(&course->arc, &course->arc.legs[i], &course->ephemeris.bodies,
                  &course->traces[i]);
}

static Waypoint target_waypoint(Space *space, const Frame *frame)
{
    const TargetView *target = &frame->target;
    if (target->kind == TARGET_BODY)
        return trajectory_body_target(target->index);
    if (target->kind == TARGET_STATION)
        return waypoint_of_place(space, (Place){.anchor = anchor_of_station(target->index)},
                                 frame->time);
    const State seen = {target->position, vec3_scale(target->relative_velocity, -1)};
    const Place place = {frame->own_place.anchor, state_add(frame->own_place.state, seen)};
    return waypoint_of_place(space, space_reanchor(space, place, frame->time), frame->time);
}

static void plot_trajectory(Course *course, Client *client, const Frame *frame)
{
    const Target target = {frame->target.kind, frame->target.index};
    const int64_t age_us = frame->time - course->plotted_time;
    if (!course->stale && age_us >= 0 && age_us < FRESH_TICKS * client->around.clock.tick_us &&
        target.kind == course->plotted_target.kind && target.index == course->plotted_target.index)
        return;
    course->stale = false;
    course->plotted_time = frame->time;
    course->plotted_target = target;
    course->rail_node = -1;

    ManoeuvreNode burns[NODES_MAX];
    for (int i = 0; i < course->node_count; i++) {
        burns[i] = course->nodes[i].burn;
        burns[i].time = later(burns[i].time, frame->time);
    }
    const bool aimed = target.kind != TARGET_NONE;
    const Waypoint waypoint = aimed ? target_waypoint(&client->around.space, frame) : (Waypoint){0};
    trajectory_plot(&course->ephemeris, course->coast, burns, course->node_count,
                    aimed ? &waypoint : NULL, &course->trajectory);
    plot_arc(course, &client->voyage);
}

/* The patch that starts once this many nodes are burnt, or else the last. */
static const Patch *patch_after(const Trajectory *trajectory, int burnt)
{
    const Patch *patch = trajectory->patches;
    for (; burnt > 0 && patch < &trajectory->patches[trajectory->patch_count - 1]; patch++)
        burnt -= patch->end == PATCH_NODE;
    return patch;
}

void course_plot(Course *course, Client *client, const Frame *frame, uint32_t rail_key)
{
    plot_trajectory(course, client, frame);
    const int found = course_find_node(course, rail_key), node = found < 0 ? 0 : found;
    if (course->node_count == 0 || node == course->rail_node)
        return;
    course->rail_node = node;
    const Patch *from = patch_after(&course->trajectory, node);
    trajectory_plot(&course->ephemeris, (Coast){from->body, from->start, from->start_time}, NULL, 0,
                    NULL, &course->rail);
}

bool course_next_burn(Course *course, Client *client, const Frame *frame, BurnView *view)
{
    if (course->node_count == 0)
        return false;
    const CourseNode *node = &course->nodes[0];
    const Ship *ship = &client->latest.ship;

    /* Thrust makes the path stale at every frame, so a burn that is due does without it. */
    const bool due = start_in_s(node, ship, frame->time) <= EARLY_S;
    if (!due)
        plot_trajectory(course, client, frame);
    const double mu_m3ps2 = course->ephemeris.bodies.at[course->coast.body].mu_m3ps2;
    const Vec3 direction =
        vec3_unit(due ? near_burn(&node->burn, course->coast.state, mu_m3ps2, frame->time)
                      : course->trajectory.nodes[0].delta_v_mps);
    const Vec3 nose = quat_rotate(frame->ship.attitude, (Vec3){1, 0, 0});
    *view = (BurnView){.key = node->key,
                       .begun = node->last_thrust != 0,
                       .start_in_s = start_in_s(node, ship, frame->time),
                       .burn_s = course_burn_s(ship, node_delta_v(&node->burn)),
                       .left_mps = node_delta_v(&node->burn),
                       .planned_mps = node->planned_mps,
                       .aim_error_rad = math_atan2(vec3_length(vec3_cross(nose, direction)),
                                                   vec3_dot(nose, direction)),
                       .direction = direction};
    return (due || course->trajectory.nodes[0].reached) && node->planned_mps > 0;
}

Vec3 course_turn_to_burn(const Frame *frame, const BurnView *burn, double step_s)
{
    const OwnView *ship = &frame->ship;
    if (ship->plumes.main > 0 && burn->burn_s < STEADY_S)
        return (Vec3){0};
    const Vec3 direction = quat_rotate(quat_inverse(ship->attitude), burn->direction);
    const Vec3 spin_radps = vec3_scale(steering_spin_towards(&ship->hull, direction), TURN_SHARE);
    const double most_radps = TURN_SHARE_PER_STEP * burn->aim_error_rad / math_max(step_s, 1e-3);
    return vec3_scale(vec3_limit(spin_radps, most_radps), 1 / ship->hull.turn_rate_radps);
}
