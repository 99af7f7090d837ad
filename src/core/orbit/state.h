/* state.h: where something is and how it moves.
 *
 * Axes are always those of the ecliptic and equinox of J2000. Only the origin varies, and each
 * use names it. */
#pragma once
#include "core/math/vec3.h"

typedef struct {
    Vec3 position_m;
    Vec3 velocity_mps;
} State;

static inline State state_add(State a, State b)
{
    return (State){vec3_add(a.position_m, b.position_m), vec3_add(a.velocity_mps, b.velocity_mps)};
}

static inline State state_sub(State a, State b)
{
    return (State){vec3_sub(a.position_m, b.position_m), vec3_sub(a.velocity_mps, b.velocity_mps)};
}

/* The cubic through two states that lie span_s apart, at a fraction of the way. */
State state_interpolate(State from, State to, double span_s, double fraction);
