#include "core/orbit/state.h"

State state_interpolate(State from, State to, double span_s, double fraction)
{
    if (span_s == 0)
        return from;

    /* The straight line between the two, bent by how far each velocity strays from it. */
    const Vec3 chord_m = vec3_sub(to.position_m, from.position_m);
    const Vec3 mean_mps = vec3_scale(chord_m, 1 / span_s);
    const Vec3 first_mps = vec3_sub(from.velocity_mps, mean_mps);
    const Vec3 last_mps = vec3_sub(to.velocity_mps, mean_mps);
    const double done = fraction, left = 1 - fraction;

    const Vec3 bend_mps = vec3_add_scaled(vec3_scale(first_mps, left), last_mps, -done);
    const Vec3 moved_m = vec3_add_scaled(vec3_scale(chord_m, done), bend_mps, done * left * span_s);
    const Vec3 stray_mps = vec3_add_scaled(vec3_scale(first_mps, left * (left - 2 * done)),
                                           last_mps, done * (done - 2 * left));
    return (State){vec3_add(from.position_m, moved_m), vec3_add(mean_mps, stray_mps)};
}
