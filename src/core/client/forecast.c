#include "core/client/forecast.h"

#include "core/math/elementary.h"

/* Nearer to a circle than this share of their radius, apsides are only clutter. */
#define ROUND_SHARE 1e-3

/* A path with no nodes shows its closest approach only if that gains this much on the range. */
#define APPROACH_SHARE 0.8

static Coast ship_at(const Course *course, GameTime time)
{
    const Bodies *bodies = &course->ephemeris.bodies;
    const Arc *arc = &course->arc;
    if (arc->leg_count == 0 || time < arc->legs[0].start)
        return trajectory_at(&course->trajectory, bodies, time);
    const ArcLeg *last = &arc->legs[arc->leg_count - 1];
    if (time >= last->end)
        return (Coast){
            last->body,
            conic_coast(last->to, bodies->at[last->body].mu_m3ps2, time_seconds(time - last->end)),
            time};
    const Place place = arc_place(arc, bodies, time);
    return (Coast){place.anchor, place.state, time};
}

/* Moves what the map draws. Stations go by their waypoints, and other ships cannot be foreseen. */
static void move_on(Forecast *forecast, Space *space, Coast ship, GameTime time)
{
    Frame *frame = &forecast->frame;
    Ephemeris *ephemeris = &forecast->ephemeris;
    for (int i = 0; i < frame->body_count; i++) {
        const State seen = state_sub(ephemeris_state(ephemeris, i, ship.body, time), ship.state);
        BodyView *view = &frame->bodies[i];
        view->position = seen.position_m;
        view->velocity = seen.velocity_mps;
        view->attitude = body_attitude(space_body(space, i), time);
        view->distance_m = vec3_length(seen.position_m);
    }
    for (int i = 0; i < frame->station_count; i++) {
        const Waypoint waypoint =
            waypoint_of_place(space, (Place){.anchor = anchor_of_station(i)}, frame->time);
        const State local = waypoint_state(&waypoint, ephemeris, time);
        StationView *view = &frame->stations[i];
        view->position = vec3_add(frame->bodies[waypoint.body].position, local.position_m);
        view->velocity = vec3_add(frame->bodies[waypoint.body].velocity, local.velocity_mps);
        view->approach.distance_m = vec3_length(view->position);
    }
    frame->ship_count = 0;
    if (frame->target.kind == TARGET_SHIP)
        frame->target = (TargetView){.kind = TARGET_NONE, .index = -1};
    frame->orbit.parent = ship.body;
    frame->orbit.prograde = vec3_unit(ship.state.velocity_mps);
    frame->time = time;
    frame->time_s = time_seconds(time);
    frame->unix_ms = (double)time_to_unix_us(time) / 1000;
}

/* Follows one path from leg to leg, keeping where each body is to be drawn. */
typedef struct {
    Forecast *forecast;
    int focus_body, body, met_body;
    bool haunted; /* Whether it leaves ghosts of the bodies that it meets. */
    Vec3 origins[BODIES_MAX];
} Walk;

static Walk start_walk(Forecast *forecast, int focus_body, bool haunted)
{
    Walk walk = {forecast, focus_body, forecast->frame.orbit.parent, NO_BODY, .haunted = haunted};
    for (int i = 0; i < forecast->frame.body_count; i++)
        walk.origins[i] = forecast->frame.bodies[i].position;
    return walk;
}

static void add_ghost(CourseView *view, int body, Vec3 position, GameTime time)
{
    if (view->ghost_count < (int)COUNT_OF(view->ghosts))
        view->ghosts[view->ghost_count++] = (GhostView){body, position, time_seconds(time)};
}

static void walk_to(Walk *walk, int body, GameTime crossing, GameTime encounter)
{
    Ephemeris *ephemeris = &walk->forecast->ephemeris;
    const int common = waypoint_common_body(&ephemeris->bodies, &(Waypoint){.body = walk->body},
                                            &(Waypoint){.body = body});
    const int moved = body == common ? walk->body : body;
    const GameTime time = body == common ? crossing : encounter;
    walk->body = body;
    if (moved == common)
        return;

    /* A body that is flown past has one ghost, at the encounter. */
    const bool passed = moved == walk->met_body;
    walk->met_body = moved == body ? body : NO_BODY;
    if (passed || (moved == body && body == walk->focus_body))
        return;
    walk->origins[moved] =
        vec3_add(walk->origins[common], ephemeris_state(ephemeris, moved, common, time).position_m);
    if (walk->haunted)
        add_ghost(&walk->forecast->course, moved, walk->origins[moved], time);
}

static LegView *add_leg(const Walk *walk, LegKind kind, const Vec3 points_m[PATCH_POINTS],
                        const GameTime times[PATCH_POINTS])
{
    CourseView *view = &walk->forecast->course;
    LegView *leg = &view->legs[view->leg_count++];
    *leg = (LegView){kind, walk->body, walk->origins[walk->body], .nearest_m = INFINITY,
                     .point_count = PATCH_POINTS};
    for (int i = 0; i < PATCH_POINTS; i++) {
        leg->points[i] = (PathPoint){vec3_add(leg->origin, points_m[i]), time_seconds(times[i])};
        leg->nearest_m = math_min(leg->nearest_m, vec3_length(points_m[i]));
        leg->farthest_m = math_max(leg->farthest_m, vec3_length(points_m[i]));
    }
    return leg;
}

/* On the last leg. */
static MilestoneView *add_milestone(CourseView *view, MilestoneKind kind, Vec3 local_m,
                                    GameTime time)
{
    const LegView *leg = &view->legs[view->leg_count - 1];
    MilestoneView *milestone = &view->milestones[view->milestone_count++];
    *milestone = (MilestoneView){kind, view->leg_count - 1, leg->body,
                                 vec3_add(leg->origin, local_m), .time_s = time_seconds(time)};
    return milestone;
}

static void mark_patch(CourseView *view, const Patch *patch, bool round)
{
    const PatchApsis *low = &patch->periapsis, *high = &patch->apoapsis;
    if (low->found && !round)
        add_milestone(view, MILESTONE_PERIAPSIS, low->position_m, low->time)->distance_m =
            low->altitude_m;
    if (high->found && !round)
        add_milestone(view, MILESTONE_APOAPSIS, high->position_m, high->time)->distance_m =
            high->altitude_m;
    if (patch->end == PATCH_ENTERS)
        add_milestone(view, MILESTONE_ENTERS, patch->end_position_m, patch->end_time)->body =
            patch->next_body;
    if (patch->end == PATCH_LEAVES || patch->end == PATCH_IMPACT)
        add_milestone(view, patch->end == PATCH_LEAVES ? MILESTONE_LEAVES : MILESTONE_IMPACT,
                      patch->end_position_m, patch->end_time);
}

/* Returns NULL for a patch that is over by the time shown. */
static LegView *add_patch(Walk *walk, const Trajectory *trajectory, int index, LegKind kind)
{
    const Patch *patch = &trajectory->patches[index];
    if (patch->end_time < walk->forecast->frame.time && index + 1 < trajectory->patch_count)
        return NULL;
    walk_to(walk, patch->body, patch->start_time,
            patch->periapsis.found ? patch->periapsis.time : patch->end_time);
    LegView *leg = add_leg(walk, kind, patch->points_m, patch->point_times);
    const double mu_m3ps2 = walk->forecast->ephemeris.bodies.at[patch->body].mu_m3ps2;
    leg->turn_s = conic_shape(patch->start, mu_m3ps2).period_s;
    leg->falls = patch->end == PATCH_IMPACT;
    return leg;
}

static void mark_closest(CourseView *view, const Course *course, const Frame *now)
{
    const ClosestApproach *closest = &course->trajectory.closest;
    const LegView *leg = &view->legs[view->leg_count - 1];
    const bool is_body = now->target.kind == TARGET_BODY;
    if ((is_body && now->target.index == leg->body) || closest->time == course->plotted_time ||
        (course->node_count == 0 && closest->distance_m > APPROACH_SHARE * now->target.range_m))
        return;
    MilestoneView *milestone =
        add_milestone(view, MILESTONE_CLOSEST, closest->ship_m, closest->time);
    milestone->distance_m = closest->distance_m;
    milestone->speed_mps = closest->speed_mps;
    add_ghost(view, NO_BODY, vec3_add(leg->origin, closest->target_m), closest->time);
}

static void view_trajectory(Forecast *forecast, const Course *course, const Frame *now,
                            int focus_body)
{
    const Trajectory *trajectory = &course->trajectory;
    CourseView *view = &forecast->course;
    Walk walk = start_walk(forecast, focus_body, true);
    int burnt = 0;
    for (int i = 0; i < trajectory->patch_count; i++) {
        const Patch *patch = &trajectory->patches[i];
        const LegView *leg = add_patch(&walk, trajectory, i, burnt > 0 ? LEG_PLANNED : LEG_COAST);
        burnt += patch->end == PATCH_NODE;
        if (!leg)
            continue;
        mark_patch(view, patch, leg->farthest_m - leg->nearest_m < ROUND_SHARE * leg->nearest_m);
        if (trajectory->closest.found && trajectory->closest.patch == i)
            mark_closest(view, course, now);
        if (patch->end != PATCH_NODE)
            continue;

        const PlacedNode *placed = &trajectory->nodes[burnt - 1];
        NodeView *node = &view->nodes[burnt - 1];
        node->placed = true;
        node->turn_s = leg->turn_s;
        node->position = vec3_add(leg->origin, placed->position_m);
        node->prograde = placed->prograde;
        node->normal = placed->normal;
        node->radial = placed->radial;
        if (burnt - 1 != course->rail_node)
            continue;

        /* The rail's earlier patches are the path's own, which are drawn already. */
        Walk rail = walk;
        rail.haunted = false;
        for (int r = 0; r < course->rail.patch_count; r++)
            if (course->rail.patches[r].start_time >= patch->start_time - US_PER_S)
                add_patch(&rail, &course->rail, r, LEG_RAIL);
    }
    view->end_s = time_seconds(trajectory->patches[trajectory->patch_count - 1].end_time);
}

/* When the arc is done with the body of this leg: at its nearest, if it stops there. */
static GameTime last_time_at_body(const Arc *arc, int index)
{
    while (index + 1 < arc->leg_count && arc->legs[index + 1].body == arc->legs[index].body)
        index++;
    return arc->legs[index].end;
}

/* Seen from the body that the arc crosses to, it sets out from where the ship's own body will be.
 */
static void set_out_from_ghost(Walk *walk, const Arc *arc)
{
    const int focus = walk->focus_body;
    int out = 0;
    while (out < arc->leg_count && arc->legs[out].body > focus) /* Parents come first. */
        out++;
    if (out == arc->leg_count || arc->legs[out].body != focus)
        return;
    for (int i = 0; i < out; i++) {
        const int body = arc->legs[i].body;
        const State then =
            ephemeris_state(&walk->forecast->ephemeris, body, focus, arc->legs[out].start);
        walk->origins[body] = vec3_add(walk->origins[focus], then.position_m);
    }
}

static void view_arc(Forecast *forecast, const Course *course, int focus_body)
{
    const Arc *arc = &course->arc;
    CourseView *view = &forecast->course;
    Walk walk = start_walk(forecast, focus_body, true);
    if (arc->leg_count > 0 && forecast->frame.time < arc->legs[0].start)
        set_out_from_ghost(&walk, arc);
    for (int i = 0; i < arc->leg_count; i++) {
        const ArcLeg *leg = &arc->legs[i];
        view->end_s = time_seconds(leg->end);
        if (leg->end < forecast->frame.time)
            continue;
        walk_to(&walk, leg->body, leg->start, last_time_at_body(arc, i));
        add_leg(&walk, leg->powered ? LEG_BURN : LEG_ARC, course->traces[i].points_m,
                course->traces[i].point_times);
        if (leg->powered)
            add_milestone(view, MILESTONE_BURN, leg->from.position_m, leg->start)->speed_mps =
                leg->delta_v_mps;
    }
}

void forecast_build(Forecast *forecast, Course *course, Client *client, const Frame *now,
                    ForecastRequest request)
{
    if (!forecast->started || forecast->frame.system_id != now->system_id)
        forecast->ephemeris = course->ephemeris;
    forecast->started = true;
    forecast->frame = *now;
    course_plot(course, client, now, request.selected_key);

    if (request.ahead_s > 0) {
        const GameTime time = now->time + time_from_seconds(math_min(request.ahead_s, CENTURY_S));
        if (time_in_range(time))
            move_on(forecast, &client->around.space, ship_at(course, time), time);
    }

    CourseView *view = &forecast->course;
    view->leg_count = view->milestone_count = view->ghost_count = 0;
    view->node_count = course->node_count;
    view->has_room = course->node_count < NODES_MAX;
    for (int i = 0; i < course->node_count; i++) {
        const ManoeuvreNode *burn = &course->nodes[i].burn;
        view->nodes[i] =
            (NodeView){.figures = {course->nodes[i].key, time_seconds(burn->time),
                                   burn->prograde_mps, burn->normal_mps, burn->radial_mps},
                       .delta_v_mps = node_delta_v(burn),
                       .burn_s = course_burn_s(&client->latest.ship, node_delta_v(burn))};
    }
    if (course->arc.leg_count == 0 || forecast->frame.time < course->arc.legs[0].start)
        view_trajectory(forecast, course, now, request.focus_body);
    view_arc(forecast, course, request.focus_body);
}

int forecast_orbit_path(Forecast *forecast, Target of, Vec3 points_m[PATH_POINTS])
{
    const Frame *frame = &forecast->frame;
    const Body *bodies = forecast->ephemeris.bodies.at;
    const bool is_body = of.kind == TARGET_BODY && of.index > 0 && of.index < frame->body_count;
    if (!is_body && (of.kind != TARGET_STATION || of.index < 0 || of.index >= frame->station_count))
        return NO_BODY;

    const int parent = is_body ? bodies[of.index].parent : frame->stations[of.index].parent;
    const State seen =
        is_body ? (State){frame->bodies[of.index].position, frame->bodies[of.index].velocity}
                : (State){frame->stations[of.index].position, frame->stations[of.index].velocity};
    const State local =
        state_sub(seen, (State){frame->bodies[parent].position, frame->bodies[parent].velocity});
    conic_trace(local, bodies[parent].mu_m3ps2 + (is_body ? bodies[of.index].mu_m3ps2 : 0),
                math_max(bodies[parent].influence_m, 1.05 * vec3_length(local.position_m)),
                points_m, PATH_POINTS);
    return parent;
}
