#include "world.h"

#include "core/flight/spawn.h"
#include "core/flight/steering.h"

#define EXHAUST_MPS (20000 * 9.80665)

enum { PILOT = 0 };

/* One ship at Frontier Outpost, where tides are too slight to blur what its engines do. */
static System *lone_ship(Vec3 offset_m, Vec3 velocity_mps)
{
    System *system = world_new(1);
    world_place(system, world_join(system, 1), OUTPOST, offset_m, velocity_mps);
    return system;
}

TEST(a_burn_obeys_the_rocket_equation)
{
    System *system = lone_ship((Vec3){1000, 0, 0}, (Vec3){0});
    const Ship *ship = &system->ships[PILOT];
    assert_near(ship_delta_v(ship), EXHAUST_MPS * log(20.0 / 12), 1e-6);

    world_control(system, PILOT, (Controls){.thrust_level = 1});
    world_run(system, 60 * TICKS_PER_S);
    const double flow_kgps = 600e3 / EXHAUST_MPS, mass_kg = 20000 - 60 * flow_kgps;
    const double gained_mps = EXHAUST_MPS * log(20000 / mass_kg);
    assert_near(ship_mass(ship), mass_kg, 1e-6);
    assert_vec3_near(ship->place.state.velocity_mps, ((Vec3){gained_mps, 0, 0}), 1e-3);
    assert_near(ship->place.state.position_m.x,
                1000 + 60 * EXHAUST_MPS - mass_kg / flow_kgps * gained_mps, 0.01);
    system_free(system);
}

TEST(the_last_of_the_fuel_gives_its_worth_and_no_more)
{
    System *system = lone_ship((Vec3){1000, 0, 0}, (Vec3){0});
    Ship *ship = &system->ships[PILOT];
    ship->fuel_kg = 1;
    world_control(system, PILOT, (Controls){.thrust_level = 1});
    world_run(system, 40);
    assert_true(ship->fuel_kg == 0 && ship->plumes.main == 0 && ship_delta_v(ship) == 0);
    assert_near(ship->place.state.velocity_mps.x, EXHAUST_MPS * log(12001.0 / 12000), 1e-6);
    system_free(system);
}

TEST(thrusters_push_along_the_ships_own_axes_and_burn_fuel)
{
    System *system = lone_ship((Vec3){1000, 0, 0}, (Vec3){0});
    Ship *ship = &system->ships[PILOT];
    ship->attitude = quat_from_axis_angle((Vec3){0, 0, 1}, PI / 2);
    world_control(system, PILOT, (Controls){.translation_input = {0, 1, -0.5}});
    world_run(system, TICKS_PER_S);

    /* 120 kN on 20 t. With the nose along +y, left is -x. */
    assert_vec3_near(ship->place.state.velocity_mps, ((Vec3){-6, 0, -3}), 1e-3);
    assert_near(ship->fuel_kg, 8000 - 1.5 * 120e3 / EXHAUST_MPS, 1e-9);
    system_free(system);
}

TEST(spin_persists_until_hold_stops_it)
{
    System *system = lone_ship((Vec3){1000, 0, 0}, (Vec3){0});
    const Ship *ship = &system->ships[PILOT];
    world_control(system, PILOT, (Controls){.rotation_input = {0, 0, 1}});
    world_run(system, 4);
    world_control(system, PILOT, (Controls){0});
    const Vec3 before = nose_of(ship);
    world_run(system, TICKS_PER_S);

    /* 3 rad/s² for a fifth of a second, to the left. */
    assert_vec3_near(vec3_cross(before, nose_of(ship)), ((Vec3){0, 0, sin(0.6)}), 1e-9);

    world_control(system, PILOT, (Controls){.attitude_mode = ATTITUDE_HOLD});
    world_run(system, 5);
    assert_true(vec3_is_zero(ship->spin_radps));
    system_free(system);
}

static Vec3 direction_of_mode(System *system, AttitudeMode mode)
{
    const State orbit = ship_from(system, PILOT, index_of("Earth"));
    const State near = ship_from(system, PILOT, anchor_of_station(GATEWAY));
    const Vec3 normal = vec3_cross(orbit.position_m, orbit.velocity_mps);
    const Vec3 directions[ATTITUDE_MODE_COUNT] = {
        [ATTITUDE_PROGRADE] = orbit.velocity_mps,
        [ATTITUDE_RETROGRADE] = vec3_scale(orbit.velocity_mps, -1),
        [ATTITUDE_NORMAL] = normal,
        [ATTITUDE_ANTINORMAL] = vec3_scale(normal, -1),
        [ATTITUDE_RADIAL_IN] = vec3_scale(orbit.position_m, -1),
        [ATTITUDE_RADIAL_OUT] = orbit.position_m,
        [ATTITUDE_TARGET] = vec3_scale(near.position_m, -1),
        [ATTITUDE_TARGET_RETROGRADE] = vec3_scale(near.velocity_mps, -1),
    };
    return directions[mode];
}

TEST(every_attitude_mode_settles_from_any_tumble)
{
    Random random = {1};
    System *system = world_new(1);
    world_join(system, 1);
    Ship *ship = &system->ships[PILOT];
    for (AttitudeMode mode = ATTITUDE_PROGRADE; mode < ATTITUDE_MODE_COUNT; mode++)
        for (int i = 0; i < 20; i++) {
            world_place(system, PILOT, GATEWAY, vec3_scale(random_direction(&random), 3000),
                        vec3_scale(random_direction(&random), 3));
            /* The first try of each starts dead astern. */
            const Vec3 astern = vec3_scale(direction_of_mode(system, mode), -1);
            ship->attitude = quat_look(i ? random_direction(&random) : astern, (Vec3){0, 0, 1});
            ship->spin_radps = vec3_scale(random_direction(&random), i * 0.12);

            world_control(system, PILOT, (Controls){.attitude_mode = mode});
            world_run(system, 6 * TICKS_PER_S);
            assert_below(angle_between(nose_of(ship), direction_of_mode(system, mode)),
                         0.05 * RAD_PER_DEG);
            assert_below(vec3_length(ship->spin_radps), 2e-3);
        }
    system_free(system);
}

TEST(the_brake_stops_a_ship_within_the_distance_that_it_quotes)
{
    Random random = {2};
    for (int i = 0; i < 60; i++) {
        const double speed_mps = 3 * pow(1.1, i);
        const Vec3 start_m = {0, 0, 40e3};
        System *system = lone_ship(start_m, vec3_scale(random_direction(&random), speed_mps));
        Ship *ship = &system->ships[PILOT];
        const Vec3 heading = vec3_unit(ship->place.state.velocity_mps);
        ship->attitude = quat_look(i % 2 ? random_direction(&random) : heading, (Vec3){0, 0, 1});
        const double quoted_m = steering_braking_distance(ship, speed_mps);

        world_control(system, PILOT, (Controls){.brake = true});
        world_run(system, 45 * TICKS_PER_S);
        assert_below(vec3_length(ship->place.state.velocity_mps), 1e-3);
        assert_between(vec3_distance(ship->place.state.position_m, start_m), quoted_m / 2,
                       quoted_m + 0.01);
        system_free(system);
    }
}

TEST(the_brake_matches_a_targeted_ship)
{
    System *system = lone_ship((Vec3){1000, 0, 0}, (Vec3){0});
    const Vec3 velocity_mps = {10, 20, -5};
    world_place(system, world_join(system, 2), OUTPOST, (Vec3){0, 2000, 0}, velocity_mps);
    char name[ID_TEXT_SIZE];
    Problem problem;
    id_format(numbered_id(2), name);
    assert_true(system_set_target(system, PILOT, name, &problem));

    world_control(system, PILOT, (Controls){.brake = true});
    world_run(system, 5 * TICKS_PER_S);
    assert_vec3_near(system->ships[PILOT].place.state.velocity_mps, velocity_mps, 1e-3);
    system_free(system);
}

static void check_loss(const char *name, double fatal_radius_m, double speed_mps)
{
    System *system = world_new(1);
    world_place(system, world_join(system, 1), LUNAR_GATEWAY, (Vec3){200, 0, 0}, (Vec3){0});
    world_dock(system, PILOT, LUNAR_GATEWAY);
    world_undock(system, PILOT);
    system_step(system);
    system->ships[PILOT].fuel_kg = 10;

    const State falling = {{0, 0, fatal_radius_m + 10.5 * TICK_S * speed_mps}, {0, 0, -speed_mps}};
    world_put(system, PILOT, (Place){index_of(name), falling});
    world_run(system, 10);
    assert_string_equal(world_words(system, PILOT), "");
    system_step(system);
    assert_string_equal(world_words(system, PILOT), "ship_lost");

    const State restart = ship_from(system, PILOT, anchor_of_station(LUNAR_GATEWAY));
    assert_near(vec3_length(restart.position_m), 1000, 1);
    assert_true(vec3_is_zero(restart.velocity_mps) && system->ships[PILOT].fuel_kg == 8000);
    system_free(system);
}

TEST(ground_or_dense_air_loses_the_ship_and_the_pilot_restarts_at_the_last_station)
{
    check_loss("Luna", LUNA_RADIUS_M, 1000);
    check_loss("Earth", EARTH_RADIUS_M + 100e3, 1000);
}

TEST(a_moon_is_hit_where_it_is_and_not_where_it_was)
{
    /* Phobos has no sphere of influence above its ground, and moves 107 m in a step. */
    const int phobos = index_of("Phobos");
    const State moon = ephemeris_local(sol(), phobos, EPOCH);
    const Vec3 ahead = vec3_unit(moon.velocity_mps);
    for (int side = -1; side <= 1; side += 2) {
        System *system = lone_ship((Vec3){1000, 0, 0}, (Vec3){0});
        const State sinking = {vec3_scale(ahead, side * (body_named("Phobos")->radius_m + 21)),
                               vec3_scale(ahead, side * -40)};
        world_put(system, PILOT, (Place){index_of("Mars"), state_add(moon, sinking)});
        world_run(system, 10);
        assert_string_equal(world_words(system, PILOT), "");
        system_step(system);
        assert_string_equal(world_words(system, PILOT), "ship_lost");
        system_free(system);
    }
}

TEST(a_ship_bounces_off_a_station_however_fast_it_comes)
{
    for (int speed_mps = 10; speed_mps <= 10000; speed_mps *= 10) {
        System *system = lone_ship((Vec3){-100, 0, 0}, (Vec3){speed_mps, 0, 0});
        const State *state = &system->ships[PILOT].place.state;
        for (int tick = 0; tick < 5 * TICKS_PER_S; tick++) {
            system_step(system);
            assert_below(state->position_m.x, -(50 + 14));
        }
        assert_between(-state->velocity_mps.x, 0.1 * speed_mps, 0.9 * speed_mps);
        system_free(system);
    }
}

TEST(an_undocking_ship_passes_through_until_it_is_clear_and_then_bounces)
{
    System *system = lone_ship((Vec3){200, 0, 0}, (Vec3){0});
    const State *state = &system->ships[PILOT].place.state;
    world_dock(system, PILOT, OUTPOST);
    world_undock(system, PILOT);
    for (int tick = 1; tick <= 40 * TICKS_PER_S; tick++) {
        system_step(system);
        assert_vec3_near(state->position_m, ((Vec3){2 * tick * TICK_S, 0, 0}), 1e-3);
    }

    world_control(system, PILOT, (Controls){.translation_input = {-0.2, 0, 0}});
    for (int tick = 0; tick < 30 * TICKS_PER_S; tick++) {
        system_step(system);
        assert_above(state->position_m.x, 50);
    }
    system_free(system);
}

TEST(newcomers_have_spots_of_their_own_about_a_kilometre_out_and_face_the_station)
{
    System *system = world_new(1);
    for (int i = 0; i < 600; i++) {
        /* Some leave and time passes, so that spots are neither all fresh nor in order. */
        if (i % 7 == 6)
            system_release(system, i / 3);
        if (i % 50 == 49)
            world_run(system, 20);

        const int slot = world_join(system, i);
        const Ship *ship = &system->ships[slot];
        const State state = ship_from(system, slot, anchor_of_station(GATEWAY));
        assert_near(vec3_length(state.position_m), 1000, 200);
        assert_true(vec3_is_zero(state.velocity_mps));
        assert_near(angle_between(nose_of(ship), state.position_m), PI, 1e-6);
        for (int other = 0; other < system->slot_end; other++)
            if (other != slot && system->seats[other].taken)
                assert_above(
                    vec3_distance(system->ships[other].place.state.position_m, state.position_m),
                    SPAWN_CLEARANCE_M);
    }
    system_free(system);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_burn_obeys_the_rocket_equation),
        cmocka_unit_test(the_last_of_the_fuel_gives_its_worth_and_no_more),
        cmocka_unit_test(thrusters_push_along_the_ships_own_axes_and_burn_fuel),
        cmocka_unit_test(spin_persists_until_hold_stops_it),
        cmocka_unit_test(every_attitude_mode_settles_from_any_tumble),
        cmocka_unit_test(the_brake_stops_a_ship_within_the_distance_that_it_quotes),
        cmocka_unit_test(the_brake_matches_a_targeted_ship),
        cmocka_unit_test(
            ground_or_dense_air_loses_the_ship_and_the_pilot_restarts_at_the_last_station),
        cmocka_unit_test(a_moon_is_hit_where_it_is_and_not_where_it_was),
        cmocka_unit_test(a_ship_bounces_off_a_station_however_fast_it_comes),
        cmocka_unit_test(an_undocking_ship_passes_through_until_it_is_clear_and_then_bounces),
        cmocka_unit_test(
            newcomers_have_spots_of_their_own_about_a_kilometre_out_and_face_the_station),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
