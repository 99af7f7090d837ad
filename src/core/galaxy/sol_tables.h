/* sol_tables.h: what the files behind sol.h share. */
#pragma once
#include "core/orbit/path.h"

/* Each planet is followed by its moons, from the inside out. */
typedef enum {
    SOL_SUN,
    SOL_MERCURY,
    SOL_VENUS,
    SOL_EARTH,
    SOL_LUNA,
    SOL_MARS,
    SOL_PHOBOS,
    SOL_DEIMOS,
    SOL_JUPITER,
    SOL_IO,
    SOL_EUROPA,
    SOL_GANYMEDE,
    SOL_CALLISTO,
    SOL_SATURN,
    SOL_MIMAS,
    SOL_ENCELADUS,
    SOL_TETHYS,
    SOL_DIONE,
    SOL_RHEA,
    SOL_TITAN,
    SOL_IAPETUS,
    SOL_URANUS,
    SOL_MIRANDA,
    SOL_ARIEL,
    SOL_UMBRIEL,
    SOL_TITANIA,
    SOL_OBERON,
    SOL_NEPTUNE,
    SOL_TRITON,
    SOL_PLUTO,
    SOL_CHARON,
    SOL_BODY_COUNT,
} SolBody;

/* For all but Earth, which has SPIN_EARTH. */
extern const IauAxes SOL_AXES[SOL_BODY_COUNT];

/* For the planets and Luna; null for the rest. */
extern const Series *const SOL_SERIES[SOL_BODY_COUNT];

Path sol_path(SolBody body);
