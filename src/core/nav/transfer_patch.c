/* The unknowns are the velocities at which the ship crosses each sphere of influence. They fix each
 * escape in closed form, and so the points between which Lambert's problem is solved. Newton's
 * method then removes the jumps in velocity. Simple iteration would diverge near 180 degrees. */
#include "core/nav/transfer_patch.h"

#include "core/math/elementary.h"
#include "core/nav/transfer_escape.h"
#include "core/orbit/lambert.h"

enum { JOINS_MAX = ENDS * LEVELS_MAX, UNKNOWNS_MAX = 3 * JOINS_MAX };
enum { NEWTON_STEPS_MAX = 12, HALVINGS_MAX = 6, SHRINKS_MAX = 3 };

#define JUMP_MAX_MPS 0.01
#define NUDGE_SHARE 1e-5

/* An edge keeps at least this share clear of an end that is near it. */
#define EDGE_MARGIN 0.05

typedef struct {
    Ephemeris *ephemeris;
    const TransferEnd *ends;
    const Sketch *sketch;
    int join_count; /* The leaving end's come first, and each end's lowest first. */
    double edges_m[JOINS_MAX];
} Patching;

typedef struct {
    Vec3 crossings_mps[JOINS_MAX], jumps_mps[JOINS_MAX];
    double jump_mps; /* The root of their summed squares. */
    Patches patches;
} Trial;

/* Follows one end out to the common body. `reached` is the state and `time` the time there. */
static bool climb(const Patching *patching, int side, Trial *trial, State *reached, GameTime *time)
{
    const TransferEnd *end = &patching->ends[side];
    const int first_join = side == LEAVING ? 0 : patching->ends[LEAVING].depth;
    const double flight_s =
        time_seconds(patching->ends[ARRIVING].time - patching->ends[LEAVING].time);
    *reached = end->orbits[0];
    *time = end->time;

    for (int level = 0; level < end->depth; level++) {
        const int body = end->bodies[level], join = first_join + level;
        const double mu_m3ps2 = patching->ephemeris->bodies.at[body].mu_m3ps2;
        const Vec3 start_m = reached->position_m, crossing_mps = trial->crossings_mps[join];
        const Vec3 pole =
            sense_pole(patching->sketch->ends[side].senses[level], start_m, crossing_mps);
        Escape escape;
        if (!escape_solve(start_m, crossing_mps, patching->edges_m[join], mu_m3ps2,
                          vec3_dot(vec3_cross(start_m, crossing_mps), pole) < 0, &escape))
            return false;
        if (level > 0)
            trial->jumps_mps[join - 1] = vec3_sub(escape.start_mps, reached->velocity_mps);

        const State start = {start_m, escape.start_mps};
        const State edge = {vec3_scale(escape.edge_direction, patching->edges_m[join]),
                            crossing_mps};
        const double climb_s =
            seconds_since_periapsis(edge, mu_m3ps2) - seconds_since_periapsis(start, mu_m3ps2);
        if (!(climb_s > 1e-3 && climb_s < flight_s))
            return false;
        const GameTime crossed = *time + time_from_seconds(end->clock * climb_s);
        if (side == LEAVING)
            trial->patches.conics[level] = (PatchedConic){body, *time, crossed, start};
        else
            trial->patches.conics[patching->join_count - level] =
                (PatchedConic){body, crossed, *time, state_with_clock(edge, -1)};

        const State carrier = ephemeris_local(patching->ephemeris, body, crossed);
        *reached = state_add(edge, state_with_clock(carrier, end->clock));
        *time = crossed;
    }
    return true;
}

/* Works out the rest of a trial from its crossings. */
static bool evaluate(const Patching *patching, Trial *trial)
{
    State from, to;
    GameTime start, end;
    if (!climb(patching, LEAVING, trial, &from, &start) ||
        !climb(patching, ARRIVING, trial, &to, &end))
        return false;

    const Sketch *sketch = patching->sketch;
    const int common = patching->ends[LEAVING].common, depth = patching->ends[LEAVING].depth;
    const LambertProblem lambert = {.from_m = from.position_m,
                                    .to_m = to.position_m,
                                    .duration_s = time_seconds(end - start),
                                    .mu_m3ps2 = patching->ephemeris->bodies.at[common].mu_m3ps2,
                                    .revolutions = sketch->revolutions,
                                    .pole =
                                        sense_pole(sketch->sense, from.position_m, to.position_m)};
    LambertSolution solutions[2];
    if (lambert_solve(&lambert, solutions) != LAMBERT_OK)
        return false;

    const LambertSolution *top = &solutions[sketch->branch];
    trial->patches.count = patching->join_count + 1;
    trial->patches.conics[depth] =
        (PatchedConic){common, start, end, {from.position_m, top->from_mps}};
    if (depth > 0)
        trial->jumps_mps[depth - 1] = vec3_sub(top->from_mps, from.velocity_mps);
    if (patching->join_count > depth)
        trial->jumps_mps[patching->join_count - 1] = vec3_add(top->to_mps, to.velocity_mps);

    double sum_m2ps2 = 0;
    for (int join = 0; join < patching->join_count; join++)
        sum_m2ps2 += vec3_dot(trial->jumps_mps[join], trial->jumps_mps[join]);
    trial->jump_mps = sqrt(sum_m2ps2);
    return true;
}

static double *component(Vec3 *vectors, int index)
{
    Vec3 *v = &vectors[index / 3];
    return index % 3 == 0 ? &v->x : index % 3 == 1 ? &v->y : &v->z;
}

/* Gauss and Jordan's elimination. The column after the last is the right-hand side. */
static bool solve_linear(double rows[UNKNOWNS_MAX][UNKNOWNS_MAX + 1], int count, Vec3 *answer)
{
    for (int column = 0; column < count; column++) {
        int pivot = column;
        for (int row = column + 1; row < count; row++)
            if (fabs(rows[row][column]) > fabs(rows[pivot][column]))
                pivot = row;
        const double divisor = rows[pivot][column];
        if (!(fabs(divisor) > 0))
            return false;
        for (int i = column; i <= count; i++) {
            const double scaled = rows[pivot][i] / divisor;
            rows[pivot][i] = rows[column][i];
            rows[column][i] = scaled;
        }
        for (int row = 0; row < count; row++) {
            const double factor = row == column ? 0 : rows[row][column];
            for (int i = column; i <= count; i++)
                rows[row][i] -= factor * rows[column][i];
        }
    }
    for (int row = 0; row < count; row++)
        *component(answer, row) = rows[row][count];
    return true;
}

static bool newton_step(const Patching *patching, Trial *trial, Vec3 *steps_mps)
{
    const int count = 3 * patching->join_count;
    double rows[UNKNOWNS_MAX][UNKNOWNS_MAX + 1];
    for (int column = 0; column < count; column++) {
        Trial nudged = *trial;
        const double nudge_mps = NUDGE_SHARE * vec3_length(trial->crossings_mps[column / 3]);
        *component(nudged.crossings_mps, column) += nudge_mps;
        if (!evaluate(patching, &nudged))
            return false;
        for (int row = 0; row < count; row++)
            rows[row][column] =
                (*component(nudged.jumps_mps, row) - *component(trial->jumps_mps, row)) / nudge_mps;
        rows[column][count] = -*component(trial->jumps_mps, column);
    }
    return solve_linear(rows, count, steps_mps);
}

/* Takes as much of a step as makes the jumps smaller. */
static bool advance(const Patching *patching, Trial *trial, const Vec3 *steps_mps)
{
    for (int halvings = 0; halvings <= HALVINGS_MAX; halvings++) {
        Trial next = *trial;
        for (int join = 0; join < patching->join_count; join++)
            next.crossings_mps[join] =
                vec3_add_scaled(trial->crossings_mps[join], steps_mps[join], 1.0 / (1 << halvings));
        if (evaluate(patching, &next) && next.jump_mps < trial->jump_mps) {
            *trial = next;
            return true;
        }
    }
    return false;
}

/* Sets each edge, at a share of its sphere of influence, and guesses how it is crossed. */
static void first_guess(Patching *patching, double share, Trial *trial)
{
    patching->join_count = 0;
    for (int side = 0; side < ENDS; side++) {
        const TransferEnd *end = &patching->ends[side], *other = &patching->ends[1 - side];
        for (int level = 0; level < end->depth; level++) {
            const Body *body = &patching->ephemeris->bodies.at[end->bodies[level]];
            double edge_m = body->influence_m;
            if (level == end->depth - 1 && other->depth == 0) {
                const State then =
                    ephemeris_local(patching->ephemeris, end->bodies[level], other->time);
                const double apart_m = vec3_distance(then.position_m, other->orbits[0].position_m);
                edge_m = math_min(edge_m, (1 - EDGE_MARGIN) * apart_m);
            }
            edge_m = math_max(share * edge_m,
                              (1 + EDGE_MARGIN) * vec3_length(end->orbits[level].position_m));

            const Vec3 excess_mps = patching->sketch->ends[side].excess_mps[level + 1];
            const double speed_mps =
                sqrt(vec3_dot(excess_mps, excess_mps) + 2 * body->mu_m3ps2 / edge_m);
            patching->edges_m[patching->join_count] = edge_m;
            trial->crossings_mps[patching->join_count++] =
                vec3_scale(vec3_unit(excess_mps), speed_mps);
        }
    }
}

static bool converge(const Patching *patching, Trial *trial)
{
    if (!evaluate(patching, trial))
        return false;
    for (int i = 0; i < NEWTON_STEPS_MAX && trial->jump_mps > JUMP_MAX_MPS; i++) {
        Vec3 steps_mps[JOINS_MAX] = {0};
        if (!newton_step(patching, trial, steps_mps) || !advance(patching, trial, steps_mps))
            return false;
    }
    return trial->jump_mps <= JUMP_MAX_MPS;
}

bool transfer_patch(Ephemeris *ephemeris, const TransferEnd ends[ENDS], const Sketch *sketch,
                    Patches *patches)
{
    /* A slow flight between close neighbours may have no answer with whole spheres. Smaller ones
     * are nearer the sketch, and the pull that they leave out is paid for in corrections. */
    Patching patching = {.ephemeris = ephemeris, .ends = ends, .sketch = sketch};
    for (int shrinks = 0; shrinks < SHRINKS_MAX; shrinks++) {
        Trial trial = {0};
        first_guess(&patching, 1.0 / (1 << shrinks), &trial);
        if (converge(&patching, &trial)) {
            *patches = trial.patches;
            return true;
        }
    }
    return false;
}
