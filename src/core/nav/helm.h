/* helm.h: the autopilot's hands, which turn a wanted acceleration into a pilot's controls. */
#pragma once
#include "core/flight/ship.h"

/* Swings the nose towards `aim`, or holds still if that is zero. The main engine gives what it can
 * of the acceleration, and the thrusters the rest. Both vectors are in ecliptic axes. Values are in
 * the hundredths that controls travel in, so that the page predicts the same ship. */
Controls helm_controls(const Ship *ship, Vec3 acceleration_mps2, Vec3 aim);
