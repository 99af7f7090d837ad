/* lambert.c: `apsis lambert`, the orbits that join two positions in a given time. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "core/orbit/lambert.h"

static const char USAGE[] =
    "Usage: apsis lambert --mu MU --r1 X,Y,Z --r2 X,Y,Z --tof T [--revs N] [--retrograde]\n"
    "                     [--json]\n\n"
    "Solves Lambert's problem, in any consistent units, and prints the velocity at each end.\n\n"
    "  --mu MU       The central body's gravitational parameter\n"
    "  --r1, --r2    The first and last positions, from that body\n"
    "  --tof T       The time of flight\n"
    "  --revs N      Whole revolutions on the way. From 1 up there are two solutions\n"
    "  --retrograde  Go round with angular momentum towards -z, instead of +z\n"
    "  --json        Print one object\n\n"
    "Positions in line with the centre fix no plane, and get the one nearest the x-y plane.\n";

static const struct option OPTIONS[] = {
    {"mu", required_argument, NULL, 'm'},
    {"r1", required_argument, NULL, '1'},
    {"r2", required_argument, NULL, '2'},
    {"tof", required_argument, NULL, 't'},
    {"revs", required_argument, NULL, 'n'},
    {"retrograde", no_argument, NULL, 'r'},
    {"json", no_argument, NULL, 'j'},
    {"help", no_argument, NULL, 'h'},
    {0},
};

enum { REVOLUTIONS_MAX = 1000000 };

static bool parse_vector(const char *name, const char *text, Vec3 *vector)
{
    double *const parts[] = {&vector->x, &vector->y, &vector->z};
    const char *rest = text;
    for (int i = 0; i < 3; i++) {
        char *end;
        *parts[i] = strtod(rest, &end);
        if (end == rest || *end != (i < 2 ? ',' : '\0') || !isfinite(*parts[i])) {
            cli_refuse("%s: '%s' is not three numbers, such as 7000,0,0", name, text);
            return false;
        }
        rest = end + 1;
    }
    return true;
}

static bool parse_option(int option, LambertProblem *problem)
{
    switch (option) {
    case 'm':
        return cli_parse_number("--mu", optarg, -INFINITY, INFINITY, &problem->mu_m3ps2);
    case '1':
        return parse_vector("--r1", optarg, &problem->from_m);
    case '2':
        return parse_vector("--r2", optarg, &problem->to_m);
    case 't':
        return cli_parse_number("--tof", optarg, -INFINITY, INFINITY, &problem->duration_s);
    case 'n':
        return cli_parse_integer("--revs", optarg, 0, REVOLUTIONS_MAX, &problem->revolutions);
    case 'r':
        problem->pole.z = -1;
        return true;
    default:
        return false;
    }
}

static const char *missing_option(const LambertProblem *problem)
{
    if (isnan(problem->mu_m3ps2))
        return "--mu";
    if (isnan(problem->from_m.x))
        return "--r1";
    if (isnan(problem->to_m.x))
        return "--r2";
    return isnan(problem->duration_s) ? "--tof" : NULL;
}

static void print_row(int number, const char *label, Vec3 v)
{
    printf("%-9d%-3s%17.10g%17.10g%17.10g%17.10g\n", number, label, v.x + 0, v.y + 0, v.z + 0,
           vec3_length(v));
}

static int print_solutions(const LambertSolution *solutions, int count, bool json)
{
    if (json) {
        json_t *list = json_array();
        for (int i = 0; i < count; i++)
            json_array_append_new(list, json_pack("{s:o, s:o}", "v1",
                                                  cli_json_vec3(solutions[i].from_mps), "v2",
                                                  cli_json_vec3(solutions[i].to_mps)));
        return cli_print_json(json_pack("{s:o}", "solutions", list));
    }
    printf("%-12s%17s%17s%17s%17s\n", "Solution", "x", "y", "z", "speed");
    for (int i = 0; i < count; i++) {
        print_row(i + 1, "v1", solutions[i].from_mps);
        print_row(i + 1, "v2", solutions[i].to_mps);
    }
    return CLI_OK;
}

int command_lambert(int argc, char **argv)
{
    LambertProblem problem = {
        .from_m.x = NAN, .to_m.x = NAN, .duration_s = NAN, .mu_m3ps2 = NAN, .pole.z = 1};
    bool json = false;
    for (int option; (option = cli_next_option(argc, argv, OPTIONS)) != CLI_OPTIONS_END;) {
        if (option == 'h') {
            fputs(USAGE, stdout);
            return CLI_OK;
        }
        if (option == 'j')
            json = true;
        else if (!parse_option(option, &problem))
            return CLI_REFUSED;
    }
    if (optind < argc)
        return cli_refuse("unexpected argument '%s'", argv[optind]);
    if (missing_option(&problem))
        return cli_refuse("%s is missing; try 'apsis lambert --help'", missing_option(&problem));

    LambertSolution solutions[2];
    const LambertResult result = lambert_solve(&problem, solutions);
    if (result != LAMBERT_OK)
        return cli_refuse("no transfer: %s", lambert_result_text(result));
    return print_solutions(solutions, lambert_solution_count(problem.revolutions), json);
}
