/* conic.h: two-body motion. States are relative to the attracting body. */
#pragma once
#include "core/orbit/state.h"

/* An ellipse, and a place on it. */
typedef struct {
    double semi_major_axis_m, eccentricity;
    double inclination_rad, node_rad, periapsis_rad, mean_anomaly_rad;
} Elements;

/* The figures of the conic through a state. They are finite for any state off the centre. */
typedef struct {
    bool closed;
    double eccentricity, inclination_rad, periapsis_m;
    double semi_major_axis_m, apoapsis_m, period_s; /* 0 unless closed. */
} ConicShape;

ConicShape conic_shape(State state, double mu_m3ps2);

/* The mean motion stands in for the mass: mu = n² a³. */
State conic_from_elements(const Elements *elements, double mean_motion_radps);

/* Coasts forwards or backwards along any conic, a straight fall included, for any number of
 * orbits. Iterations are capped so that one awkward orbit cannot stall a tick. */
State conic_coast(State from, double mu_m3ps2, double duration_s);

/* Fills `count` points, at least 2, for drawing the conic as far out as max_radius_m. A whole
 * ellipse starts and ends at the state's position; a cut one runs from edge to edge through it. */
void conic_trace(State state, double mu_m3ps2, double max_radius_m, Vec3 *points_m, int count);
