/* stellar.h: what a star is like, judged from its light. */
#pragma once
#include "core/galaxy/catalogue.h"

/* Fills in the mass, radius, luminosity and temperature. */
void stellar_figures(const CatalogueEntry *entry, Star *star);

/* The sRGB colour of a black body, at full brightness. */
uint32_t stellar_colour(double temperature_k);
