/* galaxy_fixture.h: every star system, generated once for all of a file's tests. */
#pragma once
#include "check.h"

#include "core/base/memory.h"
#include "core/galaxy/generator.h"
#include "core/math/elementary.h"

enum { GENERATED_COUNT = STAR_COUNT - 1 };

static inline const StarSystem *system_of(int id)
{
    static StarSystem systems[STAR_COUNT];
    if (systems[id].bodies.count == 0)
        generate_system(id, &systems[id]);
    return &systems[id];
}

static inline double nearest_m(const Body *body)
{
    return body->mean_distance_m * (1 - body->eccentricity);
}

static inline double farthest_m(const Body *body)
{
    return body->mean_distance_m * (1 + body->eccentricity);
}

static inline double kepler_period_s(double distance_m, double mu_m3ps2)
{
    return TAU * sqrt(distance_m * distance_m * distance_m / mu_m3ps2);
}
