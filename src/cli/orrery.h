/* orrery.h: a picture of a star system. */
#pragma once
#include <stdio.h>

#include "core/galaxy/generator.h"

/* Writes an SVG document: the orbits from above at a time, then each planet with its moons. */
void orrery_write(FILE *file, const StarSystem *system, GameTime time);
