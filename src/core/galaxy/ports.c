/* Where ports go, what they are, and what they are called by machines. */
#include <assert.h>

#include "core/base/text.h"
#include "core/galaxy/making.h"
#include "core/galaxy/sol_tables.h"
#include "core/math/elementary.h"

enum { PORTS_FEWEST = 4, PORTS_MOST = 8 };

/* The starter ship hovers against this when laden, with thrust to spare. */
#define GRAVITY_MAX_MPS2 11.5

/* A ship beside a port feels the tides that the port's circle ignores. One that is some share of
 * the parent's pull flexes its orbit by under this many times as much. */
#define FLEX_PER_TIDE 20.0
#define TIDE_MAX 3e-3
#define INFLUENCE_SHARE_MAX 0.3

#define CLEARANCE_M 100e3
#define PORTS_APART_M 400e3
#define RING_CLEARANCE 1.05

/* A second port at one body laps the first within this range of times. */
#define ALIGNMENT_LEAST_S (3.0 * 3600)
#define ALIGNMENT_MOST_S (5.8 * 3600)

static const struct {
    double radius_m, mass_kg;
} DESIGNS[DESIGN_COUNT] = {
    [DESIGN_OUTPOST] = {50, 4e5},
    [DESIGN_WHEEL] = {150, 2e7},
    [DESIGN_FOUNDRY] = {110, 3e7},
    [DESIGN_SPIRE] = {90, 5e6},
};

/* A version 8 UUID that ends with the system and the port. The rest is a check on those. */
static Id port_id(int system, int index)
{
    const uint32_t number = (uint32_t)system << 8 | (uint32_t)index;
    Random random = {UINT64_C(0x706f7274) << 32 | number};
    Id id;
    for (int i = 0; i < 13; i++)
        id.bytes[i] = (uint8_t)random_next(&random);
    for (int i = 13; i < 16; i++)
        id.bytes[i] = (uint8_t)(number >> 8 * (15 - i));
    id.bytes[6] = (uint8_t)((id.bytes[6] & 0x0f) | 0x80);
    id.bytes[8] = (uint8_t)((id.bytes[8] & 0x3f) | 0x80);
    return id;
}

int port_system(Id id)
{
    const int system = id.bytes[13] << 8 | id.bytes[14], index = id.bytes[15];
    const bool fits = system < STAR_COUNT && index < PORTS_MAX;
    return fits && id_equal(id, port_id(system, index)) ? system : NO_STAR;
}

State port_state(const Port *port, GameTime time)
{
    Elements elements = port->elements;
    elements.mean_anomaly_rad += time_angle_rad(time, port->mean_motion_radps);
    return conic_from_elements(&elements, port->mean_motion_radps);
}

static double rate_radps(const Body *body, double radius_m)
{
    return sqrt(body->mu_m3ps2 / radius_m) / radius_m;
}

/* The tides on a circle round a body, as a share of its own pull. Infinite unless the circle is
 * well inside every moon's path. */
static double tide_share(const Bodies *bodies, int parent, double radius_m)
{
    const Body *body = &bodies->at[parent];
    double tide = 0;
    for (int i = 1; i < bodies->count; i++) {
        const Body *moving = &bodies->at[i];
        if (i != parent && i != body->parent && moving->parent != parent)
            continue;
        const Body *raiser = moving->parent == parent ? moving : &bodies->at[moving->parent];
        if (radius_m > 0.85 * periapsis_m(moving))
            return INFINITY;
        const double reach = radius_m / (periapsis_m(moving) - radius_m);
        tide += raiser->mu_m3ps2 / body->mu_m3ps2 * reach * reach * reach;
    }
    return tide;
}

/* Of the air, the rings and too strong a pull. */
static double lowest_radius_m(const Body *body)
{
    const double clear_m =
        math_max(body->radius_m + body->atmosphere_m, RING_CLEARANCE * body->look.ring_outer_m);
    return math_max(clear_m + CLEARANCE_M, sqrt(body->mu_m3ps2 / GRAVITY_MAX_MPS2));
}

static bool is_safe(const StarSystem *system, int parent, double radius_m)
{
    for (int i = 0; i < system->port_count; i++)
        if (system->ports[i].parent == parent &&
            fabs(system->ports[i].elements.semi_major_axis_m - radius_m) < PORTS_APART_M)
            return false;
    const Body *body = &system->bodies.at[parent];
    const double tide = tide_share(&system->bodies, parent, radius_m);
    return tide < TIDE_MAX && radius_m < INFLUENCE_SHARE_MAX * body->influence_m &&
           radius_m * (1 - FLEX_PER_TIDE * tide) > lowest_radius_m(body);
}

/* Adds a port in the plane of some body's orbit. In that of the strongest tide, a ship that drifts
 * away from it is never slowly stretched on to the ground (the Lidov-Kozai effect). */
static void add_port(StarSystem *system, Port port, double radius_m, int plane_of, double phase_rad)
{
    assert(system->port_count < PORTS_MAX && is_safe(system, port.parent, radius_m));
    const Path *path = &system->bodies.at[plane_of].motion.path;
    const Vec3 pole = vec3_unit(
        vec3_cross(path_position_m(path, 0), path_position_m(path, (GameTime)600 * US_PER_S)));

    port.id = port_id(system->id, system->port_count);
    port.elements = (Elements){.semi_major_axis_m = radius_m,
                               .inclination_rad = math_acos(pole.z),
                               .node_rad = math_atan2(-pole.x, pole.y) + PI,
                               .mean_anomaly_rad = phase_rad};
    port.mean_motion_radps = rate_radps(&system->bodies.at[port.parent], radius_m);
    port.mass_kg = DESIGNS[port.design].mass_kg;
    port.radius_m = DESIGNS[port.design].radius_m;
    system->ports[system->port_count++] = port;
}

/* What a world is good for. */
static Economy local_economy(const Body *body, Random *random)
{
    static const Economy GREEN[] = {ECONOMY_FARMING, ECONOMY_FARMING, ECONOMY_SERVICES};
    static const Economy GASEOUS[] = {ECONOMY_REFINING, ECONOMY_RESEARCH, ECONOMY_SERVICES};
    static const Economy AIRY[] = {ECONOMY_FARMING, ECONOMY_INDUSTRY, ECONOMY_REFINING};
    static const Economy BARE[] = {ECONOMY_MINING, ECONOMY_MINING, ECONOMY_INDUSTRY,
                                   ECONOMY_RESEARCH, ECONOMY_SERVICES};
    if (body->look.surface == SURFACE_OCEAN)
        return PICK(random, GREEN);
    if (is_giant(body))
        return PICK(random, GASEOUS);
    return body->look.haze ? PICK(random, AIRY) : PICK(random, BARE);
}

static bool try_port(StarSystem *system, int parent, double radius_m, Random *random)
{
    static const StationDesign SUITED[ECONOMY_COUNT][3] = {
        [ECONOMY_FARMING] = {DESIGN_WHEEL, DESIGN_WHEEL, DESIGN_OUTPOST},
        [ECONOMY_MINING] = {DESIGN_FOUNDRY, DESIGN_OUTPOST, DESIGN_OUTPOST},
        [ECONOMY_REFINING] = {DESIGN_FOUNDRY, DESIGN_FOUNDRY, DESIGN_SPIRE},
        [ECONOMY_INDUSTRY] = {DESIGN_WHEEL, DESIGN_FOUNDRY, DESIGN_FOUNDRY},
        [ECONOMY_RESEARCH] = {DESIGN_SPIRE, DESIGN_SPIRE, DESIGN_OUTPOST},
        [ECONOMY_SERVICES] = {DESIGN_WHEEL, DESIGN_SPIRE, DESIGN_WHEEL},
    };
    if (!is_safe(system, parent, radius_m))
        return false;

    /* The entry is grand, and lives as its system does. Neighbours differ, so that they trade. */
    const bool entry = system->port_count == 0;
    Port port = {.parent = parent};
    port.economy = local_economy(&system->bodies.at[parent], random);
    if (entry)
        port.economy = system->economy;
    else if (system->ports[system->port_count - 1].economy == port.economy)
        port.economy = (port.economy + 1 + random_below(random, ECONOMY_COUNT - 1)) % ECONOMY_COUNT;
    port.design = SUITED[port.economy][entry ? 0 : random_below(random, 3)];
    name_port(system, &port, random);
    add_port(system, port, radius_m, parent, random_between(random, 0, TAU));
    return true;
}

/* Tries for a port above the last one, so that the two line up every few hours. */
static bool try_partner(StarSystem *system, Random *random)
{
    const Port *low = &system->ports[system->port_count - 1];
    const double lap_s = random_between(random, ALIGNMENT_LEAST_S, ALIGNMENT_MOST_S);
    for (int i = 0; i < 2; i++) {
        const double rate = low->mean_motion_radps - TAU / (i == 0 ? lap_s : ALIGNMENT_MOST_S);
        const double mu_m3ps2 = system->bodies.at[low->parent].mu_m3ps2;
        if (rate > 0 && try_port(system, low->parent, math_cbrt(mu_m3ps2 / (rate * rate)), random))
            return true;
    }
    return false;
}

static double beauty(const Bodies *bodies, const Body *body)
{
    const Body *parent = &bodies->at[body->parent];
    return (body->look.ring_outer_m > 0 ? 4 : 0) + (body->look.surface == SURFACE_OCEAN ? 2.5 : 0) +
           (body->look.surface == SURFACE_GAS_GIANT ? 1 : 0) + (body->look.haze ? 2 : 0) +
           (is_giant(parent) ? 1 : 0) + (parent->look.ring_outer_m > 0 ? 1.5 : 0);
}

/* Takes the most appealing body that is left, or gives NO_BODY. */
static int take_best(double appeal[BODIES_MAX], int count)
{
    int best = 0;
    for (int i = 1; i < count; i++)
        if (appeal[i] > appeal[best])
            best = i;
    appeal[best] = 0;
    return best == 0 ? NO_BODY : best;
}

void make_ports(StarSystem *system, Random *random)
{
    const Bodies *bodies = &system->bodies;
    const int wanted = PORTS_FEWEST + binomial(random, PORTS_MOST - PORTS_FEWEST - 1, 0.45);
    double appeal[BODIES_MAX] = {0};
    for (int i = 1; i < bodies->count; i++)
        appeal[i] = beauty(bodies, &bodies->at[i]) + random_between(random, 0.1, 2.5);

    const int typical = 1 + (int)random_below(random, (uint32_t)bodies->count - 1);
    system->economy = local_economy(&bodies->at[typical], random);

    bool paired = false;
    while (system->port_count < (paired ? wanted : PORTS_MOST - 1)) {
        const int parent = take_best(appeal, bodies->count);
        if (parent == NO_BODY)
            return;

        /* A giant is seen best from a little way off. */
        const Body *body = &bodies->at[parent];
        const double height = random_between(random, 0.03, 0.12) + (is_giant(body) ? 0.25 : 0);
        if (!try_port(system, parent, lowest_radius_m(body) * (1 + height), random))
            continue;

        /* Looks matter less after the entry, and bare rocks get their mines. */
        if (system->port_count == 1)
            for (int i = 1; i < bodies->count; i++)
                if (appeal[i] > 0)
                    appeal[i] += random_between(random, 0, 8);
        paired = paired || try_partner(system, random);
    }
}

void make_sol_ports(StarSystem *system)
{
    /* A port's place in this list is part of its id, so new ones go at the end. */
    static const struct {
        char name[24];
        SolBody parent;
        int altitude_km;
        StationDesign design;
        Economy economy;
    } PORTS[] = {
        {"Tharsis Harbour", SOL_MARS, 420, DESIGN_WHEEL, ECONOMY_FARMING},
        {"Ochre Yards", SOL_MARS, 2100, DESIGN_FOUNDRY, ECONOMY_INDUSTRY},
        {"Cinder Works", SOL_MERCURY, 350, DESIGN_FOUNDRY, ECONOMY_MINING},
        {"Evenstar Spire", SOL_VENUS, 600, DESIGN_SPIRE, ECONOMY_RESEARCH},
        {"Stormwatch", SOL_JUPITER, 60000, DESIGN_SPIRE, ECONOMY_REFINING},
        {"Brimstone Forge", SOL_IO, 250, DESIGN_FOUNDRY, ECONOMY_MINING},
        {"Deepwater Relay", SOL_EUROPA, 200, DESIGN_OUTPOST, ECONOMY_RESEARCH},
        {"Valhalla Commons", SOL_CALLISTO, 300, DESIGN_WHEEL, ECONOMY_SERVICES},
        {"Ringside", SOL_SATURN, 93000, DESIGN_WHEEL, ECONOMY_SERVICES},
        {"Amber Crucible", SOL_TITAN, 900, DESIGN_FOUNDRY, ECONOMY_REFINING},
        {"Sidelong Beacon", SOL_URANUS, 9000, DESIGN_SPIRE, ECONOMY_REFINING},
        {"Geyser Halt", SOL_TRITON, 250, DESIGN_OUTPOST, ECONOMY_MINING},
        {"Last Lantern", SOL_PLUTO, 250, DESIGN_OUTPOST, ECONOMY_RESEARCH},
    };
    for (size_t i = 0; i < COUNT_OF(PORTS); i++) {
        const int parent = (int)PORTS[i].parent;
        Port port = {.parent = parent, .design = PORTS[i].design, .economy = PORTS[i].economy};
        TEXT_COPY(port.name, PORTS[i].name);
        add_port(system, port, system->bodies.at[parent].radius_m + 1e3 * PORTS[i].altitude_km,
                 parent == SOL_PLUTO ? SOL_CHARON : parent,
                 fmod((double)i * GOLDEN_ANGLE_RAD, TAU));
    }
}
