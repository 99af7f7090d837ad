/* travel.h: the autopilots of a System. */
#pragma once
#include "core/game/system.h"

/* Takes the place of any order of that pilot's that is still waiting. `off` acts at once; the rest
 * wait for travel_plan. With no target, an order means the pilot's present one. */
void travel_order(System *system, int slot, const AutopilotOrder *order, const HomeStations *home);

/* About 10 ms of planning. */
enum { PLANNING_PER_TICK = 8 };

/* Answers waiting orders and revises arcs, in turn, until the allowance is spent, and returns what
 * is left of it. Call it between steps. */
int travel_plan(System *system, int allowance);

/* Whether the ship is doing something short, which should be finished in shared space even if its
 * pilot has gone. */
bool travel_is_busy(const System *system, int slot);
