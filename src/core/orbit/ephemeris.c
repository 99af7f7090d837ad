/* A segment passes through the true path at Chebyshev's extrema. Those include both ends, so
 * neighbours meet. It is kept in plain powers, which are quicker to sum than Chebyshev's own. */
#include "core/orbit/ephemeris.h"

#include "core/math/elementary.h"

/* A lighter satellite than this, by mass ratio, does not move its parent: Mars, but not Venus. */
#define RECOIL_RATIO_MIN 1e-6

static bool pulls(const Bodies *bodies, int satellite, int body)
{
    const Body *pulled = &bodies->at[body], *puller = &bodies->at[satellite];
    return (pulled->motion.recoils || pulled->parent == NO_BODY) && puller->parent == body &&
           puller->mu_m3ps2 > RECOIL_RATIO_MIN * pulled->mu_m3ps2;
}

static Vec3 true_position_m(const Bodies *bodies, int body, GameTime time)
{
    Vec3 position_m = path_position_m(&bodies->at[body].motion.path, time);
    for (int i = body + 1; i < bodies->count; i++) {
        if (!pulls(bodies, i, body))
            continue;
        const double share = bodies_family_mu(bodies, i) / bodies_family_mu(bodies, body);
        const Vec3 satellite_m = path_position_m(&bodies->at[i].motion.path, time);
        position_m = vec3_add_scaled(position_m, satellite_m, -share);
    }
    return position_m;
}

static int64_t span_us(const Bodies *bodies, int body)
{
    double span_s = path_span_s(&bodies->at[body].motion.path);
    for (int i = body + 1; i < bodies->count; i++)
        if (pulls(bodies, i, body))
            span_s = math_min(span_s, path_span_s(&bodies->at[i].motion.path));
    return time_from_seconds(math_max(span_s, 1));
}

static double segment_x(const Segment *segment, GameTime time)
{
    return (double)(time - segment->start) * segment->x_per_us - 1;
}

/* Turns the values at the nodes into the terms of the polynomial through them, in place: first
 * into Newton's divided differences, then multiplied out. */
static void interpolate(const double nodes[SEGMENT_TERMS], Vec3 terms[SEGMENT_TERMS])
{
    for (int order = 1; order < SEGMENT_TERMS; order++)
        for (int i = SEGMENT_TERMS - 1; i >= order; i--)
            terms[i] =
                vec3_scale(vec3_sub(terms[i], terms[i - 1]), 1 / (nodes[i] - nodes[i - order]));

    for (int node = SEGMENT_TERMS - 2; node >= 0; node--)
        for (int i = node; i < SEGMENT_TERMS - 1; i++)
            terms[i] = vec3_add_scaled(terms[i], terms[i + 1], -nodes[node]);
}

static void segment_fit(Segment *segment, const Bodies *bodies, int body, GameTime time)
{
    segment->span_us = span_us(bodies, body);
    segment->start = time_floor(time, segment->span_us);
    segment->x_per_us = 2 / (double)segment->span_us;

    double nodes[SEGMENT_TERMS];
    for (int i = 0; i < SEGMENT_TERMS; i++) {
        const double fraction = (1 - math_cos(PI * i / (SEGMENT_TERMS - 1))) / 2;
        const GameTime node = segment->start + (int64_t)round(fraction * (double)segment->span_us);
        nodes[i] = segment_x(segment, node);
        segment->terms_m[i] = true_position_m(bodies, body, node);
    }
    interpolate(nodes, segment->terms_m);
}

static bool segment_holds(const Segment *segment, GameTime time)
{
    return time >= segment->start && time < segment->start + segment->span_us;
}

static State segment_state(const Segment *segment, GameTime time)
{
    const double x = segment_x(segment, time);
    Vec3 value = segment->terms_m[SEGMENT_TERMS - 1], slope = value;
    for (int i = SEGMENT_TERMS - 2; i > 0; i--) {
        value = vec3_add_scaled(segment->terms_m[i], value, x);
        slope = vec3_add_scaled(value, slope, x);
    }
    return (State){vec3_add_scaled(segment->terms_m[0], value, x),
                   vec3_scale(slope, segment->x_per_us * US_PER_S)};
}

State ephemeris_local(Ephemeris *ephemeris, int body, GameTime time)
{
    SegmentCache *cache = &ephemeris->caches[body];
    if (!segment_holds(&cache->segments[cache->latest], time)) {
        cache->latest = 1 - cache->latest;
        if (!segment_holds(&cache->segments[cache->latest], time))
            segment_fit(&cache->segments[cache->latest], &ephemeris->bodies, body, time);
    }
    return segment_state(&cache->segments[cache->latest], time);
}

State ephemeris_state(Ephemeris *ephemeris, int body, int centre, GameTime time)
{
    /* Parents come first, so the later of two bodies is never the other's ancestor. */
    State of_body = {0}, of_centre = {0};
    while (body != centre) {
        if (body > centre) {
            of_body = state_add(of_body, ephemeris_local(ephemeris, body, time));
            body = ephemeris->bodies.at[body].parent;
        } else {
            of_centre = state_add(of_centre, ephemeris_local(ephemeris, centre, time));
            centre = ephemeris->bodies.at[centre].parent;
        }
    }
    return state_sub(of_body, of_centre);
}
