/* sol_fixture.h: Sol's bodies by name, for tests that compare them with ERFA. */
#pragma once
#include "check.h"

#include "core/galaxy/sol.h"
#include "core/math/elementary.h"
#include "core/math/random.h"
#include "core/orbit/ephemeris.h"

#define ARCSEC (RAD_PER_DEG / 3600)

/* Shared by a file's tests, which is safe because answers never depend on the cache. */
static inline Ephemeris *sol(void)
{
    static Ephemeris ephemeris;
    if (ephemeris.bodies.count == 0)
        sol_bodies(&ephemeris.bodies);
    return &ephemeris;
}

static inline int index_of(const char *name)
{
    const int body = bodies_find(&sol()->bodies, name);
    assert_int_not_equal(body, NO_BODY);
    return body;
}

static inline const Body *body_named(const char *name)
{
    return &sol()->bodies.at[index_of(name)];
}

static inline GameTime any_time(Random *random, double first_year, double last_year)
{
    return time_from_seconds((random_between(random, first_year, last_year) - 2000) * CENTURY_S /
                             100);
}

static inline double days_from_j2000(GameTime time)
{
    return time_seconds(time) / DAY_S;
}

static inline Vec3 from_icrf(const double v[3], double unit)
{
    const double c = cos(84381.448 * ARCSEC), s = sin(84381.448 * ARCSEC);
    return vec3_scale((Vec3){v[0], c * v[1] + s * v[2], c * v[2] - s * v[1]}, unit);
}
