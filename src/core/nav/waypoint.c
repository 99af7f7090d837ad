#include "core/nav/waypoint.h"

#include "core/math/elementary.h"

#define PARKING_HEIGHT_SHARE 0.1
#define PARKING_HEIGHT_MIN_M 50e3
#define STAR_PARKING_RADII 12.0

/* So close to a white dwarf, gravity would be thousands of times what a ship can push against. */
#define STAR_PARKING_GRAVITY_MPS2 5.0

/* Tides barely stir an orbit this deep in a sphere of influence. */
#define QUIET_INFLUENCE_SHARE 0.3

/* So far behind a small moon, in its own reach, that it pulls a ship round and never down. */
#define TRAILING_REACHES 10.0

Waypoint waypoint_of_place(Space *space, Place place, GameTime time)
{
    Waypoint waypoint = {.body = space_anchor_body(space, place.anchor), .time = time};
    waypoint.state = space_state(space, place, waypoint.body, time);
    const int station = anchor_station(place.anchor);
    if (station != NO_STATION && vec3_is_zero(place.state.position_m))
        waypoint.lagrange = space->stations[station].lagrange;
    return waypoint;
}

static Waypoint trail(Ephemeris *ephemeris, int index, GameTime time)
{
    const Body *body = &ephemeris->bodies.at[index];
    const State moon = ephemeris_local(ephemeris, index, time);
    const double behind_m = math_min(TRAILING_REACHES * math_max(body->influence_m, body->radius_m),
                                     body->mean_distance_m);
    return (Waypoint){.body = body->parent,
                      .time = time,
                      .state = conic_coast(moon, ephemeris->bodies.at[body->parent].mu_m3ps2,
                                           -behind_m / vec3_length(moon.velocity_mps))};
}

Waypoint waypoint_parking(Ephemeris *ephemeris, int index, GameTime time)
{
    const Body *body = &ephemeris->bodies.at[index];
    const double height_m = math_max(PARKING_HEIGHT_SHARE * body->radius_m, PARKING_HEIGHT_MIN_M);
    const double radius_m = body->parent == NO_BODY
                                ? math_max(STAR_PARKING_RADII * body->radius_m,
                                           sqrt(body->mu_m3ps2 / STAR_PARKING_GRAVITY_MPS2))
                                : body_impact_radius(body) + height_m;
    if (radius_m > QUIET_INFLUENCE_SHARE * body->influence_m)
        return trail(ephemeris, index, time);

    /* It goes round as a function of time, so that all who ask are told of the same place. */
    const double rate_radps = sqrt(body->mu_m3ps2 / radius_m) / radius_m;
    Elements circle = {radius_m, .mean_anomaly_rad = time_angle_rad(time, rate_radps)};

    /* A moon's planet would stretch an orbit that was tilted to it. */
    if (body->parent > 0) {
        const State moon = ephemeris_local(ephemeris, index, time);
        const Vec3 normal = vec3_unit(vec3_cross(moon.position_m, moon.velocity_mps));
        circle.inclination_rad = math_acos(normal.z);
        circle.node_rad = math_atan2(normal.x, -normal.y);
        circle.periapsis_rad = -circle.node_rad;
    }
    return (Waypoint){
        .body = index, .time = time, .state = conic_from_elements(&circle, rate_radps)};
}

State waypoint_state(const Waypoint *waypoint, Ephemeris *ephemeris, GameTime time)
{
    if (waypoint->lagrange.number != 0)
        return lagrange_state(&waypoint->lagrange, ephemeris, time);
    return conic_coast(waypoint->state, ephemeris->bodies.at[waypoint->body].mu_m3ps2,
                       time_seconds(time - waypoint->time));
}

int waypoint_common_body(const Bodies *bodies, const Waypoint *a, const Waypoint *b)
{
    /* Parents come first, so the later of two bodies is never the other's ancestor. */
    int first = a->body, second = b->body;
    while (first != second) {
        int *later = first > second ? &first : &second;
        *later = bodies->at[*later].parent;
    }
    return first;
}
