#include "core/nav/helm.h"

#include "core/flight/steering.h"
#include "core/math/elementary.h"

/* The cosine of 14 degrees: the thrusters can cancel what the main engine then pushes aside. */
#define MAIN_ALIGNMENT 0.97

Controls helm_controls(const Ship *ship, Vec3 acceleration_mps2, Vec3 aim)
{
    const Hull *hull = ship_hull(ship);
    const Quat to_own = quat_inverse(ship->attitude);
    Vec3 force_n = quat_rotate(to_own, vec3_scale(acceleration_mps2, ship_mass(ship)));

    Controls controls = {.attitude_mode = ATTITUDE_HOLD};
    if (force_n.x > MAIN_ALIGNMENT * vec3_length(force_n))
        controls.thrust_level =
            floor(math_min(force_n.x / hull->thrust_n, 1) * CONTROL_STEPS) / CONTROL_STEPS;
    force_n.x = controls.thrust_level == 1 ? 0 : force_n.x - controls.thrust_level * hull->thrust_n;
    controls.translation_input = steering_within_reach(vec3_scale(force_n, 1 / hull->rcs_thrust_n));

    if (!vec3_is_zero(aim))
        controls.rotation_input =
            vec3_scale(steering_spin_towards(hull, vec3_unit(quat_rotate(to_own, aim))),
                       1 / hull->turn_rate_radps);
    return controls_round(controls);
}
