#include "world.h"

/* Two bodies on circles round their barycentre, worked out here and not by the ephemeris. */
typedef struct {
    double mu_m3ps2[2];
    double apart_m;
} Pair;

static const Pair EARTH_AND_LUNA = {{EARTH_MU, LUNA_MU}, 384400e3};
static const Pair EARTH_ALONE = {{EARTH_MU, 0}, 384400e3};

static State pair_body(const Pair *pair, int body, double time_s)
{
    const double total = pair->mu_m3ps2[0] + pair->mu_m3ps2[1];
    const double rate = TAU / orbit_period(total, pair->apart_m);
    const double arm_m = pair->apart_m * (body ? pair->mu_m3ps2[0] : -pair->mu_m3ps2[1]) / total;
    const double c = cos(rate * time_s), s = sin(rate * time_s);
    return (State){{arm_m * c, arm_m * s, 0}, {-arm_m * rate * s, arm_m * rate * c, 0}};
}

static Vec3 pair_pull(const Pair *pair, Vec3 position_m, double time_s)
{
    Vec3 sum = {0};
    for (int body = 0; body < 2; body++) {
        const Vec3 towards = vec3_sub(pair_body(pair, body, time_s).position_m, position_m);
        const double distance = vec3_length(towards);
        sum = vec3_add_scaled(sum, towards, pair->mu_m3ps2[body] / distance / distance / distance);
    }
    return sum;
}

/* Jacobi's integral, which the restricted three-body problem keeps as two bodies keep energy. */
static double jacobi(const Pair *pair, State barycentric, double time_s)
{
    const double rate = TAU / orbit_period(pair->mu_m3ps2[0] + pair->mu_m3ps2[1], pair->apart_m);
    const Vec3 position = barycentric.position_m, velocity = barycentric.velocity_mps;
    double energy = vec3_dot(velocity, velocity) / 2 - rate * vec3_cross(position, velocity).z;
    for (int body = 0; body < 2; body++)
        energy -= pair->mu_m3ps2[body] /
                  vec3_distance(pair_body(pair, body, time_s).position_m, position);
    return energy;
}

/* Steps take and give barycentric states. */
typedef State Step(const Pair *pair, int parent, State state, double time_s, double step_s);

static State our_step(const Pair *pair, int parent, State state, double time_s, double step_s)
{
    const State origin = pair_body(pair, parent, time_s);
    const Vec3 other_m = state_sub(pair_body(pair, !parent, time_s), origin).position_m;
    const double other_mu = pair->mu_m3ps2[!parent];
    const GravityField field = {
        .attractors = {.count = 2, .mu_m3ps2 = {pair->mu_m3ps2[parent], other_mu}},
        .position_m = {{0, 0, 0}, other_m},
        .origin_mps2 = vec3_scale(vec3_unit(other_m), other_mu / vec3_dot(other_m, other_m))};
    return state_add(leapfrog(state_sub(state, origin), &field, (Vec3){0}, step_s),
                     pair_body(pair, parent, time_s + step_s));
}

/* The fault: the second kick sees the bodies where they were at the first. */
static State stale_barycentric_step(const Pair *pair, int parent, State state, double time_s,
                                    double step_s)
{
    (void)parent;
    Vec3 *position = &state.position_m, *velocity = &state.velocity_mps;
    *velocity = vec3_add_scaled(*velocity, pair_pull(pair, *position, time_s), step_s / 2);
    *position = vec3_add_scaled(*position, *velocity, step_s);
    *velocity = vec3_add_scaled(*velocity, pair_pull(pair, *position, time_s), step_s / 2);
    return state;
}

/* The worst change of Jacobi's integral, as a share of the orbit's own energy. */
static double energy_error(Step *step, const Pair *pair, int parent, double radius_m, int orbits)
{
    const double mu = pair->mu_m3ps2[parent], step_s = orbit_period(mu, radius_m) / 2000;
    State state = state_add(pair_body(pair, parent, 0), circular_orbit(mu, radius_m));
    const double first = jacobi(pair, state, 0);
    double worst = 0;
    for (int i = 0; i < orbits * 2000; i++) {
        state = step(pair, parent, state, i * step_s, step_s);
        if (i % 97 == 0)
            worst = fmax(worst, fabs(jacobi(pair, state, (i + 1) * step_s) - first));
    }
    return worst / (mu / (2 * radius_m));
}

TEST(an_orbit_round_a_stationary_parent_keeps_its_energy)
{
    /* On a circle, leapfrog's error in energy goes as the fourth power of the step's angle. */
    assert_below(energy_error(our_step, &EARTH_ALONE, 0, 11871e3, 100), pow(TAU / 2000, 4));
}

TEST(an_orbit_round_a_moving_secondary_keeps_its_energy)
{
    /* A part in a million is 3 m of semi-major axis. */
    assert_below(energy_error(our_step, &EARTH_AND_LUNA, 1, 2737e3, 200), 1e-6);
}

TEST(an_orbit_round_a_wobbling_primary_keeps_its_energy)
{
    /* Three hundred orbits span more than one whole wobble. */
    assert_below(energy_error(our_step, &EARTH_AND_LUNA, 0, 11871e3, 300), 1e-7);
}

TEST(a_barycentric_step_with_a_stale_snapshot_is_far_worse)
{
    const double ours = energy_error(our_step, &EARTH_AND_LUNA, 1, 2737e3, 20);
    assert_above(energy_error(stale_barycentric_step, &EARTH_AND_LUNA, 1, 2737e3, 20), 1000 * ours);
}

TEST(l4_and_l5_hold_for_ten_years_under_a_keplerian_moon)
{
    const Pair *pair = &EARTH_AND_LUNA;
    const double step_s = orbit_period(EARTH_MU + LUNA_MU, pair->apart_m) / 2000;
    for (int side = -1; side <= 1; side += 2) {
        const Quat turn = {cos(PI / 6), 0, 0, side * sin(PI / 6)};
        const State moon = state_sub(pair_body(pair, 1, 0), pair_body(pair, 0, 0));
        State state =
            state_add(pair_body(pair, 0, 0), (State){quat_rotate(turn, moon.position_m),
                                                     quat_rotate(turn, moon.velocity_mps)});
        for (int i = 0; i < 134 * 2000; i++) {
            state = our_step(pair, 0, state, i * step_s, step_s);
            if (i % 50 != 0)
                continue;
            const Vec3 earth = pair_body(pair, 0, (i + 1) * step_s).position_m;
            const Vec3 luna = pair_body(pair, 1, (i + 1) * step_s).position_m;
            const Vec3 point = vec3_add(earth, quat_rotate(turn, vec3_sub(luna, earth)));
            assert_vec3_near(state.position_m, point, pair->apart_m * RAD_PER_DEG);
        }
    }
}

TEST(a_negative_step_undoes_a_step)
{
    const GravityField field = {.attractors = {.count = 1, .mu_m3ps2 = {EARTH_MU}}};
    const State start = {{7000e3, 100e3, -50e3}, {300, 8000, 1000}};
    const State back = leapfrog(leapfrog(start, &field, (Vec3){0}, 5), &field, (Vec3){0}, -5);
    assert_vec3_near(back.position_m, start.position_m, 1e-8);
    assert_vec3_near(back.velocity_mps, start.velocity_mps, 1e-11);
}

/* Newton's law summed over every body, less the parent's own acceleration. */
static Vec3 pull_of_everything(int parent, Vec3 position_m, GameTime time)
{
    Vec3 sum = {0};
    for (int body = 0; body < sol()->bodies.count; body++) {
        const double mu = sol()->bodies.at[body].mu_m3ps2;
        const Vec3 at = ephemeris_state(sol(), body, parent, time).position_m;
        const Vec3 towards = vec3_sub(at, position_m);
        sum = vec3_add_scaled(sum, towards, mu / pow(vec3_length(towards), 3));
        if (body != parent)
            sum = vec3_add_scaled(sum, at, -mu / pow(vec3_length(at), 3));
    }
    return sum;
}

TEST(the_bodies_left_out_of_a_field_do_not_matter)
{
    Random random = {1};
    for (int parent = 1; parent < sol()->bodies.count; parent++)
        for (int i = 0; i < 5; i++) {
            const Body *body = &sol()->bodies.at[parent];
            const GameTime time = any_time(&random, 2000, 2050);
            const Vec3 position_m = vec3_scale(random_direction(&random), body->influence_m);
            Attractors attractors;
            GravityField field;
            gravity_attractors(&sol()->bodies, parent, &attractors);
            gravity_field(sol(), &attractors, time, &field);
            const double own_mps2 = body->mu_m3ps2 / vec3_dot(position_m, position_m);
            assert_vec3_near(gravity_acceleration(&field, position_m),
                             pull_of_everything(parent, position_m, time), 3e-4 * own_mps2);
        }
}

/* Runge and Kutta's method, round Earth whatever frames the ship uses. */
static State reference_step(State state, GameTime time, int64_t step_us)
{
    static const double AT[] = {0, 0.5, 0.5, 1}, WEIGHT[] = {1, 2, 2, 1};
    const double step_s = time_seconds(step_us);
    State slope = {0}, end = state;
    for (int i = 0; i < 4; i++) {
        const Vec3 position = vec3_add_scaled(state.position_m, slope.position_m, AT[i] * step_s);
        slope = (State){vec3_add_scaled(state.velocity_mps, slope.velocity_mps, AT[i] * step_s),
                        pull_of_everything(index_of("Earth"), position,
                                           time + time_from_seconds(AT[i] * step_s))};
        end.position_m = vec3_add_scaled(end.position_m, slope.position_m, WEIGHT[i] * step_s / 6);
        end.velocity_mps =
            vec3_add_scaled(end.velocity_mps, slope.velocity_mps, WEIGHT[i] * step_s / 6);
    }
    return end;
}

/* Coasts for 20 s, in which the ship must change frame once and follow one smooth path. */
static void check_crossing(Place start, Anchor last, double tolerance_mps)
{
    System *system = world_new(1);
    const int slot = world_join(system, 1), earth = index_of("Earth");
    world_put(system, slot, start);
    State expected = ship_from(system, slot, earth);
    int changes = 0;
    for (int tick = 0; tick < 20 * TICKS_PER_S; tick++) {
        const Anchor before = system->ships[slot].place.anchor;
        expected = reference_step(expected, system->clock.time, TICK_US);
        system_step(system);
        changes += system->ships[slot].place.anchor != before;

        const State got = ship_from(system, slot, earth);
        assert_vec3_near(got.velocity_mps, expected.velocity_mps, tolerance_mps);
        assert_vec3_near(got.position_m, expected.position_m, tolerance_mps * TICK_S + 1e-4);
        expected = got;
    }
    assert_int_equal(changes, 1);
    assert_int_equal(system->ships[slot].place.anchor, last);
    system_free(system);
}

TEST(a_change_of_parent_leaves_no_mark_on_the_path)
{
    const int earth = index_of("Earth"), luna = index_of("Luna");
    const double luna_m = body_named("Luna")->influence_m;
    const double earth_m = body_named("Earth")->influence_m;
    const Vec3 up = {0, 0, 1000}, down = {0, 0, -1000};
    const State entering =
        state_add(ephemeris_local(sol(), luna, EPOCH), (State){{0, 0, luna_m + 10e3}, down});

    check_crossing((Place){earth, entering}, luna, 1e-6);
    check_crossing((Place){luna, {{0, 0, luna_m * INFLUENCE_EXIT_RATIO - 10e3}, up}}, earth, 1e-6);
    check_crossing((Place){earth, {{0, 0, earth_m * INFLUENCE_EXIT_RATIO - 10e3}, up}}, 0, 1e-6);
}

TEST(a_change_of_station_frame_leaves_no_mark_on_the_path)
{
    System *system = world_new(1);
    const int earth = index_of("Earth");
    const Anchor gateway = anchor_of_station(GATEWAY);
    const State nearing =
        state_add(station_from(system, GATEWAY, earth), (State){{101e3, 0, 0}, {-100, 0, 0}});
    system_free(system);

    /* Between the points of its grid a station strays from free fall by under a millimetre a
     * second in a tick, and the ships in its frame stray with it. */
    check_crossing((Place){earth, nearing}, gateway, 1e-3);
    check_crossing((Place){gateway, {{109e3, 0, 0}, {100, 0, 0}}}, earth, 1e-3);
}

TEST(a_ship_beside_a_station_drifts_as_clohessy_and_wiltshire_say)
{
    System *system = world_new(1);
    const int slot = world_join(system, 1), earth = index_of("Earth");
    const double rate = TAU / orbit_period(EARTH_MU, 11871e3);
    const State first = station_from(system, GATEWAY, earth);

    /* 500 m above it, at rest in the frame that turns with its orbit. */
    world_place(system, slot, GATEWAY, vec3_scale(vec3_unit(first.position_m), 500),
                vec3_scale(vec3_unit(first.velocity_mps), 500 * rate));
    world_run(system, 3000 * TICKS_PER_S);

    const State last = station_from(system, GATEWAY, earth);
    const Vec3 offset_m = ship_from(system, slot, anchor_of_station(GATEWAY)).position_m;
    const double angle = rate * 3000;
    /* Their equations drop terms in offset squared over radius, which is half a metre here. */
    assert_near(vec3_dot(offset_m, vec3_unit(last.position_m)), 500 * (4 - 3 * cos(angle)), 1);
    assert_near(vec3_dot(offset_m, vec3_unit(last.velocity_mps)), 3000 * (sin(angle) - angle), 1);
    system_free(system);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_orbit_round_a_stationary_parent_keeps_its_energy),
        cmocka_unit_test(an_orbit_round_a_moving_secondary_keeps_its_energy),
        cmocka_unit_test(an_orbit_round_a_wobbling_primary_keeps_its_energy),
        cmocka_unit_test(a_barycentric_step_with_a_stale_snapshot_is_far_worse),
        cmocka_unit_test(l4_and_l5_hold_for_ten_years_under_a_keplerian_moon),
        cmocka_unit_test(a_negative_step_undoes_a_step),
        cmocka_unit_test(the_bodies_left_out_of_a_field_do_not_matter),
        cmocka_unit_test(a_change_of_parent_leaves_no_mark_on_the_path),
        cmocka_unit_test(a_change_of_station_frame_leaves_no_mark_on_the_path),
        cmocka_unit_test(a_ship_beside_a_station_drifts_as_clohessy_and_wiltshire_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
