#include "check.h"

#include "core/math/elementary.h"
#include "core/math/random.h"
#include "core/orbit/conic.h"

#define MU 4e14
#define LOW_M 7e6

static double energy(State state)
{
    return vec3_dot(state.velocity_mps, state.velocity_mps) / 2 -
           MU / vec3_length(state.position_m);
}

static Vec3 momentum(State state)
{
    return vec3_cross(state.position_m, state.velocity_mps);
}

static State circular(void)
{
    return (State){{LOW_M, 0, 0}, {0, sqrt(MU / LOW_M), 0}};
}

/* Favours the awkward: circles, near-parabolas, fast passes and near or true straight falls. */
static State any_state(Random *random)
{
    const Vec3 up = random_direction(random);
    const Vec3 across = vec3_unit(vec3_cross(up, random_direction(random)));
    const double distance_m = LOW_M * pow(10, random_between(random, 0, 2));
    const double tiny = pow(10, random_between(random, -17, -2)) * random_between(random, -1, 1);
    const double circular_mps = sqrt(MU / distance_m);

    const double speeds_mps[] = {circular_mps * (1 + tiny), circular_mps * sqrt(2) * (1 + tiny),
                                 circular_mps * random_between(random, 0, 2), 1e5, fabs(tiny)};
    const double slopes_rad[] = {tiny, PI / 2 + tiny, -PI / 2 + tiny,
                                 random_between(random, -2, 2)};
    const double slope_rad = slopes_rad[random_below(random, 4)];
    const Vec3 heading = vec3_add_scaled(vec3_scale(up, sin(slope_rad)), across, cos(slope_rad));
    return (State){vec3_scale(up, distance_m),
                   vec3_scale(heading, speeds_mps[random_below(random, 5)])};
}

/* The rate of change of a state, held in a State. */
static State rate_of(State state)
{
    const double distance_m = vec3_length(state.position_m);
    return (State){state.velocity_mps,
                   vec3_scale(state.position_m, -MU / (distance_m * distance_m * distance_m))};
}

static State advance(State state, State rate, double step_s)
{
    return (State){vec3_add_scaled(state.position_m, rate.position_m, step_s),
                   vec3_add_scaled(state.velocity_mps, rate.velocity_mps, step_s)};
}

/* Classical Runge-Kutta, in steps that each change the state by about a part in 500. */
static State integrate(State state, double duration_s)
{
    for (double left_s = duration_s; left_s != 0;) {
        const double distance_m = vec3_length(state.position_m);
        const double pace_mps = vec3_length(state.velocity_mps) + sqrt(MU / distance_m);
        const double step_s = copysign(fmin(fabs(left_s), 2e-3 * distance_m / pace_mps), left_s);
        const State a = rate_of(state), b = rate_of(advance(state, a, step_s / 2));
        const State c = rate_of(advance(state, b, step_s / 2)),
                    d = rate_of(advance(state, c, step_s));
        state = advance(advance(state, state_add(a, d), step_s / 6), state_add(b, c), step_s / 3);
        left_s -= step_s;
    }
    return state;
}

static void check_same_state(State got, State expected, double part)
{
    const double distance_m = vec3_length(expected.position_m);
    const double pace_mps = vec3_length(expected.velocity_mps) + sqrt(MU / distance_m);
    assert_vec3_near(got.position_m, expected.position_m, part * distance_m);
    assert_vec3_near(got.velocity_mps, expected.velocity_mps, part * pace_mps);
}

TEST(coasting_agrees_with_numerical_integration)
{
    Random random = {1};
    for (int compared = 0; compared < 200;) {
        const State from = any_state(&random);
        const double duration_s = random_between(&random, -2e4, 2e4);
        if (conic_shape(from, MU).periapsis_m < 1e5) /* Too sharp a turn for the integrator. */
            continue;
        check_same_state(conic_coast(from, MU, duration_s), integrate(from, duration_s), 1e-8);
        compared++;
    }
}

TEST(coasting_conserves_energy_and_angular_momentum_for_any_time)
{
    Random random = {2};
    for (int i = 0; i < 50000; i++) {
        const State from = any_state(&random);
        const double duration_s = pow(10, random_between(&random, -6, 11)) * (i % 2 ? 1 : -1);
        const State to = conic_coast(from, MU, duration_s);

        /* Rounding goes with the largest terms at either end. */
        const double near_m = fmin(vec3_length(from.position_m), vec3_length(to.position_m));
        const double far_m = fmax(vec3_length(from.position_m), vec3_length(to.position_m));
        const double scale_m2ps2 = fabs(energy(from)) + MU / near_m;
        assert_near(energy(to), energy(from), 1e-13 * scale_m2ps2);
        assert_vec3_near(momentum(to), momentum(from), 1e-13 * far_m * sqrt(scale_m2ps2));
    }
}

TEST(coasting_back_returns_to_the_start)
{
    Random random = {3};
    for (int i = 0; i < 20000; i++) {
        const State from = any_state(&random);
        const double duration_s = random_between(&random, -1e4, 1e4);
        const State back = conic_coast(conic_coast(from, MU, duration_s), MU, -duration_s);
        check_same_state(back, from, 1e-9);
    }
}

TEST(a_thousand_orbits_return_to_the_start_at_once_or_in_pieces)
{
    const State from = {{LOW_M, 0, 1e6}, {500, 8500, 1000}};
    const double axis_m = -MU / (2 * energy(from)), period_s = TAU * sqrt(pow(axis_m, 3) / MU);
    assert_vec3_near(conic_coast(from, MU, 1000 * period_s).position_m, from.position_m, 1e-3);

    State state = from;
    for (int i = 0; i < 7001; i++)
        state = conic_coast(state, MU, 1000 * period_s / 7001);
    assert_near(-MU / (2 * energy(state)), axis_m, 1e-3);
    assert_vec3_near(state.position_m, from.position_m, 1);
}

TEST(a_drop_from_rest_takes_the_textbook_time_and_comes_back_up)
{
    const State from = {{0, 0, LOW_M}, {0, 0, 0}};
    const double unit_s = sqrt(pow(LOW_M, 3) / (8 * MU));
    const State half_way = {{0, 0, LOW_M / 2}, {0, 0, -sqrt(2 * MU / LOW_M)}};
    check_same_state(conic_coast(from, MU, (PI / 2 + 1) * unit_s), half_way, 1e-13);
    assert_below(vec3_length(conic_coast(from, MU, PI * unit_s).position_m), 0.01);
    check_same_state(conic_coast(from, MU, TAU * unit_s), from, 1e-13);
}

TEST(an_exact_parabola_obeys_barkers_equation)
{
    /* With periapsis 1 and mu 2, a right angle takes 4/3. */
    const State to = conic_coast((State){{1, 0, 0}, {0, 2, 0}}, 2, 4.0 / 3);
    assert_vec3_near(to.position_m, ((Vec3){0, 2, 0}), 1e-14);
    assert_vec3_near(to.velocity_mps, ((Vec3){-1, 1, 0}), 1e-14);
}

TEST(a_fast_pass_of_a_pebble_is_a_straight_line)
{
    const State from = {{-1e9, 1e4, 0}, {1e5, 0, 0}};
    assert_vec3_near(conic_coast(from, 1, 2e4).position_m, ((Vec3){1e9, 1e4, 0}), 1e-3);
    assert_vec3_near(conic_coast(from, 0, 2e4).position_m, ((Vec3){1e9, 1e4, 0}), 1e-3);
}

TEST(elements_place_the_periapsis_and_give_back_their_shape)
{
    /* A polar orbit rising through +y reaches periapsis a right angle later, over the pole. */
    Elements elements = {2 * LOW_M, 0.5, PI / 2, PI / 2, PI / 2, 0};
    const double rate_radps = sqrt(MU / pow(2 * LOW_M, 3));
    const State periapsis = {{0, 0, LOW_M}, {0, -sqrt(1.5 * MU / LOW_M), 0}};
    check_same_state(conic_from_elements(&elements, rate_radps), periapsis, 1e-14);

    elements.mean_anomaly_rad = 4;
    const State later = conic_from_elements(&elements, rate_radps);
    check_same_state(later, integrate(periapsis, 4 / rate_radps), 1e-10);

    const ConicShape shape = conic_shape(later, MU);
    assert_true(shape.closed);
    assert_near(shape.eccentricity, 0.5, 1e-14);
    assert_near(shape.inclination_rad, PI / 2, 1e-14);
    assert_near(shape.periapsis_m, LOW_M, 1e-6);
    assert_near(shape.apoapsis_m, 3 * LOW_M, 1e-6);
    assert_near(shape.period_s, TAU / rate_radps, 1e-9);
}

TEST(an_open_conic_has_no_period)
{
    const State state = {{LOW_M, 0, 0}, {0, -2 * sqrt(MU / LOW_M), 0}};
    const ConicShape shape = conic_shape(state, MU);
    assert_true(!shape.closed && shape.period_s == 0 && shape.apoapsis_m == 0);
    assert_near(shape.eccentricity, 3, 1e-14);
    assert_near(shape.inclination_rad, PI, 1e-14);
}

TEST(a_trace_is_whole_or_runs_from_edge_to_edge_through_the_state)
{
    enum { COUNT = 33 };
    const double edge_m = 150 * LOW_M;
    Random random = {4};
    for (int i = 0; i < 2000; i++) {
        const State state = any_state(&random);
        Vec3 points_m[COUNT];
        conic_trace(state, MU, edge_m, points_m, COUNT);

        /* Every point of a conic has r + e · r = h² / mu. */
        const Vec3 h = momentum(state);
        const Vec3 e = vec3_sub(vec3_scale(vec3_cross(state.velocity_mps, h), 1 / MU),
                                vec3_unit(state.position_m));
        double nearest_m = INFINITY;
        for (int k = 0; k < COUNT; k++) {
            assert_near(vec3_length(points_m[k]) + vec3_dot(e, points_m[k]), vec3_dot(h, h) / MU,
                        1);
            nearest_m = fmin(nearest_m, vec3_distance(points_m[k], state.position_m));
        }
        assert_below(nearest_m, 1e-3);

        const ConicShape shape = conic_shape(state, MU);
        for (int end = 0; end < COUNT; end += COUNT - 1)
            if (shape.closed && shape.apoapsis_m < edge_m)
                assert_vec3_near(points_m[end], state.position_m, 1e-3);
            else
                assert_near(vec3_length(points_m[end]), edge_m, 1e-3);
    }
}

TEST(interpolation_follows_an_orbit_between_two_states)
{
    /* A cubic's error is at most r (ω span)⁴ / 384, which is 0.25 mm here. */
    const State from = circular(), to = conic_coast(from, MU, 10);
    for (int second = 0; second <= 10; second++) {
        const State got = state_interpolate(from, to, 10, second / 10.0);
        const State expected = conic_coast(from, MU, second);
        assert_vec3_near(got.position_m, expected.position_m, 3e-4);
        assert_vec3_near(got.velocity_mps, expected.velocity_mps, 1e-4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coasting_agrees_with_numerical_integration),
        cmocka_unit_test(coasting_conserves_energy_and_angular_momentum_for_any_time),
        cmocka_unit_test(coasting_back_returns_to_the_start),
        cmocka_unit_test(a_thousand_orbits_return_to_the_start_at_once_or_in_pieces),
        cmocka_unit_test(a_drop_from_rest_takes_the_textbook_time_and_comes_back_up),
        cmocka_unit_test(an_exact_parabola_obeys_barkers_equation),
        cmocka_unit_test(a_fast_pass_of_a_pebble_is_a_straight_line),
        cmocka_unit_test(elements_place_the_periapsis_and_give_back_their_shape),
        cmocka_unit_test(an_open_conic_has_no_period),
        cmocka_unit_test(a_trace_is_whole_or_runs_from_edge_to_edge_through_the_state),
        cmocka_unit_test(interpolation_follows_an_orbit_between_two_states),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
