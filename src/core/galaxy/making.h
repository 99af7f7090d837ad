/* making.h: what the files behind generator.h share.
 *
 * C does not fix the order in which arguments or initialisers are worked out, so no expression in
 * these files draws more than one random number. */
#pragma once
#include "core/base/memory.h"
#include "core/galaxy/generator.h"
#include "core/math/random.h"

#define PICK(random, array) (array)[random_below(random, COUNT_OF(array))]

static inline bool chance(Random *random, double probability)
{
    return random_between(random, 0, 1) < probability;
}

static inline int binomial(Random *random, int trials, double probability)
{
    int successes = 0;
    for (int i = 0; i < trials; i++)
        successes += chance(random, probability);
    return successes;
}

static inline double periapsis_m(const Body *body)
{
    return body->mean_distance_m * (1 - body->eccentricity);
}

/* Adds the star, then each planet followed by its moons, and sets the system's periods. */
void make_bodies(StarSystem *system, Random *random);

/* Each gives a body its surface, colours, air, rings, size and mass. The warmth is that of a
 * black ball at its distance from the star. */
enum { PLANET_SIZES = 8, SMALLEST_GIANT_SIZE = 4 };
void make_planet(Body *planet, int size, double warmth_k, Random *random);
void make_moon(Body *moon, const Body *planet, double warmth_k, Random *random);

static inline bool is_giant(const Body *body)
{
    return body->look.surface == SURFACE_GAS_GIANT || body->look.surface == SURFACE_ICE_GIANT;
}

/* Each gives a name that no body or port of the system has yet. */
void name_body(const StarSystem *system, Body *body, Random *random);
void name_port(const StarSystem *system, Port *port, Random *random);

/* Also chooses the system's economy. */
void make_ports(StarSystem *system, Random *random);
void make_sol_ports(StarSystem *system);
