/* views.h: a System as the API shows it, from the barycentre. */
#pragma once
#include "core/game/system.h"
#include "server/api/records.h"

ClockInfo view_clock(const System *system);
BodyInfo view_body(System *system, int body);
StationInfo view_station(System *system, int station);
ShipInfo view_ship(System *system, int slot);
