#include "check.h"

#include "core/math/elementary.h"
#include "core/math/quat.h"
#include "core/math/random.h"
#include "core/orbit/conic.h"
#include "core/orbit/lambert.h"

static const Vec3 NORTH = {0, 0, 1};

static LambertSolution solve_direct(LambertProblem problem)
{
    LambertSolution solutions[2];
    assert_int_equal(lambert_solve(&problem, solutions), LAMBERT_OK);
    return solutions[0];
}

static void assert_arrives(const LambertProblem *problem, LambertSolution solution, double share)
{
    const State end = conic_coast((State){problem->from_m, solution.from_mps}, problem->mu_m3ps2,
                                  problem->duration_s);
    assert_vec3_near(end.position_m, problem->to_m, share * vec3_length(problem->to_m));
    assert_vec3_near(end.velocity_mps, solution.to_mps, share * vec3_length(solution.to_mps));
}

/* Curtis, Orbital Mechanics for Engineering Students, example 5.2. */
TEST(a_textbook_case_matches_to_its_printed_digits)
{
    const LambertSolution found = solve_direct(
        (LambertProblem){{5000, 10000, 2100}, {-14600, 2500, 7000}, 3600, 398600, 0, NORTH});
    assert_vec3_near(found.from_mps, ((Vec3){-5.9925, 1.9254, 3.2456}), 1e-4);
    assert_vec3_near(found.to_mps, ((Vec3){-3.3125, -4.1966, -0.38529}), 1e-4);
}

TEST(any_orbit_is_recovered_from_two_of_its_points)
{
    Random random = {3};
    int open = 0, repeated = 0;
    for (int i = 0; i < 20000; i++) {
        const State start = {
            random_direction(&random),
            vec3_scale(random_direction(&random), random_between(&random, 0.3, 2))};
        const ConicShape shape = conic_shape(start, 1);
        const double duration = exp(random_between(&random, -6, 4));
        const LambertProblem problem = {.from_m = start.position_m,
                                        .to_m = conic_coast(start, 1, duration).position_m,
                                        .duration_s = duration,
                                        .mu_m3ps2 = 1,
                                        .revolutions =
                                            shape.closed ? (int)(duration / shape.period_s) : 0,
                                        .pole = vec3_cross(start.position_m, start.velocity_mps)};
        LambertSolution found[2];
        assert_int_equal(lambert_solve(&problem, found), LAMBERT_OK);

        double error = vec3_distance(found[0].from_mps, start.velocity_mps);
        if (problem.revolutions > 0) {
            error = fmin(error, vec3_distance(found[1].from_mps, start.velocity_mps));
            assert_above(vec3_distance(found[0].from_mps, found[1].from_mps), 1e-9);
        }
        /* Rounding in the points grows by up to a million where the two solutions nearly meet. */
        assert_below(error, 1e-9);
        for (int k = 0; k < lambert_solution_count(problem.revolutions); k++)
            assert_arrives(&problem, found[k], 1e-6);
        open += !shape.closed;
        repeated += problem.revolutions > 0;
    }
    assert_above(open, 1000);
    assert_above(repeated, 1000);
}

TEST(a_parabola_and_its_neighbours_are_solved_as_well_as_the_rest)
{
    for (int power = 1; power <= 16; power++)
        for (int sign = -1; sign <= 1; sign += 2) {
            const State start = {{1, 0, 0}, {0, sqrt(2) * (1 + sign * pow(10, -power)), 0}};
            const Vec3 end = conic_coast(start, 1, 3).position_m;
            const LambertSolution found =
                solve_direct((LambertProblem){start.position_m, end, 3, 1, 0, NORTH});
            assert_vec3_near(found.from_mps, start.velocity_mps, 1e-12);
        }
}

TEST(near_180_degrees_the_cost_is_hohmanns_in_the_plane_of_departure)
{
    const double mu = 398600.4418, low = 6678, high = 42164, size = (low + high) / 2;
    const double hohmann =
        sqrt(mu / low) * (sqrt(high / size) - 1) + sqrt(mu / high) * (1 - sqrt(low / size));
    const double degrees[] = {179.999, 180 - 1e-8, 180, 180 + 1e-8, 180.001};
    Random random = {5};
    for (int plane = 0; plane < 200; plane++) {
        const Vec3 pole = plane == 0 ? NORTH : random_direction(&random);
        const Vec3 first = vec3_unit(vec3_cross(pole, random_direction(&random)));
        for (size_t i = 0; i < sizeof degrees / sizeof *degrees; i++) {
            const Vec3 last =
                quat_rotate(quat_from_axis_angle(pole, degrees[i] * RAD_PER_DEG), first);
            const LambertSolution found =
                solve_direct((LambertProblem){vec3_scale(first, low), vec3_scale(last, high),
                                              PI * sqrt(size * size * size / mu), mu, 0, pole});
            const double cost =
                vec3_distance(found.from_mps, vec3_scale(vec3_cross(pole, first), sqrt(mu / low))) +
                vec3_distance(found.to_mps, vec3_scale(vec3_cross(pole, last), sqrt(mu / high)));
            assert_near(cost / hohmann, 1, 1e-6);
        }
    }
}

TEST(at_0_degrees_the_flight_is_straight_up_or_down)
{
    for (int i = 0; i < 12; i++) {
        const LambertProblem problem = {{0, 1, 0}, {0, i % 2 ? 2 : 0.5, 0}, 0.01 * (1 << i), 1, 0,
                                        NORTH};
        const LambertSolution found = solve_direct(problem);
        assert_true(found.from_mps.x == 0 && found.from_mps.z == 0);
        assert_arrives(&problem, found, 1e-9);
    }
}

TEST(the_pole_chooses_the_way_round)
{
    for (int way = -1; way <= 1; way += 2) {
        const LambertProblem problem = {{1, 0, 0}, {0, 1.5, 0.1}, 4, 1, 0, {0, 0, way}};
        const LambertSolution found = solve_direct(problem);
        assert_above(way * vec3_cross(problem.from_m, found.from_mps).z, 0.1);
        assert_arrives(&problem, found, 1e-12);
    }
}

TEST(an_impossible_case_is_refused_by_name)
{
    const struct {
        LambertProblem problem;
        LambertResult result;
    } cases[] = {
        {{{1, 0, 0}, {0, 1, 0}, 0, 1, 0, NORTH}, LAMBERT_BAD_FIGURES},
        {{{1, 0, 0}, {0, 1, 0}, -1, 1, 0, NORTH}, LAMBERT_BAD_FIGURES},
        {{{1, 0, 0}, {0, 1, 0}, 1, 0, 0, NORTH}, LAMBERT_BAD_FIGURES},
        {{{0, 0, 0}, {0, 1, 0}, 1, 1, 0, NORTH}, LAMBERT_BAD_FIGURES},
        {{{NAN, 0, 0}, {0, 1, 0}, 1, 1, 0, NORTH}, LAMBERT_BAD_FIGURES},
        {{{1, 0, 0}, {1, 0, 0}, 7, 1, 1, NORTH}, LAMBERT_SAME_PLACE},
        {{{1, 0, 0}, {2, 0, 0}, 50, 1, 1, NORTH}, LAMBERT_THROUGH_CENTRE},
        {{{1, 0, 0}, {0, 1, 0}, 5, 1, 1, NORTH}, LAMBERT_TOO_SOON},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        LambertSolution found[2];
        assert_int_equal(lambert_solve(&cases[i].problem, found), cases[i].result);
    }
}

TEST(figures_of_any_size_give_finite_answers_or_a_refusal)
{
    Random random = {7};
    int solved = 0;
    for (int i = 0; i < 20000; i++) {
        double sizes[4];
        for (int k = 0; k < 4; k++)
            sizes[k] = pow(10, random_between(&random, -1, 1) * (i % 2 ? 300 : 6));
        const Vec3 from = vec3_scale(random_direction(&random), sizes[0]);
        const Vec3 to = vec3_scale(random_direction(&random), sizes[1]);
        const LambertProblem problem = {from, to, sizes[2], sizes[3], i % 3, NORTH};
        LambertSolution found[2];
        if (lambert_solve(&problem, found) != LAMBERT_OK)
            continue;
        solved++;
        for (int k = 0; k < lambert_solution_count(problem.revolutions); k++)
            assert_true(isfinite(found[k].from_mps.x + found[k].from_mps.y + found[k].from_mps.z +
                                 found[k].to_mps.x + found[k].to_mps.y + found[k].to_mps.z));
    }
    assert_above(solved, 3000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_textbook_case_matches_to_its_printed_digits),
        cmocka_unit_test(any_orbit_is_recovered_from_two_of_its_points),
        cmocka_unit_test(a_parabola_and_its_neighbours_are_solved_as_well_as_the_rest),
        cmocka_unit_test(near_180_degrees_the_cost_is_hohmanns_in_the_plane_of_departure),
        cmocka_unit_test(at_0_degrees_the_flight_is_straight_up_or_down),
        cmocka_unit_test(the_pole_chooses_the_way_round),
        cmocka_unit_test(an_impossible_case_is_refused_by_name),
        cmocka_unit_test(figures_of_any_size_give_finite_answers_or_a_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
