/* What planets and moons are made of, and how they look. */
#include "core/galaxy/making.h"
#include "core/math/elementary.h"

#define SIZE_SPREAD 0.18
#define AIR_HOLDING_RADIUS_M 2300e3
#define MOON_MASS_SHARE_MAX 0.008

static const double PLANET_RADII_M[PLANET_SIZES] = {1700e3,  2700e3,  4200e3,  6200e3,
                                                    23000e3, 52000e3, 66000e3, 76000e3};
static const double MOON_RADII_M[] = {260e3, 480e3, 850e3, 1400e3, 2000e3, 2600e3};

/* One kind of world: where it is found, how often, and its colours before they are varied. */
typedef struct {
    Surface surface;
    int coldest_k, warmest_k, weight;
    uint32_t colour, accent, haze;
} Kind;

enum { ANY_K = 10000 };

static const Kind SOLID_KINDS[] = {
    {SURFACE_VOLCANIC, 520, ANY_K, 6, 0x3a3230, 0xe2551c, 0},
    {SURFACE_VOLCANIC, 380, ANY_K, 2, 0x6b4a3c, 0xf08a2a, 0xd99a6c},
    {SURFACE_VOLCANIC, 0, ANY_K, 1, 0xdccb6e, 0xb5532a, 0},
    {SURFACE_ROCKY, 0, ANY_K, 2, 0x8f867d, 0x5c5650, 0},
    {SURFACE_ROCKY, 150, ANY_K, 2, 0xa08468, 0x5e4636, 0},
    {SURFACE_ROCKY, 0, ANY_K, 1, 0x6c7078, 0xa9a9a4, 0},
    {SURFACE_DESERT, 180, 450, 4, 0xc1794a, 0x6b4a3a, 0xe3b48c},
    {SURFACE_DESERT, 240, 520, 4, 0xd9bb82, 0x9a6f45, 0xc9d4e0},
    {SURFACE_DESERT, 160, 400, 2, 0xa5624f, 0x54383d, 0xd9a0a0},
    {SURFACE_CLOUDY, 310, 600, 5, 0xeee2c0, 0xcdb488, 0xfff0c8},
    {SURFACE_CLOUDY, 260, 480, 2, 0xd5dcc0, 0x9fae86, 0xe2efc8},
    {SURFACE_CLOUDY, 0, 170, 3, 0xd9a04a, 0xb07c36, 0xe8b466},
    {SURFACE_OCEAN, 225, 320, 14, 0x24589e, 0x5d7f45, 0x6fa8ff},
    {SURFACE_OCEAN, 240, 335, 8, 0x1f7488, 0xb39b62, 0x7fd0e8},
    {SURFACE_OCEAN, 215, 300, 6, 0x27407c, 0x7d4f52, 0x8f9ff5},
    {SURFACE_ICY, 0, 200, 5, 0xe4ddd0, 0x9c6b48, 0},
    {SURFACE_ICY, 0, 190, 4, 0xeef4f8, 0x86b4cc, 0},
    {SURFACE_ICY, 0, 150, 3, 0xd9bf9f, 0x5e3524, 0},
    {SURFACE_ICY, 120, 225, 4, 0xdfe9f0, 0x6f93ad, 0xa9cdf5},
};

static const Kind ICE_GIANT_KINDS[] = {
    {SURFACE_ICE_GIANT, 0, 260, 3, 0xb5dfe3, 0xd5eeee, 0xbfeaf2},
    {SURFACE_ICE_GIANT, 0, 400, 3, 0x5f93d6, 0x3c64b4, 0x94c2f5},
    {SURFACE_ICE_GIANT, 0, 330, 2, 0x7cc4b0, 0x4a9490, 0xa5e6d5},
    {SURFACE_ICE_GIANT, 260, ANY_K, 2, 0xa596cf, 0x6c5fa3, 0xc3b5f0},
    {SURFACE_ICE_GIANT, 400, ANY_K, 3, 0xc9a58f, 0x8f6a63, 0xecc6ae},
};

/* Clouds of ammonia, then of water, then none, then the dark of alkali metals. */
static const Kind GAS_GIANT_KINDS[] = {
    {SURFACE_GAS_GIANT, 0, 220, 3, 0xe3d5bd, 0xa8704a, 0xc9d3e0},
    {SURFACE_GAS_GIANT, 0, 220, 3, 0xe6d3a3, 0xbfa06c, 0xe8dfc0},
    {SURFACE_GAS_GIANT, 0, 260, 2, 0xdcb08c, 0x96493a, 0xecc9b0},
    {SURFACE_GAS_GIANT, 190, 360, 4, 0xeeeae2, 0x9fb0c4, 0xd5e4f7},
    {SURFACE_GAS_GIANT, 330, 700, 4, 0x5c86c4, 0x2f4a86, 0x8ab4f5},
    {SURFACE_GAS_GIANT, 550, ANY_K, 4, 0x7a4a44, 0x382630, 0xd98a6a},
};

static int weight_of(const Kind *kind, double warmth_k, bool holds_air)
{
    const bool suits = warmth_k >= kind->coldest_k && warmth_k <= kind->warmest_k;
    return suits && (holds_air || kind->haze == 0) ? kind->weight : 0;
}

static const Kind *pick_kind(const Kind *kinds, size_t count, double warmth_k, bool holds_air,
                             Random *random)
{
    int total = 0;
    for (size_t i = 0; i < count; i++)
        total += weight_of(&kinds[i], warmth_k, holds_air);
    int left = (int)random_below(random, (uint32_t)total);
    while ((left -= weight_of(kinds, warmth_k, holds_air)) >= 0)
        kinds++;
    return kinds;
}

static uint32_t vary(uint32_t colour, Random *random)
{
    const double brightness = random_between(random, 0.88, 1.06);
    uint32_t varied = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        const double level = (colour >> shift & 0xff) * brightness;
        varied |= (uint32_t)math_min(level * random_between(random, 0.95, 1.05), 255) << shift;
    }
    return varied;
}

static void paint(Body *body, const Kind *kind, Random *random)
{
    body->look = (BodyLook){.surface = kind->surface};
    body->look.colour = vary(kind->colour, random);
    body->look.accent = vary(kind->accent, random);
    body->look.haze = vary(kind->haze, random);
    body->look.seed = random_below(random, 1 << 16);
}

static double spread(double typical, Random *random)
{
    return typical * random_between(random, 1 - SIZE_SPREAD, 1 + SIZE_SPREAD);
}

static double mu_of(double radius_m, double density_kgpm3)
{
    return GRAVITATIONAL_CONSTANT * density_kgpm3 * 4 / 3 * PI * radius_m * radius_m * radius_m;
}

static void make_solid(Body *body, double radius_m, double warmth_k, Random *random)
{
    const bool holds_air = radius_m > AIR_HOLDING_RADIUS_M;
    paint(body, pick_kind(SOLID_KINDS, COUNT_OF(SOLID_KINDS), warmth_k, holds_air, random), random);

    /* Bigger worlds squeeze themselves denser: Luna is 3,340 kg/m³ and Earth 5,510. */
    const double loose_kgpm3 = body->look.surface == SURFACE_ICY ? 1400 : 2700;
    const double density_kgpm3 = loose_kgpm3 + radius_m * random_between(random, 3.2e-4, 4.6e-4);
    body->radius_m = radius_m;
    body->radii_m = (Vec3){radius_m, radius_m, radius_m};
    body->mu_m3ps2 = mu_of(radius_m, density_kgpm3);
    body->atmosphere_m = 0;
    if (body->look.haze)
        body->atmosphere_m = spread(body->look.surface == SURFACE_CLOUDY ? 160e3 : 85e3, random);
}

static void make_giant(Body *body, int size, double warmth_k, Random *random)
{
    const bool icy = size == SMALLEST_GIANT_SIZE;
    const Kind *kinds = icy ? ICE_GIANT_KINDS : GAS_GIANT_KINDS;
    const size_t count = icy ? COUNT_OF(ICE_GIANT_KINDS) : COUNT_OF(GAS_GIANT_KINDS);
    paint(body, pick_kind(kinds, count, warmth_k, true, random), random);

    const double radius_m = spread(PLANET_RADII_M[size], random);
    const double bulge = random_between(random, 0.004, icy ? 0.009 : 0.025);
    const double equator_m = radius_m * (1 + bulge);
    body->radius_m = radius_m;
    body->radii_m = (Vec3){equator_m, equator_m, radius_m / ((1 + bulge) * (1 + bulge))};
    body->mu_m3ps2 = mu_of(radius_m, spread(icy ? 1450 : 900, random));
    body->atmosphere_m = equator_m - radius_m + 300e3;
}

void make_planet(Body *planet, int size, double warmth_k, Random *random)
{
    if (size >= SMALLEST_GIANT_SIZE)
        make_giant(planet, size, warmth_k, random);
    else
        make_solid(planet, spread(PLANET_RADII_M[size], random), warmth_k, random);

    /* Rings are mostly ice, which the warmth of a near star takes away. */
    const double icy_share = warmth_k < 250 ? 1 : 0.3;
    if (chance(random, icy_share * (is_giant(planet) ? 0.5 : 0.04))) {
        planet->look.ring_inner_m = planet->radius_m * random_between(random, 1.25, 1.5);
        planet->look.ring_outer_m = planet->radius_m * random_between(random, 1.8, 2.4);
    }
}

void make_moon(Body *moon, const Body *planet, double warmth_k, Random *random)
{
    const int size = binomial(random, COUNT_OF(MOON_RADII_M) - 1, is_giant(planet) ? 0.5 : 0.3);

    /* No moon is denser than this, so none of this size can be too heavy for its planet. */
    const double largest_m = math_cbrt(MOON_MASS_SHARE_MAX * planet->mu_m3ps2 / mu_of(1, 4200));
    make_solid(moon, math_min(spread(MOON_RADII_M[size], random), largest_m), warmth_k, random);
}
