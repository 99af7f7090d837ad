#include "core/orbit/series.h"

#include "core/math/elementary.h"
#include "core/math/quat.h"

static double evaluate(const SeriesSum *sum, double centuries)
{
    double coefficients[SERIES_POWERS];
    const SeriesTerm *term = sum->terms;
    for (int power = 0; power < SERIES_POWERS; power++) {
        double periodic = 0;
        for (int i = 0; i < sum->counts[power]; i++, term++)
            periodic +=
                term->amplitude * math_cos(term->phase_rad + term->rad_per_century * centuries);
        coefficients[power] = sum->constants[power] + periodic;
    }
    return MATH_POLYNOMIAL(coefficients, centuries);
}

Vec3 series_position_m(const Series *series, GameTime time)
{
    const double centuries = (double)time / (CENTURY_S * US_PER_S);
    const SinCos longitude = math_sincos(evaluate(&series->longitude_rad, centuries));
    const SinCos latitude = math_sincos(evaluate(&series->latitude_rad, centuries));
    const Vec3 direction = {latitude.cos * longitude.cos, latitude.cos * longitude.sin,
                            latitude.sin};

    const Vec3 axis = {MATH_POLYNOMIAL(series->frame[0], centuries),
                       MATH_POLYNOMIAL(series->frame[1], centuries),
                       MATH_POLYNOMIAL(series->frame[2], centuries)};
    const Quat frame = {sqrt(1 - vec3_dot(axis, axis)), axis.x, axis.y, axis.z};
    return vec3_scale(quat_rotate(frame, direction), evaluate(&series->distance_m, centuries));
}
