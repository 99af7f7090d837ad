#include "arc_places.h"

#include <string.h>

#include "core/nav/transfer.h"
#include "core/nav/transfer_escape.h"

static Porkchop plot;

static PorkchopJob proposed(Waypoint from, Waypoint to, GameTime now, PorkchopPace pace)
{
    return porkchop_propose(sol(), &from, &to, now, pace);
}

TEST(an_escape_reaches_the_edge_where_and_how_it_says)
{
    Random random = {11};
    for (int i = 0; i < 2000; i++) {
        const Vec3 start_m =
            vec3_scale(random_direction(&random), random_between(&random, 2e6, 2e7));
        const Vec3 edge_mps =
            vec3_scale(random_direction(&random), random_between(&random, 350, 9e3));
        Escape escape;
        assert_true(escape_solve(start_m, edge_mps, 66e6, LUNA_MU, i % 2, &escape));

        const State start = {start_m, escape.start_mps};
        const State edge = {vec3_scale(escape.edge_direction, 66e6), edge_mps};
        const State flown = conic_coast(start, LUNA_MU,
                                        seconds_since_periapsis(edge, LUNA_MU) -
                                            seconds_since_periapsis(start, LUNA_MU));
        assert_vec3_near(flown.position_m, edge.position_m, 1);
        assert_vec3_near(flown.velocity_mps, edge_mps, 1e-4);
    }
}

TEST(the_least_burn_is_the_least_of_every_phase)
{
    Random random = {13};
    const Body *earth = body_named("Earth");
    for (int i = 0; i < 100; i++) {
        const Vec3 excess_mps =
            vec3_scale(random_direction(&random), exp(random_between(&random, 6, 11)));
        double least_mps = INFINITY;
        for (int degree = 0; degree < 360; degree++) {
            const State orbit = circle_round("Earth", 400e3, degree * RAD_PER_DEG).state;
            Vec3 change_mps;
            Sense sense;
            if (transfer_leave(earth, orbit, excess_mps, &change_mps, &sense))
                least_mps = fmin(least_mps, vec3_length(change_mps));
        }
        const double circular_mps = sqrt(EARTH_MU / (EARTH_RADIUS_M + 400e3));
        assert_near(escape_least_burn(circular_mps, (Vec3){0, 0, 1}, excess_mps) / least_mps, 1,
                    2e-3);
    }
}

TEST(between_two_circles_the_best_flight_is_hohmanns)
{
    const double low_m = EARTH_RADIUS_M + 300e3, high_m = EARTH_RADIUS_M + 5500e3;
    for (int phase = 0; phase < 6; phase++) {
        const Waypoint low = circle_round("Earth", 300e3, phase);
        const Waypoint high = circle_round("Earth", 5500e3, 0);
        const PorkchopCell best = best_flight(
            sol(), proposed(phase % 2 ? low : high, phase % 2 ? high : low, EPOCH, PORKCHOP_CHEAP),
            40);
        assert_near(best.delta_v_mps / hohmann_delta_v(EARTH_MU, low_m, high_m), 1, 1e-4);
        assert_near(time_seconds(best.arrive - best.depart) /
                        orbit_period(EARTH_MU, (low_m + high_m) / 2),
                    best.revolutions + 0.5, 0.01);
    }
}

TEST(a_place_ahead_in_the_same_orbit_is_caught_over_whole_turns)
{
    const Waypoint from = circle_round("Earth", 5500e3, 0), to = circle_round("Earth", 5500e3, 0.3);
    const PorkchopCell best = best_flight(sol(), proposed(from, to, EPOCH, PORKCHOP_CHEAP), 60);

    /* A lower orbit gains 3 pi dv / v radians a turn, where dv is both burns together. */
    const double radius_m = EARTH_RADIUS_M + 5500e3;
    const double turns = time_seconds(best.arrive - best.depart) / orbit_period(EARTH_MU, radius_m);
    assert_above(best.revolutions, 2);
    assert_near(best.delta_v_mps * 3 * PI * turns / (0.3 * sqrt(EARTH_MU / radius_m)), 1, 0.1);
}

TEST(mars_2020_has_its_published_launch_energy)
{
    const Waypoint earth = parked_at("Earth"), mars = parked_at("Mars");
    PorkchopCell cell;
    Problem problem;
    assert_true(porkchop_cell(sol(), &earth, &mars, date("2020-07-30T11:50Z"),
                              date("2021-02-18T20:55Z"), &cell, &problem));
    assert_near(cell.c3_m2ps2, 14.49e6, 0.15e6);
}

TEST(the_cheap_range_holds_the_window_in_which_three_missions_left_for_mars)
{
    const PorkchopJob job =
        proposed(parked_at("Earth"), parked_at("Mars"), date("2019-01-01"), PORKCHOP_CHEAP);
    PorkchopJob direct = job;
    direct.depart.first = date("2020-01-01");
    assert_true(job.depart.first < direct.depart.first && job.depart.last > date("2020-10-01"));

    const PorkchopCell best = best_flight(sol(), direct, 40);
    assert_in_range(best.depart, date("2020-07-10"), date("2020-08-15"));
}

TEST(the_fast_range_offers_mars_in_about_a_month_on_one_tank)
{
    PorkchopJob job = proposed(circle_round("Earth", 5500e3, 0), parked_at("Mars"),
                               date("2027-02-01"), PORKCHOP_FAST);
    job.columns = job.rows = 30;
    Problem problem;
    assert_true(porkchop_fill(sol(), &job, &plot, &problem));
    double quickest_s = INFINITY;
    for (int i = 0; i < 30 * 30; i++)
        if (plot.delta_v_mps[i] < 90e3)
            quickest_s = fmin(quickest_s, time_seconds(porkchop_arrive(&job, i / 30) -
                                                       porkchop_depart(&job, i % 30)));
    assert_between(quickest_s / DAY_S, 20, 31);
}

TEST(each_cell_is_the_flight_for_its_two_times_or_infinite)
{
    const PorkchopJob job = {circle_round("Luna", 1000e3, 0), circle_round("Earth", 300e3, 0),
                             {EPOCH, EPOCH + 3 * DAY_US},     {EPOCH + DAY_US, EPOCH + 7 * DAY_US},
                             .columns = PORKCHOP_SIDE_MAX,    .rows = 7};
    Problem problem;
    assert_true(porkchop_fill(sol(), &job, &plot, &problem));
    int reversed = 0, blocked = 0;
    for (int i = 0; i < job.columns * job.rows; i++) {
        PorkchopCell cell;
        if (porkchop_cell(sol(), &job.from, &job.to, porkchop_depart(&job, i % job.columns),
                          porkchop_arrive(&job, i / job.columns), &cell, &problem)) {
            assert_true(plot.delta_v_mps[i] == (float)cell.delta_v_mps);
            assert_above(cell.delta_v_mps, plot.best.delta_v_mps);
            continue;
        }
        assert_true(isinf(plot.delta_v_mps[i]));
        reversed += strcmp(problem.code, "reversed_dates") == 0;
        blocked += strcmp(problem.code, "path_blocked") == 0;
    }
    assert_true(reversed > 0 && blocked > 0);
}

static const char *refusal(PorkchopJob job)
{
    static Problem problem;
    assert_false(porkchop_fill(sol(), &job, &plot, &problem));
    return problem.code;
}

TEST(a_bad_job_is_refused_by_name)
{
    const Waypoint a = parked_at("Earth"), b = parked_at("Mars");
    const TimeRange soon = {EPOCH, EPOCH + DAY_US},
                    later = {EPOCH + 90 * DAY_US, EPOCH + 99 * DAY_US};
    assert_string_equal(refusal((PorkchopJob){a, b, later, soon, 2, 2}), "reversed_dates");
    assert_string_equal(refusal((PorkchopJob){a, b, {soon.last, soon.first}, later, 2, 2}),
                        "reversed_dates");
    assert_string_equal(refusal((PorkchopJob){a, b, soon, {later.first, INT64_MAX}, 2, 2}),
                        "date_out_of_range");
    assert_string_equal(refusal((PorkchopJob){a, b, {INT64_MIN, EPOCH}, later, 2, 2}),
                        "date_out_of_range");
    assert_string_equal(refusal((PorkchopJob){a, b, soon, later, 0, 2}), "invalid_field");
    assert_string_equal(refusal((PorkchopJob){a, b, soon, later, 2, 201}), "invalid_field");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_escape_reaches_the_edge_where_and_how_it_says),
        cmocka_unit_test(the_least_burn_is_the_least_of_every_phase),
        cmocka_unit_test(between_two_circles_the_best_flight_is_hohmanns),
        cmocka_unit_test(a_place_ahead_in_the_same_orbit_is_caught_over_whole_turns),
        cmocka_unit_test(mars_2020_has_its_published_launch_energy),
        cmocka_unit_test(the_cheap_range_holds_the_window_in_which_three_missions_left_for_mars),
        cmocka_unit_test(the_fast_range_offers_mars_in_about_a_month_on_one_tank),
        cmocka_unit_test(each_cell_is_the_flight_for_its_two_times_or_infinite),
        cmocka_unit_test(a_bad_job_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
