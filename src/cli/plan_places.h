/* plan_places.h: what `apsis plan` and `apsis timetable` share. */
#pragma once
#include "cli/cli.h"
#include "core/flight/space.h"

enum { DURATION_TEXT_SIZE = 32 };

/* A system with its ports. Sol also has the default stations, as in a world made at `time`.
 * Release it with free(). */
Space *plan_open_space(int system_id, GameTime time);

/* In minutes, hours, days or years. */
void plan_format_duration(double seconds, char text[DURATION_TEXT_SIZE]);

/* As "2027-01-03 03:45", in UTC. */
void plan_format_minute(GameTime time, char text[TIME_TEXT_SIZE]);

json_t *plan_json_time(GameTime time);
