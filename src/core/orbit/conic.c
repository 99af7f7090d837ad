/* One set of formulas serves every conic, in the universal anomaly s, where ds = dt / r.
 *
 * Both s and time count from periapsis rather than from the given state. Kepler's equation is then
 * a sum of terms of one sign, so nothing cancels however fast or close the pass, and it is convex,
 * so Newton's method cannot miss. */
#include "core/orbit/conic.h"

#include "core/math/elementary.h"
#include "core/math/quat.h"

enum { NEWTON_STEPS_MAX = 20, STUMPFF_TERMS = 13 };

typedef struct {
    double mu_m3ps2;
    double mu_e_m3ps2;    /* mu × eccentricity */
    double binding_m2ps2; /* mu / semi-major axis: positive for an ellipse. */
    double momentum_m2ps; /* Angular, per kilogram. */
    double periapsis_m;
    Vec3 x_axis, y_axis; /* Towards periapsis, and the way it moves there. */
} Conic;

/* Stumpff's functions times powers of s. With no binding energy they are 1, s, s²/2 and s³/6. */
typedef struct {
    double g0, g1, g2, g3;
} Universal;

/* On an ellipse, s must be within half an orbit of periapsis. */
static Universal universal(const Conic *conic, double s)
{
    const double z = conic->binding_m2ps2 * s * s;
    double c2 = 1, c3 = 1;
    if (z > -PI * PI) {
        for (int k = STUMPFF_TERMS; k > 0; k--) {
            c2 = 1 - c2 * (z / ((2 * k + 1) * (2 * k + 2)));
            c3 = 1 - c3 * (z / ((2 * k + 2) * (2 * k + 3)));
        }
        c2 /= 2;
        c3 /= 6;
    } else {
        const double angle = sqrt(-z), growth = math_exp(angle);
        c2 = (1 - (growth + 1 / growth) / 2) / z;
        c3 = (1 - (growth - 1 / growth) / (2 * angle)) / z;
    }
    return (Universal){1 - z * c2, s * (1 - z * c3), s * s * c2, s * s * s * c3};
}

static double radius_m(const Conic *conic, Universal at)
{
    return conic->periapsis_m + conic->mu_e_m3ps2 * at.g2;
}

static double since_periapsis_s(const Conic *conic, double s, Universal at)
{
    return conic->periapsis_m * s + conic->mu_e_m3ps2 * at.g3;
}

static Vec3 in_plane(const Conic *conic, double x, double y)
{
    return vec3_add_scaled(vec3_scale(conic->x_axis, x), conic->y_axis, y);
}

static State state_at(const Conic *conic, double s)
{
    const Universal at = universal(conic, s);
    const double mu = conic->mu_m3ps2, momentum = conic->momentum_m2ps;
    const double distance_m = radius_m(conic, at);

    /* A straight fall turns back at the centre, where it has no one velocity. */
    const double per_m = distance_m > 0 ? 1 / distance_m : 0;
    return (State){in_plane(conic, conic->periapsis_m - mu * at.g2, momentum * at.g1),
                   in_plane(conic, -mu * at.g1 * per_m, momentum * at.g0 * per_m)};
}

/* The anomaly at a distance, given position · velocity there. */
static double anomaly_at(const Conic *conic, double distance_m, double climb_m2ps)
{
    const double binding = conic->binding_m2ps2, root = sqrt(fabs(binding));
    if (binding > 0)
        return math_atan2(climb_m2ps * root, conic->mu_m3ps2 - binding * distance_m) / root;
    if (binding < 0)
        return math_asinh(climb_m2ps * root / conic->mu_e_m3ps2) / root;
    return climb_m2ps / conic->mu_m3ps2;
}

/* The size and shape of the conic through a state, without its axes. */
static Conic measure(State state, double mu_m3ps2)
{
    const Vec3 position = state.position_m, velocity = state.velocity_mps;
    const double distance_m = vec3_length(position), climb = vec3_dot(position, velocity);
    const double binding = 2 * mu_m3ps2 / distance_m - vec3_dot(velocity, velocity);
    const double momentum = vec3_length(vec3_cross(position, velocity));

    /* Two forms of one thing, each a sum of squares on its own side of the parabola. */
    const double excess = mu_m3ps2 - binding * distance_m;
    const double mu_e = sqrt(binding > 0 ? excess * excess + binding * climb * climb
                                         : mu_m3ps2 * mu_m3ps2 - binding * momentum * momentum);
    return (Conic){.mu_m3ps2 = mu_m3ps2,
                   .mu_e_m3ps2 = mu_e,
                   .binding_m2ps2 = binding,
                   .momentum_m2ps = momentum,
                   .periapsis_m = momentum * momentum / (mu_m3ps2 + mu_e)};
}

/* Sets the axes by turning back from the state, and returns its anomaly. A circle's periapsis
 * is rounding noise, but this way the axes and the anomaly agree about it. */
static double orient(Conic *conic, State state)
{
    const Vec3 position = state.position_m, velocity = state.velocity_mps;
    const double s = anomaly_at(conic, vec3_length(position), vec3_dot(position, velocity));

    conic->x_axis = (Vec3){1, 0, 0};
    conic->y_axis = (Vec3){0, 1, 0};
    const Vec3 flat = vec3_unit(state_at(conic, s).position_m);

    const Vec3 outward = vec3_unit(position);
    const Vec3 onward = vec3_unit(vec3_cross(vec3_cross(position, velocity), outward));
    conic->x_axis = vec3_add_scaled(vec3_scale(outward, flat.x), onward, -flat.y);
    conic->y_axis = vec3_add_scaled(vec3_scale(outward, flat.y), onward, flat.x);
    return s;
}

static double period_s(const Conic *conic)
{
    return TAU * conic->mu_m3ps2 / (conic->binding_m2ps2 * sqrt(conic->binding_m2ps2));
}

/* The same point of a cycle, within half a cycle of zero. */
static double wrap(double value, double cycle)
{
    const double rest = fmod(value, cycle);
    return fabs(rest) > cycle / 2 ? rest - copysign(cycle, rest) : rest;
}

/* An anomaly that is not short of the one reached time_s > 0 after periapsis, and is near it. */
static double anomaly_bound(const Conic *conic, double time_s)
{
    const double binding = conic->binding_m2ps2, root = sqrt(fabs(binding));

    /* Either term of Kepler's equation gives one alone, since g3 is at least s³/π². */
    const double bound =
        math_min(time_s / conic->periapsis_m, math_cbrt(PI * PI * time_s / conic->mu_e_m3ps2));
    if (binding == 0)
        return bound;
    if (binding > 0)
        return math_min(bound, PI / root);
    const double climb_m2ps = conic->mu_m3ps2 * bound - binding * time_s;
    return math_min(bound, anomaly_at(conic, 0, climb_m2ps));
}

/* Solves Kepler's equation for the anomaly at a time from periapsis. */
static double anomaly_after(const Conic *conic, double time_s)
{
    const double nearest_s = conic->binding_m2ps2 > 0 ? wrap(time_s, period_s(conic)) : time_s;
    if (nearest_s == 0)
        return 0;

    double s = anomaly_bound(conic, fabs(nearest_s));
    for (int i = 0; i < NEWTON_STEPS_MAX; i++) {
        const Universal at = universal(conic, s);
        const double late_s = since_periapsis_s(conic, s, at) - fabs(nearest_s);
        const double step = late_s / radius_m(conic, at);
        s -= step;
        if (fabs(step) <= 1e-9 * s) /* The next would be its square. */
            break;
    }
    return copysign(s, nearest_s);
}

static ConicShape shape_of(const Conic *conic)
{
    ConicShape shape = {.closed = conic->binding_m2ps2 > 0,
                        .eccentricity = conic->mu_e_m3ps2 / conic->mu_m3ps2,
                        .periapsis_m = conic->periapsis_m};
    if (shape.closed) {
        shape.semi_major_axis_m = conic->mu_m3ps2 / conic->binding_m2ps2;
        shape.apoapsis_m = shape.semi_major_axis_m * (1 + shape.eccentricity);
        shape.period_s = period_s(conic);
    }
    return shape;
}

ConicShape conic_shape(State state, double mu_m3ps2)
{
    const Conic conic = measure(state, mu_m3ps2);
    const Vec3 normal = vec3_cross(state.position_m, state.velocity_mps);
    ConicShape shape = shape_of(&conic);
    if (!vec3_is_zero(normal))
        shape.inclination_rad = math_atan2(vec3_length((Vec3){normal.x, normal.y, 0}), normal.z);
    return shape;
}

State conic_from_elements(const Elements *elements, double mean_motion_radps)
{
    const Vec3 x = {1, 0, 0}, y = {0, 1, 0}, z = {0, 0, 1};
    const Quat plane = quat_multiply(quat_from_axis_angle(z, elements->node_rad),
                                     quat_from_axis_angle(x, elements->inclination_rad));
    const Quat axes = quat_multiply(plane, quat_from_axis_angle(z, elements->periapsis_rad));

    /* In units that make the semi-major axis and mu 1, time is the mean anomaly. */
    const double e = elements->eccentricity, size_m = elements->semi_major_axis_m;
    const Conic conic = {.mu_m3ps2 = 1,
                         .mu_e_m3ps2 = e,
                         .binding_m2ps2 = 1,
                         .momentum_m2ps = sqrt((1 - e) * (1 + e)),
                         .periapsis_m = 1 - e,
                         .x_axis = quat_rotate(axes, x),
                         .y_axis = quat_rotate(axes, y)};
    const State unit = state_at(&conic, anomaly_after(&conic, elements->mean_anomaly_rad));
    return (State){vec3_scale(unit.position_m, size_m),
                   vec3_scale(unit.velocity_mps, size_m * mean_motion_radps)};
}

static bool feels_gravity(State state, double mu_m3ps2)
{
    return mu_m3ps2 > 0 && vec3_length(state.position_m) > 0;
}

State conic_coast(State from, double mu_m3ps2, double duration_s)
{
    if (duration_s == 0 || !feels_gravity(from, mu_m3ps2))
        return (State){vec3_add_scaled(from.position_m, from.velocity_mps, duration_s),
                       from.velocity_mps};

    Conic conic = measure(from, mu_m3ps2);
    const double s = orient(&conic, from);
    const double start_s = since_periapsis_s(&conic, s, universal(&conic, s));
    return state_at(&conic, anomaly_after(&conic, start_s + duration_s));
}

static void trace_ellipse(const Conic *conic, double start, Vec3 *points_m, int count)
{
    const double cycle = TAU / sqrt(conic->binding_m2ps2);
    for (int i = 0; i < count; i++)
        points_m[i] = state_at(conic, wrap(start + cycle * i / (count - 1), cycle)).position_m;
}

/* The point nearest the anomaly `through` moves onto it, so that the line meets the ship. */
static void trace_arc(const Conic *conic, double through, double edge_m, Vec3 *points_m, int count)
{
    const double climb_squared = (2 * conic->mu_m3ps2 - conic->binding_m2ps2 * edge_m) * edge_m -
                                 conic->momentum_m2ps * conic->momentum_m2ps;
    const double edge = anomaly_at(conic, edge_m, sqrt(math_max(climb_squared, 0)));
    const double step = 2 * edge / (count - 1);
    const double nearest = math_clamp(round((through + edge) / step), 1, count - 2);
    for (int i = 0; i < count; i++) {
        const bool is_nearest = i > 0 && i == nearest;
        points_m[i] = state_at(conic, is_nearest ? through : step * i - edge).position_m;
    }
}

void conic_trace(State state, double mu_m3ps2, double max_radius_m, Vec3 *points_m, int count)
{
    if (!feels_gravity(state, mu_m3ps2)) {
        for (int i = 0; i < count; i++)
            points_m[i] = state.position_m;
        return;
    }

    Conic conic = measure(state, mu_m3ps2);
    const double s = orient(&conic, state);
    const ConicShape shape = shape_of(&conic);
    const double edge_m = math_max(max_radius_m, vec3_length(state.position_m));

    /* The margin keeps a circle at the edge whole, whichever way it rounds. */
    if (shape.closed && shape.apoapsis_m <= edge_m * (1 + 1e-12))
        trace_ellipse(&conic, s, points_m, count);
    else
        trace_arc(&conic, s, edge_m, points_m, count);
}
