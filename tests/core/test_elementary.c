/* The oracle is the C library in long double, which has bits to spare. */
#include "check.h"

#include "core/math/elementary.h"
#include "core/math/random.h"

enum { SAMPLES = 50000 };

/* The error in units in the last place. */
static double ulps(double got, long double exact)
{
    return (double)(fabsl(got - exact) / ldexpl(1, ilogbl(exact) - 52));
}

/* Positive, and spread evenly over the powers of ten. */
static double any_size(Random *random, double low_power, double high_power)
{
    return pow(10, random_between(random, low_power, high_power));
}

static double any_sign(Random *random, double size)
{
    return random_below(random, 2) ? size : -size;
}

static void check_sincos(double angle_rad)
{
    assert_below(ulps(math_sin(angle_rad), sinl(angle_rad)), 2);
    assert_below(ulps(math_cos(angle_rad), cosl(angle_rad)), 2);
}

TEST(sine_and_cosine_hold_to_a_hundred_million_radians)
{
    Random random = {1};
    for (int i = 0; i < SAMPLES; i++)
        check_sincos(any_sign(&random, any_size(&random, -4, 8)));
}

TEST(sine_and_cosine_keep_their_digits_beside_their_zeros)
{
    Random random = {2};
    for (int i = 1; i < SAMPLES; i++)
        check_sincos(acos(0) * round(any_size(&random, 0, 7.8)));
}

TEST(inverse_functions_hold_in_every_quadrant)
{
    Random random = {3};
    for (int i = 0; i < SAMPLES; i++) {
        const double x = any_sign(&random, any_size(&random, -2, 2));
        const double y = any_sign(&random, any_size(&random, -2, 2));
        assert_below(ulps(math_atan2(y, x), atan2l(y, x)), 2);

        const double cosine = any_sign(&random, 1 - any_size(&random, -15, 0));
        assert_below(ulps(math_acos(cosine), acosl(cosine)), 3);
    }
}

TEST(atan2_treats_zeros_and_infinities_as_the_standard_does)
{
    const double values[] = {0.0, -0.0, 1, -1, INFINITY, -INFINITY};
    for (int i = 0; i < 36; i++) {
        const double y = values[i / 6], x = values[i % 6];
        const double got = math_atan2(y, x), expected = atan2(y, x);
        assert_memory_equal(&got, &expected, sizeof got);
    }
}

TEST(exponentials_and_roots_hold_over_the_whole_range)
{
    Random random = {4};
    for (int i = 0; i < SAMPLES; i++) {
        const double power = any_sign(&random, any_size(&random, -6, 2.84));
        assert_below(ulps(math_exp(power), expl(power)), 2);

        const double x = i % 2 ? any_size(&random, -300, 300) : any_size(&random, -2, 1);
        assert_below(ulps(math_log(x), logl(x)), 1);
        assert_below(ulps(math_cbrt(-x), cbrtl(-x)), 1);
        assert_below(ulps(math_asinh(-x), asinhl(-x)), 2);
    }
}

TEST(powers_do_not_magnify_the_error_of_their_logarithm)
{
    Random random = {5};
    for (int i = 0; i < SAMPLES; i++) {
        const double base = any_size(&random, -12, 12), exponent = random_between(&random, -12, 12);
        assert_below(ulps(math_pow(base, exponent), powl(base, exponent)), 2);
    }
}

TEST(the_edges_of_each_domain_give_the_limits)
{
    assert_true(math_sin(0) == 0 && math_cos(0) == 1);
    assert_true(math_acos(1.5) == 0 && math_acos(-1.5) == PI);
    assert_true(math_exp(0) == 1 && math_exp(-1e9) == 0 && math_exp(1e9) == INFINITY);
    assert_true(math_log(1) == 0 && math_log(0) == -INFINITY && isnan(math_log(-1)));
    assert_true(math_pow(0, 0) == 1 && math_pow(0, 2) == 0 && math_pow(0, -2) == INFINITY);
    assert_true(math_cbrt(0) == 0 && math_cbrt(-27) == -3 && math_cbrt(INFINITY) == INFINITY);
    assert_true(isnan(math_sin(NAN)) && isnan(math_exp(NAN)) && isnan(math_atan2(NAN, 1)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_hold_to_a_hundred_million_radians),
        cmocka_unit_test(sine_and_cosine_keep_their_digits_beside_their_zeros),
        cmocka_unit_test(inverse_functions_hold_in_every_quadrant),
        cmocka_unit_test(atan2_treats_zeros_and_infinities_as_the_standard_does),
        cmocka_unit_test(exponentials_and_roots_hold_over_the_whole_range),
        cmocka_unit_test(powers_do_not_magnify_the_error_of_their_logarithm),
        cmocka_unit_test(the_edges_of_each_domain_give_the_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
