#include "core/galaxy/generator.h"

#include "core/galaxy/making.h"
#include "core/galaxy/sol.h"

/* Order thins out with the distance from Sol, and the enum runs from least order to most. */
static Government draw_government(const Star *star, Random *random)
{
    const double order = 0.8 - vec3_length(star->position_ly) / 220;
    return (Government)binomial(random, GOVERNMENT_COUNT - 1, order);
}

void generate_system(int id, StarSystem *system)
{
    memset(system, 0, sizeof *system);
    system->id = id;
    system->star = star_by_id(id);
    if (id == SOL_ID) {
        system->economy = ECONOMY_SERVICES;
        system->government = GOVERNMENT_REPUBLIC;
        sol_bodies(&system->bodies);
        make_sol_ports(system);
        return;
    }

    /* Each part has a stream of its own, so that a change to the ports moves no planet. */
    Random seeds = {UINT64_C(0x6170736973) << 16 | (uint64_t)id};
    make_bodies(system, &(Random){random_next(&seeds)});
    make_ports(system, &(Random){random_next(&seeds)});
    system->government = draw_government(&system->star, &seeds);
}
