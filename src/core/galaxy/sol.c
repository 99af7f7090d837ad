#include "core/galaxy/sol.h"

#include <string.h>

#include "core/galaxy/sol_tables.h"
#include "core/math/elementary.h"

/* Masses are JPL's DE440 and radii the IAU's of 2015. A giant's air clears its equator, which
 * stands well above its mean radius, by about 300 km. */
static const struct {
    char name[BODY_NAME_SIZE];
    int parent;
    double mu_km3ps2;
    Vec3 radii_km;
    double atmosphere_km;
} FACTS[SOL_BODY_COUNT] = {
    [SOL_SUN] = {"Sun", NO_BODY, 132712440041, {695700, 695700, 695700}, 69570},
    [SOL_MERCURY] = {"Mercury", SOL_SUN, 22031.8685514, {2440.53, 2440.53, 2438.26}, 0},
    [SOL_VENUS] = {"Venus", SOL_SUN, 324858.592, {6051.8, 6051.8, 6051.8}, 150},
    [SOL_EARTH] = {"Earth", SOL_SUN, 398600.435507, {6378.1366, 6378.1366, 6356.7519}, 100},
    [SOL_LUNA] = {"Luna", SOL_EARTH, 4902.80011846, {1737.4, 1737.4, 1737.4}, 0},
    [SOL_MARS] = {"Mars", SOL_SUN, 42828.3736207, {3396.19, 3396.19, 3376.2}, 60},
    [SOL_PHOBOS] = {"Phobos", SOL_MARS, 0.000708754606689, {13, 11.4, 9.1}, 0},
    [SOL_DEIMOS] = {"Deimos", SOL_MARS, 9.61556964812e-05, {7.8, 6, 5.1}, 0},
    [SOL_JUPITER] = {"Jupiter", SOL_SUN, 126686531.9, {71492, 71492, 66854}, 1900},
    [SOL_IO] = {"Io", SOL_JUPITER, 5959.91546618, {1829.4, 1819.4, 1815.7}, 0},
    [SOL_EUROPA] = {"Europa", SOL_JUPITER, 3202.71209961, {1562.6, 1560.3, 1559.5}, 0},
    [SOL_GANYMEDE] = {"Ganymede", SOL_JUPITER, 9887.83275272, {2631.2, 2631.2, 2631.2}, 0},
    [SOL_CALLISTO] = {"Callisto", SOL_JUPITER, 7179.28340258, {2410.3, 2410.3, 2410.3}, 0},
    [SOL_SATURN] = {"Saturn", SOL_SUN, 37931206.2344, {60268, 60268, 54364}, 2400},
    [SOL_MIMAS] = {"Mimas", SOL_SATURN, 2.50348876815, {207.8, 196.7, 190.6}, 0},
    [SOL_ENCELADUS] = {"Enceladus", SOL_SATURN, 7.2103666886, {256.6, 251.4, 248.3}, 0},
    [SOL_TETHYS] = {"Tethys", SOL_SATURN, 41.2135288549, {538.4, 528.3, 526.3}, 0},
    [SOL_DIONE] = {"Dione", SOL_SATURN, 73.1160717248, {563.4, 561.3, 559.6}, 0},
    [SOL_RHEA] = {"Rhea", SOL_SATURN, 153.941751915, {765, 763.1, 762.4}, 0},
    [SOL_TITAN] = {"Titan", SOL_SATURN, 8978.13709552, {2575.15, 2574.78, 2574.47}, 400},
    [SOL_IAPETUS] = {"Iapetus", SOL_SATURN, 120.515106014, {745.7, 745.7, 712.1}, 0},
    [SOL_URANUS] = {"Uranus", SOL_SUN, 5793951.25653, {25559, 25559, 24973}, 500},
    [SOL_MIRANDA] = {"Miranda", SOL_URANUS, 4.31951689923, {240.4, 234.2, 232.9}, 0},
    [SOL_ARIEL] = {"Ariel", SOL_URANUS, 83.4634443177, {581.1, 577.9, 577.7}, 0},
    [SOL_UMBRIEL] = {"Umbriel", SOL_URANUS, 85.0933809449, {584.7, 584.7, 584.7}, 0},
    [SOL_TITANIA] = {"Titania", SOL_URANUS, 226.943700374, {788.9, 788.9, 788.9}, 0},
    [SOL_OBERON] = {"Oberon", SOL_URANUS, 205.323430254, {761.4, 761.4, 761.4}, 0},
    [SOL_NEPTUNE] = {"Neptune", SOL_SUN, 6835103.14546, {24764, 24764, 24341}, 450},
    [SOL_TRITON] = {"Triton", SOL_NEPTUNE, 1428.49546291, {1352.6, 1352.6, 1352.6}, 0},
    [SOL_PLUTO] = {"Pluto", SOL_SUN, 869.613817761, {1188.3, 1188.3, 1188.3}, 0},
    [SOL_CHARON] = {"Charon", SOL_PLUTO, 105.87998886, {606, 606, 606}, 0},
};

/* Saturn's rings run from the inside of the C ring to the outside of the A ring. */
static const BodyLook LOOKS[SOL_BODY_COUNT] = {
    [SOL_SUN] = {SURFACE_STAR, 0xfff4e0, 0xffb04a, .haze = 0xffd9a0},
    [SOL_MERCURY] = {SURFACE_ROCKY, 0x8f867d, 0x5c5650, .haze = 0},
    [SOL_VENUS] = {SURFACE_CLOUDY, 0xeee2c0, 0xcdb488, .haze = 0xfff0c8},
    [SOL_EARTH] = {SURFACE_EARTH, 0x2f5fa8, 0x5d7f45, .haze = 0x6fa8ff},
    [SOL_LUNA] = {SURFACE_LUNA, 0xa8a5a0, 0x5f5e5e, .haze = 0},
    [SOL_MARS] = {SURFACE_DESERT, 0xc1794a, 0x6b4a3a, .haze = 0xe3b48c},
    [SOL_PHOBOS] = {SURFACE_ROCKY, 0x756a62, 0x4d453f, .haze = 0},
    [SOL_DEIMOS] = {SURFACE_ROCKY, 0x8d7f72, 0x665a50, .haze = 0},
    [SOL_JUPITER] = {SURFACE_GAS_GIANT, 0xe3d5bd, 0xa8704a, .haze = 0xc9d3e0},
    [SOL_IO] = {SURFACE_VOLCANIC, 0xe6d676, 0xb5532a, .haze = 0},
    [SOL_EUROPA] = {SURFACE_ICY, 0xe4ddd0, 0x9c6b48, .haze = 0},
    [SOL_GANYMEDE] = {SURFACE_ICY, 0xaaa196, 0x655a4f, .haze = 0},
    [SOL_CALLISTO] = {SURFACE_ROCKY, 0x5e5348, 0xa59d92, .haze = 0},
    [SOL_SATURN] = {SURFACE_GAS_GIANT, 0xe6d3a3, 0xbfa06c, .haze = 0xe8dfc0,
                    .ring_inner_m = 74658e3, .ring_outer_m = 136780e3},
    [SOL_MIMAS] = {SURFACE_ICY, 0xc4c2bd, 0x8e8c88, .haze = 0},
    [SOL_ENCELADUS] = {SURFACE_ICY, 0xf5f8fa, 0x9cc4d4, .haze = 0},
    [SOL_TETHYS] = {SURFACE_ICY, 0xdedcd5, 0xaaa69d, .haze = 0},
    [SOL_DIONE] = {SURFACE_ICY, 0xcfcdc8, 0x8f8d8a, .haze = 0},
    [SOL_RHEA] = {SURFACE_ICY, 0xc9c4bb, 0x948f87, .haze = 0},
    [SOL_TITAN] = {SURFACE_CLOUDY, 0xd9a04a, 0xb07c36, .haze = 0xe8b466},
    [SOL_IAPETUS] = {SURFACE_ICY, 0xd8d1c2, 0x3b2b20, .haze = 0},
    [SOL_URANUS] = {SURFACE_ICE_GIANT, 0xb5dfe3, 0xd5eeee, .haze = 0xbfeaf2},
    [SOL_MIRANDA] = {SURFACE_ICY, 0xb9b9b7, 0x7c7c7c, .haze = 0},
    [SOL_ARIEL] = {SURFACE_ICY, 0xc5c2bd, 0x8b8884, .haze = 0},
    [SOL_UMBRIEL] = {SURFACE_ROCKY, 0x72716f, 0x504f4e, .haze = 0},
    [SOL_TITANIA] = {SURFACE_ICY, 0xaea59d, 0x7a726c, .haze = 0},
    [SOL_OBERON] = {SURFACE_ICY, 0x9c8e87, 0x665b56, .haze = 0},
    [SOL_NEPTUNE] = {SURFACE_ICE_GIANT, 0x7fb0dc, 0x4f7fc4, .haze = 0x94c2f5},
    [SOL_TRITON] = {SURFACE_ICY, 0xe0cfc6, 0xa3aea4, .haze = 0},
    [SOL_PLUTO] = {SURFACE_ICY, 0xd9bf9f, 0x5e3524, .haze = 0},
    [SOL_CHARON] = {SURFACE_ICY, 0x9b9691, 0x6b4536, .haze = 0},
};

/* That of a sphere of the same volume, to the usual tenth of a kilometre. */
static double mean_radius_m(Vec3 radii_km)
{
    return 100 * round(10 * math_cbrt(radii_km.x * radii_km.y * radii_km.z));
}

static Spin spin_of(SolBody body)
{
    if (body == SOL_EARTH)
        return (Spin){.kind = SPIN_EARTH};
    return (Spin){.kind = SPIN_IAU, .axes = &SOL_AXES[body]};
}

void sol_bodies(Bodies *bodies)
{
    bodies->count = 0;
    for (SolBody i = SOL_SUN; i < SOL_BODY_COUNT; i++) {
        Body body = {
            .parent = FACTS[i].parent,
            .mu_m3ps2 = FACTS[i].mu_km3ps2 * 1e9,
            .radius_m = mean_radius_m(FACTS[i].radii_km),
            .radii_m = vec3_scale(FACTS[i].radii_km, 1e3),
            .atmosphere_m = FACTS[i].atmosphere_km * 1e3,
            .motion = {.path = sol_path(i), .spin = spin_of(i), .recoils = i == SOL_PLUTO},
            .look = LOOKS[i],
        };
        memcpy(body.name, FACTS[i].name, sizeof body.name);
        body.look.seed = i;
        bodies_add(bodies, &body);
    }
}
