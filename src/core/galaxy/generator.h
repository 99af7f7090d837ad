/* generator.h: each star's planets and ports, which follow from its id and are never stored. */
#pragma once
#include "core/base/id.h"
#include "core/galaxy/stars.h"

/* Rises whenever any system changes, since that changes players' worlds. */
enum { GENERATOR_VERSION = 1 };

enum { PORTS_MAX = 24, PORT_NAME_SIZE = 64 };

typedef enum {
    DESIGN_OUTPOST,
    DESIGN_WHEEL,
    DESIGN_FOUNDRY,
    DESIGN_SPIRE,
    DESIGN_COUNT
} StationDesign;

typedef enum {
    ECONOMY_FARMING,
    ECONOMY_MINING,
    ECONOMY_REFINING,
    ECONOMY_INDUSTRY,
    ECONOMY_RESEARCH,
    ECONOMY_SERVICES,
    ECONOMY_COUNT
} Economy;

typedef enum {
    GOVERNMENT_ANARCHY,
    GOVERNMENT_CLANS,
    GOVERNMENT_AUTOCRACY,
    GOVERNMENT_CHARTER,
    GOVERNMENT_COOPERATIVE,
    GOVERNMENT_REPUBLIC,
    GOVERNMENT_COUNT
} Government;

/* A generated station. It rides a circle, at the rate that its parent's own mu gives. */
typedef struct {
    Id id;
    char name[PORT_NAME_SIZE]; /* Unique in its system, among bodies too. */
    StationDesign design;
    Economy economy;
    int parent;
    Elements elements; /* At J2000. */
    double mean_motion_radps;
    double mass_kg, radius_m;
} Port;

typedef struct {
    Star star;
    Bodies bodies;
    int id;
    Economy economy;
    Government government;
    int port_count; /* At least one. Outside Sol, ships from other stars arrive at the first. */
    Port ports[PORTS_MAX];

    /* Every planet's period is a multiple of the first, and divides the second. 0 for Sol. */
    double base_period_s, common_period_s;
} StarSystem;

void generate_system(int id, StarSystem *system);

/* The system that a port with this id would be in, or NO_STAR if it is no port's kind of id. */
int port_system(Id id);

/* The two-body state of a port, relative to its parent. */
State port_state(const Port *port, GameTime time);

/* Of every member of every system. The same on every target, for one GENERATOR_VERSION. */
uint64_t galaxy_hash(void);
