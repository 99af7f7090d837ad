/* central.h: the rules of the side that owns commanders and keeps the world's clock.
 *
 * Central shares no memory with any System: it hands out tickets and accepts reports. The program
 * round it loads each record, passes it in, and stores what comes back changed. */
#pragma once
#include "core/game/records.h"

WorldRecord central_new_world(GameTime epoch, double time_scale, int64_t unix_us);

/* The world's clock at a real time after a stop. It never runs backwards, or past the calendar. */
Clock central_resume_clock(const WorldRecord *world, int64_t unix_us);

int64_t central_tick_length(double time_scale);

/* Its ship is launched when it first reaches a System. */
Commander central_new_commander(Id id, Id ship_id, const char *callsign);

/* Hands the ship over under a new lease, which voids the reports of all earlier holders. If it was
 * left with a station that has since been removed, pass that station's end; otherwise NULL. */
Ticket central_issue_ticket(Commander *commander, const StationEnd *end);

/* Returns whether the report was news. Late and repeated ones change nothing. */
bool central_accept_report(Commander *commander, const ShipRecord *report);
