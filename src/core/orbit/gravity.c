#include "core/orbit/gravity.h"

#include "core/math/elementary.h"

/* A neighbour counts if its tide can reach this share of the parent's own pull at the edge of the
 * sphere of influence. Round Earth that admits the Sun and Luna, and leaves out Venus. */
#define TIDE_THAT_MATTERS 1e-4

static bool sibling_matters(const Body *body, const Body *sibling)
{
    const double gap_m = fabs(body->mean_distance_m - sibling->mean_distance_m) -
                         body->mean_distance_m * body->eccentricity -
                         sibling->mean_distance_m * sibling->eccentricity;
    const double reach = body->influence_m / math_max(gap_m, sibling->influence_m);
    return 2 * sibling->mu_m3ps2 * reach * reach * reach > TIDE_THAT_MATTERS * body->mu_m3ps2;
}

static void add(Attractors *attractors, int body, double mu_m3ps2)
{
    if (attractors->count == ATTRACTORS_MAX)
        return; /* Siblings come last, and are the weakest. */
    attractors->body[attractors->count] = body;
    attractors->mu_m3ps2[attractors->count++] = mu_m3ps2;
}

void gravity_attractors(const Bodies *bodies, int parent, Attractors *attractors)
{
    const Body *centre = &bodies->at[parent];
    *attractors = (Attractors){0};

    for (int body = parent; body != NO_BODY; body = bodies->at[body].parent)
        add(attractors, body, bodies->at[body].mu_m3ps2);
    for (int body = parent + 1; body < bodies->count; body++)
        if (bodies->at[body].parent == parent)
            add(attractors, body, bodies_family_mu(bodies, body));
    for (int body = 1; body < bodies->count; body++)
        if (body != parent && bodies->at[body].parent == centre->parent &&
            sibling_matters(centre, &bodies->at[body]))
            add(attractors, body, bodies_family_mu(bodies, body));
}

static Vec3 pull(const GravityField *field, int first, Vec3 position_m)
{
    Vec3 sum_mps2 = {0};
    for (int i = first; i < field->attractors.count; i++) {
        const Vec3 towards_m = vec3_sub(field->position_m[i], position_m);
        const double distance_m2 = vec3_dot(towards_m, towards_m);
        const double strength = field->attractors.mu_m3ps2[i] / (distance_m2 * sqrt(distance_m2));
        sum_mps2 = vec3_add_scaled(sum_mps2, towards_m, strength);
    }
    return sum_mps2;
}

void gravity_field(Ephemeris *ephemeris, const Attractors *attractors, GameTime time,
                   GravityField *field)
{
    field->attractors = *attractors;
    field->position_m[0] = (Vec3){0};
    for (int i = 1; i < attractors->count; i++)
        field->position_m[i] =
            ephemeris_state(ephemeris, attractors->body[i], attractors->body[0], time).position_m;
    field->origin_mps2 = pull(field, 1, (Vec3){0});
}

void gravity_field_recentre(GravityField *field, Vec3 origin_m)
{
    for (int i = 0; i < field->attractors.count; i++)
        field->position_m[i] = vec3_sub(field->position_m[i], origin_m);
    field->origin_mps2 = pull(field, 0, (Vec3){0});
}

Vec3 gravity_acceleration(const GravityField *field, Vec3 position_m)
{
    return vec3_sub(pull(field, 0, position_m), field->origin_mps2);
}

static Vec3 kick(State state, const GravityField *field, Vec3 thrust_mps2, double duration_s)
{
    const Vec3 total_mps2 = vec3_add(gravity_acceleration(field, state.position_m), thrust_mps2);
    return vec3_add_scaled(state.velocity_mps, total_mps2, duration_s);
}

State leapfrog(State state, const GravityField *field, Vec3 thrust_mps2, double step_s)
{
    state.velocity_mps = kick(state, field, thrust_mps2, step_s / 2);
    state.position_m = vec3_add_scaled(state.position_m, state.velocity_mps, step_s);
    state.velocity_mps = kick(state, field, thrust_mps2, step_s / 2);
    return state;
}
