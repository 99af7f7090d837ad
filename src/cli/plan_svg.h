/* plan_svg.h: a porkchop plot as a picture. */
#pragma once
#include <stdio.h>

#include "core/nav/porkchop.h"

typedef struct {
    const char *from, *to; /* No name holds a character that XML reserves. */
    const PorkchopJob *job;
    const Porkchop *plot;
    PorkchopCell best;
} PorkchopChart;

void plan_write_svg(FILE *file, const PorkchopChart *chart);
