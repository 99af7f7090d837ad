#include "core/nav/transfer_window.h"

#include "core/math/elementary.h"
#include "core/nav/transfer.h"

/* Longer than Pluto's year, and short enough that no sum of a few overflows a time. */
#define PERIOD_MAX_S (3 * CENTURY_S)

/* Enough for the synodic periods of Earth with Venus and Mars. */
#define INTERVAL_MAX_TURNS 2.2

/* The semi-major axis, or for a path that is nothing like a circle, the present distance. */
static double size_of(State state, double mu_m3ps2)
{
    const ConicShape shape = conic_shape(state, mu_m3ps2);
    return shape.eccentricity < 0.9 ? shape.semi_major_axis_m : vec3_length(state.position_m);
}

static double period_of(double size_m, double mu_m3ps2)
{
    return math_clamp(TAU * size_m * sqrt(size_m / mu_m3ps2), 1, PERIOD_MAX_S);
}

static State top_state(Ephemeris *ephemeris, const Waypoint *waypoint, int common, GameTime now)
{
    const TransferEnd end = transfer_end(ephemeris, waypoint, common, LEAVING, now);
    return end.orbits[end.depth];
}

TransferWindows transfer_windows(Ephemeris *ephemeris, const Waypoint *from, const Waypoint *to,
                                 GameTime now)
{
    const int common = waypoint_common_body(&ephemeris->bodies, from, to);
    const double mu_m3ps2 = ephemeris->bodies.at[common].mu_m3ps2;
    const State a = top_state(ephemeris, from, common, now);
    const State b = top_state(ephemeris, to, common, now);
    const double a_m = size_of(a, mu_m3ps2), b_m = size_of(b, mu_m3ps2);
    const double a_s = period_of(a_m, mu_m3ps2), b_s = period_of(b_m, mu_m3ps2);
    const double hohmann_s = period_of((a_m + b_m) / 2, mu_m3ps2) / 2;

    /* A quick target comes round to every phase within a narrow band of arrivals. */
    const double spread_s = math_min(hohmann_s / 2, 1.5 * b_s);
    TransferWindows windows = {
        .from_period_s = a_s,
        .to_period_s = b_s,
        .distance_m = math_max(vec3_distance(a.position_m, b.position_m), fabs(a_m - b_m)),
        .shortest_s = hohmann_s - spread_s,
        .longest_s = hohmann_s + spread_s,
        .interval_s = INTERVAL_MAX_TURNS * math_max(a_s, b_s)};

    const Vec3 pole = vec3_unit(vec3_cross(a.position_m, a.velocity_mps));
    const double b_way = vec3_dot(vec3_cross(b.position_m, b.velocity_mps), pole) < 0 ? -1 : 1;
    const double gain_per_s = 1 / a_s - b_way / b_s;
    if (fabs(gain_per_s) * windows.interval_s < 1) {
        /* The phase must be made up on the way, in a turn or two of a higher or lower orbit. */
        windows.longest_s = 5 * hohmann_s;
        windows.wait_s = windows.interval_s / 2;
        return windows;
    }

    const double lead_rad = math_atan2(vec3_dot(vec3_cross(a.position_m, b.position_m), pole),
                                       vec3_dot(a.position_m, b.position_m));
    const double excess_turns = lead_rad / TAU + b_way * hohmann_s / b_s - 0.5;
    const double cycles = gain_per_s > 0 ? excess_turns : -excess_turns;
    windows.interval_s = 1 / fabs(gain_per_s);
    windows.wait_s = (cycles - floor(cycles)) * windows.interval_s;
    return windows;
}
