/* arc_legs.h: the planner's parts, which make legs that a real engine can fly and check them. */
#pragma once
#include "core/nav/arc.h"
#include "core/nav/transfer.h"

/* The share of the main engine that a burn is sized for. The rest is for steering. */
#define ARC_THRUST_SHARE 0.85

/* Many steps long, so that it does not matter where in a step a burn starts. */
#define ARC_BURN_MIN_S 4.0

/* Long enough to swing the nose right round. */
#define ARC_TURN_S 5.0

/* The most that a coasting ship's velocity may stray before it is corrected. */
#define ARC_DEADBAND_MAX_MPS 5.0

/* Relative to the leg's body. */
State arc_leg_state(const ArcLeg *leg, const Bodies *bodies, GameTime time);

/* Of a powered leg's cubic, gravity included. */
Vec3 arc_leg_acceleration(const ArcLeg *leg, GameTime time);

/* How long a burn takes, gravity aside, once the ship has already spent `spent_mps`. */
double arc_burn_seconds(const Ship *ship, double spent_mps, double delta_v_mps);

/* An arc whose first burn starts, and whose last ends, at the times given. `guesses_s` are how long
 * they may take. Its burns are priced and clear; its coasts join and clear their own bodies, but
 * have no delta-v yet. */
bool arc_build(Ephemeris *ephemeris, const ArcOrder *order, const Ship *ship,
               const GameTime times[ENDS], const double guesses_s[ENDS], Arc *arc,
               Problem *problem);

/* Prices a powered leg. Returns the most that it asks of the main engine, as a share, and sets
 * `*hit` to a body that is in its way, if there is one. */
double arc_survey_burn(Ephemeris *ephemeris, const Ship *ship, double spent_mps, ArcLeg *leg,
                       int *hit);

/* Whether a coast stays above the body that it goes round. */
bool arc_coast_is_clear(const Bodies *bodies, const ArcLeg *leg);

/* Prices a coast's corrections. Returns another body that is in its way, or NO_BODY. */
int arc_survey_coast(const Bodies *bodies, ArcLeg *leg);

bool arc_refuse_blocked(const Body *body, Problem *problem);
