/* Izzo's method ("Revisiting Lambert's problem", 2015), in Lancaster and Blanchard's variables.
 *
 * The triangle of the centre and both positions comes down to one number, lambda, and each conic
 * through them to another, x: an ellipse between -1 and 1, and a hyperbola above. The time of
 * flight T(x) is nearly straight on logarithmic axes, so a good guess needs two or three steps. */
#include "core/orbit/lambert.h"

#include "core/math/elementary.h"

enum { STEPS_MAX = 60, SERIES_TERMS = 10 };

/* Below this sine, rounding decides the plane of two positions more than they do. */
#define IN_LINE_SINE 1e-11

/* Where the series is good to the last bit, and the closed form is starting to cancel. */
#define SERIES_REACH 0.02

/* This near a parabola, the formulas for T's derivatives are 0 / 0. */
#define NEAR_PARABOLA 1e-4

typedef struct {
    double lambda;
    double chord_share; /* 1 - lambda², without the cancellation. */
    double turns_rad;   /* Pi for each revolution. */
} Curve;

/* T and its first three derivatives. */
typedef struct {
    double time, slope, bend, twist;
} Flight;

static double y_of(const Curve *curve, double x)
{
    return sqrt(curve->chord_share + curve->lambda * curve->lambda * x * x);
}

/* Battin's form, with the hypergeometric function F(3, 1; 5/2; z). */
static double time_by_series(double lambda, double eta, double z)
{
    double sum = 1;
    for (int k = SERIES_TERMS - 1; k >= 0; k--)
        sum = 1 + sum * z * ((3.0 + k) / (2.5 + k));
    return eta * (2.0 / 3 * eta * eta * sum + 2 * lambda);
}

static double time_of(const Curve *curve, double x, double y)
{
    const double lambda = curve->lambda, binding = (1 - x) * (1 + x);

    /* y - lambda x and lambda y - x, as quotients where they would cancel. */
    const bool alike = lambda * x > 0;
    const double eta = alike ? curve->chord_share / (y + lambda * x) : y - lambda * x;
    const double z = (1 - lambda - x * eta) / 2;
    if (curve->turns_rad == 0 && fabs(z) < SERIES_REACH && x > 0)
        return time_by_series(lambda, eta, z);

    const double squares = lambda * lambda - x * x * (1 + lambda * lambda);
    const double rest = alike ? curve->chord_share * squares / (lambda * y + x) : lambda * y - x;
    const double root = sqrt(fabs(binding));
    const double angle = binding > 0 ? math_atan2(eta * root, 1 - 2 * z) : math_asinh(eta * root);
    return ((angle + curve->turns_rad) / root + rest) / binding;
}

static Flight flight_at(const Curve *curve, double x)
{
    const double y = y_of(curve, x), time = time_of(curve, x, y), binding = (1 - x) * (1 + x);
    const double square = curve->lambda * curve->lambda, cube = square * curve->lambda;
    if (curve->turns_rad == 0 && fabs(1 - x) < NEAR_PARABOLA)
        return (Flight){.time = time, .slope = -0.4 * (1 - square * cube)};

    const double per_y = 1 / y, per_binding = 1 / binding;
    const double pinch = 2 * curve->chord_share * cube * per_y * per_y * per_y;
    const double slope = (3 * time * x - 2 + 2 * cube * x * per_y) * per_binding;
    const double bend = (3 * time + 5 * x * slope + pinch) * per_binding;
    const double twist =
        (7 * x * bend + 8 * slope - 3 * pinch * square * x * per_y * per_y) * per_binding;
    return (Flight){time, slope, bend, twist};
}

/* Where a root is known to lie. T falls through it, or rises. */
typedef struct {
    double low, high;
    bool rising;
} Bracket;

/* Householder's steps, with halving in place of any that leaves the bracket. NaN if it fails. */
static double find_x(const Curve *curve, double time, double x, Bracket bracket)
{
    for (int i = 0; i < STEPS_MAX; i++) {
        if (!(x > bracket.low && x < bracket.high))
            x = isinf(bracket.high) ? 2 * bracket.low + 2 : (bracket.low + bracket.high) / 2;
        const Flight at = flight_at(curve, x);
        const double late = at.time - time, slope2 = at.slope * at.slope;
        const double step = late * (slope2 - late * at.bend / 2) /
                            (at.slope * (slope2 - late * at.bend) + at.twist * late * late / 6);

        /* A step leaves the fourth power of the error, unless it lacks the higher derivatives. */
        const double near = at.bend == 0 ? 1e-12 : 1e-5;
        if (fabs(late) <= near * time && fabs(step) <= near * (1 + fabs(x)))
            return x - step;
        if (fabs(late) <= 1e-15 * time)
            return x;
        *((late > 0) == bracket.rising ? &bracket.high : &bracket.low) = x;
        x -= step;
    }
    return NAN;
}

static double two_thirds_power(double value)
{
    return math_cbrt(value * value);
}

/* T(0), less the revolutions: the time on the ellipse of least energy. */
static double least_energy_time(const Curve *curve)
{
    const double sine = sqrt(curve->chord_share);
    return math_atan2(sine, curve->lambda) + curve->lambda * sine;
}

static double direct_x(const Curve *curve, double time)
{
    const double square = curve->lambda * curve->lambda, cube = square * curve->lambda;
    const double slow = least_energy_time(curve), parabolic = 2.0 / 3 * (1 - cube);

    /* The middle guess is linear in 1 / T, and meets the other two at x = 0 and x = 1. */
    double guess = parabolic * (slow - time) / (time * (slow - parabolic));
    if (time > slow)
        guess = two_thirds_power(slow / time) - 1;
    if (time < parabolic)
        guess = 1 + 2.5 * parabolic * (parabolic - time) / (time * (1 - square * cube));
    return find_x(curve, time, guess, (Bracket){-1, INFINITY, false});
}

/* With revolutions T has one minimum. Halley's steps go towards it until they find an x that is
 * quick enough, which lies between the two roots. NaN if there is none. */
static double dividing_x(const Curve *curve, double time)
{
    if (time < curve->turns_rad)
        return NAN;
    if (time > curve->turns_rad + least_energy_time(curve))
        return 0;

    double low = 0, high = 1, x = 0.1;
    for (int i = 0; i < STEPS_MAX; i++) {
        const Flight at = flight_at(curve, x);
        if (at.time <= time)
            return x;
        const double step = at.slope * at.bend / (at.bend * at.bend - at.slope * at.twist / 2);
        if (fabs(step) < 1e-9)
            break;
        *(at.slope > 0 ? &high : &low) = x;
        x = x - step > low && x - step < high ? x - step : (low + high) / 2;
    }
    return NAN;
}

static bool find_both_x(const Curve *curve, double time, double x[2])
{
    const double divide = dividing_x(curve, time);
    if (isnan(divide))
        return false;
    const double left = two_thirds_power((curve->turns_rad + PI) / (8 * time));
    const double right = two_thirds_power(8 * time / curve->turns_rad);
    x[0] = find_x(curve, time, (left - 1) / (left + 1), (Bracket){-1, divide, false});
    x[1] = find_x(curve, time, (right - 1) / (right + 1), (Bracket){divide, 1, true});
    return true;
}

/* The normal nearest the pole of a plane that holds this direction. */
static Vec3 fallback_normal(Vec3 direction, Vec3 pole)
{
    Vec3 onward = vec3_cross(vec3_unit(pole), direction);
    if (vec3_length(onward) < IN_LINE_SINE)
        onward = vec3_cross(fabs(direction.x) < 0.5 ? (Vec3){1, 0, 0} : (Vec3){0, 1, 0}, direction);
    return vec3_unit(vec3_cross(direction, onward));
}

static bool is_positive(double value)
{
    return value > 0 && isfinite(value);
}

LambertResult lambert_solve(const LambertProblem *problem, LambertSolution solutions[2])
{
    const double from_m = vec3_length(problem->from_m), to_m = vec3_length(problem->to_m);
    if (!is_positive(from_m) || !is_positive(to_m) || !is_positive(problem->duration_s) ||
        !is_positive(problem->mu_m3ps2) || problem->revolutions < 0)
        return LAMBERT_BAD_FIGURES;
    const double chord_m = vec3_distance(problem->from_m, problem->to_m);
    const double half_perimeter_m = (from_m + to_m + chord_m) / 2;
    if (chord_m <= 1e-14 * half_perimeter_m)
        return LAMBERT_SAME_PLACE;

    const Vec3 first = vec3_scale(problem->from_m, 1 / from_m);
    const Vec3 last = vec3_scale(problem->to_m, 1 / to_m);
    const Vec3 across = vec3_cross(first, last);
    const double sine = vec3_length(across);
    const bool in_line = sine < IN_LINE_SINE;
    if (in_line && vec3_dot(first, last) > 0 && problem->revolutions > 0)
        return LAMBERT_THROUGH_CENTRE;
    const double way = !in_line && vec3_dot(across, problem->pole) < 0 ? -1 : 1;
    const Vec3 normal =
        in_line ? fallback_normal(first, problem->pole) : vec3_scale(across, way / sine);

    /* The sum and difference of the directions give the half angle, even at 0 and 180 degrees. */
    const double mean_m = sqrt(from_m * to_m);
    const Curve curve = {way * mean_m * vec3_length(vec3_add(first, last)) / (2 * half_perimeter_m),
                         chord_m / half_perimeter_m, PI * problem->revolutions};
    const double gamma = sqrt(problem->mu_m3ps2 * half_perimeter_m / 2);
    const double time = 2 * gamma * problem->duration_s / (half_perimeter_m * half_perimeter_m);

    double x[2] = {0};
    if (problem->revolutions == 0)
        x[0] = direct_x(&curve, time);
    else if (!find_both_x(&curve, time, x))
        return LAMBERT_TOO_SOON;

    const double rho = (from_m - to_m) / chord_m;
    const double sigma = mean_m * vec3_distance(first, last) / chord_m;
    for (int i = 0; i < lambert_solution_count(problem->revolutions); i++) {
        const double y = y_of(&curve, x[i]);
        const double less = curve.lambda * y - x[i], more = rho * (curve.lambda * y + x[i]);
        const Vec3 momentum = vec3_scale(normal, gamma * sigma * (y + curve.lambda * x[i]));
        const Vec3 from =
            vec3_add_scaled(vec3_cross(momentum, first), first, gamma * (less - more));
        const Vec3 to = vec3_add_scaled(vec3_cross(momentum, last), last, -gamma * (less + more));
        solutions[i] = (LambertSolution){vec3_scale(from, 1 / from_m), vec3_scale(to, 1 / to_m)};
        if (!isfinite(vec3_dot(solutions[i].from_mps, solutions[i].to_mps)))
            return LAMBERT_NOT_CONVERGED;
    }
    return LAMBERT_OK;
}

const char *lambert_result_text(LambertResult result)
{
    switch (result) {
    case LAMBERT_OK:
        return "there is a solution";
    case LAMBERT_BAD_FIGURES:
        return "the time of flight, mu and both distances from the centre must be above zero";
    case LAMBERT_SAME_PLACE:
        return "the two positions are the same, so they fix no orbit";
    case LAMBERT_THROUGH_CENTRE:
        return "the positions are 0 degrees apart, so a revolution would pass through the centre";
    case LAMBERT_TOO_SOON:
        return "the time of flight is too short for that many revolutions";
    default:
        return "the figures are too extreme to solve";
    }
}
