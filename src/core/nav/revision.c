#include "core/nav/revision.h"

#define ARC_NOTICE_S 60.0
#define ARC_DRIFT_M 3e3

ArcOrder revision_order(const Voyage *voyage, const Ship *ship, const Scene *scene,
                        const Mark *goal)
{
    return (ArcOrder){.from = waypoint_of_place(scene->space, ship->place, scene->time),
                      .to = voyage_waypoint(goal, scene),
                      .earliest = scene->time + time_from_seconds(ARC_NOTICE_S),
                      .depart = voyage->arc_depart,
                      .arrive = voyage->arc_arrive,
                      .standoff_m = goal->kind == TARGET_BODY ? 0 : ARC_STANDOFF_M};
}

/* Each comes when a quarter of the wait, or of the flight, is left. */
void revision_schedule(Voyage *voyage, GameTime now)
{
    const GameTime start = voyage->arc.legs[0].start, end = arc_end(&voyage->arc);
    const int64_t least_us = time_from_seconds(2 * 3600);
    voyage->replan_time = 0;
    if (start - now > 4 * least_us)
        voyage->replan_time = start - (start - now) / 4;
    else if (end - (now > start ? now : start) > 4 * least_us)
        voyage->replan_time = end - (end - (now > start ? now : start)) / 4;
}

static bool has_drifted(const Voyage *voyage, const ArcOrder *order, const Scene *scene)
{
    const ArcLeg *last = &voyage->arc.legs[voyage->arc.leg_count - 1];
    const Place there = {order->to.body,
                         waypoint_state(&order->to, &scene->space->ephemeris, last->end)};
    const State apart =
        space_relative(scene->space, there, (Place){last->body, last->to}, last->end);
    return vec3_length(apart.position_m) > order->standoff_m + ARC_DRIFT_M;
}

/* A revision may spend the reserve, and no more. */
static bool is_worth_taking(const Arc *revised, const Arc *old, const Ship *ship, GameTime now)
{
    const double delta_v_mps = arc_delta_v(revised, now, arc_end(revised));
    const double quoted_mps = arc_delta_v(old, now, arc_end(old));
    return delta_v_mps < quoted_mps * (1 + ARC_RESERVE_SHARE) + DOCKING_RESERVE_MPS / 2 &&
           (ship->docked || delta_v_mps + DOCKING_RESERVE_MPS / 2 < ship_delta_v(ship));
}

void revision_make(Voyage *voyage, const Ship *ship, const Scene *scene)
{
    const Mark goal = voyage_goal_mark(&voyage->goal, scene);
    const bool under_way = voyage->stage == STAGE_ON_ARC;
    if (goal.kind != TARGET_NONE) {
        ArcOrder order = revision_order(voyage, ship, scene, &goal);
        order.depart = under_way ? order.earliest : voyage->arc.legs[0].start;
        order.arrive = arc_end(&voyage->arc);
        Arc arc;
        Problem unused;
        if ((!under_way || has_drifted(voyage, &order, scene)) &&
            arc_plan(&scene->space->ephemeris, &order, ship, &arc, &unused) &&
            is_worth_taking(&arc, &voyage->arc, ship, scene->time)) {
            voyage->arrival += arc_end(&arc) - arc_end(&voyage->arc);
            voyage->arc = arc;
            voyage->stage_end = under_way ? arc_end(&arc) : arc.legs[0].start;
        }
    }
    revision_schedule(voyage, scene->time);
}
