/* Goes member by member, since padding and pointers differ between targets. */
#include "core/galaxy/making.h"

/* Every integer here is exact as a double. */
#define FOLD(hash, ...)                                                                            \
    hash_bytes(hash, (const double[]){__VA_ARGS__}, sizeof((const double[]){__VA_ARGS__}))
#define PARTS(v) (v).x, (v).y, (v).z

static uint64_t fold_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text) + 1);
}

static uint64_t fold_elements(uint64_t hash, const Elements *elements)
{
    return FOLD(hash, elements->semi_major_axis_m, elements->eccentricity,
                elements->inclination_rad, elements->node_rad, elements->periapsis_rad,
                elements->mean_anomaly_rad);
}

static uint64_t fold_body(uint64_t hash, const Body *body)
{
    const Path *path = &body->motion.path;
    const Spin *spin = &body->motion.spin;
    const BodyLook *look = &body->look;
    hash = fold_elements(fold_text(hash, body->name), &path->elements);
    hash = FOLD(hash, body->parent, body->mu_m3ps2, body->radius_m, PARTS(body->radii_m),
                body->atmosphere_m, body->mean_distance_m, body->eccentricity, body->influence_m);
    hash = FOLD(hash, path->kind, path->mean_motion_radps, path->node_rate_radps,
                path->periapsis_rate_radps, spin->kind, PARTS(spin->pole), spin->period_s,
                body->motion.recoils);
    return FOLD(hash, look->surface, look->colour, look->accent, look->haze, look->seed,
                look->ring_inner_m, look->ring_outer_m);
}

static uint64_t fold_port(uint64_t hash, const Port *port)
{
    hash = hash_bytes(hash, port->id.bytes, sizeof port->id.bytes);
    hash = fold_elements(fold_text(hash, port->name), &port->elements);
    return FOLD(hash, port->design, port->economy, port->parent, port->mean_motion_radps,
                port->mass_kg, port->radius_m);
}

static uint64_t fold_system(uint64_t hash, const StarSystem *system)
{
    const Star *star = &system->star;
    hash = fold_text(fold_text(hash, star->name), star->spectrum);
    hash = FOLD(hash, PARTS(star->position_ly), star->mass_suns, star->radius_suns,
                star->luminosity_suns, star->temperature_k, star->colour);
    hash = FOLD(hash, system->id, system->economy, system->government, system->bodies.count,
                system->port_count, system->base_period_s, system->common_period_s);
    for (int i = 0; i < system->bodies.count; i++)
        hash = fold_body(hash, &system->bodies.at[i]);
    for (int i = 0; i < system->port_count; i++)
        hash = fold_port(hash, &system->ports[i]);
    return hash;
}

uint64_t galaxy_hash(void)
{
    uint64_t hash = 0;
    StarSystem system;
    for (int id = 0; id < STAR_COUNT; id++) {
        generate_system(id, &system);
        hash = fold_system(hash, &system);
    }
    return hash;
}
