/* ephemeris.h: where every body is, as a function of time.
 *
 * Answers come from short polynomial segments on a fixed grid of time, fitted on demand. They
 * depend only on the body and the time, never on what was asked before. */
#pragma once
#include "core/orbit/body.h"
#include "core/orbit/state.h"

enum { SEGMENT_TERMS = 14 };

/* A position as a polynomial in x, which runs from -1 to 1 over the span. */
typedef struct {
    GameTime start;
    int64_t span_us; /* 0 until it is fitted. */
    double x_per_us;
    Vec3 terms_m[SEGMENT_TERMS]; /* Lowest power first. */
} Segment;

/* Two, so that going to and fro between two times fits nothing again. */
typedef struct {
    Segment segments[2];
    int latest; /* The one used last. */
} SegmentCache;

/* Holds no pointer into itself, so it may be copied. Zero it, then fill `bodies`. */
typedef struct {
    Bodies bodies;
    SegmentCache caches[BODIES_MAX];
} Ephemeris;

/* Relative to the body's parent; for the star, relative to the system's barycentre. */
State ephemeris_local(Ephemeris *ephemeris, int body, GameTime time);

/* Relative to another body, or to the barycentre if `centre` is NO_BODY. Sums only as far up as
 * the common ancestor, so near neighbours keep their precision far from the star. */
State ephemeris_state(Ephemeris *ephemeris, int body, int centre, GameTime time);
