#include "core/orbit/rails.h"

#include "core/math/elementary.h"
#include "core/orbit/gravity.h"

/* Steps shrink towards an event, and this is how closely they find it. */
#define SHORTEST_STEP_S 0.05

/* Years of an orbit that keeps grazing a moon's must not stall the server. Past this many steps
 * the rest of the coast is one conic. */
enum { STEPS_MAX = 200000 };

/* The least time in which a gap can close, from a given speed and under a given acceleration. */
static double time_to_close(double gap_m, double speed_mps, double acceleration_mps2)
{
    return 2 * gap_m / (speed_mps + sqrt(speed_mps * speed_mps + 2 * acceleration_mps2 * gap_m));
}

/* A moon too small for a sphere of influence above its ground can still be hit. */
static double capture_radius(const Body *body)
{
    return math_max(body->influence_m, body_impact_radius(body));
}

static bool can_meet(const ConicShape *shape, const Body *child)
{
    /* The margin covers perturbations, which carry Luna 3% past its mean ellipse. */
    const double reach_m =
        child->mean_distance_m * (child->eccentricity + 0.05) + capture_radius(child);
    return shape->periapsis_m < child->mean_distance_m + reach_m &&
           (!shape->closed || shape->apoapsis_m > child->mean_distance_m - reach_m);
}

/* What limits the next step. */
typedef struct {
    double safe_s;
    int entered; /* A body whose frame the ship now belongs in, or NO_BODY. */
} Outlook;

static Outlook look_ahead(Ephemeris *ephemeris, const Coast *coast, const ConicShape *shape)
{
    const Bodies *bodies = &ephemeris->bodies;
    const Body *body = &bodies->at[coast->body];
    const double radius_m = vec3_length(coast->state.position_m);
    const double speed_mps = vec3_length(coast->state.velocity_mps);
    const double floor_m = body_impact_radius(body);
    const double exit_m = body->influence_m * INFLUENCE_EXIT_RATIO;

    /* The bound on gravity holds while the ship stays outside half its present radius. */
    const double lowest_m = math_max(radius_m / 2, math_max(floor_m, shape->periapsis_m));
    const double gravity_mps2 = body->mu_m3ps2 / (lowest_m * lowest_m);
    const double valid_s = time_to_close(radius_m / 2, speed_mps, gravity_mps2);

    double safe_s = INFINITY;
    if (shape->periapsis_m < floor_m)
        safe_s = time_to_close(radius_m - floor_m, speed_mps, gravity_mps2);
    if (body->parent != NO_BODY && (!shape->closed || shape->apoapsis_m > exit_m)) {
        if (radius_m > exit_m)
            return (Outlook){.entered = body->parent};
        safe_s = math_min(safe_s, time_to_close(exit_m - radius_m, speed_mps, gravity_mps2));
    }

    for (int i = coast->body + 1; i < bodies->count; i++) {
        const Body *child = &bodies->at[i];
        if (child->parent != coast->body || !can_meet(shape, child))
            continue;
        const State apart = state_sub(coast->state, ephemeris_local(ephemeris, i, coast->time));
        const double gap_m = vec3_length(apart.position_m) - capture_radius(child);
        if (gap_m < 0)
            return (Outlook){.entered = i};
        const double nearest_m = child->mean_distance_m * (0.95 - child->eccentricity);
        const double both_mps2 = gravity_mps2 + body->mu_m3ps2 / (nearest_m * nearest_m);
        safe_s = math_min(safe_s, time_to_close(gap_m, vec3_length(apart.velocity_mps), both_mps2));
    }
    return (Outlook){isinf(safe_s) ? safe_s : math_min(safe_s, valid_s), NO_BODY};
}

static CoastEnd follow_conic(Ephemeris *ephemeris, Coast *coast, GameTime until, int *steps)
{
    const Body *body = &ephemeris->bodies.at[coast->body];
    const ConicShape shape = conic_shape(coast->state, body->mu_m3ps2);
    const Coast start = *coast;

    for (;; ++*steps) {
        if (vec3_length(coast->state.position_m) <= body_impact_radius(body))
            return COAST_IMPACT;
        if (coast->time >= until)
            return COAST_ARRIVED;

        Outlook outlook = {INFINITY, NO_BODY};
        if (*steps < STEPS_MAX)
            outlook = look_ahead(ephemeris, coast, &shape);
        if (outlook.entered != NO_BODY) {
            const State old = ephemeris_state(ephemeris, coast->body, outlook.entered, coast->time);
            coast->state = state_add(coast->state, old);
            coast->body = outlook.entered;
            ++*steps;
            return COAST_NEW_PARENT;
        }

        const double step_s = math_max(outlook.safe_s, SHORTEST_STEP_S);
        const bool last = step_s >= time_seconds(until - coast->time);
        coast->time = last ? until : coast->time + time_from_seconds(step_s);
        /* Always from the start, so that rounding does not pile up. */
        coast->state =
            conic_coast(start.state, body->mu_m3ps2, time_seconds(coast->time - start.time));
    }
}

CoastEnd rails_follow_conic(Ephemeris *ephemeris, Coast *coast, GameTime until)
{
    int steps = 0;
    return follow_conic(ephemeris, coast, until, &steps);
}

CoastEnd rails_coast(Ephemeris *ephemeris, Coast *coast, GameTime until)
{
    int steps = 0;
    CoastEnd end = COAST_NEW_PARENT;
    while (end == COAST_NEW_PARENT)
        end = follow_conic(ephemeris, coast, until, &steps);
    return end;
}
