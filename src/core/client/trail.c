#include "core/client/trail.h"

/* A second of full thrust and a coarse pose are well inside this; a rescue is not. */
#define LARGEST_ERROR_M 200.0

/* Whether one pose could have been flown to from another, or the ship was moved. */
static bool follows_on(Surroundings *around, const Pose *earlier, const Pose *later)
{
    const GameTime from = clock_time_at(&around->clock, earlier->tick);
    const double span_s = time_seconds(clock_time_at(&around->clock, later->tick) - from);
    const Place end = pose_to_ship(later).place;
    const State start = space_state(&around->space, pose_to_ship(earlier).place, end.anchor, from);

    const Vec3 mean_mps = vec3_scale(vec3_add(start.velocity_mps, end.state.velocity_mps), 0.5);
    const Vec3 reckoned_m = vec3_add_scaled(start.position_m, mean_mps, span_s);
    const double slack_m = LARGEST_ERROR_M + 20 * span_s * span_s;
    return !later->docked && vec3_distance(reckoned_m, end.state.position_m) < slack_m;
}

static Ship uncorrected(const Trail *trail, Surroundings *around, double tick)
{
    const Clock *clock = &around->clock;
    const GameTime time = smoothing_time(clock, tick);

    int newer = 0;
    while (newer + 1 < trail->count && (double)trail->poses[newer + 1].tick > tick)
        newer++;
    Ship ship = pose_to_ship(&trail->poses[newer]);
    const GameTime ship_time = clock_time_at(clock, trail->poses[newer].tick);

    if (time < ship_time && newer + 1 < trail->count) {
        const Pose *older = &trail->poses[newer + 1];
        const Ship from = pose_to_ship(older);
        return smoothing_between(&around->space, &from, clock_time_at(clock, older->tick), &ship,
                                 ship_time, time);
    }
    if (!ship.docked)
        ship.place = space_drift(&around->space, ship.place, time, time_seconds(time - ship_time));
    return ship;
}

void trail_add(Trail *trail, const Contact *contact, Surroundings *around, double drawn_tick,
               double now_ms)
{
    if (trail->serial != contact->serial || !follows_on(around, &trail->poses[0], &contact->pose)) {
        *trail = (Trail){.serial = contact->serial, .count = 1, .poses = {contact->pose}};
        return;
    }

    const Ship before = uncorrected(trail, around, drawn_tick);
    memmove(trail->poses + 1, trail->poses, (TRAIL_POSES - 1) * sizeof(Pose));
    trail->poses[0] = contact->pose;
    trail->count += trail->count < TRAIL_POSES;
    const Ship after = uncorrected(trail, around, drawn_tick);
    correction_absorb(&trail->correction, &around->space, &before, &after,
                      smoothing_time(&around->clock, drawn_tick), LARGEST_ERROR_M, now_ms);
}

Ship trail_at(const Trail *trail, Surroundings *around, double tick, double now_ms)
{
    Ship ship = uncorrected(trail, around, tick);
    correction_apply(&trail->correction, &ship, now_ms);
    return ship;
}
