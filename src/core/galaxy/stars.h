/* stars.h: Sol and the 2,047 nearest real stars, and routes between them. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "core/orbit/body.h"

enum { STAR_COUNT = 2048, SOL_ID = 0, NO_STAR = -1, ROUTE_HOPS_MAX = 32 };

/* The IAU's nominal figures of 2015. */
#define SUN_MU_M3PS2 1.3271244e20
#define SUN_RADIUS_M 695700e3
#define SUN_TEMPERATURE_K 5772.0

typedef struct {
    char name[BODY_NAME_SIZE]; /* Of its system; unique, ignoring case. */
    char spectrum[16];         /* As catalogued; may be empty. */
    Vec3 position_ly;          /* From Sol, in ecliptic axes. */
    double mass_suns, radius_suns, luminosity_suns, temperature_k;
    uint32_t colour; /* 0xRRGGBB in sRGB. */
} Star;

Star star_by_id(int id);
Vec3 star_position_ly(int id); /* Much quicker than the whole star. */
double stars_apart_ly(int a, int b);

/* By id in digits, name or designation, ignoring case. NO_STAR if there is none. */
int star_find(const char *name);

/* What a route counts each hop as, beyond its length. */
#define HOP_PENALTY_LY 1.0

/* The stars after the first, ending with the last. */
typedef struct {
    int count;
    int stars[ROUTE_HOPS_MAX];
} StarRoute;

/* The shortest route, counting each hop as a little longer than it is. Any tail of it is the route
 * that its own first star would be given. Fails if no route has hops within the range, or if the
 * shortest has too many. From a star to itself there are no hops. */
bool star_route(int from, int to, double range_ly, StarRoute *route);
