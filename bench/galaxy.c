/* Times the generation of every system, and a route from every star, in processor time. */
#include <stdio.h>
#include <time.h>

#include "core/galaxy/generator.h"

#define RANGE_LY 20.0

static void generate(int id)
{
    StarSystem system;
    generate_system(id, &system);
}

/* An odd multiplier makes every star a destination once. */
static void route(int id)
{
    StarRoute found;
    star_route(id, (733 * id + 91) % STAR_COUNT, RANGE_LY, &found);
}

static void measure(const char *label, void (*work)(int id))
{
    double total_ms = 0, worst_ms = 0;
    for (int id = 0; id < STAR_COUNT; id++) {
        const clock_t start = clock();
        work(id);
        const double taken_ms = 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
        total_ms += taken_ms;
        worst_ms = fmax(worst_ms, taken_ms);
    }
    printf("%s: mean %.2f ms, worst %.2f ms\n", label, total_ms / STAR_COUNT, worst_ms);
}

int main(void)
{
    measure("Generating a system", generate);
    measure("Finding a route", route);
    return 0;
}
