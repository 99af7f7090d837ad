#include "arc_places.h"

#include "core/base/memory.h"
#include "core/nav/timetable.h"

static Timetable timetable;
static StarSystem system_in_hand;
static Ephemeris ephemeris;

static TimetableJob job_for(int id, int origin)
{
    generate_system(id, &system_in_hand);
    ephemeris = (Ephemeris){.bodies = system_in_hand.bodies};
    TimetableJob job = {.port_count = system_in_hand.port_count,
                        .origin = origin,
                        .start = EPOCH,
                        .common_period_s = system_in_hand.common_period_s};
    for (int i = 0; i < job.port_count; i++)
        job.ports[i] = waypoint_of_port(&system_in_hand.ports[i]);
    return job;
}

static bool is_at_a_planet(int port)
{
    return ephemeris.bodies.at[system_in_hand.ports[port].parent].parent == 0;
}

TEST(a_resonant_timetable_still_holds_many_cycles_later)
{
    int repeating = 0;
    for (int id = 1; id <= 8; id++) {
        const TimetableJob job = job_for(id, 0);
        timetable_solve(&ephemeris, &job, &timetable);
        Departure board[PORTS_MAX * ROUTE_DEPARTURES_MAX];
        const GameTime later = EPOCH + 40000 * DAY_US;
        const int count = timetable_board(&timetable, 0, later, board, COUNT_OF(board));
        for (int i = 0; i < count; i++) {
            const Departure *run = &board[i];
            assert_in_range(run->depart, later, later + run->repeat_us - 1);
            const double cycles = job.common_period_s / time_seconds(run->repeat_us);
            assert_near(cycles, round(cycles), 1e-6);

            PorkchopCell cell;
            Problem problem;
            assert_true(porkchop_cell(&ephemeris, &job.ports[run->from], &job.ports[run->to],
                                      run->depart, run->arrive, &cell, &problem));
            assert_near(cell.delta_v_mps / run->delta_v_mps, 1, 1e-3);
            repeating++;
        }
    }
    assert_above(repeating, 10);
}

TEST(every_route_is_served_and_those_between_planets_repeat)
{
    for (int id = 20; id < 24; id++) {
        const TimetableJob job = job_for(id, EVERY_PORT);
        timetable_solve(&ephemeris, &job, &timetable);
        int runs[PORTS_MAX][PORTS_MAX] = {0};
        for (int i = 0; i < timetable.count; i++) {
            const Departure *run = &timetable.departures[i];
            assert_true(run->depart >= (i > 0 ? run[-1].depart : EPOCH) &&
                        run->arrive > run->depart);
            assert_between(run->delta_v_mps, 1, 100e3);
            if (is_at_a_planet(run->from) && is_at_a_planet(run->to) &&
                job.ports[run->from].body != job.ports[run->to].body)
                assert_true(run->repeat_us > 0);
            runs[run->from][run->to]++;
        }
        for (int from = 0; from < job.port_count; from++)
            for (int to = 0; to < job.port_count; to++)
                assert_in_range(runs[from][to], from != to, from != to ? ROUTE_DEPARTURES_MAX : 0);
    }
}

TEST(two_circles_are_served_at_hohmanns_price_once_a_synodic_period)
{
    const TimetableJob job = {
        .port_count = 2,
        .ports = {circle_round("Earth", 300e3, 1), circle_round("Earth", 5500e3, 0)},
        .start = EPOCH};
    timetable_solve(sol(), &job, &timetable);
    const double low_m = EARTH_RADIUS_M + 300e3, high_m = EARTH_RADIUS_M + 5500e3;
    const double synodic_s =
        1 / (1 / orbit_period(EARTH_MU, low_m) - 1 / orbit_period(EARTH_MU, high_m));
    assert_int_equal(timetable.count, ROUTE_DEPARTURES_MAX);
    assert_below(time_seconds(timetable.departures[0].depart - EPOCH), synodic_s);
    for (int i = 0; i < timetable.count; i++) {
        const Departure *run = &timetable.departures[i];
        assert_near(run->delta_v_mps / hohmann_delta_v(EARTH_MU, low_m, high_m), 1, 1e-4);
        assert_near(time_seconds(run->depart - timetable.departures[0].depart) / synodic_s, i,
                    0.01);
    }
}

/* MAVEN left for Mars on 18 November 2013, and Venus Express on 9 November 2005. */
TEST(sols_board_shows_the_windows_that_real_missions_used)
{
    const char *const missions[][3] = {{"Mars", "2013-01-01", "2013-11-18"},
                                       {"Venus", "2005-01-01", "2005-11-09"}};
    for (size_t i = 0; i < COUNT_OF(missions); i++) {
        const TimetableJob job = {.port_count = 2,
                                  .ports = {parked_at("Earth"), parked_at(missions[i][0])},
                                  .start = date(missions[i][1])};
        timetable_solve(sol(), &job, &timetable);
        assert_above(timetable.count, 1);
        assert_near(time_seconds(timetable.departures[0].depart - date(missions[i][2])) / DAY_S, 0,
                    30);
        assert_true(timetable.departures[0].repeat_us == 0);
    }
}

TEST(a_board_lists_one_ports_next_runs_soonest_first)
{
    timetable = (Timetable){4,
                            {{0, 1, 10, 15, 1, 100},
                             {1, 0, 20, 25, 1, 100},
                             {0, 2, 30, 35, 1, 0},
                             {0, 3, 290, 295, 1, 0}}};
    Departure board[2];
    assert_int_equal(timetable_board(&timetable, 0, 211, board, 2), 2);
    assert_true(board[0].depart == 290 && board[1].depart == 310 && board[1].arrive == 315);
    assert_int_equal(timetable_board(&timetable, 0, 210, board, 1), 1);
    assert_true(board[0].depart == 210);
    assert_int_equal(timetable_board(&timetable, EVERY_PORT, -85, board, 2), 2);
    assert_true(board[0].depart == -80 && board[1].depart == 10);
    assert_int_equal(timetable_board(&timetable, 2, 0, board, 2), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_resonant_timetable_still_holds_many_cycles_later),
        cmocka_unit_test(every_route_is_served_and_those_between_planets_repeat),
        cmocka_unit_test(two_circles_are_served_at_hohmanns_price_once_a_synodic_period),
        cmocka_unit_test(sols_board_shows_the_windows_that_real_missions_used),
        cmocka_unit_test(a_board_lists_one_ports_next_runs_soonest_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
