#include "arc_flight.h"
#include "arc_places.h"

#include <string.h>

#include "core/base/memory.h"

#define STANDOFF_M 5000.0
#define HOLD_KG 10000.0

static Space space;

static void open_sol(void)
{
    space_init(&space, &sol()->bodies);
}

static Waypoint gateway(void)
{
    return circle_round("Earth", 5500e3, 0);
}

static Waypoint lunar_gateway(void)
{
    return circle_round("Luna", 1000e3, 0);
}

static Arc planned(const ArcOrder *order, const Ship *ship)
{
    Arc arc;
    Problem problem;
    if (!arc_plan(&space.ephemeris, order, ship, &arc, &problem))
        fail_msg("%s", problem.message);
    assert_true(flight_start(&arc) >= order->earliest);

    /* A tenth of a metre is a few microseconds of a planet's motion. */
    for (int i = 1; i < arc.leg_count; i++) {
        const ArcLeg *last = &arc.legs[i - 1], *leg = &arc.legs[i];
        assert_true(leg->start == last->end && leg->end > leg->start);
        const State end = space_state(&space, (Place){last->body, last->to}, leg->body, leg->start);
        assert_vec3_near(end.position_m, leg->from.position_m, 0.1);
        assert_vec3_near(end.velocity_mps, leg->from.velocity_mps, 0.011);
    }
    return arc;
}

/* As far off its path as a ship may start. */
static Flight untidy_start(const ArcOrder *order, const Arc *arc, Ship ship)
{
    return flight_begin(&space, &order->from, arc, ship, (State){{200, -200, 100}, {-1, 2, 2}});
}

static void assert_beside(const Flight *flight, State target, int body)
{
    assert_int_equal(flight->hit, NO_BODY);
    const State ship = space_state(&space, flight->ship.place, body, flight->time);
    assert_near(vec3_distance(ship.position_m, target.position_m), STANDOFF_M, 100);

    /* The orbit itself turns by up to 6 m/s over the standoff. */
    assert_vec3_near(ship.velocity_mps, target.velocity_mps, 8);
}

/* Returns the delta-v quoted. */
static double fly(const ArcOrder *order, double cargo_kg, bool every_step)
{
    const Ship ship = laden_ship(cargo_kg);
    const Arc arc = planned(order, &ship);
    Flight flight = untidy_start(order, &arc, ship);
    flight.every_step = every_step;
    fly_until(&space, &arc, &flight, flight_end(&arc));

    assert_beside(&flight, waypoint_state(&order->to, &space.ephemeris, flight.time),
                  order->to.body);
    const double quoted_kg = ship_fuel_for(&ship, quoted_delta_v(&arc));
    assert_near((ship.fuel_kg - flight.ship.fuel_kg) / quoted_kg, 1, 0.04);
    return quoted_delta_v(&arc);
}

static ArcOrder best_order(Waypoint from, Waypoint to, PorkchopPace pace, double *delta_v_mps)
{
    const PorkchopJob job = porkchop_propose(&space.ephemeris, &from, &to, EPOCH, pace);
    const PorkchopCell best = best_flight(&space.ephemeris, job, 24);
    *delta_v_mps = best.delta_v_mps;
    return (ArcOrder){from, to, EPOCH, best.depart, best.arrive, STANDOFF_M};
}

/* The plot's price is a fair guide to the quote, and the quote to the fuel. */
static void fly_best(Waypoint from, Waypoint to, PorkchopPace pace, double cargo_kg)
{
    double plotted_mps;
    const ArcOrder order = best_order(from, to, pace, &plotted_mps);
    assert_near(fly(&order, cargo_kg, false) / plotted_mps, 1,
                pace == PORKCHOP_CHEAP ? 0.06 : 0.15);
}

TEST(a_drop_to_low_orbit_flown_step_by_step_costs_what_hohmann_says)
{
    open_sol();
    double plotted_mps;
    const ArcOrder order =
        best_order(gateway(), circle_round("Earth", 300e3, 2), PORKCHOP_CHEAP, &plotted_mps);
    const double hohmann_mps =
        hohmann_delta_v(EARTH_MU, EARTH_RADIUS_M + 5500e3, EARTH_RADIUS_M + 300e3);
    assert_near(fly(&order, 0, true) / hohmann_mps, 1, 0.01);
    assert_near(fly(&order, HOLD_KG, false) / hohmann_mps, 1, 0.01);
}

TEST(ships_fly_between_earth_luna_and_l5_on_the_fuel_quoted)
{
    open_sol();
    const Waypoint l5 = {.body = index_of("Earth"),
                         .lagrange = lagrange_point(&sol()->bodies, index_of("Luna"), 5)};
    fly_best(gateway(), lunar_gateway(), PORKCHOP_CHEAP, 0);
    fly_best(lunar_gateway(), gateway(), PORKCHOP_CHEAP, HOLD_KG);
    fly_best(gateway(), lunar_gateway(), PORKCHOP_FAST, HOLD_KG);
    fly_best(lunar_gateway(), circle_round("Earth", 300e3, 0), PORKCHOP_FAST, 0);
    fly_best(gateway(), l5, PORKCHOP_CHEAP, HOLD_KG);
    fly_best(l5, gateway(), PORKCHOP_CHEAP, 0);
}

TEST(mars_is_reached_in_a_month_on_one_tank)
{
    open_sol();
    const GameTime depart = date("2027-02-01");
    const ArcOrder order = {gateway(), parked_at("Mars"),    EPOCH,
                            depart,    depart + 30 * DAY_US, STANDOFF_M};
    assert_between(fly(&order, 0, false), 60e3, 100e3);
}

TEST(mars_is_reached_cheaply_with_a_full_hold)
{
    open_sol();
    fly_best(gateway(), parked_at("Mars"), PORKCHOP_CHEAP, HOLD_KG);
}

TEST(a_moon_of_one_planet_is_joined_to_a_moon_of_another)
{
    open_sol();
    fly_best(lunar_gateway(), parked_at("Callisto"), PORKCHOP_FAST, 0);
}

TEST(ports_of_generated_systems_are_joined)
{
    static StarSystem system;
    for (int id = 1; id <= 4; id++) {
        generate_system(id, &system);
        space_init(&space, &system.bodies);
        double plotted_mps;
        const ArcOrder order = best_order(waypoint_of_port(&system.ports[0]),
                                          waypoint_of_port(&system.ports[system.port_count - 1]),
                                          PORKCHOP_CHEAP, &plotted_mps);
        fly(&order, id % 2 * HOLD_KG, false);
    }
}

TEST(a_station_that_has_drifted_is_met_with_a_small_correction_and_no_wait)
{
    open_sol();
    StationRecord record = {.radius_m = STATION_RADIUS_M};
    Problem problem;
    assert_true(
        station_set_orbit(&record, &space.ephemeris, index_of("Luna"), 1000e3, 0, EPOCH, &problem));
    const Place station = {.anchor = anchor_of_station(space_add_station(&space, &record))};

    const GameTime arrive = EPOCH + 3 * DAY_US;
    ArcOrder order = {gateway(), waypoint_of_place(&space, station, EPOCH), EPOCH, 0, 0,
                      STANDOFF_M};
    const PorkchopCell best = best_flight(
        &space.ephemeris,
        (PorkchopJob){order.from, order.to, {EPOCH, EPOCH + DAY_US / 6}, {arrive, arrive}, 0, 0},
        24);
    order.depart = best.depart;
    order.arrive = best.arrive;
    const Ship ship = laden_ship(0);
    Arc arc = planned(&order, &ship);
    const double quoted_mps = quoted_delta_v(&arc);
    const GameTime end = flight_end(&arc);

    Flight flight = untidy_start(&order, &arc, ship);
    for (int64_t left_us = 2 * DAY_US; left_us > DAY_US / 50; left_us /= 2) {
        const GameTime now = end - left_us;
        fly_until(&space, &arc, &flight, now);
        order = (ArcOrder){waypoint_of_place(&space, flight.ship.place, now),
                           waypoint_of_place(&space, station, now),
                           now,
                           now,
                           end,
                           STANDOFF_M};
        arc = planned(&order, &flight.ship);
        assert_true(flight_start(&arc) < now + 10 * US_PER_S && flight_end(&arc) == end);
        assert_below(arc.legs[0].delta_v_mps, 5);
    }
    fly_until(&space, &arc, &flight, end);
    assert_beside(&flight, space_state(&space, station, record.parent, end), record.parent);
    assert_near((ship_delta_v(&ship) - ship_delta_v(&flight.ship)) / quoted_mps, 1, 0.02);
}

TEST(an_arc_planned_again_before_it_starts_keeps_its_times)
{
    open_sol();
    const Ship ship = laden_ship(0);
    ArcOrder order = {gateway(), parked_at("Mars"), EPOCH, EPOCH + DAY_US, EPOCH + 90 * DAY_US, 0};
    const Arc first = planned(&order, &ship);
    order.depart = flight_start(&first);
    order.arrive = flight_end(&first);
    order.earliest = order.depart - 60 * US_PER_S;
    const Arc again = planned(&order, &ship);
    assert_true(flight_start(&again) == order.depart && flight_end(&again) == order.arrive);
    assert_near(quoted_delta_v(&again) / quoted_delta_v(&first), 1, 1e-3);
}

TEST(the_last_burn_stops_short_of_the_station_and_never_crosses_it)
{
    open_sol();
    const Waypoint low = circle_round("Earth", 300e3, 0), high = gateway();
    for (int up = 0; up < 2; up++) {
        double plotted_mps;
        const ArcOrder order =
            best_order(up ? low : high, up ? high : low, PORKCHOP_CHEAP, &plotted_mps);
        const Ship ship = laden_ship(0);
        const Arc arc = planned(&order, &ship);
        for (GameTime time = flight_end(&arc) - 99 * US_PER_S; time < flight_end(&arc);
             time += US_PER_S / 10)
            assert_above(vec3_distance(arc_place(&arc, &sol()->bodies, time).state.position_m,
                                       waypoint_state(&order.to, sol(), time).position_m),
                         0.99 * STANDOFF_M);
    }
}

TEST(a_path_to_a_station_behind_its_planet_clears_the_air_or_is_refused)
{
    open_sol();
    const char *const planets[] = {"Earth", "Venus", "Mars", "Jupiter", "Luna"};
    Random random = {17};
    int flown = 0, blocked = 0;
    for (int i = 0; i < 2 * 200; i++) {
        const char *name = planets[(size_t)i % COUNT_OF(planets)];
        const Body *body = body_named(name);
        const double from_m =
            body->atmosphere_m + body->radius_m * exp(random_between(&random, -4, 0));
        const double to_m =
            body->atmosphere_m + body->radius_m * exp(random_between(&random, -4, 0));
        const double turn_s = orbit_period(body->mu_m3ps2, body->radius_m + (from_m + to_m) / 2);
        const ArcOrder order = {circle_round(name, from_m, 0),
                                circle_round(name, to_m, PI),
                                EPOCH,
                                EPOCH,
                                EPOCH +
                                    time_from_seconds(turn_s * random_between(&random, 0.05, 2.5)),
                                STANDOFF_M};
        const Ship ship = laden_ship(i % 2 * HOLD_KG);
        Arc arc;
        Problem problem;
        if (!arc_plan(&space.ephemeris, &order, &ship, &arc, &problem)) {
            blocked += strcmp(problem.code, "path_blocked") == 0;
            assert_true(strcmp(problem.code, "path_blocked") == 0 ||
                        strcmp(problem.code, "no_transfer") == 0);
            continue;
        }
        for (int leg = 0; leg < arc.leg_count; leg++)
            for (int k = 0; k <= 100; k++) {
                const GameTime time =
                    arc.legs[leg].start + (arc.legs[leg].end - arc.legs[leg].start) * k / 100;
                assert_above(vec3_length(arc_place(&arc, &sol()->bodies, time).state.position_m),
                             body_impact_radius(body) + 5e3);
            }
        if (++flown % 16 == 0 && quoted_delta_v(&arc) < 20e3)
            fly(&order, ship.cargo_kg, false);
    }
    assert_true(flown > 100 && blocked > 20);
}

TEST(a_coast_through_another_body_is_refused_and_names_it)
{
    open_sol();
    /* A circle against the way that Luna goes, which meets it head on after a day. */
    const int earth = index_of("Earth");
    const State luna = ephemeris_local(sol(), index_of("Luna"), EPOCH + DAY_US);
    const Waypoint course = {earth, .time = EPOCH + DAY_US,
                             .state = {luna.position_m, vec3_scale(luna.velocity_mps, -1)}};
    const ArcOrder order = {course, course, EPOCH, EPOCH, EPOCH + 2 * DAY_US, STANDOFF_M};
    const Ship ship = laden_ship(0);
    Arc arc;
    Problem problem;
    assert_false(arc_plan(&space.ephemeris, &order, &ship, &arc, &problem));
    assert_string_equal(problem.code, "path_blocked");
    assert_non_null(strstr(problem.message, "Luna"));
}

TEST(impossible_orders_are_refused_by_name)
{
    open_sol();
    const struct {
        GameTime earliest, depart, arrive;
        const char *code;
    } cases[] = {
        {EPOCH, EPOCH + DAY_US, EPOCH, "reversed_dates"},
        {EPOCH + 99 * DAY_US, EPOCH, EPOCH + 90 * DAY_US, "reversed_dates"},
        {EPOCH, EPOCH, date("3000-12-31") + 2 * DAY_US, "date_out_of_range"},
        {EPOCH, INT64_MIN, EPOCH + DAY_US, "date_out_of_range"},
        {EPOCH, EPOCH, EPOCH + 1, "no_transfer"},
        {EPOCH, EPOCH, EPOCH + DAY_US / 24, "no_transfer"},
    };
    const Ship ship = laden_ship(0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const ArcOrder order = {gateway(),       parked_at("Mars"), cases[i].earliest,
                                cases[i].depart, cases[i].arrive,   0};
        Arc arc;
        Problem problem;
        assert_false(arc_plan(&space.ephemeris, &order, &ship, &arc, &problem));
        assert_string_equal(problem.code, cases[i].code);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drop_to_low_orbit_flown_step_by_step_costs_what_hohmann_says),
        cmocka_unit_test(ships_fly_between_earth_luna_and_l5_on_the_fuel_quoted),
        cmocka_unit_test(mars_is_reached_in_a_month_on_one_tank),
        cmocka_unit_test(mars_is_reached_cheaply_with_a_full_hold),
        cmocka_unit_test(a_moon_of_one_planet_is_joined_to_a_moon_of_another),
        cmocka_unit_test(ports_of_generated_systems_are_joined),
        cmocka_unit_test(a_station_that_has_drifted_is_met_with_a_small_correction_and_no_wait),
        cmocka_unit_test(an_arc_planned_again_before_it_starts_keeps_its_times),
        cmocka_unit_test(the_last_burn_stops_short_of_the_station_and_never_crosses_it),
        cmocka_unit_test(a_path_to_a_station_behind_its_planet_clears_the_air_or_is_refused),
        cmocka_unit_test(a_coast_through_another_body_is_refused_and_names_it),
        cmocka_unit_test(impossible_orders_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
