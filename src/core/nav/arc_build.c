/* Builds the arc for two given times. Each burn is centred on the instant of the impulse that it
 * replaces, so the impulses move as the burns grow, until both settle. */
#include "core/nav/arc_legs.h"

#include "core/math/elementary.h"
#include "core/nav/transfer_patch.h"

enum { SIZINGS_MAX = 6 };

_Static_assert(CONICS_MAX + ENDS <= ARC_LEGS_MAX, "An arc holds every conic and both burns.");

/* Several times as long as any tank lasts. */
#define BURN_MAX_S (DAY_S / 4)

/* Sizing stops when no burn changes by more than this share. */
#define SIZING_PRECISION 2e-3

/* In a deep well a longer burn may be no easier. It is flown if it needs no more than this. */
#define THRUST_SHARE_MAX 0.92

typedef struct {
    Ephemeris *ephemeris;
    const ArcOrder *order;
    GameTime depart, arrive;
    double burns_s[ENDS];
    int64_t lead_us; /* How far ahead of `to` the arc ends. */
    TransferEnd ends[ENDS];
    Sketch sketch;
} Build;

static State target_state(const Build *build, GameTime time)
{
    return waypoint_state(&build->order->to, build->ephemeris, time + build->lead_us);
}

static bool refuse_haste(Problem *problem)
{
    return refuse(problem, "no_transfer",
                  "The engine cannot make both burns in that time. Allow a longer flight.");
}

static bool sketch_impulses(Build *build, Problem *problem)
{
    const double burning_s = build->burns_s[LEAVING] + build->burns_s[ARRIVING];
    if (!(burning_s + ARC_TURN_S < time_seconds(build->arrive - build->depart)))
        return refuse_haste(problem);
    if (burning_s > BURN_MAX_S)
        return refuse(problem, "no_transfer",
                      "At those times it needs far more than any tank holds.");

    const ArcOrder *order = build->order;
    const int common = waypoint_common_body(&build->ephemeris->bodies, &order->from, &order->to);
    const GameTime first = build->depart + time_from_seconds(build->burns_s[LEAVING] / 2);
    const GameTime last = build->arrive - time_from_seconds(build->burns_s[ARRIVING] / 2);
    TransferEnd *ends = build->ends;
    ends[LEAVING] = transfer_end(build->ephemeris, &order->from, common, LEAVING, first);
    ends[ARRIVING] = transfer_end(build->ephemeris, &order->to, common, ARRIVING, last);
    ends[ARRIVING].orbits[0] = state_with_clock(target_state(build, last), -1);
    ends[LEAVING].turn_s = ends[ARRIVING].turn_s = 0;

    transfer_sketch(&build->ephemeris->bodies, &ends[LEAVING], &ends[ARRIVING], SKETCH_EVERY,
                    &build->sketch);
    return isfinite(build->sketch.delta_v_mps) || transfer_refuse(build->sketch.blocked, problem);
}

/* The ship stops short of its target, on whichever side it comes from, and so never crosses it. */
static void choose_side(Build *build)
{
    const Vec3 backwards_mps = build->ends[ARRIVING].orbits[0].velocity_mps;
    const bool overtakes = vec3_dot(build->sketch.ends[ARRIVING].excess_mps[0], backwards_mps) > 0;
    const double lead_s = build->order->standoff_m / math_max(vec3_length(backwards_mps), 1);
    build->lead_us = time_from_seconds(overtakes ? -lead_s : lead_s);
}

static State in_frame(const Build *build, State state, int body, int frame, GameTime time)
{
    return state_add(state, ephemeris_state(build->ephemeris, body, frame, time));
}

/* A burn may outlast a small moon's sphere of influence, and then takes its conic's place. */
static void lay_legs(const Build *build, const Patches *patches, Arc *arc)
{
    const GameTime first = build->depart + time_from_seconds(build->burns_s[LEAVING]);
    const GameTime last = build->arrive - time_from_seconds(build->burns_s[ARRIVING]);
    *arc = (Arc){.leg_count = 1};
    for (int i = 0; i < patches->count; i++) {
        const PatchedConic *conic = &patches->conics[i];
        ArcLeg leg = {.body = conic->body,
                      .start = conic->start > first ? conic->start : first,
                      .end = conic->end < last ? conic->end : last};
        if (leg.end <= leg.start)
            continue;
        const double mu_m3ps2 = build->ephemeris->bodies.at[leg.body].mu_m3ps2;
        leg.from = conic_coast(conic->from, mu_m3ps2, time_seconds(leg.start - conic->start));
        leg.to = conic_coast(leg.from, mu_m3ps2, time_seconds(leg.end - leg.start));
        arc->legs[arc->leg_count++] = leg;
    }

    const ArcOrder *order = build->order;
    const ArcLeg *after = &arc->legs[1], *before = &arc->legs[arc->leg_count - 1];
    const State start = waypoint_state(&order->from, build->ephemeris, build->depart);
    const State end = target_state(build, build->arrive);
    arc->legs[0] =
        (ArcLeg){.body = after->body,
                 .powered = true,
                 .start = build->depart,
                 .end = first,
                 .from = in_frame(build, start, order->from.body, after->body, build->depart),
                 .to = after->from};
    arc->legs[arc->leg_count++] =
        (ArcLeg){.body = before->body,
                 .powered = true,
                 .start = last,
                 .end = build->arrive,
                 .from = before->to,
                 .to = in_frame(build, end, order->to.body, before->body, build->arrive)};
}

static bool check_coasts(const Bodies *bodies, const Arc *arc, Problem *problem)
{
    for (int i = 1; i < arc->leg_count - 1; i++)
        if (!arc_coast_is_clear(bodies, &arc->legs[i]))
            return arc_refuse_blocked(&bodies->at[arc->legs[i].body], problem);
    return true;
}

bool arc_build(Ephemeris *ephemeris, const ArcOrder *order, const Ship *ship,
               const GameTime times[ENDS], const double guesses_s[ENDS], Arc *arc, Problem *problem)
{
    Build build = {.ephemeris = ephemeris,
                   .order = order,
                   .depart = times[LEAVING],
                   .arrive = times[ARRIVING],
                   .burns_s = {guesses_s[LEAVING], guesses_s[ARRIVING]}};
    if (!sketch_impulses(&build, problem))
        return false;
    choose_side(&build);
    double spent_mps = 0;
    for (int side = 0; side < ENDS; side++) {
        const double burn_mps = build.sketch.ends[side].burn_mps;
        build.burns_s[side] = arc_burn_seconds(ship, spent_mps, burn_mps);
        spent_mps += burn_mps;
    }

    int hit = NO_BODY;
    double hardest = 0, change = 1;
    for (int sizing = 0; sizing < SIZINGS_MAX && change > SIZING_PRECISION; sizing++) {
        Patches patches;
        if (!sketch_impulses(&build, problem))
            return false;
        if (!transfer_patch(ephemeris, build.ends, &build.sketch, &patches))
            return transfer_refuse(false, problem);
        lay_legs(&build, &patches, arc);

        hit = NO_BODY;
        hardest = change = spent_mps = 0;
        for (int side = 0; side < ENDS; side++) {
            ArcLeg *leg = &arc->legs[side == LEAVING ? 0 : arc->leg_count - 1];
            const double share = arc_survey_burn(ephemeris, ship, spent_mps, leg, &hit);
            const double burn_s =
                math_max(build.burns_s[side] * share / ARC_THRUST_SHARE, ARC_BURN_MIN_S);
            hardest = math_max(hardest, share);
            change = math_max(change, fabs(burn_s / build.burns_s[side] - 1));
            build.burns_s[side] = burn_s;
            spent_mps += leg->delta_v_mps;
        }
    }
    if (hit != NO_BODY)
        return arc_refuse_blocked(&ephemeris->bodies.at[hit], problem);
    if (hardest > THRUST_SHARE_MAX)
        return refuse_haste(problem);
    return check_coasts(&ephemeris->bodies, arc, problem);
}
