#include "cli/plan_places.h"

#include "core/base/memory.h"
#include "core/game/station_orders.h"

Space *plan_open_space(int system_id, GameTime time)
{
    Space *space = memory_new(sizeof *space);
    space_open(space, system_id);
    for (int i = 0; system_id == SOL_ID && i < DEFAULT_STATION_COUNT; i++) {
        StationRecord record;
        Problem problem;
        if (station_from_order(&DEFAULT_STATIONS[i], &space->ephemeris, (Id){{(uint8_t)(i + 1)}}, 0,
                               time, &record, &problem))
            space_add_station(space, &record);
    }
    return space;
}

void plan_format_duration(double seconds, char text[DURATION_TEXT_SIZE])
{
    if (seconds < 2 * 3600)
        snprintf(text, DURATION_TEXT_SIZE, "%.3g min", seconds / 60);
    else if (seconds < 2 * DAY_S)
        snprintf(text, DURATION_TEXT_SIZE, "%.3g hours", seconds / 3600);
    else if (seconds < 2000 * DAY_S)
        snprintf(text, DURATION_TEXT_SIZE, "%.4g days", round(10 * seconds / DAY_S) / 10);
    else
        snprintf(text, DURATION_TEXT_SIZE, "%.3g years", 100 * seconds / CENTURY_S);
}

void plan_format_minute(GameTime time, char text[TIME_TEXT_SIZE])
{
    time_format(time, text);
    text[sizeof "2027-01-03" - 1] = ' ';
    text[sizeof "2027-01-03 03:45" - 1] = '\0';
}

json_t *plan_json_time(GameTime time)
{
    char text[TIME_TEXT_SIZE];
    time_format(time, text);
    return json_string(text);
}
