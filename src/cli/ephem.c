/* ephem.c: `apsis ephem`, the state of one of Sol's bodies. */
#include <stdio.h>

#include "cli/cli.h"
#include "core/galaxy/sol.h"
#include "core/orbit/ephemeris.h"

static const char USAGE[] =
    "Usage: apsis ephem BODY [--center BODY] (--at TIME | --jd-tdb JD) [--json]\n\n"
    "Prints a body's geometric position and velocity in the ecliptic frame of J2000.\n\n"
    "  --center BODY  Measure from this body instead of the Solar System's barycentre\n"
    "  --at TIME      ISO 8601, such as 2030-05-17 or 2030-05-17T09:30+02:00; UTC by default\n"
    "  --jd-tdb JD    A Julian date in TDB\n"
    "  --json         Print one object, in metres and metres a second\n\n"
    "Dates run from 1900 to 3000.\n";

static const struct option OPTIONS[] = {
    {"center", required_argument, NULL, 'c'},
    {"centre", required_argument, NULL, 'c'},
    {"at", required_argument, NULL, 'a'},
    {"jd-tdb", required_argument, NULL, 'd'},
    {"json", no_argument, NULL, 'j'},
    {"help", no_argument, NULL, 'h'},
    {0},
};

typedef struct {
    int body, centre;
    GameTime time;
    bool json, help;
} Query;

static void list_bodies(FILE *stream, const Bodies *bodies)
{
    fputs("Bodies:", stream);
    for (int i = 0; i < bodies->count; i++) {
        const bool is_moon = bodies->at[i].parent > 0;
        fprintf(stream, "%s%s", is_moon ? ", " : "\n  ", bodies->at[i].name);
    }
    fputc('\n', stream);
}

static bool parse_body(const Bodies *bodies, const char *name, int *body)
{
    *body = bodies_find(bodies, name);
    if (*body != NO_BODY)
        return true;
    cli_refuse("unknown body '%s'", name);
    list_bodies(stderr, bodies);
    return false;
}

static int parse_query(int argc, char **argv, const Bodies *bodies, Query *query)
{
    int times_given = 0;
    for (int option; (option = cli_next_option(argc, argv, OPTIONS)) != CLI_OPTIONS_END;) {
        bool accepted = true;
        switch (option) {
        case 'c':
            accepted = parse_body(bodies, optarg, &query->centre);
            break;
        case 'a':
            accepted = cli_parse_time("--at", optarg, &query->time);
            times_given++;
            break;
        case 'd':
            accepted = cli_parse_jd_tdb("--jd-tdb", optarg, &query->time);
            times_given++;
            break;
        case 'j':
            query->json = true;
            break;
        case 'h':
            query->help = true;
            return CLI_OK;
        default:
            accepted = false;
        }
        if (!accepted)
            return CLI_REFUSED;
    }

    if (optind == argc)
        return cli_refuse("name a body; try 'apsis ephem --help'");
    if (optind + 1 < argc)
        return cli_refuse("unexpected argument '%s'", argv[optind + 1]);
    if (!parse_body(bodies, argv[optind], &query->body))
        return CLI_REFUSED;
    if (times_given != 1)
        return cli_refuse("give one time, with either --at or --jd-tdb");
    return CLI_OK;
}

static void print_row(const char *label, Vec3 v, double unit, int decimals)
{
    const double columns[] = {v.x, v.y, v.z, vec3_length(v)};
    printf("%-16s", label);
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++)
        printf("%16.*f", decimals, columns[i] / unit);
    putchar('\n');
}

static int print_state(Ephemeris *ephemeris, const Query *query)
{
    const State state = ephemeris_state(ephemeris, query->body, query->centre, query->time);
    const Body *bodies = ephemeris->bodies.at;
    const char *body = bodies[query->body].name;
    const char *centre = query->centre == NO_BODY ? NULL : bodies[query->centre].name;
    const double jd_tdb = J2000_JD + time_seconds(query->time) / DAY_S;
    char time[TIME_TEXT_SIZE];
    time_format(query->time, time);

    if (query->json)
        return cli_print_json(json_pack("{s:s, s:s?, s:s, s:f, s:o, s:o}", "body", body, "center",
                                        centre, "time", time, "jd_tdb", jd_tdb, "position",
                                        cli_json_vec3(state.position_m), "velocity",
                                        cli_json_vec3(state.velocity_mps)));

    printf("%s from %s at %s (JD %.6f TDB)\n\n", body, centre ? centre : "the barycentre", time,
           jd_tdb);
    printf("%-16s%16s%16s%16s%16s\n", "Ecliptic J2000", "x", "y", "z", "length");
    print_row("Position (km)", state.position_m, 1e3, 1);
    print_row("Position (au)", state.position_m, AU_M, 8);
    print_row("Velocity (km/s)", state.velocity_mps, 1e3, 5);
    return CLI_OK;
}

int command_ephem(int argc, char **argv)
{
    Ephemeris ephemeris = {0};
    sol_bodies(&ephemeris.bodies);

    Query query = {.centre = NO_BODY};
    const int status = parse_query(argc, argv, &ephemeris.bodies, &query);
    if (status != CLI_OK)
        return status;
    if (!query.help)
        return print_state(&ephemeris, &query);

    puts(USAGE);
    list_bodies(stdout, &ephemeris.bodies);
    return CLI_OK;
}
