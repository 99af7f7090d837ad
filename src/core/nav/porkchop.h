/* porkchop.h: what a flight between two waypoints costs, for each time of leaving and arriving. */
#pragma once
#include "core/nav/waypoint.h"

enum { PORKCHOP_SIDE_MAX = 200 };

/* Both ends count, and they may be the same. */
typedef struct {
    GameTime first, last;
} TimeRange;

/* It holds no pointers, so a worker can be sent one. */
typedef struct {
    Waypoint from, to;
    TimeRange depart, arrive;
    int columns, rows; /* Of departures and of arrivals: 1 to PORKCHOP_SIDE_MAX. */
} PorkchopJob;

/* One flight, with burns taken as instant and each lowest orbit met at its best phase. */
typedef struct {
    GameTime depart, arrive;
    double delta_v_mps; /* The sum of the next three. */
    double departure_mps, arrival_mps;
    double corrections_mps; /* A rough allowance for the tides that patched conics leave out. */

    /* The square of the speed left after the last escape, and the speed before the first fall. For
     * an end that goes round the common body itself, they are twice the flight's energy round that
     * body, which is negative for an ellipse, and the speed relative to the target. */
    double c3_m2ps2, arrival_vinf_mps;
    int revolutions; /* Whole turns round the common body. */
} PorkchopCell;

typedef struct {
    int best_column, best_row;
    PorkchopCell best;

    /* At [row * columns + column]. Infinite where there is no flight. */
    float delta_v_mps[PORKCHOP_SIDE_MAX * PORKCHOP_SIDE_MAX];
} Porkchop;

typedef enum {
    PORKCHOP_CHEAP, /* Holds the next window, and flights about as long as Hohmann's. */
    PORKCHOP_FAST   /* Leaves soon, on tens of km/s. */
} PorkchopPace;

/* A job of the largest size, whose departures start at `now`. */
PorkchopJob porkchop_propose(Ephemeris *ephemeris, const Waypoint *from, const Waypoint *to,
                             GameTime now, PorkchopPace pace);

GameTime porkchop_depart(const PorkchopJob *job, int column);
GameTime porkchop_arrive(const PorkchopJob *job, int row);

/* Refuses with "invalid_field" for its size, "reversed_dates", "date_out_of_range", or
 * "no_transfer" if no cell has a flight. */
bool porkchop_fill(Ephemeris *ephemeris, const PorkchopJob *job, Porkchop *plot, Problem *problem);

/* The figures for any two times, on the grid or off it. */
bool porkchop_cell(Ephemeris *ephemeris, const Waypoint *from, const Waypoint *to, GameTime depart,
                   GameTime arrive, PorkchopCell *cell, Problem *problem);

/* The cheapest flight near one of the job's cells, between the lines of its grid. */
PorkchopCell porkchop_refine(Ephemeris *ephemeris, const PorkchopJob *job, PorkchopCell start);
