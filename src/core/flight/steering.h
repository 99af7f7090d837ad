/* steering.h: the flight computer, which turns controls into engine effort. */
#pragma once
#include "core/flight/ship.h"

Plumes steering_plumes(const Ship *ship, Space *space, const Mark *mark, GameTime time,
                       double step_s);

/* The unit vector that a mode points the nose along, or zero if it points nowhere. */
Vec3 steering_direction(const Ship *ship, Space *space, const Mark *mark, GameTime time,
                        AttitudeMode mode);

/* How far the ship goes, at most, before the brake has taken this much speed off. */
double steering_braking_distance(const Ship *ship, double speed_mps);

/* The spin that brings the nose to a direction in the ship's axes, and can still stop there. */
Vec3 steering_spin_towards(const Hull *hull, Vec3 direction);

/* Scales an effort down until every axis can give it, keeping its direction. */
Vec3 steering_within_reach(Vec3 effort);
