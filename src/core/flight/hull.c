#include "core/flight/hull.h"

const Hull STARTER_HULL = {
    .name = "Petrel",
    .dry_mass_kg = 12000,
    .fuel_capacity_kg = 8000,
    .hold_kg = 10000,
    .thrust_n = 600e3,
    .rcs_thrust_n = 120e3,
    .isp_s = 20000,
    .turn_rate_radps = 1.2,
    .turn_acceleration_radps2 = 3,
    .radius_m = 14,
};
