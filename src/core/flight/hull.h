/* hull.h: what a kind of ship can do. */
#pragma once

#define STANDARD_GRAVITY_MPS2 9.80665

typedef struct {
    char name[32];
    double dry_mass_kg, fuel_capacity_kg, hold_kg;
    double thrust_n;
    double rcs_thrust_n; /* Along each axis. */
    double isp_s;
    double turn_rate_radps, turn_acceleration_radps2;
    double radius_m;
} Hull;

extern const Hull STARTER_HULL;

static inline double hull_exhaust_speed(const Hull *hull)
{
    return hull->isp_s * STANDARD_GRAVITY_MPS2;
}
