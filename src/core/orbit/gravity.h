/* gravity.h: the pull of the bodies that matter, and the one integrator.
 *
 * Motion is integrated in a frame that falls with a body or a station. The origin's own
 * acceleration is taken off, which leaves the parent's pull and the tides of the rest. These
 * change slowly, so both kicks of a step can share one snapshot of the bodies. In barycentric
 * coordinates they could not: there the parent moves 1.5 km in 50 ms. */
#pragma once
#include "core/orbit/ephemeris.h"

enum { ATTRACTORS_MAX = 16 };

/* The bodies that matter inside one body's sphere of influence. That body is first. */
typedef struct {
    int count;
    int body[ATTRACTORS_MAX];
    double mu_m3ps2[ATTRACTORS_MAX]; /* With its moons', where they are not listed. */
} Attractors;

typedef struct {
    Attractors attractors;
    Vec3 position_m[ATTRACTORS_MAX]; /* From the frame's origin. */
    Vec3 origin_mps2;
} GravityField;

void gravity_attractors(const Bodies *bodies, int parent, Attractors *attractors);

/* The field in the frame of the first attractor. */
void gravity_field(Ephemeris *ephemeris, const Attractors *attractors, GameTime time,
                   GravityField *field);

/* Moves the origin to a point in free fall, such as a station. */
void gravity_field_recentre(GravityField *field, Vec3 origin_m);

Vec3 gravity_acceleration(const GravityField *field, Vec3 position_m);

/* Kick, drift, kick. Symplectic, and reversible with a negative step. */
State leapfrog(State state, const GravityField *field, Vec3 thrust_mps2, double step_s);

/* How near its centre a body destroys a ship. */
static inline double body_impact_radius(const Body *body)
{
    return body->radius_m + body->atmosphere_m;
}

/* A ship leaves a sphere of influence this much farther out than it enters, so that one which
 * skims the edge changes parent once. */
#define INFLUENCE_EXIT_RATIO 1.01
