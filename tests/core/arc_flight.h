/* arc_flight.h: flies a planned arc with the game's own step, under the game's own gravity. */
#pragma once
#include "core/math/elementary.h"
#include "core/nav/arc.h"

/* A free fall is taken in steps in which the path turns by no more than this. */
#define DRIFT_RAD 1e-3

/* Well within the time over which the autopilot closes an error. */
#define DRIFT_MAX_S 2e4

typedef struct {
    Ship ship;
    GameTime time;
    int hit;         /* The body that destroyed the ship, or NO_BODY. */
    bool every_step; /* Even while nothing fires. */
} Flight;

static inline Ship laden_ship(double cargo_kg)
{
    return (Ship){
        .attitude = QUAT_IDENTITY, .fuel_kg = STARTER_HULL.fuel_capacity_kg, .cargo_kg = cargo_kg};
}

static inline GameTime flight_start(const Arc *arc)
{
    return arc->legs[0].start;
}

static inline GameTime flight_end(const Arc *arc)
{
    return arc->legs[arc->leg_count - 1].end;
}

static inline double quoted_delta_v(const Arc *arc)
{
    return arc_delta_v(arc, flight_start(arc), flight_end(arc));
}

/* Five seconds before the first burn, and a little off the waypoint. */
static inline Flight flight_begin(Space *space, const Waypoint *from, const Arc *arc, Ship ship,
                                  State offset)
{
    const GameTime time = flight_start(arc) - 5 * US_PER_S;
    const State state = waypoint_state(from, &space->ephemeris, time);
    ship.place = (Place){from->body, state_add(state, offset)};
    return (Flight){.ship = ship, .time = time, .hit = NO_BODY};
}

static inline bool is_idle(const Ship *ship)
{
    const Controls *controls = &ship->controls;
    return controls->thrust_level == 0 && vec3_is_zero(controls->translation_input) &&
           vec3_is_zero(controls->rotation_input) && vec3_is_zero(ship->spin_radps) &&
           ship->plumes.main == 0 && vec3_is_zero(ship->plumes.translation);
}

/* Far shorter than the time in which the ship could reach any body, or the last burn. */
static inline double drift_seconds(Space *space, const Arc *arc, const Flight *flight)
{
    const State state = flight->ship.place.state;
    const int body = space_anchor_body(space, flight->ship.place.anchor);
    const State orbit = space_state(space, flight->ship.place, body, flight->time);
    const double speed_mps = vec3_length(orbit.velocity_mps);
    double span_s = math_min(time_seconds(arc->legs[arc->leg_count - 1].start - flight->time) / 50,
                             DRIFT_RAD * vec3_length(orbit.position_m) / speed_mps);
    span_s = math_min(span_s, DRIFT_MAX_S);
    const GravityField *field = space_field(space, flight->ship.place.anchor, flight->time);
    for (int i = 0; i < field->attractors.count; i++)
        span_s = math_min(span_s, 10 * DRIFT_RAD *
                                      vec3_distance(field->position_m[i], state.position_m) /
                                      math_max(speed_mps, 10e3));
    return span_s;
}

static inline void fly_until(Space *space, const Arc *arc, Flight *flight, GameTime until)
{
    Ship *ship = &flight->ship;
    while (flight->time < until && flight->hit == NO_BODY) {
        ship->controls = arc_steer(arc, ship, space, flight->time);
        const bool drifts = !flight->every_step && flight->time > arc->legs[0].end && is_idle(ship);
        const double drift_s = drifts ? drift_seconds(space, arc, flight) : 0;
        const GameTime far =
            flight->time + time_from_seconds(math_min(drift_s, time_seconds(until - flight->time)));
        if (far > flight->time + SHIP_STEP_MAX_US) {
            ship->place = space_drift(space, space_reanchor(space, ship->place, flight->time),
                                      flight->time, time_seconds(far - flight->time));
            flight->time = far;
            continue;
        }
        const GameTime next = ship_step_end(flight->time, until);
        flight->hit = ship_step(ship, space, &(Mark){0}, flight->time, next);
        flight->time = next;
    }
}
