/* transfer_escape.h: the conic from a point near a body to the edge of its sphere of influence.
 * A capture is an escape with time run backwards. States are relative to the body. */
#pragma once
#include "core/orbit/body.h"

typedef struct {
    Vec3 start_mps;
    Vec3 edge_direction; /* Of the point where it leaves. */
} Escape;

/* The conic through `start_m` that has this velocity as it climbs through the radius `edge_m`. If
 * that is infinite, the velocity is the asymptote's. The long way turns more than 180 degrees.
 * Fails if the ship would be too slow to cross the edge at all squarely. */
bool escape_solve(Vec3 start_m, Vec3 edge_mps, double edge_m, double mu_m3ps2, bool long_way,
                  Escape *escape);

/* The least burn that leaves a circular orbit with this excess velocity, at any point of it. */
double escape_least_burn(double circular_mps, Vec3 normal, Vec3 excess_mps);

/* Negative before it. On an ellipse, it is the nearest periapsis. */
double seconds_since_periapsis(State state, double mu_m3ps2);

/* The least distance from a body's centre that a path between these two distances may reach. */
double safe_radius(const Body *body, double from_m, double to_m);
