/* timetable.c: `apsis timetable`, the cheap departures between a system's ports. */
#include <stdlib.h>
#include <time.h>

#include "cli/plan_places.h"
#include "core/base/memory.h"
#include "core/game/station_orders.h"
#include "core/nav/timetable.h"

static const char USAGE[] =
    "Usage: apsis timetable ID [--from TIME] [--port NAME] [--json]\n\n"
    "Lists the cheap departures between the ports of a system. ID is a number from 0 (Sol) to\n"
    "2047, or a star's name. Flights between resonant planets repeat for ever; the rest are those\n"
    "of the next few windows.\n\n"
    "  --from TIME  List those that leave from this time on, such as 2030-05-17; now by default\n"
    "  --port NAME  Only that station's departure board\n"
    "  --json       Print one object\n";

static const struct option OPTIONS[] = {
    {"from", required_argument, NULL, 'f'},
    {"port", required_argument, NULL, 'p'},
    {"json", no_argument, NULL, 'j'},
    {"help", no_argument, NULL, 'h'},
    {0},
};

_Static_assert(PORTS_MAX + DEFAULT_STATION_COUNT <= TIMETABLE_PORTS_MAX,
               "Sol's default stations fit as well.");

static const char *port_name(const Space *space, int port)
{
    return space->stations[port].record.name;
}

static json_t *departure_json(const Space *space, const Departure *run)
{
    return json_pack("{s:s, s:s, s:o, s:o, s:f, s:o}", "from", port_name(space, run->from), "to",
                     port_name(space, run->to), "depart", plan_json_time(run->depart), "arrive",
                     plan_json_time(run->arrive), "delta_v_m_s", run->delta_v_mps, "repeats_s",
                     run->repeat_us > 0 ? json_real(time_seconds(run->repeat_us)) : json_null());
}

static void print_departure(const Space *space, const Departure *run)
{
    char depart[TIME_TEXT_SIZE], flight[DURATION_TEXT_SIZE], repeat[DURATION_TEXT_SIZE] = "-";
    plan_format_minute(run->depart, depart);
    plan_format_duration(time_seconds(run->arrive - run->depart), flight);
    if (run->repeat_us > 0)
        plan_format_duration(time_seconds(run->repeat_us), repeat);
    printf("%-18s%-22s %-22s%12s%15.2f%13s\n", depart, port_name(space, run->from),
           port_name(space, run->to), flight, run->delta_v_mps / 1e3, repeat);
}

static int print_board(const Space *space, const StarSystem *system, const Departure *board,
                       int count, bool json)
{
    if (json) {
        json_t *list = json_array();
        for (int i = 0; i < count; i++)
            json_array_append_new(list, departure_json(space, &board[i]));
        return cli_print_json(json_pack("{s:i, s:s, s:o}", "id", system->id, "name",
                                        system->star.name, "departures", list));
    }
    printf("Departures in %s (system %d)\n\n%-18s%-22s %-22s%12s%15s%13s\n", system->star.name,
           system->id, "Departs (UTC)", "From", "To", "Flight", "Delta-v (km/s)", "Repeats");
    for (int i = 0; i < count; i++)
        print_departure(space, &board[i]);
    if (count == 0)
        puts("None.");
    return CLI_OK;
}

static int list_departures(Space *space, int system_id, GameTime start, const char *port, bool json)
{
    StarSystem system;
    generate_system(system_id, &system);
    TimetableJob job = {.port_count = space->station_count,
                        .origin = port ? space_station_called(space, port) : EVERY_PORT,
                        .start = start,
                        .common_period_s = system.common_period_s};
    if (port && job.origin == NO_STATION)
        return cli_refuse("unknown station '%s' in %s", port, system.star.name);
    for (int i = 0; i < job.port_count; i++)
        job.ports[i] = waypoint_of_place(space, (Place){.anchor = anchor_of_station(i)}, start);

    Timetable *timetable = memory_new(sizeof *timetable);
    timetable_solve(&space->ephemeris, &job, timetable);
    const int status = print_board(space, &system, timetable->departures, timetable->count, json);
    free(timetable);
    return status;
}

int command_timetable(int argc, char **argv)
{
    GameTime start = time_from_unix_us((int64_t)time(NULL) * US_PER_S);
    const char *port = NULL;
    bool json = false;
    for (int option; (option = cli_next_option(argc, argv, OPTIONS)) != CLI_OPTIONS_END;) {
        switch (option) {
        case 'f':
            if (!cli_parse_time("--from", optarg, &start))
                return CLI_REFUSED;
            break;
        case 'p':
            port = optarg;
            break;
        case 'j':
            json = true;
            break;
        case 'h':
            fputs(USAGE, stdout);
            return CLI_OK;
        default:
            return CLI_REFUSED;
        }
    }
    const int id = cli_system_operand(argc, argv);
    if (id == NO_STAR)
        return CLI_REFUSED;

    Space *space = plan_open_space(id, start);
    const int status = list_departures(space, id, start, port, json);
    free(space);
    return status;
}
