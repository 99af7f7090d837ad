/* time.h: the game's clock and the civil one.
 *
 * Game time is TDB. Civil time is UTC since 1972, with no leap second after 2016, and follows the
 * Earth's rotation before that. Both work from the start of 1900 to the end of 3000. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* Whole microseconds of TDB from J2000, so that adding ticks never rounds. */
typedef int64_t GameTime;

#define US_PER_S 1000000
#define DAY_US ((int64_t)86400 * US_PER_S)
#define DAY_S 86400.0
#define CENTURY_S (36525 * DAY_S)
#define J2000_JD 2451545.0
#define J2000_UNIX_US ((int64_t)946728000 * US_PER_S) /* Noon on 2000-01-01, by a civil clock. */

/* "2027-01-03T03:45:00.000Z" and its terminator. */
enum { TIME_TEXT_SIZE = 25 };

typedef enum { TIME_OK, TIME_MALFORMED, TIME_NO_SUCH_DATE, TIME_OUT_OF_RANGE } TimeResult;

static inline double time_seconds(GameTime time)
{
    return (double)time / US_PER_S;
}

/* To the nearest microsecond. */
GameTime time_from_seconds(double seconds);

/* The start of the step that holds `time`, on a grid that has a line at J2000. */
static inline GameTime time_floor(GameTime time, int64_t step_us)
{
    const int64_t past_us = time % step_us;
    return time - (past_us < 0 ? past_us + step_us : past_us);
}

/* The angle turned since J2000 at a steady rate, less whole turns. Unlike rate × time, it stays
 * smooth after a million turns. */
double time_angle_rad(GameTime time, double rate_radps);

bool time_in_range(GameTime time);
GameTime time_from_unix_us(int64_t unix_us);

/* Unix time has no leap seconds, so it stands still during one. */
int64_t time_to_unix_us(GameTime time);

bool time_in_leap_second(GameTime time);
TimeResult time_from_jd_tdb(double jd_tdb, GameTime *time);

/* Reads an ISO 8601 date, with or without a time of day or an offset; without one it is UTC. */
TimeResult time_parse(const char *text, GameTime *time);

/* What went wrong, as the end of a sentence that starts with the text given. */
const char *time_result_text(TimeResult result);

/* As UTC, to the nearest millisecond. */
void time_format(GameTime time, char text[TIME_TEXT_SIZE]);
