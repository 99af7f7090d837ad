#include "core/client/smoothing.h"

#include "core/math/elementary.h"

/* The time constant with which a correction dies away. */
#define FADE_S 0.2

/* Farther than this from its coasting path after one frame, a ship was moved and not pushed. */
#define MOVED_M 100.0

GameTime smoothing_time(const Clock *clock, double tick)
{
    const double whole = floor(tick);
    return clock_time_at(clock, (int64_t)whole) +
           (int64_t)((tick - whole) * (double)clock->tick_us);
}

Ship smoothing_between(Space *space, const Ship *from, GameTime from_time, const Ship *to,
                       GameTime to_time, GameTime time)
{
    Ship ship = *to;
    if (to_time <= from_time || time >= to_time || to->docked)
        return ship;

    const double span_s = time_seconds(to_time - from_time);
    const double fraction = math_max(time_seconds(time - from_time) / span_s, 0);
    const State start = space_state(space, from->place, to->place.anchor, from_time);
    const State end = to->place.state;
    ship.place.state = state_interpolate(start, end, span_s, fraction);
    /* Rounded positions would make the cubic's own slope flicker. */
    ship.place.state.velocity_mps = vec3_add_scaled(
        start.velocity_mps, vec3_sub(end.velocity_mps, start.velocity_mps), fraction);
    ship.attitude = quat_blend(from->attitude, to->attitude, fraction);
    return ship;
}

static double age_s(const Correction *correction, double now_ms)
{
    return math_clamp((now_ms - correction->since_ms) / 1000, 0, 50 * FADE_S);
}

/* A critically damped spring, so that the velocity drawn has no jump either. */
static State offset_left(const Correction *correction, double now_ms)
{
    const double time_s = age_s(correction, now_ms), left = math_exp(-time_s / FADE_S);
    const State first = correction->offset;
    const Vec3 rate_mps = vec3_add_scaled(first.velocity_mps, first.position_m, 1 / FADE_S);
    return (State){
        vec3_scale(vec3_add_scaled(first.position_m, rate_mps, time_s), left),
        vec3_scale(vec3_add_scaled(first.velocity_mps, rate_mps, -time_s / FADE_S), left)};
}

void correction_apply(const Correction *correction, Ship *ship, double now_ms)
{
    const double left = math_exp(-age_s(correction, now_ms) / FADE_S);
    const Quat turn = quat_blend(QUAT_IDENTITY, quat_normalize(correction->turn), left);
    /* The instruments read the velocity, so that stays true. */
    ship->place.state.position_m =
        vec3_add(ship->place.state.position_m, offset_left(correction, now_ms).position_m);
    ship->attitude = quat_multiply(turn, ship->attitude);
}

void correction_absorb(Correction *correction, Space *space, const Ship *before, const Ship *after,
                       GameTime time, double largest_m, double now_ms)
{
    Ship drawn = *before;
    correction_apply(correction, &drawn, now_ms);
    State offset = space_relative(space, drawn.place, after->place, time);
    offset.velocity_mps =
        vec3_add(offset.velocity_mps, offset_left(correction, now_ms).velocity_mps);

    *correction = (Correction){0};
    const double reach_m =
        vec3_length(offset.position_m) + vec3_length(offset.velocity_mps) * FADE_S;
    if (!after->docked && reach_m < largest_m)
        *correction = (Correction){
            offset, quat_multiply(drawn.attitude, quat_inverse(after->attitude)), now_ms};
}

Place wake_look_back(Wake *wake, Space *space, Place place, GameTime time, GameTime then)
{
    const double back_s = time_seconds(time - then), frame_s = time_seconds(time - wake->time);
    Vec3 pushed_mps = {0};
    if (wake->started && frame_s >= 0 && frame_s < back_s) {
        const Place coasted = space_drift(space, wake->place, wake->time, frame_s);
        const State push = space_relative(space, place, coasted, time);
        /* Fading over half the span gives the true past of a steady burn. */
        if (vec3_length(push.position_m) < MOVED_M)
            pushed_mps = vec3_add_scaled(push.velocity_mps, wake->pushed_mps,
                                         math_exp(-2 * frame_s / back_s));
    }
    *wake = (Wake){true, place, time, pushed_mps};

    Place past = space_drift(space, place, time, -back_s);
    past.state.position_m = vec3_add_scaled(past.state.position_m, pushed_mps, back_s);
    return past;
}
