/* What each leg of an arc costs under true gravity, and what it would meet. */
#include "core/nav/arc_legs.h"

#include "core/math/elementary.h"
#include "core/nav/transfer_escape.h"

enum { BURN_SAMPLES = 24, COAST_PARTS = 8, COAST_SAMPLES_MAX = 600 };

/* Between samples of a coast, a ship covers at most this share of its way to another body. */
#define STRIDE 0.3

/* A coast passes another body by at least this much, since it may stray farther there. */
#define BERTH_RADII 1.2
#define BERTH_M 20e3

/* A pass deep in a sphere of influence is refused if holding the path would cost more than this. */
#define DEEP_SHARE 0.2
#define FIGHT_MAX_MPS 300.0

/* Beyond this many radii of a satellite's orbit, all it does is swing its parent about. */
#define FAR_ORBITS 3.0

/* A tide that cannot add up to this is not followed. */
#define NEGLIGIBLE_MPS 2.0

bool arc_refuse_blocked(const Body *body, Problem *problem)
{
    return refuse(problem, "path_blocked", "%s is in the way at those times. Try others.",
                  body->name);
}

static double mass_after(const Ship *ship, double spent_mps)
{
    return ship_mass(ship) - math_min(ship_fuel_for(ship, spent_mps), ship->fuel_kg);
}

double arc_burn_seconds(const Ship *ship, double spent_mps, double delta_v_mps)
{
    const double thrust_n = ARC_THRUST_SHARE * ship_hull(ship)->thrust_n;
    return math_max(delta_v_mps * mass_after(ship, spent_mps) / thrust_n, ARC_BURN_MIN_S);
}

static double nearest_on_line(Vec3 from_m, Vec3 to_m)
{
    const Vec3 path_m = vec3_sub(to_m, from_m);
    const double length_m2 = vec3_dot(path_m, path_m);
    const double share = length_m2 > 0 ? -vec3_dot(from_m, path_m) / length_m2 : 0;
    return vec3_length(vec3_add_scaled(from_m, path_m, math_clamp(share, 0, 1)));
}

double arc_survey_burn(Ephemeris *ephemeris, const Ship *ship, double spent_mps, ArcLeg *leg,
                       int *hit)
{
    Attractors attractors;
    gravity_attractors(&ephemeris->bodies, leg->body, &attractors);
    const double step_s = time_seconds(leg->end - leg->start) / BURN_SAMPLES;
    Vec3 offsets_m[ATTRACTORS_MAX] = {0};
    double most_n = 0, last_mps2 = 0;
    leg->delta_v_mps = 0;

    for (int sample = 0; sample <= BURN_SAMPLES; sample++) {
        const GameTime time = leg->start + (leg->end - leg->start) * sample / BURN_SAMPLES;
        const Vec3 position_m = arc_leg_state(leg, &ephemeris->bodies, time).position_m;
        GravityField field;
        gravity_field(ephemeris, &attractors, time, &field);
        const double thrust_mps2 = vec3_distance(arc_leg_acceleration(leg, time),
                                                 gravity_acceleration(&field, position_m));
        if (sample > 0)
            leg->delta_v_mps += (last_mps2 + thrust_mps2) / 2 * step_s;
        last_mps2 = thrust_mps2;
        most_n = math_max(most_n, thrust_mps2 * mass_after(ship, spent_mps + leg->delta_v_mps));

        for (int i = 0; i < attractors.count; i++) {
            const Vec3 last_m = offsets_m[i];
            offsets_m[i] = vec3_sub(position_m, field.position_m[i]);
            const Body *body = &ephemeris->bodies.at[attractors.body[i]];
            const double safe_m = safe_radius(body, vec3_length(last_m), vec3_length(offsets_m[i]));
            if (sample > 0 && nearest_on_line(last_m, offsets_m[i]) < safe_m)
                *hit = attractors.body[i];
        }
    }
    return most_n / ship_hull(ship)->thrust_n;
}

/* The least and greatest distances of a coast from its body. */
typedef struct {
    double low_m, high_m;
} Band;

static Band band_of(const ArcLeg *leg, double mu_m3ps2)
{
    const ConicShape shape = conic_shape(leg->from, mu_m3ps2);
    const double from_m = vec3_length(leg->from.position_m), to_m = vec3_length(leg->to.position_m);
    const double first_s = seconds_since_periapsis(leg->from, mu_m3ps2);
    const double last_s = first_s + time_seconds(leg->end - leg->start);
    const bool dips = (first_s < 0 && last_s > 0) || (shape.closed && last_s > shape.period_s);
    const bool peaks = shape.closed && last_s > shape.period_s / 2;
    return (Band){dips ? shape.periapsis_m : math_min(from_m, to_m),
                  peaks ? shape.apoapsis_m : math_max(from_m, to_m)};
}

bool arc_coast_is_clear(const Bodies *bodies, const ArcLeg *leg)
{
    const Body *body = &bodies->at[leg->body];
    return band_of(leg, body->mu_m3ps2).low_m >
           safe_radius(body, vec3_length(leg->from.position_m), vec3_length(leg->to.position_m));
}

/* A body that pulls on a coast, and that its conic leaves out. */
typedef struct {
    int index;
    const Body *body;
    double mu_m3ps2;
    bool satellite; /* Of the leg's body. */
} Disturber;

typedef struct {
    double tide_mps2, distance_m;
    double stride_s; /* How soon to look again. */
} Glance;

static Vec3 pull_towards(Vec3 offset_m, double mu_m3ps2)
{
    const double distance_m = vec3_length(offset_m);
    return vec3_scale(offset_m, mu_m3ps2 / (distance_m * distance_m * distance_m));
}

/* One body from another. A long coast would meet a new segment of the ephemeris at every glance,
 * and fitting one costs seven times as much as two of these. */
static Vec3 offset_once(const Bodies *bodies, int body, int centre, GameTime time)
{
    Vec3 offset_m = {0};
    while (body != centre) {
        int *later = body > centre ? &body : &centre;
        offset_m = vec3_add_scaled(offset_m, body_position_once(&bodies->at[*later], time),
                                   later == &body ? 1 : -1);
        *later = bodies->at[*later].parent;
    }
    return offset_m;
}

static Glance glance(const Bodies *bodies, const ArcLeg *leg, const Disturber *other, GameTime time)
{
    const State ship = arc_leg_state(leg, bodies, time);
    const double radius_m = vec3_length(ship.position_m), orbit_m = other->body->mean_distance_m;
    const double mu_m3ps2 = bodies->at[leg->body].mu_m3ps2;
    const double speed_mps = math_max(vec3_length(ship.velocity_mps), sqrt(mu_m3ps2 / radius_m));

    if (other->satellite && radius_m > FAR_ORBITS * orbit_m) {
        const double swing_mps = other->mu_m3ps2 / sqrt(mu_m3ps2 * orbit_m);
        const bool fought = swing_mps > ARC_DEADBAND_MAX_MPS / 2;
        return (Glance){fought ? other->mu_m3ps2 / (orbit_m * orbit_m) : 0, radius_m - orbit_m,
                        STRIDE * radius_m / speed_mps};
    }

    const Vec3 body_m = offset_once(bodies, other->index, leg->body, time);
    const State body = {
        body_m, vec3_sub(offset_once(bodies, other->index, leg->body, time + US_PER_S), body_m)};
    const State apart = state_sub(body, ship);
    const double distance_m = vec3_length(apart.position_m);

    /* Their speed apart, and what the leg's body can add to it while they close. */
    const double closing_mps =
        vec3_length(apart.velocity_mps) + speed_mps * math_min(STRIDE * distance_m / radius_m, 1);
    return (Glance){vec3_distance(pull_towards(apart.position_m, other->mu_m3ps2),
                                  pull_towards(body.position_m, other->mu_m3ps2)),
                    distance_m, STRIDE * distance_m / closing_mps};
}

/* Adds up the cost of one body's tide in each part of a coast. Fails if that body is in the way. */
static bool follow(const Bodies *bodies, const ArcLeg *leg, const Disturber *other,
                   double parts_mps[COAST_PARTS])
{
    const double span_s = time_seconds(leg->end - leg->start);
    const double berth_m = BERTH_RADII * body_impact_radius(other->body) + BERTH_M;
    Glance last = glance(bodies, leg, other, leg->start);
    const double first_m = last.distance_m;
    double done_s = 0, cost_mps = 0, nearest_m = first_m;

    for (int sample = 0; done_s < span_s; sample++) {
        if (sample == COAST_SAMPLES_MAX)
            return false; /* It lingers so near that it cannot be shown to be clear. */
        const double step_s = math_min(last.stride_s, span_s / COAST_PARTS);
        const double next_s = math_min(done_s + step_s, span_s);
        const Glance next = glance(bodies, leg, other, leg->start + time_from_seconds(next_s));
        const double step_mps = sqrt(last.tide_mps2 * next.tide_mps2) * (next_s - done_s);
        parts_mps[(int)math_min(COAST_PARTS * (done_s + next_s) / (2 * span_s), COAST_PARTS - 1)] +=
            step_mps;
        cost_mps += step_mps;
        nearest_m = math_min(nearest_m, next.distance_m);
        if (other->satellite && nearest_m < berth_m)
            return false;
        done_s = next_s;
        last = next;
    }

    const bool passes = other->satellite && nearest_m < math_min(first_m, last.distance_m);
    return !passes || nearest_m > DEEP_SHARE * other->body->influence_m || cost_mps < FIGHT_MAX_MPS;
}

/* Whether a satellite's orbit keeps so far from the coast that there is no need to find it. */
static bool is_negligible(const ArcLeg *leg, Band band, const Disturber *other)
{
    /* The margin covers perturbations, which carry Luna 3% past its mean ellipse. */
    const double orbit_m = other->body->mean_distance_m;
    const double stray_m = orbit_m * (other->body->eccentricity + 0.05);
    const double gap_m = math_max(orbit_m - band.high_m, band.low_m - orbit_m) - stray_m;
    const double reach_m = math_min(gap_m, orbit_m);
    return gap_m > other->body->influence_m + body_impact_radius(other->body) + BERTH_M &&
           other->mu_m3ps2 / (reach_m * reach_m) * time_seconds(leg->end - leg->start) <
               NEGLIGIBLE_MPS;
}

int arc_survey_coast(const Bodies *bodies, ArcLeg *leg)
{
    const Band band = band_of(leg, bodies->at[leg->body].mu_m3ps2);
    Attractors attractors;
    gravity_attractors(bodies, leg->body, &attractors);

    /* Tides that act together point different ways, so their squares are added. */
    double squares_m2ps2[COAST_PARTS] = {0};
    for (int i = 1; i < attractors.count; i++) {
        const Body *body = &bodies->at[attractors.body[i]];
        const Disturber other = {attractors.body[i], body, attractors.mu_m3ps2[i],
                                 body->parent == leg->body};
        if (other.satellite && is_negligible(leg, band, &other))
            continue;
        double parts_mps[COAST_PARTS] = {0};
        if (!follow(bodies, leg, &other, parts_mps))
            return other.index;
        for (int part = 0; part < COAST_PARTS; part++)
            squares_m2ps2[part] += parts_mps[part] * parts_mps[part];
    }
    leg->delta_v_mps = 0;
    for (int part = 0; part < COAST_PARTS; part++)
        leg->delta_v_mps += sqrt(squares_m2ps2[part]);
    return NO_BODY;
}
