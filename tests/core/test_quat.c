#include "check.h"

#include "core/math/elementary.h"
#include "core/math/quat.h"
#include "core/math/random.h"

#define ROUNDING 1e-14

static const Vec3 X = {1, 0, 0}, Y = {0, 1, 0}, Z = {0, 0, 1};

static Quat any_rotation(Random *random)
{
    const Vec3 axis = random_direction(random);
    return quat_from_axis_angle(axis, random_between(random, -PI, PI));
}

TEST(rotations_are_right_handed)
{
    assert_vec3_near(quat_rotate(quat_from_axis_angle(Z, PI / 2), X), Y, ROUNDING);
    assert_vec3_near(quat_rotate(quat_from_axis_angle(X, PI / 2), Y), Z, ROUNDING);
}

TEST(a_product_applies_its_right_factor_first_and_an_inverse_undoes_it)
{
    Random random = {1};
    for (int i = 0; i < 100; i++) {
        const Quat a = any_rotation(&random), b = any_rotation(&random), both = quat_multiply(a, b);
        const Vec3 v = random_direction(&random), turned = quat_rotate(both, v);
        assert_vec3_near(turned, quat_rotate(a, quat_rotate(b, v)), ROUNDING);
        assert_vec3_near(quat_rotate(quat_inverse(both), turned), v, ROUNDING);
    }
}

TEST(looking_recovers_any_attitude_from_its_nose_and_a_slanted_up)
{
    Random random = {2};
    for (int i = 0; i < 1000; i++) {
        const Quat attitude = any_rotation(&random);
        const Vec3 nose = quat_rotate(attitude, X), top = quat_rotate(attitude, Z);
        const Quat look = quat_look(vec3_scale(nose, 1e9), vec3_add_scaled(top, nose, 2));
        assert_vec3_near(quat_rotate(look, X), nose, ROUNDING);
        assert_vec3_near(quat_rotate(look, Z), top, ROUNDING);
    }
}

TEST(looking_works_when_up_is_no_help)
{
    const Vec3 noses[] = {X, Y, Z, {-1, 0, 0}, {0, 0, -1}, {0.6, 0, 0.8}};
    for (size_t i = 0; i < sizeof noses / sizeof *noses; i++)
        for (int along = -1; along <= 1; along++) {
            const Quat look = quat_look(noses[i], vec3_scale(noses[i], along));
            assert_vec3_near(quat_rotate(look, X), noses[i], ROUNDING);
        }
}

TEST(blending_goes_the_short_way_round)
{
    const Quat a = quat_from_axis_angle(Z, 170 * RAD_PER_DEG), b = quat_inverse(a);
    assert_vec3_near(quat_rotate(quat_blend(a, b, 0), X), quat_rotate(a, X), ROUNDING);
    assert_vec3_near(quat_rotate(quat_blend(a, b, 0.5), X), vec3_scale(X, -1), ROUNDING);
    assert_vec3_near(quat_rotate(quat_blend(a, b, 1), X), quat_rotate(b, X), ROUNDING);
}

TEST(normalising_gives_unit_length_even_from_zero)
{
    assert_near(quat_normalize((Quat){0, 3, 0, 4}).z, 0.8, ROUNDING);
    assert_true(quat_normalize((Quat){0}).w == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rotations_are_right_handed),
        cmocka_unit_test(a_product_applies_its_right_factor_first_and_an_inverse_undoes_it),
        cmocka_unit_test(looking_recovers_any_attitude_from_its_nose_and_a_slanted_up),
        cmocka_unit_test(looking_works_when_up_is_no_help),
        cmocka_unit_test(blending_goes_the_short_way_round),
        cmocka_unit_test(normalising_gives_unit_length_even_from_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
