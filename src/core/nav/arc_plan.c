/* Chooses the times of an arc: those ordered, those that suit the phases of its low orbits, and if
 * neither comes near the porkchop's price, a few more on either side. */
#include "core/nav/arc_legs.h"

#include "core/base/memory.h"
#include "core/math/elementary.h"

enum { PHASE_SAMPLES = 24, PHASE_HALVINGS = 5, BURN_SAMPLES = 10 };

/* Following the coasts is the slow part, and a plan is made within a tick. */
enum { SURVEYS_MAX = 3 };

/* Waiting for a phase takes no more than this share of a flight. */
#define WAIT_SHARE_MAX 0.4

/* A phase is chosen on a sketch, so its burn must keep this share of its height, to be safe. */
#define HEIGHT_KEPT 0.8

/* Other times must save this share, so that planning an arc again leaves it as it was. */
#define WORTH_MOVING 0.02

/* An arc this much dearer than its sketch has met with something that other times may avoid. */
#define DISAPPOINTING 1.15

/* A first burn below this share of the whole is a correction, and is not put off. */
#define CORRECTION_SHARE 0.1

/* Shifts of the departure and the arrival, in steps of a whole low orbit or else of NUDGE_RAD. */
static const int NUDGES[][ENDS] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {3, 3}, {0, -3}};
#define NUDGE_RAD 0.07
#define NUDGE_SHARE_MAX 0.03 /* Of the flight. */
#define NUDGE_MAX_S (DAY_S / 4)

typedef struct {
    Ephemeris *ephemeris;
    const ArcOrder *order;
    const Ship *ship;
    GameTime soonest;
    TransferEnd ends[ENDS];
    Sketch sketch;
    double spent_mps[ENDS], burns_s[ENDS]; /* By the sketch: before each burn, and its length. */

    double burns_mps; /* Of the best arc; infinite until there is one. */
    int surveys;
    Arc *best;
    Problem *problem;
} Planner;

static double burns_of(const Arc *arc)
{
    return arc->legs[0].delta_v_mps + arc->legs[arc->leg_count - 1].delta_v_mps;
}

static bool is_fair(const Planner *planner, const Arc *arc)
{
    return burns_of(arc) < DISAPPOINTING * planner->sketch.delta_v_mps;
}

static bool is_correction(const Arc *arc)
{
    return arc->legs[0].delta_v_mps < CORRECTION_SHARE * burns_of(arc);
}

static bool build(const Planner *planner, const GameTime times[ENDS], Arc *arc)
{
    return times[LEAVING] >= planner->soonest &&
           arc_build(planner->ephemeris, planner->order, planner->ship, times, planner->burns_s,
                     arc, planner->problem);
}

/* Surveys an arc that would be the best, and keeps it if it is clear. */
static void offer(Planner *planner, Arc *arc)
{
    if (burns_of(arc) >= (1 - WORTH_MOVING) * planner->burns_mps)
        return;
    planner->surveys++;
    for (int i = 1; i < arc->leg_count - 1; i++) {
        const int hit = arc_survey_coast(&planner->ephemeris->bodies, &arc->legs[i]);
        if (hit != NO_BODY) {
            arc_refuse_blocked(&planner->ephemeris->bodies.at[hit], planner->problem);
            return;
        }
    }
    planner->burns_mps = burns_of(arc);
    *planner->best = *arc;
}

/* The delta-v of a burn near one body alone. Infinite if it dips: a long burn from a low orbit
 * starts out pointing at the ground, unless it waits until after the best phase for an impulse. */
static double lone_burn_mps(const Body *body, const ArcLeg *leg)
{
    const double impact_m = body_impact_radius(body), span_s = time_seconds(leg->end);
    const double floor_m = impact_m + HEIGHT_KEPT * (vec3_length(leg->from.position_m) - impact_m);
    double sum_mps = 0;
    for (int i = 0; i < BURN_SAMPLES; i++) {
        const double done = (i + 0.5) / BURN_SAMPLES;
        const Vec3 position_m = state_interpolate(leg->from, leg->to, span_s, done).position_m;
        const double radius_m = vec3_length(position_m);
        if (radius_m < floor_m)
            return INFINITY;
        const Vec3 thrust_mps2 =
            vec3_add_scaled(arc_leg_acceleration(leg, time_from_seconds(done * span_s)), position_m,
                            body->mu_m3ps2 / (radius_m * radius_m * radius_m));
        sum_mps += vec3_length(thrust_mps2) * span_s / BURN_SAMPLES;
    }
    return sum_mps;
}

/* The burn at one end if its outer edge were `shift_s` from the time ordered. A delay counts for a
 * little, so that a ship just too late for the best phase does not wait for the next. */
static double phase_cost(const Planner *planner, int side, double shift_s)
{
    const TransferEnd *end = &planner->ends[side];
    const Body *body = &planner->ephemeris->bodies.at[end->bodies[0]];
    ArcLeg leg = {.from = conic_coast(end->orbits[0], body->mu_m3ps2, end->clock * shift_s)};

    /* The second pass has the burn's length at this phase. */
    double burn_s = planner->burns_s[side], cost_mps = INFINITY;
    for (int pass = 0; pass < 2; pass++) {
        State impulse = conic_coast(leg.from, body->mu_m3ps2, burn_s / 2);
        Vec3 change_mps;
        Sense sense;
        if (!transfer_leave(body, impulse, planner->sketch.ends[side].excess_mps[1], &change_mps,
                            &sense))
            return INFINITY;
        impulse.velocity_mps = vec3_add(impulse.velocity_mps, change_mps);
        leg.to = conic_coast(impulse, body->mu_m3ps2, burn_s / 2);
        leg.end = time_from_seconds(burn_s);
        cost_mps = lone_burn_mps(body, &leg);
        if (isinf(cost_mps))
            break;
        burn_s = arc_burn_seconds(planner->ship, planner->spent_mps[side], cost_mps);
    }
    return cost_mps * (1 + WORTH_MOVING * fabs(shift_s) / end->turn_s);
}

static GameTime best_phase(const Planner *planner, int side, double flight_s)
{
    const TransferEnd *end = &planner->ends[side];
    if (end->turn_s == 0)
        return end->time;
    const double span_s = math_min(end->turn_s, WAIT_SHARE_MAX * flight_s);
    const double first_s = math_max(-span_s / 2, time_seconds(planner->soonest - end->time));

    double best_s = 0, least_mps = INFINITY, step_s = span_s / PHASE_SAMPLES;
    for (int i = 0; i <= PHASE_SAMPLES + 2 * PHASE_HALVINGS; i++) {
        double shift_s = first_s + i * step_s;
        if (i > PHASE_SAMPLES) {
            step_s *= i % 2 == 1 ? 0.5 : -1;
            shift_s = math_clamp(best_s + step_s, first_s, first_s + span_s);
        }
        const double cost_mps = phase_cost(planner, side, shift_s);
        if (cost_mps < least_mps) {
            least_mps = cost_mps;
            best_s = shift_s;
        }
    }
    const GameTime time = end->time + time_from_seconds(best_s);
    return time > planner->soonest ? time : planner->soonest;
}

static int64_t nudge_us(const TransferEnd *end, double flight_s)
{
    const State orbit = end->orbits[0];
    const double radian_s = vec3_length(orbit.position_m) / vec3_length(orbit.velocity_mps);
    const double most_s = math_min(NUDGE_SHARE_MAX * flight_s, NUDGE_MAX_S);
    const bool whole = end->turn_s > 0 && end->turn_s < most_s;
    return time_from_seconds(whole ? end->turn_s : math_min(NUDGE_RAD * radian_s, most_s));
}

static bool is_content(const Planner *planner)
{
    return isfinite(planner->burns_mps) &&
           (is_fair(planner, planner->best) || is_correction(planner->best));
}

static void try_nudges(Planner *planner, const GameTime around[ENDS], double flight_s)
{
    for (size_t i = 0; i < COUNT_OF(NUDGES); i++) {
        if (is_content(planner) || planner->surveys >= SURVEYS_MAX)
            return;
        GameTime times[ENDS];
        for (int side = 0; side < ENDS; side++)
            times[side] = around[side] + NUDGES[i][side] * nudge_us(&planner->ends[side], flight_s);
        Arc arc;
        if (build(planner, times, &arc))
            offer(planner, &arc);
    }
}

bool arc_plan(Ephemeris *ephemeris, const ArcOrder *order, const Ship *ship, Arc *arc,
              Problem *problem)
{
    if (!transfer_check_times(order->depart, order->arrive, problem))
        return false;
    if (order->earliest >= order->arrive)
        return refuse(problem, "reversed_dates", "That arrival time has already passed.");

    Planner planner = {.ephemeris = ephemeris,
                       .order = order,
                       .ship = ship,
                       .soonest = order->earliest + time_from_seconds(ARC_TURN_S),
                       .burns_mps = INFINITY,
                       .best = arc,
                       .problem = problem};
    const GameTime ordered[ENDS] = {
        order->depart > planner.soonest ? order->depart : planner.soonest, order->arrive};
    const double flight_s = time_seconds(ordered[ARRIVING] - ordered[LEAVING]);
    const int common = waypoint_common_body(&ephemeris->bodies, &order->from, &order->to);
    for (int side = 0; side < ENDS; side++)
        planner.ends[side] = transfer_end(ephemeris, side == LEAVING ? &order->from : &order->to,
                                          common, side, ordered[side]);
    transfer_sketch(&ephemeris->bodies, &planner.ends[LEAVING], &planner.ends[ARRIVING],
                    SKETCH_EVERY, &planner.sketch);
    if (isinf(planner.sketch.delta_v_mps))
        return transfer_refuse(planner.sketch.blocked, problem);

    planner.spent_mps[ARRIVING] = planner.sketch.ends[LEAVING].burn_mps;
    for (int side = 0; side < ENDS; side++)
        planner.burns_s[side] =
            arc_burn_seconds(ship, planner.spent_mps[side], planner.sketch.ends[side].burn_mps);

    Arc as_ordered, as_phased;
    const bool has_ordered = build(&planner, ordered, &as_ordered);
    if (has_ordered && order->depart <= order->earliest && is_correction(&as_ordered) &&
        is_fair(&planner, &as_ordered))
        offer(&planner, &as_ordered);
    if (isfinite(planner.burns_mps))
        return true;

    const GameTime phased[ENDS] = {best_phase(&planner, LEAVING, flight_s),
                                   best_phase(&planner, ARRIVING, flight_s)};
    const bool moved = phased[LEAVING] != ordered[LEAVING] || phased[ARRIVING] != ordered[ARRIVING];
    const bool has_phased = moved && build(&planner, phased, &as_phased);
    if (has_phased &&
        (!has_ordered || burns_of(&as_phased) < (1 - WORTH_MOVING) * burns_of(&as_ordered)))
        offer(&planner, &as_phased);
    if (has_ordered)
        offer(&planner, &as_ordered);
    try_nudges(&planner, phased, flight_s);
    return isfinite(planner.burns_mps);
}
