/* timetable.h: the cheap departures between a system's ports. */
#pragma once
#include "core/nav/waypoint.h"

/* A route lists its cheapest few windows. */
enum { TIMETABLE_PORTS_MAX = 32, ROUTE_DEPARTURES_MAX = 4, EVERY_PORT = -1 };

enum {
    TIMETABLE_DEPARTURES_MAX =
        TIMETABLE_PORTS_MAX * (TIMETABLE_PORTS_MAX - 1) * ROUTE_DEPARTURES_MAX
};

/* It holds no pointers, so a worker can be sent one. */
typedef struct {
    int port_count;
    Waypoint ports[TIMETABLE_PORTS_MAX];
    int origin; /* The one port whose departures are wanted, or EVERY_PORT. */
    GameTime start;
    double common_period_s; /* After which the planets repeat; 0 if they never do, as in Sol. */
} TimetableJob;

typedef struct {
    int from, to; /* Among the job's ports. */
    GameTime depart, arrive;
    double delta_v_mps;
    int64_t repeat_us; /* It runs again this much later, for ever; 0 if it does not. */
} Departure;

/* In order of leaving. It holds no pointers. */
typedef struct {
    int count;
    Departure departures[TIMETABLE_DEPARTURES_MAX];
} Timetable;

void timetable_solve(Ephemeris *ephemeris, const TimetableJob *job, Timetable *timetable);

/* The next run of each departure from a port, or from EVERY_PORT, at or after `time`, soonest
 * first. Returns how many it wrote, which is at most `capacity`. */
int timetable_board(const Timetable *timetable, int port, GameTime time, Departure *board,
                    int capacity);
