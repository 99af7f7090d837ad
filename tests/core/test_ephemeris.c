#include "sol_fixture.h"

#include <erfa.h>

static void check_against_erfa(State got, double au_and_days[2][3], double arcsec)
{
    const Vec3 position_m = from_icrf(au_and_days[0], AU_M);
    const Vec3 velocity_mps = from_icrf(au_and_days[1], AU_M / DAY_S);
    assert_vec3_near(got.position_m, position_m, arcsec * ARCSEC * vec3_length(position_m));
    assert_vec3_near(got.velocity_mps, velocity_mps, 1e-3 * vec3_length(velocity_mps));
}

/* Hops across the start of the segment that holds `time`. */
static void check_join(Ephemeris *ephemeris, int body, GameTime time)
{
    ephemeris_local(ephemeris, body, time);
    const SegmentCache *cache = &ephemeris->caches[body];
    const GameTime join = cache->segments[cache->latest].start;
    const State before = ephemeris_local(ephemeris, body, join - 1);
    const State after = ephemeris_local(ephemeris, body, join);

    const Vec3 carried_m = vec3_add_scaled(before.position_m, before.velocity_mps, 1e-6);
    assert_vec3_near(after.position_m, carried_m, 1e-14 * vec3_length(carried_m));
    assert_vec3_near(after.velocity_mps, before.velocity_mps, 1e-3);
}

TEST(sol_has_31_bodies_with_parents_first)
{
    const Bodies *bodies = &sol()->bodies;
    assert_int_equal(bodies->count, 31);
    assert_int_equal(body_named("Sun")->parent, NO_BODY);
    for (int i = 1; i < bodies->count; i++) {
        const Body *body = &bodies->at[i];
        assert_in_range(body->parent, 0, i - 1);
        assert_int_equal(index_of(body->name), i);
        assert_below(body->mean_distance_m, bodies->at[body->parent].influence_m);
    }
}

TEST(names_ignore_case_and_the_moon_is_luna)
{
    assert_string_equal(body_named("mOOn")->name, "Luna");
    assert_string_equal(body_named("TITANIA")->name, "Titania");
    assert_int_equal(bodies_find(&sol()->bodies, "Tita"), NO_BODY);
    assert_int_equal(bodies_find(&sol()->bodies, ""), NO_BODY);
}

TEST(sizes_are_the_published_ones)
{
    assert_true(body_named("Earth")->radius_m == 6371000);
    assert_true(body_named("Luna")->radius_m == 1737400);
    assert_near(body_named("Saturn")->radius_m, 58232e3, 1e3);
    assert_near(body_named("Earth")->influence_m, 925e6, 1e6);
    assert_near(body_named("Luna")->influence_m, 66.2e6, 0.1e6);
}

TEST(an_atmosphere_covers_the_equator)
{
    for (int i = 0; i < sol()->bodies.count; i++) {
        const Body *body = &sol()->bodies.at[i];
        if (body->atmosphere_m > 0)
            assert_above(body->radius_m + body->atmosphere_m, body->radii_m.x + 50e3);
    }
}

TEST(earth_and_luna_are_where_erfa_puts_them)
{
    Random random = {1};
    for (int i = 0; i < 100; i++) {
        const GameTime time = any_time(&random, 1900, 2100);
        double from_sun[2][3], from_barycentre[2][3], luna[2][3];
        eraEpv00(J2000_JD, days_from_j2000(time), from_sun, from_barycentre);
        eraMoon98(J2000_JD, days_from_j2000(time), luna);

        check_against_erfa(ephemeris_local(sol(), index_of("Earth"), time), from_sun, 0.5);
        check_against_erfa(ephemeris_state(sol(), index_of("Earth"), NO_BODY, time),
                           from_barycentre, 1);
        /* ERFA's own lunar series is good only to about 20″. */
        check_against_erfa(ephemeris_local(sol(), index_of("Luna"), time), luna, 25);
    }
}

TEST(every_orbit_fits_its_parents_mass_from_1900_to_3000)
{
    Random random = {2};
    for (int i = 1; i < sol()->bodies.count; i++) {
        const Body *body = &sol()->bodies.at[i];
        const double mu_m3ps2 = body->mu_m3ps2 + sol()->bodies.at[body->parent].mu_m3ps2;
        for (int k = 0; k < 10; k++) {
            const State state = ephemeris_local(sol(), i, any_time(&random, 1900, 3001));
            const ConicShape shape = conic_shape(state, mu_m3ps2);
            /* The Sun's pull on Luna sets both tolerances. */
            assert_near(shape.semi_major_axis_m / body->mean_distance_m, 1, 0.02);
            assert_near(shape.eccentricity, body->eccentricity, 0.03);
        }
    }
}

TEST(segments_join_without_a_jump)
{
    Random random = {3};
    for (int body = 0; body < sol()->bodies.count; body++)
        for (int i = 0; i < 10; i++)
            check_join(sol(), body, any_time(&random, 1900, 3001));
}

TEST(luna_moves_smoothly_to_a_micrometre_a_thousand_years_on)
{
    const GameTime start = time_from_seconds(10 * CENTURY_S), tick_us = 50000;
    for (GameTime time = start; time < start + 1000 * tick_us; time += tick_us) {
        const State a = ephemeris_local(sol(), index_of("Luna"), time);
        const State b = ephemeris_local(sol(), index_of("Luna"), time + tick_us);
        const Vec3 mean_mps = vec3_scale(vec3_add(a.velocity_mps, b.velocity_mps), 0.5);
        assert_vec3_near(b.position_m,
                         vec3_add_scaled(a.position_m, mean_mps, time_seconds(tick_us)), 1e-6);
    }
}

TEST(answers_do_not_depend_on_what_was_asked_before)
{
    Random random = {4};
    for (int i = 0; i < 100; i++) {
        Ephemeris fresh = {.bodies = sol()->bodies};
        const int body = (int)random_below(&random, 31);
        const GameTime time = any_time(&random, 1999.9, 2000.1);
        const State used = ephemeris_local(sol(), body, time),
                    unused = ephemeris_local(&fresh, body, time);
        assert_memory_equal(&used, &unused, sizeof used);
    }
}

TEST(going_to_and_fro_between_two_times_fits_nothing_again)
{
    Ephemeris ephemeris = {.bodies = sol()->bodies};
    const int io = index_of("Io");
    const GameTime times[] = {-1, 1000 * DAY_US};
    const State first[] = {ephemeris_local(&ephemeris, io, times[0]),
                           ephemeris_local(&ephemeris, io, times[1])};

    /* A new fit would now give zeros. */
    ephemeris.bodies.at[io].motion.path.kind = PATH_STILL;
    for (int i = 0; i < 4; i++) {
        const State again = ephemeris_local(&ephemeris, io, times[i % 2]);
        assert_memory_equal(&again, &first[i % 2], sizeof again);
    }
}

TEST(neighbours_keep_their_precision_far_from_the_sun)
{
    const int ariel = index_of("Ariel"), oberon = index_of("Oberon");
    const State local =
        state_sub(ephemeris_local(sol(), ariel, 0), ephemeris_local(sol(), oberon, 0));
    assert_vec3_near(ephemeris_state(sol(), ariel, oberon, 0).position_m, local.position_m, 1e-7);
    assert_true(vec3_is_zero(ephemeris_state(sol(), ariel, ariel, 0).position_m));
}

TEST(pluto_and_charon_circle_a_point_that_moves_evenly)
{
    /* Pluto alone swings by 48 m/s in half of their 6.39 days; the Sun adds only 1.5 m/s. */
    const double charon_mu = body_named("Charon")->mu_m3ps2;
    const double share = charon_mu / (charon_mu + body_named("Pluto")->mu_m3ps2);
    Vec3 shared_mps[2];
    for (int i = 0; i < 2; i++) {
        const GameTime time = time_from_seconds(i * 3.19 * DAY_S);
        shared_mps[i] =
            vec3_add_scaled(ephemeris_local(sol(), index_of("Pluto"), time).velocity_mps,
                            ephemeris_local(sol(), index_of("Charon"), time).velocity_mps, share);
    }
    assert_vec3_near(shared_mps[0], shared_mps[1], 2.5);
}

TEST(a_plain_conic_is_followed_at_any_eccentricity_and_its_star_recoils)
{
    Random random = {5};
    for (int i = 0; i < 300; i++) {
        const double star_mu = 1e20, planet_mu = 1e17, mu = star_mu + planet_mu;
        const double axis_m = AU_M * pow(10, random_between(&random, -1.5, 2));
        const Path path = {.kind = PATH_CONIC,
                           .elements = {axis_m, (i % 20) * 0.05, 1, 2, 3, 0},
                           .mean_motion_radps = sqrt(mu / pow(axis_m, 3))};
        Ephemeris ephemeris = {0};
        const int star =
            bodies_add(&ephemeris.bodies, &(Body){.parent = NO_BODY, .mu_m3ps2 = star_mu});
        const int planet = bodies_add(
            &ephemeris.bodies, &(Body){.parent = star, .mu_m3ps2 = planet_mu, .motion.path = path});

        /* Mostly near periapsis, where a polynomial has the hardest time. */
        const GameTime time =
            time_from_seconds(pow(random_between(&random, -1, 2), 3) / path.mean_motion_radps);
        const State start = conic_from_elements(&path.elements, path.mean_motion_radps);
        const State expected = conic_coast(start, mu, time_seconds(time));
        const State got = ephemeris_local(&ephemeris, planet, time);
        assert_vec3_near(got.position_m, expected.position_m, 1e-9 * axis_m);
        assert_vec3_near(got.velocity_mps, expected.velocity_mps, 1e-3);
        assert_vec3_near(ephemeris_local(&ephemeris, star, time).position_m,
                         vec3_scale(expected.position_m, -planet_mu / mu), 1e-9 * axis_m);
        check_join(&ephemeris, planet, time);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sol_has_31_bodies_with_parents_first),
        cmocka_unit_test(names_ignore_case_and_the_moon_is_luna),
        cmocka_unit_test(sizes_are_the_published_ones),
        cmocka_unit_test(an_atmosphere_covers_the_equator),
        cmocka_unit_test(earth_and_luna_are_where_erfa_puts_them),
        cmocka_unit_test(every_orbit_fits_its_parents_mass_from_1900_to_3000),
        cmocka_unit_test(segments_join_without_a_jump),
        cmocka_unit_test(luna_moves_smoothly_to_a_micrometre_a_thousand_years_on),
        cmocka_unit_test(answers_do_not_depend_on_what_was_asked_before),
        cmocka_unit_test(going_to_and_fro_between_two_times_fits_nothing_again),
        cmocka_unit_test(neighbours_keep_their_precision_far_from_the_sun),
        cmocka_unit_test(pluto_and_charon_circle_a_point_that_moves_evenly),
        cmocka_unit_test(a_plain_conic_is_followed_at_any_eccentricity_and_its_star_recoils),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
