/* catalogue.h: the stars as observed. tools/pack-stars.mjs writes the table at build time. */
#pragma once
#include "core/galaxy/stars.h"

enum { CATALOGUE_STEPS_PER_LY = 256, NO_COLOUR_INDEX = INT16_MIN };

/* Sol's has only its texts. */
typedef struct {
    int32_t hipparcos;
    int16_t position_steps[3];
    int16_t absolute_mmag, colour_index_mmag; /* V and B−V. */

    /* Offsets into the text. The names are parted by '|', best first; there may be none. */
    uint16_t names, spectrum;
} CatalogueEntry;

extern const CatalogueEntry CATALOGUE[STAR_COUNT];
extern const char CATALOGUE_TEXT[];
