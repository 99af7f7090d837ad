#include "core/orbit/path.h"

#include "core/math/elementary.h"

/* Keeps even the slowest orbit's span a modest number of microseconds. */
#define SPAN_MAX_S (256 * DAY_S)

static Vec3 conic_position_m(const Path *path, GameTime time)
{
    Elements elements = path->elements;
    elements.node_rad += time_angle_rad(time, path->node_rate_radps);
    elements.periapsis_rad += time_angle_rad(time, path->periapsis_rate_radps);
    elements.mean_anomaly_rad += time_angle_rad(time, path->mean_motion_radps);

    const Vec3 position_m = conic_from_elements(&elements, path->mean_motion_radps).position_m;
    return path->axes ? quat_rotate(spin_mean_attitude(path->axes, time), position_m) : position_m;
}

Vec3 path_position_m(const Path *path, GameTime time)
{
    if (path->kind == PATH_STILL)
        return (Vec3){0, 0, 0};
    return path->kind == PATH_SERIES ? series_position_m(path->series, time)
                                     : conic_position_m(path, time);
}

static double conic_span_s(const Path *path)
{
    /* Kepler's equation is singular at this imaginary mean anomaly, which nears zero as the
     * periapsis sharpens. Polynomials converge fast over spans that are well short of it. */
    const double e = path->elements.eccentricity, flatness = sqrt(1 - e * e);
    const double singular_rad = math_log((1 + flatness) / e) - flatness;
    return math_min(singular_rad / 2, PI / 2) / fabs(path->mean_motion_radps);
}

double path_span_s(const Path *path)
{
    if (path->kind == PATH_STILL)
        return SPAN_MAX_S;
    return path->kind == PATH_SERIES ? path->series_span_s
                                     : math_min(conic_span_s(path), SPAN_MAX_S);
}
