/* path.h: the theory of one body's motion round its parent. It is slow; ephemeris.h caches it. */
#pragma once
#include "core/orbit/conic.h"
#include "core/orbit/series.h"
#include "core/orbit/spin.h"

typedef enum { PATH_STILL, PATH_CONIC, PATH_SERIES } PathKind;

/* A plain conic needs only its kind, elements and mean motion. Pointers are to constants. */
typedef struct {
    PathKind kind;
    Elements elements;        /* At J2000. For a series, only the mean size and shape. */
    double mean_motion_radps; /* The rate of the mean anomaly. */
    double node_rate_radps, periapsis_rate_radps;
    const IauAxes *axes; /* What the elements are measured in, if not the ecliptic. */

    const Series *series;
    double series_span_s; /* What path_span_s says for it, found by trial. */
} Path;

Vec3 path_position_m(const Path *path, GameTime time);

/* How long one of the ephemeris's polynomials can follow the path to well under 1 mm/s. */
double path_span_s(const Path *path);
