#include "core/orbit/lagrange.h"

/* Where gravity and the turning frame balance on the line through both bodies, with the primary at
 * 0 and the secondary at 1. Each interval holds one root, and the force rises through it. */
static double collinear_ratio(const Bodies *bodies, int secondary, int point)
{
    const Body *light = &bodies->at[secondary];
    const double share = light->mu_m3ps2 / (light->mu_m3ps2 + bodies->at[light->parent].mu_m3ps2);
    double low = point == 1 ? 0 : point == 2 ? 1 : -2;
    double high = point == 1 ? 1 : point == 2 ? 2 : 0;

    for (int i = 0; i < 50; i++) {
        const double x = (low + high) / 2;
        const double force =
            (x - share) - (1 - share) / (x * fabs(x)) - share / ((x - 1) * fabs(x - 1));
        *(force < 0 ? &low : &high) = x;
    }
    return (low + high) / 2;
}

LagrangePoint lagrange_point(const Bodies *bodies, int secondary, int number)
{
    return (LagrangePoint){number, secondary,
                           number <= 3 ? collinear_ratio(bodies, secondary, number) : 1};
}

State lagrange_state(const LagrangePoint *point, Ephemeris *ephemeris, GameTime time)
{
    const State secondary = ephemeris_local(ephemeris, point->secondary, time);
    if (point->number <= 3)
        return (State){vec3_scale(secondary.position_m, point->ratio),
                       vec3_scale(secondary.velocity_mps, point->ratio)};

    /* L4 leads by 60 degrees and L5 trails. A quaternion holds half its angle. */
    const Vec3 normal = vec3_unit(vec3_cross(secondary.position_m, secondary.velocity_mps));
    const Vec3 axis = vec3_scale(normal, point->number == 4 ? 0.5 : -0.5);
    const Quat turn = {sqrt(0.75), axis.x, axis.y, axis.z};
    return (State){quat_rotate(turn, secondary.position_m),
                   quat_rotate(turn, secondary.velocity_mps)};
}
