/* The bodies of every system. Orbits are followed with the C library, and none of the core. */
#include "galaxy_fixture.h"

static double period_s(const Body *body)
{
    return TAU / body->motion.path.mean_motion_radps;
}

static Vec3 place_m(const Body *body, double time_s)
{
    const Elements *orbit = &body->motion.path.elements;
    const double e = orbit->eccentricity;
    const double mean = orbit->mean_anomaly_rad + TAU * time_s / period_s(body);
    double anomaly = mean + e * sin(mean);
    for (int i = 0; i < 3; i++)
        anomaly -= (anomaly - e * sin(anomaly) - mean) / (1 - e * cos(anomaly));

    const double radius_m = orbit->semi_major_axis_m * (1 - e * cos(anomaly));
    const double angle =
        orbit->periapsis_rad + atan2(sqrt(1 - e * e) * sin(anomaly), cos(anomaly) - e);
    const double x = radius_m * cos(angle), y = radius_m * sin(angle);
    const double level = y * cos(orbit->inclination_rad);
    const double c = cos(orbit->node_rad), s = sin(orbit->node_rad);
    return (Vec3){x * c - level * s, x * s + level * c, y * sin(orbit->inclination_rad)};
}

static double apart_m(const Body *a, const Body *b, double time_s)
{
    return vec3_distance(place_m(a, time_s), place_m(b, time_s));
}

/* Samples the common period evenly, then narrows each dip down by thirds. */
static double least_apart_m(const Body *inner, const Body *outer)
{
    enum { STEPS_PER_TURN = 32 };
    int turns = 1;
    while (fabs(remainder(turns * period_s(inner) / period_s(outer), 1)) > 1e-9)
        assert_below(++turns, 48);

    const double step_s = period_s(inner) / STEPS_PER_TURN;
    double least_m = INFINITY, before_m = apart_m(inner, outer, -step_s);
    double now_m = apart_m(inner, outer, 0);
    for (int step = 0; step <= turns * STEPS_PER_TURN; step++) {
        double low_s = (step - 1) * step_s, high_s = (step + 1) * step_s;
        const double after_m = apart_m(inner, outer, high_s);
        if (now_m <= before_m && now_m <= after_m) {
            while (high_s - low_s > step_s / 1000) {
                const double third_s = (high_s - low_s) / 3;
                if (apart_m(inner, outer, low_s + third_s) <
                    apart_m(inner, outer, high_s - third_s))
                    high_s -= third_s;
                else
                    low_s += third_s;
            }
            least_m = fmin(least_m, apart_m(inner, outer, low_s));
        }
        before_m = now_m;
        now_m = after_m;
    }
    assert_true(isfinite(least_m));
    return least_m;
}

static double reach_m(const Body *body)
{
    return fmax(body->influence_m, body->radius_m + body->atmosphere_m);
}

TEST(the_galaxy_has_the_pinned_hash_of_its_version)
{
    /* A new hash means that players' worlds have changed: raise the version with it. */
    assert_int_equal(GENERATOR_VERSION, 1);
    assert_int_equal(galaxy_hash(), 0xddf6e4f1a7f48a20);
}

TEST(periods_are_keplerian_and_whole_multiples_of_the_innermost)
{
    bool used[49] = {0};
    for (int id = 1; id < STAR_COUNT; id++) {
        const StarSystem *system = system_of(id);
        const Body *bodies = system->bodies.at;
        assert_near(period_s(&bodies[1]), system->base_period_s, 1e-6);
        for (int i = 1; i < system->bodies.count; i++) {
            const int parent = bodies[i].parent;
            const double kepler_s =
                kepler_period_s(bodies[i].mean_distance_m, bodies[parent].mu_m3ps2);
            assert_near(period_s(&bodies[i]) / kepler_s, 1, 1e-12);

            const double multiple = period_s(&bodies[i]) / period_s(&bodies[parent + 1]);
            assert_near(remainder(multiple, 1), 0, 1e-12);
            assert_between(multiple, 1, 48.5);
            if (parent == 0) {
                assert_near(remainder(system->common_period_s / period_s(&bodies[i]), 1), 0, 1e-12);
                used[lround(multiple)] = true;
            }
        }
    }
    int choices = 0;
    for (size_t i = 0; i < COUNT_OF(used); i++)
        choices += used[i];
    assert_int_equal(choices, 10);
}

TEST(the_search_in_these_tests_finds_a_collision_that_is_there)
{
    /* At its apoapsis, half a turn on, the first touches a circle of twice its period. */
    const double e = cbrt(4) - 1;
    const Body a = {
        .motion.path = {.elements = {AU_M, .eccentricity = e}, .mean_motion_radps = 2e-7}};
    const Body b = {.motion.path = {.elements = {AU_M * (1 + e), .mean_anomaly_rad = PI / 2},
                                    .mean_motion_radps = 1e-7}};
    assert_below(least_apart_m(&a, &b), 1e-4 * AU_M);
}

TEST(no_two_spheres_of_influence_ever_touch)
{
    int searched = 0;
    for (int id = 1; id < STAR_COUNT; id++) {
        const Bodies *bodies = &system_of(id)->bodies;
        for (int i = 1; i < bodies->count; i++)
            for (int j = i + 1; j < bodies->count; j++) {
                const Body *inner = &bodies->at[i], *outer = &bodies->at[j];
                const double both_m = reach_m(inner) + reach_m(outer);
                if (inner->parent != outer->parent || nearest_m(outer) - farthest_m(inner) > both_m)
                    continue;
                assert_above(least_apart_m(inner, outer), both_m);
                searched++;
            }
    }
    assert_above(searched, GENERATED_COUNT / 5.0);
}

/* Seen from above, 1/r is a constant plus a sinusoid of the longitude, to within the tilt's cosine.
 * The margin covers that. */
static bool paths_cross(const Body *a, const Body *b)
{
    double constant = 0, x = 0, y = 0;
    for (int i = 0; i < 2; i++) {
        const Elements *orbit = &(i ? a : b)->motion.path.elements;
        const double e = orbit->eccentricity;
        const double weight = (i ? 1 : -1) / (orbit->semi_major_axis_m * (1 - e * e));
        constant += weight;
        x += weight * e * cos(orbit->node_rad + orbit->periapsis_rad);
        y += weight * e * sin(orbit->node_rad + orbit->periapsis_rad);
    }
    return hypot(x, y) > 1.02 * fabs(constant);
}

TEST(at_least_one_system_in_five_has_planets_whose_paths_cross)
{
    int systems = 0;
    for (int id = 1; id < STAR_COUNT; id++) {
        const Bodies *bodies = &system_of(id)->bodies;
        bool cross = false;
        for (int i = 1; i < bodies->count; i++)
            for (int j = 1; j < i; j++)
                cross = cross || (bodies->at[i].parent == 0 && bodies->at[j].parent == 0 &&
                                  paths_cross(&bodies->at[i], &bodies->at[j]));
        systems += cross;
    }
    assert_above(systems, STAR_COUNT / 5.0);
}

TEST(planets_clear_their_star_and_moons_keep_between_rings_and_tides)
{
    for (int id = 1; id < STAR_COUNT; id++) {
        const Bodies *bodies = &system_of(id)->bodies;
        const Body *star = &bodies->at[0];
        int planets = 0;
        for (int i = 1; i < bodies->count; i++) {
            const Body *body = &bodies->at[i], *parent = &bodies->at[body->parent];
            const double inside_m = nearest_m(body) - reach_m(body);
            assert_int_equal(bodies_find(bodies, body->name), i);
            assert_above(body->radius_m + body->atmosphere_m, body->radii_m.x);
            assert_int_equal(body->look.haze != 0, body->atmosphere_m > 0);
            assert_below(body->mu_m3ps2, 0.01 * parent->mu_m3ps2);
            if (parent == star) {
                planets++;
                assert_above(inside_m, 15 * star->radius_m);
                continue;
            }
            const double hill_m = nearest_m(parent) * cbrt(parent->mu_m3ps2 / star->mu_m3ps2 / 3);
            assert_above(inside_m, fmax(2.5 * parent->radius_m, parent->look.ring_outer_m));
            assert_below(farthest_m(body), hill_m / 3);
            assert_below(farthest_m(body) + reach_m(body), parent->influence_m);
        }
        assert_between(planets, 3, 8);
    }
}

TEST(big_planets_and_eccentric_ones_are_rare_and_every_kind_is_where_it_could_be)
{
    int planets = 0, huge = 0, eccentric = 0, ringed = 0, kinds[SURFACE_ICE_GIANT + 1] = {0};
    for (int id = 1; id < STAR_COUNT; id++) {
        const StarSystem *system = system_of(id);
        for (int i = 1; i < system->bodies.count; i++) {
            const Body *body = &system->bodies.at[i];
            if (body->parent != 0)
                continue;
            planets++;
            kinds[body->look.surface]++;
            huge += body->radius_m > 60000e3;
            eccentric += body->eccentricity > 0.25;
            ringed += body->look.ring_outer_m > 0;

            /* Venus gets 1.9 times Earth's sunlight, and Mars 0.43. */
            const double light =
                system->star.luminosity_suns / pow(body->mean_distance_m / AU_M, 2);
            if (body->look.surface == SURFACE_OCEAN)
                assert_between(light, 0.3, 2.2);
            if (body->look.surface == SURFACE_ICY)
                assert_below(light, 0.45);
        }
    }
    assert_between(huge, 0.005 * planets, 0.05 * planets);
    assert_between(eccentric, 0.005 * planets, 0.1 * planets);
    assert_between(ringed, 0.03 * planets, 0.3 * planets);
    for (int kind = SURFACE_ROCKY; kind <= SURFACE_ICE_GIANT; kind++)
        assert_between(kinds[kind], 0.04 * planets, 0.3 * planets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_galaxy_has_the_pinned_hash_of_its_version),
        cmocka_unit_test(periods_are_keplerian_and_whole_multiples_of_the_innermost),
        cmocka_unit_test(the_search_in_these_tests_finds_a_collision_that_is_there),
        cmocka_unit_test(no_two_spheres_of_influence_ever_touch),
        cmocka_unit_test(at_least_one_system_in_five_has_planets_whose_paths_cross),
        cmocka_unit_test(planets_clear_their_star_and_moons_keep_between_rings_and_tides),
        cmocka_unit_test(
            big_planets_and_eccentric_ones_are_rare_and_every_kind_is_where_it_could_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
