/* seats.h: the bookkeeping that a System's own files share. */
#pragma once
#include "core/game/system.h"

static inline bool seat_is_flying(const System *system, int slot)
{
    return system->seats[slot].taken && !system->seats[slot].alone && !system->ships[slot].docked;
}

/* The words of a new event for a pilot, to be filled in with refuse(). */
Problem *seat_tell(System *system, int slot, EventKind kind);

/* Replaces a pilot's ship. Keeps the counts and the cap true, and tells Central. */
void seat_put_ship(System *system, int slot, const Ship *ship);

/* Gives the pilot a new ship beside their last station. */
void seat_relaunch(System *system, int slot);

void seat_lose_ship(System *system, int slot, int body);

/* Puts a parked ship in the seat as it is now, or a new one if it did not survive. */
void seat_unpark(System *system, int slot, const ParkedShip *parked);

/* Lets a pilot who is flying alone into shared space, if there is room. */
void seat_retry(System *system, int slot);
