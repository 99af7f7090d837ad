/* Following an arc that has been planned. */
#include "core/nav/arc_legs.h"

#include "core/math/elementary.h"
#include "core/nav/helm.h"

/* An error in position is closed over a horizon: this share of the time to the last burn, or of the
 * time in which the path turns a radian, whichever is less. Slower would let gravity grow it. */
#define HORIZON_SHARE 0.25
#define HORIZON_MIN_S 10.0
#define HORIZON_MAX_S 1e5

/* The deadband grows with the horizon, so that far from anything a wobble costs nothing. */
#define DEADBAND_MIN_MPS 0.05

/* A correction stops here, as a share of the deadband. Going on to zero would send the ship back
 * and forth across its path for ever. The nose is kept ready from a little lower. */
#define CORRECTED_SHARE 0.8
#define READY_SHARE 0.7

#define CORRECTION_S 0.25
#define CORRECTION_ALIGNMENT 0.99

/* During a burn, an error in velocity is closed in this time, with at most this share of thrust. */
#define TRACKING_S 1.0
#define TRACKING_SHARE 0.12

static const ArcLeg *leg_at(const Arc *arc, GameTime time)
{
    int index = 0;
    while (index < arc->leg_count - 1 && time >= arc->legs[index].end)
        index++;
    return &arc->legs[index];
}

static double share_done(const ArcLeg *leg, GameTime time)
{
    return math_clamp((double)(time - leg->start) / (double)(leg->end - leg->start), 0, 1);
}

State arc_leg_state(const ArcLeg *leg, const Bodies *bodies, GameTime time)
{
    if (leg->powered)
        return state_interpolate(leg->from, leg->to, time_seconds(leg->end - leg->start),
                                 share_done(leg, time));
    return conic_coast(leg->from, bodies->at[leg->body].mu_m3ps2, time_seconds(time - leg->start));
}

Vec3 arc_leg_acceleration(const ArcLeg *leg, GameTime time)
{
    const double span_s = time_seconds(leg->end - leg->start), done = share_done(leg, time);
    const Vec3 mean_mps =
        vec3_scale(vec3_sub(leg->to.position_m, leg->from.position_m), 1 / span_s);
    const Vec3 first_mps = vec3_sub(leg->from.velocity_mps, mean_mps);
    const Vec3 last_mps = vec3_sub(leg->to.velocity_mps, mean_mps);
    return vec3_add_scaled(vec3_scale(first_mps, (6 * done - 4) / span_s), last_mps,
                           (6 * done - 2) / span_s);
}

double arc_delta_v(const Arc *arc, GameTime from, GameTime until)
{
    double sum_mps = 0;
    for (int i = 0; i < arc->leg_count && until > from; i++) {
        const ArcLeg *leg = &arc->legs[i];
        const GameTime first = from > leg->start ? from : leg->start;
        const GameTime last = until < leg->end ? until : leg->end;
        if (last > first)
            sum_mps += leg->delta_v_mps * (share_done(leg, last) - share_done(leg, first));
    }
    return sum_mps;
}

Place arc_place(const Arc *arc, const Bodies *bodies, GameTime time)
{
    const ArcLeg *leg = leg_at(arc, time);
    return (Place){leg->body, arc_leg_state(leg, bodies, time)};
}

/* What the engines must give at a time of a powered leg, with the bodies as they are `now`. */
static Vec3 thrust_for(const ArcLeg *leg, Space *space, Vec3 position_m, GameTime time,
                       GameTime now)
{
    return vec3_sub(arc_leg_acceleration(leg, time),
                    gravity_acceleration(space_field(space, leg->body, now), position_m));
}

static Vec3 first_thrust(const ArcLeg *leg, Space *space, GameTime now)
{
    return thrust_for(leg, space, leg->from.position_m, leg->start, now);
}

static double horizon_s(State state, double mu_m3ps2, double to_last_burn_s)
{
    const double radius_m = vec3_length(state.position_m);
    const double speed2 = vec3_dot(state.velocity_mps, state.velocity_mps);
    const double radian_s = radius_m / sqrt(math_max(speed2, mu_m3ps2 / radius_m));
    return math_clamp(HORIZON_SHARE * math_min(radian_s, to_last_burn_s), HORIZON_MIN_S,
                      HORIZON_MAX_S);
}

/* `aim` is zero unless the nose is wanted for a burn, when the thrusters must do without it. */
static Controls correct(const Ship *ship, Vec3 change_mps, double deadband_mps, Vec3 aim)
{
    const double size_mps = vec3_length(change_mps);
    const bool firing = ship->plumes.main > 0 || !vec3_is_zero(ship->plumes.translation);
    bool fire = size_mps > (firing ? CORRECTED_SHARE : 1) * deadband_mps;
    if (vec3_is_zero(aim)) {
        if (size_mps < READY_SHARE * deadband_mps)
            return (Controls){.attitude_mode = ATTITUDE_HOLD};
        /* Thrusters on two or three axes would burn more for the same change. */
        aim = change_mps;
        const Vec3 nose = quat_rotate(ship->attitude, (Vec3){1, 0, 0});
        fire = fire && vec3_dot(nose, change_mps) > CORRECTION_ALIGNMENT * size_mps;
    }
    const double share = fire ? 1 - READY_SHARE * deadband_mps / size_mps : 0;
    return helm_controls(ship, vec3_scale(change_mps, share / CORRECTION_S), aim);
}

Controls arc_steer(const Arc *arc, const Ship *ship, Space *space, GameTime time)
{
    const ArcLeg *leg = leg_at(arc, time), *last = &arc->legs[arc->leg_count - 1];
    if (time >= last->end)
        return (Controls){.attitude_mode = ATTITUDE_HOLD};
    if (time < leg->start)
        return helm_controls(ship, (Vec3){0}, first_thrust(leg, space, time));

    const State wanted = arc_leg_state(leg, &space->ephemeris.bodies, time);
    const State actual = space_state(space, ship->place, leg->body, time);
    const State error = state_sub(wanted, actual);
    const double to_last_burn_s = time_seconds(last->start - time);
    const double close_s =
        horizon_s(wanted, space_body(space, leg->body)->mu_m3ps2, to_last_burn_s);
    const Vec3 change_mps = vec3_add_scaled(error.velocity_mps, error.position_m, 1 / close_s);

    if (!leg->powered) {
        const double deadband_mps =
            math_max(ARC_DEADBAND_MAX_MPS * close_s / HORIZON_MAX_S, DEADBAND_MIN_MPS);
        const Vec3 aim = to_last_burn_s < ARC_TURN_S ? first_thrust(last, space, time) : (Vec3){0};
        return correct(ship, change_mps, deadband_mps, aim);
    }
    const double spare_mps2 = TRACKING_SHARE * ship_hull(ship)->thrust_n / ship_mass(ship);
    const Vec3 thrust_mps2 =
        vec3_add(thrust_for(leg, space, actual.position_m, time, time),
                 vec3_limit(vec3_scale(change_mps, 1 / TRACKING_S), spare_mps2));
    return helm_controls(ship, thrust_mps2, thrust_mps2);
}
