#include "core/nav/approach.h"

#include "core/math/elementary.h"
#include "core/nav/helm.h"

#define CRUISE_MPS 400.0

/* Below this the thrusters are enough, and the ship faces where it is going. */
#define THRUSTER_SPEED_MPS 60.0
#define THRUSTER_CHANGE_MPS 25.0

/* Braking is planned at this share of what the engines can do. The rest is for errors. */
#define BRAKING_SHARE 0.55
#define SWING_S 4.0
#define RESPONSE_S 0.5

#define STATION_STOP_M 300.0
#define STATION_CLEARANCE_M 60.0
#define SHIP_STOP_M 150.0
#define MATCHED_MPS 0.05

#define REHEARSAL_MAX_S 900

bool approach_is_in_range(const Ship *ship, Space *space, const Mark *mark, GameTime time)
{
    const State target = space_relative(space, mark->place, ship->place, time);
    return mark->kind != TARGET_BODY && vec3_length(target.position_m) < APPROACH_RANGE_M &&
           vec3_length(target.velocity_mps) < APPROACH_SPEED_MAX_MPS;
}

/* The fastest that still stops in this distance: on the main engine, then on the thrusters. */
static double stoppable_speed(const Ship *ship, double distance_m)
{
    const double main_mps2 = BRAKING_SHARE * ship_hull(ship)->thrust_n / ship_mass(ship);
    const double rcs_mps2 = BRAKING_SHARE * ship_hull(ship)->rcs_thrust_n / ship_mass(ship);
    const double slow_m = THRUSTER_SPEED_MPS * THRUSTER_SPEED_MPS / (2 * rcs_mps2);
    const double left_m = math_max(distance_m, 0);
    const double speed_m2ps2 =
        2 * rcs_mps2 * math_min(left_m, slow_m) + 2 * main_mps2 * math_max(left_m - slow_m, 0);
    return math_min(sqrt(speed_m2ps2), left_m / (2 * RESPONSE_S));
}

static double stop_distance(const Space *space, const Mark *mark)
{
    if (mark->kind != TARGET_STATION)
        return SHIP_STOP_M;
    const double radius_m = space->stations[anchor_station(mark->place.anchor)].record.radius_m;
    return math_max(STATION_STOP_M, radius_m + STATION_CLEARANCE_M);
}

static void change_velocity(Ship *ship, Vec3 change_mps, Vec3 idle_aim)
{
    const bool large = vec3_length(change_mps) > THRUSTER_CHANGE_MPS;
    ship->controls =
        helm_controls(ship, vec3_scale(change_mps, 1 / RESPONSE_S), large ? change_mps : idle_aim);
}

bool approach_steer(Manoeuvre manoeuvre, Ship *ship, Space *space, const Rules *rules,
                    const Mark *mark, GameTime time)
{
    const State target = space_relative(space, mark->place, ship->place, time);
    const double speed_mps = vec3_length(target.velocity_mps);
    if (manoeuvre == MATCH) {
        change_velocity(ship, target.velocity_mps, (Vec3){0});
        /* Far off, the tide pulls the two apart faster than the thrusters' response makes up. */
        return speed_mps < MATCHED_MPS + 5e-6 * vec3_length(target.position_m);
    }

    const Vec3 towards = vec3_unit(target.position_m);
    const double left_m = vec3_length(target.position_m) - stop_distance(space, mark);
    const double closing_mps = -vec3_dot(target.velocity_mps, towards);

    /* Between these two speeds it coasts, which is its time to swing round for the braking. */
    const double swing_m = closing_mps > THRUSTER_SPEED_MPS ? closing_mps * SWING_S : 0;
    const double most_mps = stoppable_speed(ship, left_m);
    const double least_mps = math_min(stoppable_speed(ship, left_m - swing_m), CRUISE_MPS);
    const Vec3 change_mps =
        vec3_add_scaled(target.velocity_mps, towards, math_clamp(closing_mps, least_mps, most_mps));

    const bool braking = closing_mps > THRUSTER_SPEED_MPS && closing_mps > least_mps - 5;
    change_velocity(ship, change_mps, vec3_scale(towards, braking ? -1 : 1));

    if (mark->kind != TARGET_STATION)
        return left_m < 10 && speed_mps < 4 * MATCHED_MPS;
    return docking_approach(ship, space, rules, anchor_station(mark->place.anchor), time).verdict ==
           DOCK_READY;
}

static bool touches_station(const Ship *ship, const Space *space)
{
    const int station = anchor_station(ship->place.anchor);
    return station != NO_STATION &&
           vec3_length(ship->place.state.position_m) <
               space->stations[station].record.radius_m + ship_hull(ship)->radius_m + 1;
}

bool approach_rehearse(Manoeuvre manoeuvre, Ship ship, Space *space, const Rules *rules, Mark mark,
                       GameTime time, Cost *cost, Problem *problem)
{
    /* Fuel is lent out of the cargo's mass, so that the ship handles as it will. */
    const double first_kg = ship_mass(&ship), lent_kg = ship_hull(&ship)->dry_mass_kg / 2;
    ship.fuel_kg += lent_kg;
    ship.cargo_kg -= lent_kg;
    ship.docked = false;

    bool clear = false; /* A ship that is undocking starts inside a station. */
    const GameTime start = time;
    for (; !approach_steer(manoeuvre, &ship, space, rules, &mark, time); time += SHIP_STEP_MAX_US) {
        const int hit = ship_step(&ship, space, &mark, time, time + SHIP_STEP_MAX_US);
        if (hit != NO_BODY)
            return refuse(problem, "path_blocked", "That path would meet %s.",
                          space_body(space, hit)->name);
        const bool touches = touches_station(&ship, space);
        if (touches && clear && manoeuvre == CLOSE_IN)
            return refuse(problem, "path_blocked", "That path would hit a station. Brake first.");
        if (time_seconds(time - start) > REHEARSAL_MAX_S)
            return refuse(problem, "path_blocked", "The autopilot can find no way there.");
        clear |= !touches;
        if (mark.kind == TARGET_SHIP)
            mark.place = space_drift(space, mark.place, time, time_seconds(SHIP_STEP_MAX_US));
    }
    *cost = (Cost){hull_exhaust_speed(ship_hull(&ship)) * math_log(first_kg / ship_mass(&ship)),
                   time_seconds(time - start)};
    return true;
}
