#include "core/nav/transfer_escape.h"

#include "core/math/elementary.h"
#include "core/orbit/gravity.h"

enum { SLANT_STEPS_MAX = 30, PHASE_STEPS = 2 };

/* The sine of the shallowest crossing of the edge, from the vertical, that is worth following. */
#define SLANT_MAX 0.95

/* Far more than a ship strays from its path near a body. */
#define CLEARANCE_M 20e3

/* Let theta be the angle from the start to the final velocity v, and alpha the small one from the
 * point on the edge R to it. The eccentricity vector there, put into the conic's equation at the
 * start r, gives a quadratic in the angular momentum h = R v sin alpha:
 *
 *     h² / r - h sin theta (v - mu / R v) - mu (1 - cos theta cos alpha) = 0 */
bool escape_solve(Vec3 start_m, Vec3 edge_mps, double edge_m, double mu_m3ps2, bool long_way,
                  Escape *escape)
{
    const double radius_m = vec3_length(start_m), speed_mps = vec3_length(edge_mps);
    const Vec3 outward = vec3_scale(start_m, 1 / radius_m);
    const Vec3 heading = vec3_scale(edge_mps, 1 / speed_mps);
    const Vec3 across = vec3_cross(outward, heading), apart = vec3_sub(outward, heading);
    const double sine = long_way ? -vec3_length(across) : vec3_length(across);
    const double versine = vec3_dot(apart, apart) / 2, cosine = 1 - versine;
    if (!(fabs(sine) > 0) || radius_m >= edge_m)
        return false;

    const double per_momentum = 1 / (edge_m * speed_mps);
    const double linear = sine * (speed_mps - mu_m3ps2 * per_momentum);
    double momentum = 0, sin_alpha = 0, cos_alpha = 1;
    for (int i = 0; i < SLANT_STEPS_MAX; i++) {
        const double quadratic =
            1 / radius_m - mu_m3ps2 * cosine * per_momentum * per_momentum / (1 + cos_alpha);
        const double root = sqrt(linear * linear + 4 * quadratic * mu_m3ps2 * versine);
        momentum = linear > 0 ? (root + linear) / (2 * quadratic)
                              : 2 * mu_m3ps2 * versine / (root - linear);
        const double last = sin_alpha;
        sin_alpha = momentum * per_momentum;
        if (!(momentum > 0 && sin_alpha < SLANT_MAX))
            return false;
        cos_alpha = sqrt(1 - sin_alpha * sin_alpha);
        if (fabs(sin_alpha - last) <= 1e-14 * sin_alpha)
            break;
    }

    const Vec3 normal = vec3_scale(across, 1 / sine);
    const double climb_mps =
        speed_mps * cosine + mu_m3ps2 / momentum * (sine * cos_alpha - cosine * sin_alpha);
    escape->start_mps = vec3_add_scaled(vec3_scale(outward, climb_mps), vec3_cross(normal, outward),
                                        momentum / radius_m);
    escape->edge_direction =
        vec3_add_scaled(vec3_scale(heading, cos_alpha), vec3_cross(normal, heading), -sin_alpha);
    return true;
}

/* In units of the circular speed, a burn at an angle phi before the asymptote must reach the
 * velocity (D + w/2) heading + (D - w/2) outward, where w is the excess speed, k the cosine of its
 * angle to the plane, and D² = w²/4 + 1 / (1 + k cos phi). Its size is fixed, so the best phi makes
 * the most of its part along the orbit. That burn never points below the horizon. */
double escape_least_burn(double circular_mps, Vec3 normal, Vec3 excess_mps)
{
    const double speed_mps = vec3_length(excess_mps), w = speed_mps / circular_mps;
    if (w < 1e-6)
        return (sqrt(2) - 1) * circular_mps;
    const double tilt = vec3_dot(normal, excess_mps) / speed_mps;
    const double k = sqrt(math_max(1 - tilt * tilt, 0));

    double cos_phi = -k / (1 + w * w), d = sqrt(w * w / 4 + 1 / (1 + k * cos_phi));
    for (int i = 0; i < PHASE_STEPS; i++) {
        const double share = (d - w / 2) / (2 * d);
        cos_phi = -2 * k * share / (1 + sqrt(math_max(1 - 4 * k * k * share * (1 - share), 0)));
        d = sqrt(w * w / 4 + 1 / (1 + k * cos_phi));
    }
    const double along = (d + w / 2) * k * sqrt(1 - cos_phi * cos_phi);
    return circular_mps * sqrt(w * w + 3 - 2 * along);
}

double seconds_since_periapsis(State state, double mu_m3ps2)
{
    const double radius_m = vec3_length(state.position_m);
    const double climb = vec3_dot(state.position_m, state.velocity_mps);
    const double binding =
        2 * mu_m3ps2 / radius_m - vec3_dot(state.velocity_mps, state.velocity_mps);
    const Vec3 momentum = vec3_cross(state.position_m, state.velocity_mps);
    const double momentum2 = vec3_dot(momentum, momentum), root = sqrt(fabs(binding));

    /* Kepler's equation cancels near a parabola, where Barker's is as good. */
    if (fabs(binding) * radius_m < 1e-8 * mu_m3ps2)
        return climb * (3 * momentum2 + climb * climb) / (6 * mu_m3ps2 * mu_m3ps2);
    const double anomaly =
        binding > 0 ? math_atan2(climb * root, mu_m3ps2 - binding * radius_m)
                    : math_asinh(climb * root / sqrt(mu_m3ps2 * mu_m3ps2 - binding * momentum2));
    return (mu_m3ps2 * anomaly / root - climb) / binding;
}

double safe_radius(const Body *body, double from_m, double to_m)
{
    const double impact_m = body_impact_radius(body);
    return impact_m + math_clamp((math_min(from_m, to_m) - impact_m) / 2, 0, CLEARANCE_M);
}
