/* series.h: a body's place as sums of cosines, the form of VSOP87 and ELP/MPP02.
 *
 * Time t is in Julian centuries of TDB from J2000. */
#pragma once
#include "core/math/vec3.h"
#include "core/orbit/time.h"

enum { SERIES_POWERS = 6 };

/* amplitude × cos(phase + frequency × t). Floats are finer than the terms left out. */
typedef struct {
    float amplitude, phase_rad;
    double rad_per_century;
} SeriesTerm;

/* A polynomial in t, each of whose coefficients is a constant plus some terms. */
typedef struct {
    double constants[SERIES_POWERS];
    int counts[SERIES_POWERS];
    const SeriesTerm *terms; /* Those of the lowest power first. */
} SeriesSum;

typedef struct {
    SeriesSum longitude_rad, latitude_rad, distance_m;

    /* Polynomials for x, y and z of the quaternion that turns the theory's axes into ours. */
    double frame[3][SERIES_POWERS];
} Series;

/* Relative to the body's parent. */
Vec3 series_position_m(const Series *series, GameTime time);
