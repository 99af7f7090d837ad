/* check.h: cmocka, and the comparisons that physics needs. */
#pragma once
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/math/vec3.h"

/* Declares a test whose name is a sentence about behaviour. */
#define TEST(name) static void name(void **fixture __attribute__((unused)))

static inline void check_between(double got, double low, double high, const char *what,
                                 const char *file, int line)
{
    if (got >= low && got <= high)
        return;
    print_error("%s is %.17g, outside [%.17g, %.17g]\n", what, got, low, high);
    _fail(file, line);
}

/* NaN fails all of these. */
#define assert_between(got, low, high) check_between(got, low, high, #got, __FILE__, __LINE__)
#define assert_below(got, limit) assert_between(got, -INFINITY, limit)
#define assert_above(got, limit) assert_between(got, limit, INFINITY)
#define assert_near(got, expected, tolerance)                                                      \
    assert_between(got, (expected) - (tolerance), (expected) + (tolerance))
#define assert_vec3_near(got, expected, tolerance)                                                 \
    assert_below(vec3_distance(got, expected), tolerance)
