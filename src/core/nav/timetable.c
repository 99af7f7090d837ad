#include "core/nav/timetable.h"

#include <stdlib.h>

#include "core/base/memory.h"
#include "core/math/elementary.h"
#include "core/nav/porkchop.h"
#include "core/nav/transfer.h"
#include "core/nav/transfer_window.h"

/* A window is searched on a coarse plot, whose best cell is then refined. */
enum { COLUMNS = 24, ROWS = 32 };

/* A cycle with more windows than this is too long to solve whole, or for anyone to see repeat. */
enum { CYCLE_WINDOWS_MAX = 128 };

/* How far ahead a route that does not repeat is solved: Earth's next window for Mars is in it. */
#define HORIZON_S (800 * DAY_S)

/* Two places this near, as a share of their orbit's size, are the same for pricing. */
#define SAME_PLACE_SHARE 1e-4

typedef struct {
    Ephemeris *ephemeris;
    const TimetableJob *job;
    int from, to;
    TransferWindows windows;
    Porkchop *plot;
} Route;

/* Whether all that sets an end's price is back where it was. A low orbit's phase does not. */
static bool end_repeats(const Route *route, int port, double cycle_s)
{
    const Waypoint *ports = route->job->ports;
    const int common =
        waypoint_common_body(&route->ephemeris->bodies, &ports[route->from], &ports[route->to]);
    const GameTime start = route->job->start, later = start + time_from_seconds(cycle_s);
    const TransferEnd first = transfer_end(route->ephemeris, &ports[port], common, LEAVING, start);
    const TransferEnd again = transfer_end(route->ephemeris, &ports[port], common, LEAVING, later);
    for (int level = first.turn_s > 0; level <= first.depth; level++) {
        const Vec3 place_m = first.orbits[level].position_m;
        if (vec3_distance(place_m, again.orbits[level].position_m) >
            SAME_PLACE_SHARE * vec3_length(place_m))
            return false;
    }
    return true;
}

/* The shortest time that divides the common period and brings both ends back; 0 if none does. */
static double cycle_of(const Route *route)
{
    const double common_s = route->job->common_period_s;
    const double turn_s = math_max(route->windows.from_period_s, route->windows.to_period_s);
    const double longest_s = math_min(common_s, CYCLE_WINDOWS_MAX * route->windows.interval_s);
    for (int turns = 1; turns * turn_s < 1.001 * longest_s; turns++) {
        const double cycle_s = common_s / round(common_s / (turns * turn_s));
        if (end_repeats(route, route->from, cycle_s) && end_repeats(route, route->to, cycle_s))
            return cycle_s;
    }
    return 0;
}

/* The plot's corner holds flights that leave early and go round again, which are no use here. */
static bool best_direct_cell(const Route *route, const PorkchopJob *job, PorkchopCell *cell)
{
    double least_mps = INFINITY;
    GameTime best_depart = 0, best_arrive = 0;
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            const GameTime depart = porkchop_depart(job, column),
                           arrive = porkchop_arrive(job, row);
            const double delta_v_mps = route->plot->delta_v_mps[row * COLUMNS + column];
            if (delta_v_mps < least_mps &&
                time_seconds(arrive - depart) <= route->windows.longest_s) {
                least_mps = delta_v_mps;
                best_depart = depart;
                best_arrive = arrive;
            }
        }
    Problem problem;
    return isfinite(least_mps) && porkchop_cell(route->ephemeris, &job->from, &job->to, best_depart,
                                                best_arrive, cell, &problem);
}

/* The cheapest flight that leaves between two times, in seconds from the job's start. Its delta-v
 * is infinite if there is none. */
static Departure cheapest(const Route *route, double first_s, double last_s)
{
    const GameTime start = route->job->start;
    const PorkchopJob job = {
        .from = route->job->ports[route->from],
        .to = route->job->ports[route->to],
        .depart = {start + time_from_seconds(first_s), start + time_from_seconds(last_s)},
        .arrive = {start + time_from_seconds(first_s + route->windows.shortest_s),
                   start + time_from_seconds(last_s + route->windows.longest_s)},
        .columns = COLUMNS,
        .rows = ROWS};
    Problem problem;
    PorkchopCell cell;
    if (!porkchop_fill(route->ephemeris, &job, route->plot, &problem) ||
        !best_direct_cell(route, &job, &cell))
        return (Departure){.delta_v_mps = INFINITY};
    const PorkchopCell best = porkchop_refine(route->ephemeris, &job, cell);
    return (Departure){route->from, route->to, best.depart, best.arrive, best.delta_v_mps, 0};
}

static void add(Timetable *timetable, Departure departure)
{
    if (isfinite(departure.delta_v_mps))
        timetable->departures[timetable->count++] = departure;
}

static Departure next_run(Departure departure, GameTime time)
{
    const int64_t shift_us = -time_floor(departure.depart - time, departure.repeat_us);
    departure.depart += shift_us;
    departure.arrive += shift_us;
    return departure;
}

/* Where a cycle has more windows than a route lists, each part of it gives its cheapest. */
static void solve_cycle(const Route *route, double cycle_s, Timetable *timetable)
{
    const int count = (int)math_max(round(cycle_s / route->windows.interval_s), 1);
    const int parts = count < ROUTE_DEPARTURES_MAX ? count : ROUTE_DEPARTURES_MAX;
    for (int part = 0; part < parts; part++) {
        Departure best = {.delta_v_mps = INFINITY};
        for (int i = part * count / parts; i < (part + 1) * count / parts; i++) {
            const double first_s = route->windows.wait_s + (i - 0.5) * cycle_s / count;
            const Departure found = cheapest(route, first_s, first_s + cycle_s / count);
            if (found.delta_v_mps < best.delta_v_mps)
                best = found;
        }
        best.repeat_us = time_from_seconds(cycle_s);
        add(timetable, next_run(best, route->job->start));
    }
}

static void solve_ahead(const Route *route, Timetable *timetable)
{
    const TransferWindows *windows = &route->windows;
    for (int i = 0; i < ROUTE_DEPARTURES_MAX; i++) {
        const double middle_s = windows->wait_s + i * windows->interval_s;
        if (middle_s > HORIZON_S) {
            if (i == 0)
                add(timetable, cheapest(route, 0, HORIZON_S));
            return;
        }
        add(timetable, cheapest(route, math_max(middle_s - windows->interval_s / 2, 0),
                                middle_s + math_min(windows->interval_s, HORIZON_S) / 2));
    }
}

/* No two compare equal unless they are the same, so every library sorts them alike. */
static int compare_departures(const void *left, const void *right)
{
    const Departure *a = left, *b = right;
    if (a->depart != b->depart)
        return a->depart < b->depart ? -1 : 1;
    if (a->arrive != b->arrive)
        return a->arrive < b->arrive ? -1 : 1;
    return a->from != b->from ? a->from - b->from : a->to - b->to;
}

void timetable_solve(Ephemeris *ephemeris, const TimetableJob *job, Timetable *timetable)
{
    timetable->count = 0;
    if (!time_in_range(job->start) || job->port_count > TIMETABLE_PORTS_MAX)
        return;

    Route route = {.ephemeris = ephemeris, .job = job, .plot = memory_new(sizeof(Porkchop))};
    for (route.from = 0; route.from < job->port_count; route.from++)
        for (route.to = 0; route.to < job->port_count; route.to++) {
            if (route.to == route.from || (job->origin != EVERY_PORT && job->origin != route.from))
                continue;
            route.windows = transfer_windows(ephemeris, &job->ports[route.from],
                                             &job->ports[route.to], job->start);
            const double cycle_s = cycle_of(&route);
            if (cycle_s > 0)
                solve_cycle(&route, cycle_s, timetable);
            else
                solve_ahead(&route, timetable);
        }
    free(route.plot);
    qsort(timetable->departures, (size_t)timetable->count, sizeof(Departure), compare_departures);
}

int timetable_board(const Timetable *timetable, int port, GameTime time, Departure *board,
                    int capacity)
{
    int count = 0;
    for (int i = 0; i < timetable->count; i++) {
        Departure run = timetable->departures[i];
        if (run.repeat_us > 0)
            run = next_run(run, time);
        if ((port != EVERY_PORT && run.from != port) || run.depart < time)
            continue;

        int slot = count;
        for (; slot > 0 && compare_departures(&run, &board[slot - 1]) < 0; slot--)
            if (slot < capacity)
                board[slot] = board[slot - 1];
        if (slot < capacity)
            board[slot] = run;
        count += count < capacity;
    }
    return count;
}
