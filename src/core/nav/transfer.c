#include "core/nav/transfer.h"

#include <assert.h>

#include "core/math/elementary.h"
#include "core/nav/transfer_escape.h"
#include "core/orbit/lambert.h"

enum { REVOLUTIONS_MAX = 20 };

/* A ship waits no longer than this for its phase. A slower orbit is taken where it is. */
#define LOW_TURN_MAX_S DAY_S

/* A ship held to patched conics fights a body's pull beyond its sphere of influence, which comes
 * to mu / R v, and the tide inside. It gets a little back, as its burn need only reach the edge. */
#define CORRECTION_FACTOR 1.1

/* The cheapest flight often grazes a body, and must still clear it once its burns take time. */
#define SPARE_RADII 1.2

bool transfer_check_times(GameTime depart, GameTime arrive, Problem *problem)
{
    if (!time_in_range(depart) || !time_in_range(arrive))
        return refuse(problem, "date_out_of_range", "Dates must be in the years 1900 to 3000.");
    return arrive > depart ||
           refuse(problem, "reversed_dates", "The arrival must come after the departure.");
}

bool transfer_refuse(bool blocked, Problem *problem)
{
    if (blocked)
        return refuse(problem, "path_blocked",
                      "Every path at those times passes through a body. Try other times.");
    return refuse(problem, "no_transfer", "No orbit joins the two places at those times.");
}

TransferEnd transfer_end(Ephemeris *ephemeris, const Waypoint *waypoint, int common, int side,
                         GameTime time)
{
    TransferEnd end = {.time = time, .clock = side == LEAVING ? 1 : -1, .common = common};
    end.orbits[0] = state_with_clock(waypoint_state(waypoint, ephemeris, time), end.clock);
    for (int body = waypoint->body; body != common; body = ephemeris->bodies.at[body].parent) {
        assert(end.depth < LEVELS_MAX);
        end.bodies[end.depth++] = body;
        end.orbits[end.depth] = state_with_clock(ephemeris_local(ephemeris, body, time), end.clock);
    }
    if (end.depth == 0 || waypoint->lagrange.number != 0)
        return end;

    const Body *body = &ephemeris->bodies.at[waypoint->body];
    const ConicShape shape = conic_shape(end.orbits[0], body->mu_m3ps2);
    if (shape.closed && shape.period_s < LOW_TURN_MAX_S && shape.apoapsis_m < body->influence_m &&
        shape.periapsis_m > body_impact_radius(body)) {
        end.turn_s = shape.period_s;
        end.circular_mps = sqrt(body->mu_m3ps2 / shape.semi_major_axis_m);
        end.normal = vec3_unit(vec3_cross(end.orbits[0].position_m, end.orbits[0].velocity_mps));
    } else if (!shape.closed || shape.apoapsis_m > body->influence_m) {
        /* A ship that is already on its way out may be far from the centre. */
        for (int level = 1; level <= end.depth; level++)
            end.orbits[level].position_m =
                vec3_add(end.orbits[level].position_m, end.orbits[level - 1].position_m);
    }
    return end;
}

Vec3 sense_pole(Sense sense, Vec3 from, Vec3 to)
{
    /* Near 0 degrees a small change can turn the plane over, and near 180 it can swap the ways. */
    if (vec3_dot(from, to) < 0)
        return sense.pole;
    return vec3_scale(vec3_cross(from, to), sense.long_way ? -1 : 1);
}

/* Whether the conic through a state reaches a distance, inwards or outwards. */
static bool reaches(State state, double mu_m3ps2, double radius_m)
{
    const Vec3 momentum = vec3_cross(state.position_m, state.velocity_mps);
    const double speed2 = vec3_dot(state.velocity_mps, state.velocity_mps) +
                          2 * mu_m3ps2 * (1 / radius_m - 1 / vec3_length(state.position_m));
    return speed2 * radius_m * radius_m > vec3_dot(momentum, momentum);
}

bool transfer_leave(const Body *body, State orbit, Vec3 excess_mps, Vec3 *change_mps, Sense *sense)
{
    const Vec3 start_m = orbit.position_m;
    const Vec3 own_pole = vec3_cross(start_m, orbit.velocity_mps);
    const bool against = vec3_dot(vec3_cross(start_m, excess_mps), own_pole) < 0;
    const int ways = against && vec3_dot(start_m, excess_mps) < 0 ? 2 : 1;

    double least_m2ps2 = INFINITY;
    for (int way = 0; way < ways; way++) {
        Escape escape;
        if (!escape_solve(start_m, excess_mps, INFINITY, body->mu_m3ps2, way == 1, &escape))
            continue;
        const Vec3 change = vec3_sub(escape.start_mps, orbit.velocity_mps);
        if (vec3_dot(change, change) >= least_m2ps2 ||
            (vec3_dot(start_m, escape.start_mps) < 0 &&
             reaches((State){start_m, escape.start_mps}, body->mu_m3ps2,
                     safe_radius(body, vec3_length(start_m), INFINITY))))
            continue;
        least_m2ps2 = vec3_dot(change, change);
        *change_mps = change;
        *sense = (Sense){vec3_cross(start_m, escape.start_mps), way == 1};
    }
    return isfinite(least_m2ps2);
}

/* Works down from the velocity that the end must have round the common body. */
static bool sketch_end(const Bodies *bodies, const TransferEnd *end, Vec3 top_mps,
                       EndSketch *sketch)
{
    sketch->corrections_mps = 0;
    sketch->excess_mps[end->depth] = vec3_sub(top_mps, end->orbits[end->depth].velocity_mps);
    for (int level = end->depth - 1; level >= 0; level--) {
        const Body *body = &bodies->at[end->bodies[level]];
        const Vec3 excess_mps = sketch->excess_mps[level + 1];
        sketch->corrections_mps += CORRECTION_FACTOR * body->mu_m3ps2 /
                                   (body->influence_m * math_max(vec3_length(excess_mps), 1e-3));
        if (level == 0 && end->turn_s > 0) {
            sketch->burn_mps = escape_least_burn(end->circular_mps, end->normal, excess_mps);
            return true;
        }
        if (!transfer_leave(body, end->orbits[level], excess_mps, &sketch->excess_mps[level],
                            &sketch->senses[level]))
            return false;
    }
    sketch->burn_mps = vec3_length(sketch->excess_mps[0]);
    return true;
}

typedef struct {
    const Bodies *bodies;
    const TransferEnd *from, *to;
    double floor_m;
    LambertProblem lambert;
} Search;

static void consider(const Search *search, LambertSolution solution, int branch, Sketch *best)
{
    const LambertProblem *lambert = &search->lambert;
    const State start = {lambert->from_m, solution.from_mps};
    const Vec3 pole = vec3_cross(start.position_m, start.velocity_mps);
    const bool long_way = vec3_dot(vec3_cross(lambert->from_m, lambert->to_m), pole) < 0;

    /* Whether it passes each apsis follows from whether it climbs at each end. */
    const bool climbs_first = vec3_dot(lambert->from_m, solution.from_mps) > 0;
    const bool climbs_last = vec3_dot(lambert->to_m, solution.to_mps) > 0;
    const bool both = lambert->revolutions > 0 || (long_way && climbs_first == climbs_last);
    const double edge_m = search->bodies->at[search->from->common].influence_m;
    if ((both || (climbs_first && !climbs_last)) && reaches(start, lambert->mu_m3ps2, edge_m))
        return;

    EndSketch from = {0}, to = {0};
    const bool dips = both || (!climbs_first && climbs_last);
    if ((dips && reaches(start, lambert->mu_m3ps2, search->floor_m)) ||
        !sketch_end(search->bodies, search->from, solution.from_mps, &from) ||
        !sketch_end(search->bodies, search->to, vec3_scale(solution.to_mps, -1), &to)) {
        best->blocked = true;
        return;
    }
    const double delta_v_mps =
        from.burn_mps + to.burn_mps + from.corrections_mps + to.corrections_mps;
    if (delta_v_mps < best->delta_v_mps)
        *best = (Sketch){delta_v_mps, best->blocked,    lambert->revolutions,
                         branch,      {pole, long_way}, {from, to}};
}

/* Whether there was time for so many revolutions. */
static bool try_way(Search *search, Vec3 pole, int revolutions, Sketch *best)
{
    search->lambert.pole = pole;
    search->lambert.revolutions = revolutions;
    LambertSolution solutions[2];
    if (lambert_solve(&search->lambert, solutions) != LAMBERT_OK)
        return false;
    for (int i = 0; i < lambert_solution_count(revolutions); i++)
        consider(search, solutions[i], i, best);
    return true;
}

static void try_likely(Search *search, Vec3 pole, Sketch *best)
{
    const LambertProblem *lambert = &search->lambert;
    const State target = search->to->orbits[search->to->depth];
    const double size_m = (vec3_length(lambert->from_m) + vec3_length(lambert->to_m)) / 2;
    const double turns = lambert->duration_s * sqrt(lambert->mu_m3ps2 / size_m) / (TAU * size_m);
    const bool long_way = vec3_dot(vec3_cross(lambert->from_m, lambert->to_m), pole) < 0;

    /* Cheap orbits are about as big as the mean of the two. */
    int revolutions = (int)math_min(turns + (long_way ? 0 : 0.5), REVOLUTIONS_MAX);
    if (revolutions > 0 && !try_way(search, pole, revolutions, best))
        try_way(search, pole, --revolutions, best);
    else if (revolutions <= 1)
        try_way(search, pole, 0, best);

    /* Going against the orbit pays only in a hurry, or to meet one that goes that way. */
    const bool opposed = vec3_dot(vec3_cross(target.velocity_mps, target.position_m), pole) < 0;
    if (opposed || (long_way && turns < 0.5))
        try_way(search, vec3_scale(pole, -1), 0, best);
}

void transfer_sketch(const Bodies *bodies, const TransferEnd *from, const TransferEnd *to,
                     SketchEffort effort, Sketch *sketch)
{
    sketch->delta_v_mps = INFINITY;
    sketch->blocked = false;
    if (to->time <= from->time)
        return;

    const Body *common = &bodies->at[from->common];
    const State start = from->orbits[from->depth];
    const Vec3 target_m = to->orbits[to->depth].position_m;
    Search search = {.bodies = bodies,
                     .from = from,
                     .to = to,
                     .floor_m =
                         safe_radius(common, vec3_length(start.position_m), vec3_length(target_m)),
                     .lambert = {.from_m = start.position_m,
                                 .to_m = target_m,
                                 .duration_s = time_seconds(to->time - from->time),
                                 .mu_m3ps2 = common->mu_m3ps2}};
    const Vec3 pole = vec3_cross(start.position_m, start.velocity_mps);
    if (effort == SKETCH_LIKELY) {
        const double lowest_m = math_min(vec3_length(start.position_m), vec3_length(target_m));
        search.floor_m = math_min(SPARE_RADII * search.floor_m, (search.floor_m + lowest_m) / 2);
        try_likely(&search, pole, sketch);
        return;
    }
    for (int way = 1; way >= -1; way -= 2)
        for (int revolutions = 0; revolutions <= REVOLUTIONS_MAX; revolutions++)
            if (!try_way(&search, vec3_scale(pole, way), revolutions, sketch))
                break;
}
