/* Where planets and moons go. Each family's periods are whole multiples of its innermost's, so the
 * whole dance repeats, and one search of the common period shows that two never meet. */

#include "core/galaxy/making.h"
#include "core/galaxy/stellar.h"
#include "core/math/elementary.h"

enum { PLANETS_MIN = 4, PLANETS_MAX = 8, MOONS_MAX = 4, TRIES = 8, SEARCH_STEPS_MAX = 400 };
_Static_assert(1 + PLANETS_MAX * (1 + MOONS_MAX) <= BODIES_MAX, "Every body needs a place.");

/* All divide the last. A star whose nearest planet is slow gets only those that divide 12. */
static const int MULTIPLES[] = {1, 2, 3, 4, 6, 8, 12, 16, 24, 48};
#define SLOW_MULTIPLE 12
#define SLOW_PERIOD_S (120 * DAY_S)

/* The innermost planet is as far out as its warmth asks, but no slower than this if it can be. */
#define BRISK_PERIOD_S (50 * DAY_S)
#define HOTTEST_K 900.0
#define NEAREST_M (0.06 * AU_M)
#define NEAREST_STAR_RADII 24.0

/* Of a black ball at 1 au from the Sun. */
#define EARTH_WARMTH_K 278.3

#define PLANET_MASS_SHARE_MAX 1e-3

/* Neighbours stay this many times the sum of their spheres of influence apart. The search refuses
 * whatever comes within the margin of that, which keeps its steps from shrinking to nothing. */
#define APART_RATIO 1.5
#define SEARCH_MARGIN 1.2

/* Moons go no farther out than this share of their planet's Hill radius at periapsis. */
#define MOON_HILL_SHARE 0.25

/* Bodies that go round one parent, with their periods in units of the first's. */
typedef struct {
    int count;
    int body[PLANETS_MAX], multiple[PLANETS_MAX];
    double base_period_s;
} Family;

static int least_common_multiple(int a, int b)
{
    int multiple = a;
    while (multiple % b != 0)
        multiple += a;
    return multiple;
}

static double apoapsis_m(const Body *body)
{
    return body->mean_distance_m * (1 + body->eccentricity);
}

static double top_speed_mps(const Body *body)
{
    const double e = body->eccentricity;
    return body->motion.path.mean_motion_radps * body->mean_distance_m * sqrt((1 + e) / (1 - e));
}

static double reach_m(const Body *body)
{
    return math_max(body->influence_m, body->radius_m + body->atmosphere_m);
}

static bool stay_apart(const Body *a, const Body *b, double common_period_s)
{
    const double apart_m = APART_RATIO * (reach_m(a) + reach_m(b));
    if (periapsis_m(a) - apoapsis_m(b) > apart_m || periapsis_m(b) - apoapsis_m(a) > apart_m)
        return true;

    /* Even head on and at their fastest, they could not use up the gap within a step. */
    const double closing_mps = top_speed_mps(a) + top_speed_mps(b);
    double time_s = 0;
    for (int step = 0; step < SEARCH_STEPS_MAX; step++) {
        const GameTime time = time_from_seconds(time_s);
        const double distance_m = vec3_distance(path_position_m(&a->motion.path, time),
                                                path_position_m(&b->motion.path, time));
        if (distance_m < SEARCH_MARGIN * apart_m)
            return false;
        time_s += (distance_m - apart_m) / closing_mps;
        if (time_s >= common_period_s)
            return true;
    }
    return false;
}

/* Adds the body unless it would ever meet one of its family. */
static bool join(Bodies *bodies, Family *family, const Body *body, int multiple)
{
    const int index = bodies_add(bodies, body);
    for (int i = 0; i < family->count; i++) {
        const int common = least_common_multiple(multiple, family->multiple[i]);
        if (!stay_apart(&bodies->at[index], &bodies->at[family->body[i]],
                        common * family->base_period_s)) {
            bodies->at[--bodies->count] = (Body){0};
            return false;
        }
    }
    family->body[family->count] = index;
    family->multiple[family->count++] = multiple;
    return true;
}

static double period_at_s(double distance_m, double mu_m3ps2)
{
    return TAU * distance_m * sqrt(distance_m / mu_m3ps2);
}

/* A circle in the ecliptic with that period, at a random phase. */
static Path path_with_period(double period_s, double mu_m3ps2, Random *random)
{
    const double rate_radps = TAU / period_s;
    Path path = {.kind = PATH_CONIC, .mean_motion_radps = rate_radps};
    path.elements.semi_major_axis_m = math_cbrt(mu_m3ps2 / (rate_radps * rate_radps));
    path.elements.periapsis_rad = random_between(random, 0, TAU);
    path.elements.mean_anomaly_rad = random_between(random, 0, TAU);
    return path;
}

static double binomial_eccentricity(double step, Random *random)
{
    const int steps = binomial(random, 7, 0.22);
    return step * (steps + random_between(random, 0.05, 1));
}

static Vec3 pole_of(double inclination_rad, double node_rad)
{
    const SinCos tilt = math_sincos(inclination_rad), node = math_sincos(node_rad);
    return (Vec3){tilt.sin * node.sin, -tilt.sin * node.cos, tilt.cos};
}

static double warmth_at_k(const Star *star, double distance_m)
{
    return EARTH_WARMTH_K * sqrt(sqrt(star->luminosity_suns) * AU_M / distance_m);
}

static double distance_for_warmth_m(const Star *star, double warmth_k)
{
    const double ratio = EARTH_WARMTH_K / warmth_k;
    return AU_M * sqrt(star->luminosity_suns) * ratio * ratio;
}

/* Moons keep to their planet's equator, and turn once an orbit. */
static void add_moons(StarSystem *system, int index, Random *random)
{
    const Body *planet = &system->bodies.at[index];
    const Vec3 pole = planet->motion.spin.pole;
    const double hill_m =
        periapsis_m(planet) * math_cbrt(planet->mu_m3ps2 / system->bodies.at[0].mu_m3ps2 / 3);
    const double inside_m = math_max(1.6 * planet->radius_m, planet->look.ring_outer_m);
    const double first_m = inside_m * random_between(random, 2.4, is_giant(planet) ? 3.4 : 7);
    const double warmth_k = warmth_at_k(&system->star, planet->mean_distance_m);
    const int wanted =
        is_giant(planet) ? 1 + binomial(random, MOONS_MAX - 1, 0.55) : binomial(random, 2, 0.35);

    Family moons = {.base_period_s = period_at_s(first_m, planet->mu_m3ps2)};
    for (size_t i = 0; i < COUNT_OF(MULTIPLES) && moons.count < wanted; i++) {
        if (i > 0 && chance(random, 0.4))
            continue;
        const double period_s = MULTIPLES[i] * moons.base_period_s;
        Body moon = {.parent = index};
        moon.motion.path = path_with_period(period_s, planet->mu_m3ps2, random);
        moon.motion.spin = (Spin){.kind = SPIN_STEADY, .pole = pole, .period_s = period_s};
        Elements *elements = &moon.motion.path.elements;
        elements->eccentricity = binomial_eccentricity(0.012, random);
        elements->inclination_rad = math_acos(pole.z);
        elements->node_rad = math_atan2(-pole.x, pole.y) + PI;
        if (elements->semi_major_axis_m * (1 + elements->eccentricity) > MOON_HILL_SHARE * hill_m)
            return;
        make_moon(&moon, planet, warmth_k, random);
        name_body(system, &moon, random);
        join(&system->bodies, &moons, &moon, MULTIPLES[i]);
    }
}

static Body draw_planet(const StarSystem *system, double period_s, Random *random)
{
    const Body *star = &system->bodies.at[0];
    Body planet = {.parent = 0};
    planet.motion.path = path_with_period(period_s, star->mu_m3ps2, random);
    Elements *elements = &planet.motion.path.elements;
    const double roomy_e =
        1 - 0.75 * NEAREST_STAR_RADII * star->radius_m / elements->semi_major_axis_m;
    elements->eccentricity = math_min(binomial_eccentricity(0.06, random), roomy_e);
    elements->inclination_rad = random_between(random, 0, 3 * RAD_PER_DEG);
    elements->node_rad = random_between(random, 0, TAU);

    const double warmth_k = warmth_at_k(&system->star, elements->semi_major_axis_m);
    int size = binomial(random, PLANET_SIZES - 1, 0.4);
    do
        make_planet(&planet, size--, warmth_k, random);
    while (planet.mu_m3ps2 > PLANET_MASS_SHARE_MAX * star->mu_m3ps2);

    /* Rings lean well over, so that the star lights them and a port looks down on them. */
    const double least_tilt_deg = planet.look.ring_outer_m > 0 ? 14 : 1;
    const double tilt_rad = random_between(random, least_tilt_deg, 32) * RAD_PER_DEG;
    const double hours = is_giant(&planet) ? 9 : 16;
    planet.motion.spin.pole = pole_of(tilt_rad, random_between(random, 0, TAU));
    planet.motion.spin.period_s = 3600 * random_between(random, hours, 2.5 * hours);
    name_body(system, &planet, random);
    return planet;
}

static void add_star(StarSystem *system)
{
    const Star *star = &system->star;
    const double radius_m = star->radius_suns * SUN_RADIUS_M;
    Body body = {.parent = NO_BODY,
                 .mu_m3ps2 = star->mass_suns * SUN_MU_M3PS2,
                 .radius_m = radius_m,
                 .radii_m = {radius_m, radius_m, radius_m},
                 .atmosphere_m = radius_m / 10,
                 .motion.spin.period_s = 25 * DAY_S,
                 .look = {.surface = SURFACE_STAR,
                          .colour = star->colour,
                          .accent = stellar_colour(0.55 * star->temperature_k),
                          .haze = stellar_colour(0.75 * star->temperature_k),
                          .seed = (uint32_t)system->id}};
    memcpy(body.name, star->name, sizeof body.name);
    bodies_add(&system->bodies, &body);
}

static double draw_base_period_s(const StarSystem *system, Random *random)
{
    const Body *star = &system->bodies.at[0];
    const double nearest_m = math_max(math_max(NEAREST_M, NEAREST_STAR_RADII * star->radius_m),
                                      distance_for_warmth_m(&system->star, HOTTEST_K));
    const double fitting_m = distance_for_warmth_m(&system->star, random_between(random, 400, 650));
    const double period_s =
        math_max(math_min(period_at_s(fitting_m, star->mu_m3ps2), BRISK_PERIOD_S),
                 period_at_s(nearest_m, star->mu_m3ps2));

    /* Whole hours, so that every period is an exact multiple. */
    return 3600 * ceil(period_s * random_between(random, 1, 1.2) / 3600);
}

void make_bodies(StarSystem *system, Random *random)
{
    add_star(system);
    Family planets = {.base_period_s = draw_base_period_s(system, random)};

    int choices[COUNT_OF(MULTIPLES)], choice_count = 0;
    for (size_t i = 0; i < COUNT_OF(MULTIPLES); i++)
        if (planets.base_period_s < SLOW_PERIOD_S || SLOW_MULTIPLE % MULTIPLES[i] == 0)
            choices[choice_count++] = MULTIPLES[i];

    const int wanted = PLANETS_MIN + binomial(random, PLANETS_MAX - PLANETS_MIN, 0.5);
    int common = 1;
    for (int i = 0; i < choice_count && planets.count < wanted; i++) {
        if (i > 0 && !chance(random, (double)(wanted - planets.count) / (choice_count - i)))
            continue;
        for (int attempt = 0; attempt < TRIES; attempt++) {
            const Body planet = draw_planet(system, choices[i] * planets.base_period_s, random);
            if (join(&system->bodies, &planets, &planet, choices[i])) {
                common = least_common_multiple(common, choices[i]);
                add_moons(system, system->bodies.count - 1, random);
                break;
            }
        }
    }
    system->base_period_s = planets.base_period_s;
    system->common_period_s = common * planets.base_period_s;
}
