/* An orbit 400 km above Earth must not decay. The program `soak_low_orbit` is this file without
 * sanitizers, which is fast enough to fly every one of the thousand orbits in real steps. */
#include "world.h"

#ifndef FLOWN_ORBITS
#define FLOWN_ORBITS 12
#endif

#define RADIUS_M (EARTH_RADIUS_M + 400e3)
#define PERIOD_S orbit_period(EARTH_MU, RADIUS_M)

enum { PILOT = 0, SAMPLES = 40 };

/* Circularises from the top of an ellipse with the ship's own engine, and cuts it. */
static System *circularised(double time_scale)
{
    System *system = world_new(1);
    const int earth = index_of("Earth");
    State start = circular_orbit(EARTH_MU, RADIUS_M);
    start.velocity_mps.y -= 30;
    world_put(system, world_join(system, 1), (Place){earth, start});
    system->ships[PILOT].attitude = quat_look(start.velocity_mps, start.position_m);

    world_control(system, PILOT, (Controls){.thrust_level = 1, .attitude_mode = ATTITUDE_PROGRADE});
    world_run(system, TICKS_PER_S);
    world_control(system, PILOT, (Controls){0});
    system_step(system);
    assert_near(semi_major_axis(ship_from(system, PILOT, earth), EARTH_MU), RADIUS_M, 100);

    Clock clock = system->clock;
    clock.tick_us = central_tick_length(time_scale);
    system_set_clock(system, &clock);
    return system;
}

static double mean_axis_of_next_orbit(System *system)
{
    double sum_m = 0;
    for (int i = 0; i < SAMPLES; i++) {
        world_run(system, (int)round(PERIOD_S / SAMPLES / time_seconds(system->clock.tick_us)));
        sum_m += semi_major_axis(ship_from(system, PILOT, index_of("Earth")), EARTH_MU);
    }
    return sum_m / SAMPLES;
}

TEST(a_low_orbit_holds_while_its_pilot_is_online)
{
    /* A faster clock takes more steps in a tick, each still of 50 ms. */
    System *system = circularised(20);
    const double first_m = mean_axis_of_next_orbit(system);
    double worst_m = 0;
    for (int orbit = 0; orbit < FLOWN_ORBITS; orbit++)
        worst_m = fmax(worst_m, fabs(mean_axis_of_next_orbit(system) - first_m));

    print_message("The mean semi-major axis moved at most %.4f m in %d orbits.\n", worst_m,
                  FLOWN_ORBITS);
    assert_below(worst_m, 100.0 * FLOWN_ORBITS / 1000);
    assert_string_equal(world_words(system, PILOT), "");
    system_free(system);
}

TEST(a_low_orbit_holds_for_a_thousand_orbits_while_its_pilot_is_away)
{
    System *system = circularised(20);
    const double first_m = mean_axis_of_next_orbit(system);
    const Ticket ticket = {.ship = system_release(system, PILOT)};
    world_skip(system, 1000 * PERIOD_S);
    assert_int_equal(system_admit(system, &ticket), PILOT);
    assert_near(mean_axis_of_next_orbit(system), first_m, 100);
    system_free(system);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_low_orbit_holds_while_its_pilot_is_online),
        cmocka_unit_test(a_low_orbit_holds_for_a_thousand_orbits_while_its_pilot_is_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
