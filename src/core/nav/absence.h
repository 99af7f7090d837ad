/* absence.h: what becomes of a voyage while nobody is flying it. */
#pragma once
#include "core/flight/parking.h"
#include "core/nav/voyage.h"

/* Like parking_unpark, but an arc goes on along its plan at the quoted fuel, an approach ends at
 * the dock, and a ship between systems comes out in this one. */
UnparkResult absence_end(Voyage *voyage, const ParkedShip *parked, const Scene *scene, Ship *ship);
