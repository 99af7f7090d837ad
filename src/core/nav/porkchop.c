#include "core/nav/porkchop.h"

#include <stdlib.h>

#include "core/base/memory.h"
#include "core/math/elementary.h"
#include "core/nav/transfer.h"
#include "core/nav/transfer_window.h"

/* The fastest arc proposed: reaching this speed and losing it takes most of a full tank. */
#define FAST_CRUISE_MPS 45e3

/* What a loaded ship can do, with something in hand. It bounds short hops. */
#define FAST_ACCELERATION_MPS2 10.0

enum { REFINE_STEPS_MAX = 120 };

/* Of a cell. */
#define REFINE_PRECISION 1e-3

static GameTime within(TimeRange range, double share)
{
    const double span_us = (double)(range.last - range.first);
    return share >= 1 ? range.last : range.first + (int64_t)(math_max(share, 0) * span_us);
}

static GameTime grid_line(TimeRange range, int index, int count)
{
    return within(range, count > 1 ? (double)index / (count - 1) : 0);
}

GameTime porkchop_depart(const PorkchopJob *job, int column)
{
    return grid_line(job->depart, column, job->columns);
}

GameTime porkchop_arrive(const PorkchopJob *job, int row)
{
    return grid_line(job->arrive, row, job->rows);
}

PorkchopJob porkchop_propose(Ephemeris *ephemeris, const Waypoint *from, const Waypoint *to,
                             GameTime now, PorkchopPace pace)
{
    const TransferWindows windows = transfer_windows(ephemeris, from, to, now);
    double shortest_s = windows.shortest_s, longest_s = windows.longest_s;
    double span_s = math_max(windows.interval_s, windows.wait_s + windows.interval_s / 4);
    if (pace == PORKCHOP_FAST) {
        const double cruise_s = math_min(windows.distance_m / FAST_CRUISE_MPS, shortest_s / 2);
        const double hop_s = 2 * sqrt(windows.distance_m / FAST_ACCELERATION_MPS2);
        shortest_s = math_max(math_max(cruise_s, hop_s), 60);
        longest_s = 3 * shortest_s;
        /* A ship in a low orbit may have to wait until its planet is out of the way. */
        span_s = math_clamp(math_min(windows.from_period_s, DAY_S), shortest_s, 4 * longest_s);
    }
    return (PorkchopJob){.from = *from,
                         .to = *to,
                         .depart = {now, now + time_from_seconds(span_s)},
                         .arrive = {now + time_from_seconds(shortest_s),
                                    now + time_from_seconds(span_s + longest_s)},
                         .columns = PORKCHOP_SIDE_MAX,
                         .rows = PORKCHOP_SIDE_MAX};
}

static double launch_energy(const Bodies *bodies, const TransferEnd *end, const EndSketch *sketch)
{
    const Vec3 excess_mps = sketch->excess_mps[end->depth];
    if (end->depth > 0)
        return vec3_dot(excess_mps, excess_mps);
    const Vec3 velocity_mps = vec3_add(end->orbits[0].velocity_mps, excess_mps);
    return vec3_dot(velocity_mps, velocity_mps) -
           2 * bodies->at[end->common].mu_m3ps2 / vec3_length(end->orbits[0].position_m);
}

bool porkchop_cell(Ephemeris *ephemeris, const Waypoint *from, const Waypoint *to, GameTime depart,
                   GameTime arrive, PorkchopCell *cell, Problem *problem)
{
    if (!transfer_check_times(depart, arrive, problem))
        return false;
    const int common = waypoint_common_body(&ephemeris->bodies, from, to);
    const TransferEnd first = transfer_end(ephemeris, from, common, LEAVING, depart);
    const TransferEnd last = transfer_end(ephemeris, to, common, ARRIVING, arrive);
    Sketch sketch;
    transfer_sketch(&ephemeris->bodies, &first, &last, SKETCH_LIKELY, &sketch);
    if (isinf(sketch.delta_v_mps))
        return transfer_refuse(sketch.blocked, problem);

    const EndSketch *leaving = &sketch.ends[LEAVING], *arriving = &sketch.ends[ARRIVING];
    *cell = (PorkchopCell){.depart = depart,
                           .arrive = arrive,
                           .delta_v_mps = sketch.delta_v_mps,
                           .departure_mps = leaving->burn_mps,
                           .arrival_mps = arriving->burn_mps,
                           .corrections_mps = leaving->corrections_mps + arriving->corrections_mps,
                           .c3_m2ps2 = launch_energy(&ephemeris->bodies, &first, leaving),
                           .arrival_vinf_mps = vec3_length(arriving->excess_mps[last.depth]),
                           .revolutions = sketch.revolutions};
    return true;
}

static bool check_job(const PorkchopJob *job, Problem *problem)
{
    if (job->columns < 1 || job->columns > PORKCHOP_SIDE_MAX || job->rows < 1 ||
        job->rows > PORKCHOP_SIDE_MAX)
        return refuse(problem, "invalid_field", "A plot has 1 to %d columns and rows.",
                      PORKCHOP_SIDE_MAX);
    if (job->depart.last < job->depart.first || job->arrive.last < job->arrive.first)
        return refuse(problem, "reversed_dates", "A range of dates must give its earlier first.");
    if (!time_in_range(job->depart.last) || !time_in_range(job->arrive.first))
        return refuse(problem, "date_out_of_range", "Dates must be in the years 1900 to 3000.");
    return transfer_check_times(job->depart.first, job->arrive.last, problem);
}

bool porkchop_fill(Ephemeris *ephemeris, const PorkchopJob *job, Porkchop *plot, Problem *problem)
{
    if (!check_job(job, problem))
        return false;

    /* Each time is looked up once, and in order, so no segment of the ephemeris is fitted twice. */
    const int common = waypoint_common_body(&ephemeris->bodies, &job->from, &job->to);
    TransferEnd *starts = memory_new((size_t)job->columns * sizeof *starts);
    for (int column = 0; column < job->columns; column++)
        starts[column] =
            transfer_end(ephemeris, &job->from, common, LEAVING, porkchop_depart(job, column));

    double least_mps = INFINITY;
    bool blocked = false;
    for (int row = 0; row < job->rows; row++) {
        const TransferEnd end =
            transfer_end(ephemeris, &job->to, common, ARRIVING, porkchop_arrive(job, row));
        for (int column = 0; column < job->columns; column++) {
            Sketch sketch;
            transfer_sketch(&ephemeris->bodies, &starts[column], &end, SKETCH_LIKELY, &sketch);
            plot->delta_v_mps[row * job->columns + column] = (float)sketch.delta_v_mps;
            blocked |= sketch.blocked;
            if (sketch.delta_v_mps < least_mps) {
                least_mps = sketch.delta_v_mps;
                plot->best_column = column;
                plot->best_row = row;
            }
        }
    }
    free(starts);
    if (isinf(least_mps))
        return transfer_refuse(blocked, problem);
    return porkchop_cell(ephemeris, &job->from, &job->to, porkchop_depart(job, plot->best_column),
                         porkchop_arrive(job, plot->best_row), &plot->best, problem);
}

/* A point of the plot, in shares of its two ranges. */
typedef struct {
    double x, y;
    PorkchopCell cell;
} Probe;

static Probe probe(Ephemeris *ephemeris, const PorkchopJob *job, double x, double y)
{
    Probe found = {x, y, .cell.delta_v_mps = INFINITY};
    Problem problem;
    porkchop_cell(ephemeris, &job->from, &job->to, within(job->depart, x), within(job->arrive, y),
                  &found.cell, &problem);
    return found;
}

static bool cheaper(const Probe *a, const Probe *b)
{
    return a->cell.delta_v_mps < b->cell.delta_v_mps;
}

static void sort_corners(Probe corners[3])
{
    for (int pass = 0; pass < 3; pass++) {
        Probe *pair = &corners[pass % 2];
        if (cheaper(&pair[1], &pair[0])) {
            const Probe dearer = pair[0];
            pair[0] = pair[1];
            pair[1] = dearer;
        }
    }
}

/* One step of Nelder and Mead's search, which follows a narrow valley at any angle. */
static void move_worst_corner(Ephemeris *ephemeris, const PorkchopJob *job, Probe corners[3])
{
    const double x = (corners[0].x + corners[1].x) / 2, y = (corners[0].y + corners[1].y) / 2;
    const double dx = x - corners[2].x, dy = y - corners[2].y;
    const Probe mirrored = probe(ephemeris, job, x + dx, y + dy);
    if (cheaper(&mirrored, &corners[0])) {
        const Probe farther = probe(ephemeris, job, x + 2 * dx, y + 2 * dy);
        corners[2] = cheaper(&farther, &mirrored) ? farther : mirrored;
        return;
    }
    const Probe next =
        cheaper(&mirrored, &corners[1]) ? mirrored : probe(ephemeris, job, x - dx / 2, y - dy / 2);
    if (cheaper(&next, &corners[2])) {
        corners[2] = next;
        return;
    }
    for (int i = 1; i < 3; i++)
        corners[i] = probe(ephemeris, job, (corners[0].x + corners[i].x) / 2,
                           (corners[0].y + corners[i].y) / 2);
}

static double share_of(TimeRange range, GameTime time)
{
    return range.last > range.first
               ? (double)(time - range.first) / (double)(range.last - range.first)
               : 0;
}

PorkchopCell porkchop_refine(Ephemeris *ephemeris, const PorkchopJob *job, PorkchopCell start)
{
    const double x = share_of(job->depart, start.depart), y = share_of(job->arrive, start.arrive);
    const double dx = (x < 0.5 ? 0.5 : -0.5) / job->columns;
    const double dy = (y < 0.5 ? 0.5 : -0.5) / job->rows;
    Probe corners[3] = {
        {x, y, start}, probe(ephemeris, job, x + dx, y), probe(ephemeris, job, x, y + dy)};
    sort_corners(corners);
    for (int i = 0; i < REFINE_STEPS_MAX; i++) {
        const double width = fabs(corners[0].x - corners[2].x) * job->columns +
                             fabs(corners[0].y - corners[2].y) * job->rows;
        if (width < REFINE_PRECISION)
            break;
        move_worst_corner(ephemeris, job, corners);
        sort_corners(corners);
    }
    return corners[0].cell;
}
