/* Time scales. The calendar and its text are in calendar.c. */
#include "core/orbit/time.h"

#include <math.h>

#include "core/math/elementary.h"

#define FIRST_UNIX_US (-25567 * DAY_US) /* 1900-01-01 */
#define ATOMIC_UNIX_US (730 * DAY_US)   /* 1972-01-01 */
#define END_UNIX_US (376565 * DAY_US)   /* 3001-01-01 */
#define TT_MINUS_UTC_1972_US 42184000

/* The Unix day after each leap second, from 1972-07-01 to 2017-01-01. */
static const int LEAP_DAYS[] = {
    912,  1096, 1461, 1826, 2191, 2557, 2922,  3287,  3652,  4199,  4564,  4929,  5660,  6574,
    7305, 7670, 8217, 8582, 8947, 9496, 10043, 10592, 13149, 14245, 15522, 16617, 17167,
};

/* TT - UT as observed every second year from 1900 (USNO). The last is where UTC takes over. */
static const double DELTA_T_S[] = {
    -2.70, -0.08, 2.59,  5.20,  7.68,  10.38, 13.23, 16.00, 18.19, 20.14, 21.41,  22.51, 23.46,
    23.95, 24.34, 24.02, 23.89, 23.88, 23.76, 23.96, 24.35, 25.30, 26.27, 27.27,  28.25, 29.15,
    29.97, 30.72, 31.35, 32.17, 33.15, 33.99, 35.03, 36.55, 38.29, 40.18, 42.184,
};

enum {
    LEAP_COUNT = sizeof LEAP_DAYS / sizeof *LEAP_DAYS,
    DELTA_T_STEPS = sizeof DELTA_T_S / sizeof *DELTA_T_S - 1,
};

GameTime time_from_seconds(double seconds)
{
    /* The limit keeps the conversion, and any sum of two times, defined. */
    return (GameTime)round(math_clamp(seconds * US_PER_S, -0x1p61, 0x1p61));
}

double time_angle_rad(GameTime time, double rate_radps)
{
    const int64_t days = time / DAY_US;
    const double turns_per_day = rate_radps * (DAY_S / TAU);

    /* A float's 24 bits times a count of days is exact, so its whole turns drop out cleanly. */
    const double coarse = (float)turns_per_day;
    const double coarse_turns = coarse * (double)days;
    const double turns = coarse_turns - floor(coarse_turns) +
                         (turns_per_day - coarse) * (double)days +
                         turns_per_day * ((double)(time % DAY_US) / DAY_US);
    return TAU * (turns - round(turns));
}

/* The largest terms of Fairhead and Bretagnon's series: within 20 µs from 1900 to 2100. */
static int64_t tdb_minus_tt_us(GameTime time)
{
    const double centuries = time_seconds(time) / CENTURY_S;
    return time_from_seconds(1657e-6 * math_sin(628.3076 * centuries + 6.2401) +
                             22e-6 * math_sin(575.3385 * centuries + 4.2970) +
                             14e-6 * math_sin(1256.6152 * centuries + 6.1969) +
                             5e-6 * math_sin(606.9777 * centuries + 4.0212) +
                             5e-6 * math_sin(52.9691 * centuries + 0.4444) +
                             10e-6 * centuries * math_sin(628.3076 * centuries + 4.2490));
}

static int64_t delta_t_us(int64_t unix_us)
{
    const double fraction = (double)(unix_us - FIRST_UNIX_US) / (ATOMIC_UNIX_US - FIRST_UNIX_US);
    const double steps = math_clamp(fraction, 0, 1) * DELTA_T_STEPS;
    const int step = (int)math_min(steps, DELTA_T_STEPS - 1);
    const double rise_s = DELTA_T_S[step + 1] - DELTA_T_S[step];
    return time_from_seconds(DELTA_T_S[step] + rise_s * (steps - step));
}

GameTime time_from_unix_us(int64_t unix_us)
{
    int64_t tt_us = unix_us - J2000_UNIX_US + delta_t_us(unix_us);
    for (int i = 0; i < LEAP_COUNT && unix_us >= LEAP_DAYS[i] * DAY_US; i++)
        tt_us += US_PER_S;
    return tt_us + tdb_minus_tt_us(tt_us);
}

typedef struct {
    int64_t unix_us;
    bool leaping;
} Civil;

static Civil civil_time(GameTime time)
{
    const int64_t tt_us = time - tdb_minus_tt_us(time) + J2000_UNIX_US;
    const int64_t rough_us = tt_us - delta_t_us(tt_us - TT_MINUS_UTC_1972_US);
    int64_t unix_us = tt_us - delta_t_us(rough_us);
    for (int i = 0; i < LEAP_COUNT && unix_us >= LEAP_DAYS[i] * DAY_US; i++) {
        unix_us -= US_PER_S;
        if (unix_us < LEAP_DAYS[i] * DAY_US)
            return (Civil){LEAP_DAYS[i] * DAY_US - 1, true};
    }
    return (Civil){unix_us, false};
}

int64_t time_to_unix_us(GameTime time)
{
    return civil_time(time).unix_us;
}

bool time_in_leap_second(GameTime time)
{
    return civil_time(time).leaping;
}

bool time_in_range(GameTime time)
{
    return time >= time_from_unix_us(FIRST_UNIX_US) && time < time_from_unix_us(END_UNIX_US);
}

TimeResult time_from_jd_tdb(double jd_tdb, GameTime *time)
{
    if (isnan(jd_tdb))
        return TIME_MALFORMED;
    const GameTime found = time_from_seconds((jd_tdb - J2000_JD) * DAY_S);
    if (!time_in_range(found))
        return TIME_OUT_OF_RANGE;
    *time = found;
    return TIME_OK;
}
