#include "world.h"

#include "core/nav/trajectory.h"

#define SUN_MU 1.32712440041e20

static Trajectory path;

static Coast earth_orbit(double radius_m)
{
    return (Coast){index_of("Earth"), circular_orbit(EARTH_MU, radius_m), EPOCH};
}

static double speed_at(double radius_m, double other_apsis_m)
{
    return sqrt(2 * EARTH_MU * other_apsis_m / (radius_m * (radius_m + other_apsis_m)));
}

/* From perigee, out over the ecliptic's pole, where Luna never comes. */
static Coast polar_ellipse(double apoapsis_m)
{
    const double low_m = 20000e3;
    return (Coast){index_of("Earth"), {{0, 0, -low_m}, {speed_at(low_m, apoapsis_m), 0, 0}}, EPOCH};
}

static GameTime after(double seconds)
{
    return EPOCH + time_from_seconds(seconds);
}

TEST(a_circle_is_drawn_once_round_with_no_apsides)
{
    trajectory_plot(sol(), earth_orbit(7000e3), NULL, 0, NULL, &path);
    const Patch *patch = &path.patches[0];
    assert_int_equal(path.patch_count, 1);
    assert_int_equal(patch->end, PATCH_HORIZON);
    assert_near(time_seconds(patch->end_time - EPOCH), orbit_period(EARTH_MU, 7000e3), 1e-3);
    assert_vec3_near(patch->points_m[PATCH_POINTS - 1], patch->points_m[0], 1);
    assert_false(patch->periapsis.found || patch->apoapsis.found || path.closest.found);
    for (int i = 0; i < PATCH_POINTS; i++)
        assert_near(vec3_length(patch->points_m[i]), 7000e3, 0.01);
}

TEST(two_nodes_in_either_order_fly_hohmanns_transfer)
{
    const double low_m = 7000e3, high_m = 42164e3;
    const double transfer_s = orbit_period(EARTH_MU, (low_m + high_m) / 2) / 2;
    const ManoeuvreNode nodes[] = {
        {after(600 + transfer_s),
         .prograde_mps = speed_at(high_m, high_m) - speed_at(high_m, low_m)},
        {after(600), .prograde_mps = speed_at(low_m, high_m) - speed_at(low_m, low_m)},
    };
    trajectory_plot(sol(), earth_orbit(low_m), nodes, 2, NULL, &path);
    assert_int_equal(path.patch_count, 3);
    assert_int_equal(path.patches[1].end, PATCH_NODE);
    assert_near(vec3_length(path.nodes[0].position_m), high_m, 0.1);
    assert_near(vec3_length(path.nodes[1].position_m), low_m, 0.1);
    for (int i = 0; i < PATCH_POINTS; i++)
        assert_near(vec3_length(path.patches[2].points_m[i]), high_m, 1);

    trajectory_plot(sol(), earth_orbit(low_m), &nodes[1], 1, NULL, &path);
    const Patch *ellipse = &path.patches[1];
    assert_near(time_seconds(ellipse->periapsis.time - EPOCH), 600, 0.01);
    assert_near(ellipse->periapsis.altitude_m, low_m - EARTH_RADIUS_M, 0.1);
    assert_near(time_seconds(ellipse->apoapsis.time - EPOCH), 600 + transfer_s, 0.01);
    assert_near(ellipse->apoapsis.altitude_m, high_m - EARTH_RADIUS_M, 0.1);
}

TEST(a_nodes_axes_are_prograde_north_and_outwards)
{
    const double quarter_s = orbit_period(EARTH_MU, 7000e3) / 4;
    const ManoeuvreNode node = {after(quarter_s), 10, 20, 30};
    trajectory_plot(sol(), earth_orbit(7000e3), &node, 1, NULL, &path);
    assert_vec3_near(path.nodes[0].prograde, ((Vec3){-1, 0, 0}), 1e-6);
    assert_vec3_near(path.nodes[0].normal, ((Vec3){0, 0, 1}), 1e-6);
    assert_vec3_near(path.nodes[0].radial, ((Vec3){0, 1, 0}), 1e-6);
    assert_vec3_near(path.nodes[0].delta_v_mps, ((Vec3){-10, 30, 20}), 1e-4);
}

TEST(nodes_that_are_past_absurd_or_beyond_an_impact_are_not_reached)
{
    const ManoeuvreNode nodes[] = {{after(-1), .prograde_mps = 100},
                                   {after(10), .normal_mps = NAN},
                                   {after(20), .prograde_mps = -2000},
                                   {after(9000), .prograde_mps = 100}};
    trajectory_plot(sol(), earth_orbit(7000e3), nodes, 4, NULL, &path);
    for (int i = 0; i < 4; i++)
        assert_int_equal(path.nodes[i].reached, i == 2);
    assert_int_equal(path.patch_count, 2);
    assert_int_equal(path.patches[1].end, PATCH_IMPACT);

    /* Impacts are found to a twentieth of a second, and the slider stops there. */
    const Coast wreck = trajectory_at(&path, &sol()->bodies, after(1e5));
    assert_near(vec3_length(wreck.state.position_m), EARTH_RADIUS_M + 100e3, 200);
}

TEST(even_a_long_thin_ellipse_is_drawn_smoothly)
{
    trajectory_plot(sol(), polar_ellipse(900000e3), NULL, 0, NULL, &path);
    const Patch *patch = &path.patches[0];
    for (int i = 2; i < PATCH_POINTS; i++) {
        const Vec3 *points_m = &patch->points_m[i - 2];
        assert_true(patch->point_times[i] > patch->point_times[i - 1]);
        assert_below(
            angle_between(vec3_sub(points_m[1], points_m[0]), vec3_sub(points_m[2], points_m[1])),
            10 * RAD_PER_DEG);
    }
}

TEST(the_closest_approach_to_a_lower_station_is_their_conjunction)
{
    const double high_m = 9000e3, low_m = 7000e3, behind_rad = 1;
    const double gain_radps =
        TAU / orbit_period(EARTH_MU, low_m) - TAU / orbit_period(EARTH_MU, high_m);
    const Waypoint station = {.body = index_of("Earth"),
                              .time = after(behind_rad / TAU * orbit_period(EARTH_MU, low_m)),
                              .state = circular_orbit(EARTH_MU, low_m)};
    trajectory_plot(sol(), earth_orbit(high_m), NULL, 0, &station, &path);
    assert_near(time_seconds(path.closest.time - EPOCH), behind_rad / gain_radps, 0.01);
    assert_near(path.closest.distance_m, high_m - low_m, 0.01);
    assert_near(path.closest.speed_mps, speed_at(low_m, low_m) - speed_at(high_m, high_m), 1e-3);
    assert_vec3_near(path.closest.target_m, vec3_scale(path.closest.ship_m, low_m / high_m), 20);
}

/* Found by flying back from a point beside Luna, where it will be in three days. */
static Coast towards_luna(void)
{
    State beside = ephemeris_local(sol(), index_of("Luna"), EPOCH + 3 * DAY_US);
    beside.position_m.z += 9000e3;
    beside.velocity_mps =
        vec3_add_scaled(vec3_scale(beside.velocity_mps, 0.4), vec3_unit(beside.position_m), 400);
    return (Coast){index_of("Earth"), conic_coast(beside, EARTH_MU, -3 * DAY_S), EPOCH};
}

TEST(a_flyby_of_luna_is_drawn_in_lunas_frame_where_luna_will_be)
{
    const Waypoint luna = trajectory_body_target(index_of("Luna"));
    trajectory_plot(sol(), towards_luna(), NULL, 0, &luna, &path);
    const Patch *out = &path.patches[0], *flyby = &path.patches[1];
    assert_int_equal(out->end, PATCH_ENTERS);
    assert_int_equal(out->next_body, luna.body);
    assert_int_equal(flyby->body, luna.body);
    assert_int_equal(flyby->end, PATCH_LEAVES);
    assert_int_equal(path.patches[2].body, index_of("Earth"));

    const Vec3 luna_m = ephemeris_local(sol(), luna.body, out->end_time).position_m;
    assert_vec3_near(vec3_add(luna_m, flyby->points_m[0]), out->end_position_m, 0.01);
    assert_int_equal(path.closest.patch, 1);
    assert_near(path.closest.distance_m, flyby->periapsis.altitude_m + LUNA_RADIUS_M, 0.01);
    assert_vec3_near(path.closest.target_m, (Vec3){0}, 1e-6);
}

static double distance_at(const Waypoint *target, GameTime time)
{
    const Coast ship = trajectory_at(&path, &sol()->bodies, time);
    const State there = state_add(ephemeris_state(sol(), target->body, ship.body, time),
                                  waypoint_state(target, sol(), time));
    return vec3_distance(ship.state.position_m, there.position_m);
}

TEST(no_moment_within_the_lookout_is_nearer_than_the_closest_approach)
{
    Random random = {3};
    for (int i = 0; i < 40; i++) {
        const Vec3 burn_mps = vec3_scale(random_direction(&random), i < 30 ? 2500 : 9000);
        const ManoeuvreNode node = {after(random_between(&random, 0, 9000)), burn_mps.x, burn_mps.y,
                                    burn_mps.z};
        const Waypoint targets[] = {trajectory_body_target(index_of("Luna")),
                                    waypoint_parking(sol(), index_of("Earth"), EPOCH),
                                    trajectory_body_target(index_of("Mars"))};
        const Waypoint *target = &targets[i < 30 ? i % 2 : 2];
        trajectory_plot(sol(), earth_orbit(20000e3), &node, 1, target, &path);
        assert_near(distance_at(target, path.closest.time), path.closest.distance_m, 1);
        for (int k = 0; k < path.patch_count; k++)
            for (int point = 0; point < PATCH_POINTS; point += 2) {
                const GameTime time = path.patches[k].point_times[point];
                if (time < path.patches[k].start_time + LOOKOUT_DAYS * DAY_US)
                    assert_above(distance_at(target, time) + 1, path.closest.distance_m);
            }
    }
}

TEST(an_escape_from_the_sun_ends_beyond_pluto)
{
    const Coast coast = {0, {{0, 0, AU_M}, {2 * sqrt(SUN_MU / AU_M), 0, 0}}, EPOCH};
    trajectory_plot(sol(), coast, NULL, 0, NULL, &path);
    assert_int_equal(path.patch_count, 1);
    assert_between(vec3_length(path.patches[0].end_position_m), 50 * AU_M, 100 * AU_M);
    assert_false(path.patches[0].apoapsis.found);
}

TEST(a_ship_at_rest_can_be_given_a_node)
{
    const Coast coast = {index_of("Earth"), {.position_m = {7000e3, 0, 0}}, EPOCH};
    const ManoeuvreNode node = {EPOCH, .normal_mps = speed_at(7000e3, 7000e3)};
    trajectory_plot(sol(), coast, &node, 1, NULL, &path);
    assert_int_equal(path.patches[1].end, PATCH_HORIZON);
    assert_near(vec3_length(path.patches[1].points_m[PATCH_POINTS / 2]), 7000e3, 0.01);
}

typedef struct {
    int parent_changes;
    GameTime change_time;
    double worst_miss_m;
} Flown;

/* Weeks of a ship's own steps would take minutes. So it takes those near the edge of the sphere of
 * influence, and longer ones of the same integrator, in the same field, elsewhere. */
static Flown fly(Coast start, GameTime until)
{
    static Space space;
    space_init(&space, &sol()->bodies);
    const double edge_m = INFLUENCE_EXIT_RATIO * body_named("Earth")->influence_m;
    Ship ship = {.place = {start.body, start.state}, .attitude = QUAT_IDENTITY};
    Flown flown = {0};

    for (GameTime time = start.time, next; time < until; time = next) {
        const double radius_m =
            vec3_length(space_state(&space, ship.place, start.body, time).position_m);
        const Anchor anchor = ship.place.anchor;
        if (fabs(radius_m - edge_m) < 100e3) {
            next = time + SHIP_STEP_MAX_US;
            assert_int_equal(ship_step(&ship, &space, &(Mark){0}, time, next), NO_BODY);
        } else {
            const double step_s = fmin(orbit_period(EARTH_MU, radius_m) / 10000, 60);
            next = time + time_from_seconds(step_s);
            ship.place =
                space_drift(&space, space_reanchor(&space, ship.place, time), time, step_s);
        }
        if (ship.place.anchor != anchor) {
            flown.parent_changes++;
            flown.change_time = next;
        }
        const Coast drawn = trajectory_at(&path, &sol()->bodies, next);
        const Vec3 real_m = space_state(&space, ship.place, drawn.body, next).position_m;
        flown.worst_miss_m =
            fmax(flown.worst_miss_m, vec3_distance(real_m, drawn.state.position_m));
    }
    return flown;
}

/* What conics leave out: how far the Sun's and Luna's tides could move a ship in that time. */
static double tidal_drift_m(double radius_m, GameTime until)
{
    const double luna_m = 384400e3, flown_s = time_seconds(until - EPOCH);
    return (SUN_MU * radius_m / pow(AU_M, 3) + LUNA_MU / (luna_m * luna_m)) * flown_s * flown_s / 2;
}

TEST(a_coast_to_half_the_sphere_of_influence_stays_bound)
{
    const double apoapsis_m = 0.5 * body_named("Earth")->influence_m;
    trajectory_plot(sol(), polar_ellipse(apoapsis_m), NULL, 0, NULL, &path);
    assert_int_equal(path.patch_count, 1);
    assert_int_equal(path.patches[0].end, PATCH_HORIZON);
    assert_near(vec3_length(path.patches[0].apoapsis.position_m), apoapsis_m, 1);

    assert_int_equal(fly(polar_ellipse(apoapsis_m), path.patches[0].end_time).parent_changes, 0);
    const GameTime top = path.patches[0].apoapsis.time;
    const Flown flown = fly(polar_ellipse(apoapsis_m), top);
    assert_below(flown.worst_miss_m, tidal_drift_m(apoapsis_m, top));
}

TEST(a_coast_beyond_the_sphere_of_influence_shows_the_exit_that_the_ship_then_takes)
{
    const double influence_m = body_named("Earth")->influence_m;
    trajectory_plot(sol(), polar_ellipse(1.5 * influence_m), NULL, 0, NULL, &path);
    const Patch *climb = &path.patches[0];
    assert_int_equal(climb->end, PATCH_LEAVES);
    assert_false(climb->apoapsis.found);
    assert_int_equal(path.patches[1].body, index_of("Sun"));

    const GameTime until = climb->end_time + 3 * DAY_US;
    const Flown flown = fly(polar_ellipse(1.5 * influence_m), until);
    assert_int_equal(flown.parent_changes, 1);
    assert_below(flown.worst_miss_m, tidal_drift_m(influence_m, until));

    const double climb_mps =
        vec3_length(trajectory_at(&path, &sol()->bodies, climb->end_time - 1).state.velocity_mps);
    assert_near(time_seconds(flown.change_time - climb->end_time), 0,
                tidal_drift_m(influence_m, climb->end_time) / climb_mps);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_circle_is_drawn_once_round_with_no_apsides),
        cmocka_unit_test(two_nodes_in_either_order_fly_hohmanns_transfer),
        cmocka_unit_test(a_nodes_axes_are_prograde_north_and_outwards),
        cmocka_unit_test(nodes_that_are_past_absurd_or_beyond_an_impact_are_not_reached),
        cmocka_unit_test(even_a_long_thin_ellipse_is_drawn_smoothly),
        cmocka_unit_test(the_closest_approach_to_a_lower_station_is_their_conjunction),
        cmocka_unit_test(a_flyby_of_luna_is_drawn_in_lunas_frame_where_luna_will_be),
        cmocka_unit_test(no_moment_within_the_lookout_is_nearer_than_the_closest_approach),
        cmocka_unit_test(an_escape_from_the_sun_ends_beyond_pluto),
        cmocka_unit_test(a_ship_at_rest_can_be_given_a_node),
        cmocka_unit_test(a_coast_to_half_the_sphere_of_influence_stays_bound),
        cmocka_unit_test(
            a_coast_beyond_the_sphere_of_influence_shows_the_exit_that_the_ship_then_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
