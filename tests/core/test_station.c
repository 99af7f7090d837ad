#include "world.h"

TEST(the_default_stations_are_in_their_orbits)
{
    System *system = world_new(1);
    const struct {
        const char *parent;
        double radius_m, speed_mps;
    } orbits[] = {{"Earth", 11871e3, 5794.6}, {"Luna", 2737.4e3, 1338.3}};

    for (int i = GATEWAY; i <= LUNAR_GATEWAY; i++) {
        const State state = station_from(system, i, index_of(orbits[i].parent));
        assert_near(vec3_length(state.position_m), orbits[i].radius_m, 1e-3);
        assert_near(vec3_length(state.velocity_mps), orbits[i].speed_mps, 0.1);
        assert_vec3_near(vec3_unit(vec3_cross(state.position_m, state.velocity_mps)),
                         ((Vec3){0, 0, 1}), 1e-12);
    }
    for (int day = 0; day < 30; day++) {
        world_skip(system, DAY_S);
        for (int i = GATEWAY; i <= LUNAR_GATEWAY; i++)
            assert_near(vec3_length(station_from(system, i, index_of(orbits[i].parent)).position_m),
                        orbits[i].radius_m, 2e3);
    }
    for (int i = 0; i < DEFAULT_STATION_COUNT; i++) {
        assert_true(system->space.stations[i].record.mass_kg == 420000);
        assert_true(system->space.stations[i].record.radius_m == 50);
    }
    assert_int_equal(space_station_called(&system->space, "Frontier Outpost"), OUTPOST);
    assert_int_equal(system->space.stations[OUTPOST].record.lagrange_point, 5);
    system_free(system);
}

TEST(l1_to_l3_lie_at_their_published_points)
{
    /* From the barycentre in units of the distance to Luna, for a mass ratio of 0.0121505856. */
    static const double PUBLISHED[] = {0.836915, 1.155682, -1.005063};
    System *system = world_new(1);
    for (int point = 1; point <= 3; point++) {
        const int station = world_add_station(system, lagrange_order("Earth", "Luna", point));
        world_skip(system, 3 * DAY_S);
        const State luna = ephemeris_local(sol(), index_of("Luna"), system->clock.time);
        const State got = station_from(system, station, index_of("Earth"));
        const double ratio = PUBLISHED[point - 1] + 0.0121506;
        assert_vec3_near(got.position_m, vec3_scale(luna.position_m, ratio), 400);
        assert_vec3_near(got.velocity_mps, vec3_scale(luna.velocity_mps, ratio), 1e-3);
    }
    system_free(system);
}

TEST(at_every_lagrange_point_gravity_keeps_pace_with_the_secondary)
{
    const char *const pairs[][2] = {
        {"Earth", "Luna"}, {"Sun", "Jupiter"}, {"Sun", "Earth"}, {"Pluto", "Charon"}};
    System *system = world_new(1);
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        for (int point = 1; point <= 5; point++) {
            const int station =
                world_add_station(system, lagrange_order(pairs[i][0], pairs[i][1], point));
            const double heavy = body_named(pairs[i][0])->mu_m3ps2;
            const double light = body_named(pairs[i][1])->mu_m3ps2;
            const State secondary = ephemeris_local(sol(), index_of(pairs[i][1]), EPOCH);
            const Vec3 at = station_from(system, station, index_of(pairs[i][0])).position_m;
            const Vec3 line = secondary.position_m, onward = vec3_sub(line, at);
            const double cube = pow(vec3_length(line), 3);

            Vec3 pull = vec3_scale(at, -heavy / pow(vec3_length(at), 3));
            pull = vec3_add_scaled(pull, onward, light / pow(vec3_length(onward), 3));
            pull = vec3_add_scaled(pull, line, -light / cube);
            assert_vec3_near(pull, vec3_scale(at, -(heavy + light) / cube),
                             1e-9 * vec3_length(pull));

            const double lead = vec3_dot(vec3_unit(vec3_cross(line, secondary.velocity_mps)),
                                         vec3_cross(vec3_unit(line), vec3_unit(at)));
            assert_near(lead, point < 4 ? 0 : point == 4 ? sin(PI / 3) : -sin(PI / 3), 1e-9);
        }
    system_free(system);
}

TEST(a_station_is_in_the_same_place_to_the_bit_whoever_watched)
{
    System *unwatched = world_new(1), *ticked = world_new(100), *probed = world_new(1);
    world_join(ticked, 1);
    world_run(ticked, 500);

    Random random = {1};
    for (int i = 0; i < 200; i++) {
        const GameTime time = EPOCH + time_from_seconds(random_between(&random, -100, 2500));
        const Place place = {.anchor = anchor_of_station((int)random_below(&random, 3))};
        space_state(&probed->space, place, BARYCENTRE, time);
        if (i % 10 == 0)
            space_checkpoint(&probed->space, time);
    }

    /* A restart knows a station only from its record. */
    System *restarted = system_new(&probed->settings, &ticked->clock);
    for (int i = 0; i < DEFAULT_STATION_COUNT; i++)
        host_add_station(restarted, &probed->space.stations[i].record);

    System *const others[] = {ticked, probed, restarted};
    for (size_t other = 0; other < COUNT_OF(others); other++) {
        for (int i = 0; i < DEFAULT_STATION_COUNT; i++) {
            const Place place = {.anchor = anchor_of_station(i)};
            const GameTime time = ticked->clock.time + 1234567;
            const State expected = space_state(&unwatched->space, place, BARYCENTRE, time);
            const State got = space_state(&others[other]->space, place, BARYCENTRE, time);
            assert_same_bits(got, expected);
        }
    }
    for (size_t other = 0; other < COUNT_OF(others); other++)
        system_free(others[other]);
    system_free(unwatched);
}

static const char *refusal(StationOrder order)
{
    static Problem problem;
    StationRecord record;
    return station_from_order(&order, sol(), numbered_id(1), 0, EPOCH, &record, &problem)
               ? ""
               : problem.code;
}

TEST(impossible_stations_are_refused_by_name)
{
    assert_string_equal(refusal(orbit_order("Vulcan", 1000e3)), "unknown_body");
    assert_string_equal(refusal(lagrange_order("Earth", "Vulcan", 4)), "unknown_body");
    assert_string_equal(refusal(lagrange_order("Earth", "Phobos", 4)), "not_a_pair");
    assert_string_equal(refusal(lagrange_order("Earth", "Earth", 4)), "not_a_pair");
    assert_string_equal(refusal(lagrange_order("Earth", "", 4)), "invalid_field");
    assert_string_equal(refusal(lagrange_order("Earth", "Luna", 0)), "invalid_field");
    assert_string_equal(refusal(lagrange_order("Mars", "Phobos", 1)), "orbit_too_low");
    assert_string_equal(refusal(orbit_order("Earth", -1)), "orbit_too_low");
    assert_string_equal(refusal(orbit_order("Earth", 90e3)), "orbit_too_low");
    assert_string_equal(refusal(orbit_order("Earth", 378000e3)), "orbit_unstable");
    assert_string_equal(refusal(orbit_order("Earth", 2e9)), "orbit_unstable");
    assert_string_equal(refusal(orbit_order("Phobos", 20e3)), "orbit_unstable");
    assert_string_equal(refusal(orbit_order("Io", 10e3)), "orbit_unstable");
    assert_string_equal(refusal(orbit_order("Miranda", 20e3)), "orbit_unstable");
    assert_string_equal(refusal(orbit_order("Pluto", 100000e3)), "orbit_unstable");
    assert_string_equal(refusal(orbit_order("Sun", 1e300)), "orbit_unstable");
}

TEST(useful_orbits_are_accepted)
{
    assert_string_equal(refusal(orbit_order("earth", 400e3)), "");
    assert_string_equal(refusal(orbit_order("Earth", 35786e3)), "");
    assert_string_equal(refusal(orbit_order("Moon", 100e3)), "");
    assert_string_equal(refusal(orbit_order("Mars", 2000e3)), "");
    assert_string_equal(refusal(orbit_order("Io", 200e3)), "");
    assert_string_equal(refusal(orbit_order("Titan", 1500e3)), "");
    assert_string_equal(refusal(orbit_order("Pluto", 1000e3)), "");
    assert_string_equal(refusal(orbit_order("Sun", 2.5 * AU_M)), "");
    assert_string_equal(refusal(orbit_order("Sun", 100 * AU_M)), "");
}

/* Searches from one altitude by a factor for the first that is accepted, and flies it. */
static void check_extreme_orbit(const Body *body, double altitude_m, double factor)
{
    while (refusal(orbit_order(body->name, altitude_m))[0]) {
        altitude_m *= factor;
        if (altitude_m < 1e3 || altitude_m > body->influence_m)
            return;
    }
    System *system = world_new(1);
    const int station = world_add_station(system, orbit_order(body->name, altitude_m));
    const double radius_m = body->radius_m + altitude_m;
    const double span_s = fmin(15 * orbit_period(body->mu_m3ps2, radius_m), CENTURY_S / 50);
    for (int i = 0; i < 300; i++) {
        world_skip(system, span_s / 300);
        assert_between(vec3_length(station_from(system, station, index_of(body->name)).position_m),
                       fmax(body_impact_radius(body), radius_m / 2), 1.5 * radius_m);
    }
    system_free(system);
}

TEST(the_lowest_and_highest_orbits_that_each_body_allows_last)
{
    for (int i = 1; i < sol()->bodies.count; i++) {
        const Body *body = &sol()->bodies.at[i];
        check_extreme_orbit(body, 1e3, 1.01);
        check_extreme_orbit(body, body->influence_m, 0.99);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_stations_are_in_their_orbits),
        cmocka_unit_test(l1_to_l3_lie_at_their_published_points),
        cmocka_unit_test(at_every_lagrange_point_gravity_keeps_pace_with_the_secondary),
        cmocka_unit_test(a_station_is_in_the_same_place_to_the_bit_whoever_watched),
        cmocka_unit_test(impossible_stations_are_refused_by_name),
        cmocka_unit_test(useful_orbits_are_accepted),
        cmocka_unit_test(the_lowest_and_highest_orbits_that_each_body_allows_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
