/* arc_places.h: waypoints for the planner's tests. */
#pragma once
#include "world.h"

#include "core/nav/porkchop.h"

/* A circle in the ecliptic. */
static inline Waypoint circle_round(const char *name, double altitude_m, double phase_rad)
{
    const Body *body = body_named(name);
    const double radius_m = body->radius_m + altitude_m;
    const State start = circular_orbit(body->mu_m3ps2, radius_m);
    const double since_s = phase_rad / TAU * orbit_period(body->mu_m3ps2, radius_m);
    return (Waypoint){.body = index_of(name),
                      .time = EPOCH,
                      .state = conic_coast(start, body->mu_m3ps2, since_s)};
}

static inline Waypoint parked_at(const char *name)
{
    return waypoint_parking(sol(), index_of(name), EPOCH);
}

static inline Waypoint waypoint_of_port(const Port *port)
{
    return (Waypoint){.body = port->parent, .time = EPOCH, .state = port_state(port, EPOCH)};
}

static inline GameTime date(const char *text)
{
    GameTime time = 0;
    assert_int_equal(time_parse(text, &time), TIME_OK);
    return time;
}

/* Refined from a plot of this many cells a side. */
static inline PorkchopCell best_flight(Ephemeris *ephemeris, PorkchopJob job, int side)
{
    static Porkchop plot;
    Problem problem;
    job.columns = job.rows = side;
    if (!porkchop_fill(ephemeris, &job, &plot, &problem))
        fail_msg("%s", problem.message);
    return porkchop_refine(ephemeris, &job, plot.best);
}

static inline double hohmann_delta_v(double mu_m3ps2, double from_m, double to_m)
{
    const double size_m = (from_m + to_m) / 2;
    return fabs(sqrt(mu_m3ps2 / from_m) * (sqrt(to_m / size_m) - 1)) +
           fabs(sqrt(mu_m3ps2 / to_m) * (1 - sqrt(from_m / size_m)));
}
