#include "check.h"

#include "core/math/random.h"

enum { DRAWS = 60000 };

/* Five standard deviations of the mean of DRAWS values, each with the given variance. */
static double tolerance(double variance)
{
    return 5 * sqrt(variance / DRAWS);
}

TEST(the_stream_is_splitmix64s)
{
    /* The published outputs for a zero seed. */
    Random random = {0};
    assert_int_equal(random_next(&random), 0xe220a8397b1dcdafU);
    assert_int_equal(random_next(&random), 0x6e789e6aa1b965f4U);
}

TEST(a_die_is_fair)
{
    Random random = {1};
    double shares[6] = {0};
    for (int i = 0; i < DRAWS; i++) {
        const uint32_t face = random_below(&random, 6);
        assert_true(face < 6);
        shares[face] += 1.0 / DRAWS;
    }
    for (int face = 0; face < 6; face++)
        assert_near(shares[face], 1.0 / 6, tolerance(5.0 / 36));
}

TEST(numbers_fill_their_range_evenly)
{
    Random random = {2};
    double mean = 0, variance = 0;
    for (int i = 0; i < DRAWS; i++) {
        const double x = random_between(&random, 2, 4);
        assert_between(x, 2, 4);
        mean += x / DRAWS;
        variance += (x - 3) * (x - 3) / DRAWS;
    }
    assert_near(mean, 3, tolerance(1.0 / 3));
    assert_near(variance, 1.0 / 3, tolerance(4.0 / 45));
}

TEST(directions_cover_the_sphere_evenly)
{
    Random random = {3};
    Vec3 mean = {0};
    double mean_z_squared = 0;
    for (int i = 0; i < DRAWS; i++) {
        const Vec3 direction = random_direction(&random);
        assert_near(vec3_length(direction), 1, 1e-15);
        mean = vec3_add_scaled(mean, direction, 1.0 / DRAWS);
        mean_z_squared += direction.z * direction.z / DRAWS;
    }
    assert_below(vec3_length(mean), tolerance(1));
    assert_near(mean_z_squared, 1.0 / 3, tolerance(4.0 / 45));
}

TEST(a_hash_notices_every_bit_the_order_and_the_length)
{
    uint8_t bytes[8] = {0};
    const uint64_t of_zeros = hash_bytes(0, bytes, sizeof bytes);
    for (int bit = 0; bit < 64; bit++) {
        bytes[bit / 8] = (uint8_t)(1 << bit % 8);
        assert_int_not_equal(hash_bytes(0, bytes, sizeof bytes), of_zeros);
        bytes[bit / 8] = 0;
    }
    assert_int_not_equal(hash_bytes(0, bytes, sizeof bytes - 1), of_zeros);
    assert_int_not_equal(hash_bytes(0, "ab", 2), hash_bytes(0, "ba", 2));
}

TEST(a_hash_may_be_taken_in_pieces)
{
    assert_int_equal(hash_bytes(hash_bytes(0, "ap", 2), "sis", 3), hash_bytes(0, "apsis", 5));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stream_is_splitmix64s),
        cmocka_unit_test(a_die_is_fair),
        cmocka_unit_test(numbers_fill_their_range_evenly),
        cmocka_unit_test(directions_cover_the_sphere_evenly),
        cmocka_unit_test(a_hash_notices_every_bit_the_order_and_the_length),
        cmocka_unit_test(a_hash_may_be_taken_in_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
