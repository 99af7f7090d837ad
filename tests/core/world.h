/* world.h: a System in Sol with the default stations, and the things that tests do to it. */
#pragma once
#include "sol_fixture.h"

#include "core/game/central.h"
#include "core/game/host.h"
#include "core/game/station_orders.h"

enum { GATEWAY, LUNAR_GATEWAY, OUTPOST };

#define EPOCH ((GameTime)9864 * DAY_US) /* 3 January 2027 */
#define TICK_S (1.0 / TICKS_PER_S)

/* Published figures, so that expectations do not lean on the core's tables. */
#define EARTH_MU 3.98600435507e14
#define LUNA_MU 4.90280011846e12
#define EARTH_RADIUS_M 6371.0e3
#define LUNA_RADIUS_M 1737.4e3

Id numbered_id(int number);
StationOrder orbit_order(const char *parent, double altitude_m);
StationOrder lagrange_order(const char *parent, const char *secondary, int point);

System *world_new(double time_scale);
int world_add_station(System *system, StationOrder order);

/* Admits a new commander, whose ship's id is numbered_id(number). */
int world_join(System *system, int number);

/* Beside a station, with the nose along +x. */
void world_place(System *system, int slot, int station, Vec3 offset_m, Vec3 velocity_mps);

/* Anywhere, without the checks that a host's placement has. */
void world_put(System *system, int slot, Place place);

/* These take effect in the next tick. */
Input controls_input(Controls controls);
void world_control(System *system, int slot, Controls controls);
void world_dock(System *system, int slot, int station);
void world_undock(System *system, int slot);

/* What a restless pilot might do next, in the hundredths that controls travel in. */
Controls any_controls(Random *random);

void world_run(System *system, int ticks);

/* Moves the clock on, with every ship on rails. */
void world_skip(System *system, double duration_s);

/* The code of the last words for a pilot, or "". Drops every event. */
const char *world_words(System *system, int slot);

State ship_from(System *system, int slot, Anchor origin);
State station_from(System *system, int station, Anchor origin);

static inline Vec3 nose_of(const Ship *ship)
{
    return quat_rotate(ship->attitude, (Vec3){1, 0, 0});
}

static inline double angle_between(Vec3 a, Vec3 b)
{
    return atan2(vec3_length(vec3_cross(a, b)), vec3_dot(a, b));
}

/* From the vis-viva equation. */
static inline double semi_major_axis(State state, double mu_m3ps2)
{
    return 1 / (2 / vec3_length(state.position_m) -
                vec3_dot(state.velocity_mps, state.velocity_mps) / mu_m3ps2);
}

static inline State circular_orbit(double mu_m3ps2, double radius_m)
{
    return (State){{radius_m, 0, 0}, {0, sqrt(mu_m3ps2 / radius_m), 0}};
}

static inline double orbit_period(double mu_m3ps2, double radius_m)
{
    return TAU * sqrt(radius_m * radius_m * radius_m / mu_m3ps2);
}

#define assert_same_bits(a, b) assert_memory_equal(&(a), &(b), sizeof(a))
