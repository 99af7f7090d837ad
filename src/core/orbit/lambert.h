/* lambert.h: the conics that join two positions in a given time. Any consistent units will do. */
#pragma once
#include "core/math/vec3.h"

typedef struct {
    Vec3 from_m, to_m; /* From the attracting body. */
    double duration_s, mu_m3ps2;
    int revolutions; /* Whole turns made on the way. */

    /* The flight goes anticlockwise round this, or the short way if it lies in the plane. Positions
     * in line with the centre fix no plane, and then this is the plane's normal, or nearest it. */
    Vec3 pole;
} LambertProblem;

typedef struct {
    Vec3 from_mps, to_mps;
} LambertSolution;

typedef enum {
    LAMBERT_OK,
    LAMBERT_BAD_FIGURES,
    LAMBERT_SAME_PLACE,
    LAMBERT_THROUGH_CENTRE,
    LAMBERT_TOO_SOON,
    LAMBERT_NOT_CONVERGED
} LambertResult;

static inline int lambert_solution_count(int revolutions)
{
    return revolutions > 0 ? 2 : 1;
}

/* On LAMBERT_OK the solutions are finite, and each keeps its place as the problem varies. */
LambertResult lambert_solve(const LambertProblem *problem, LambertSolution solutions[2]);

/* Why there is no solution, as a clause. */
const char *lambert_result_text(LambertResult result);
