#include "swarm/swarm.h"

#include <stdlib.h>
#include <unistd.h>

#include <sodium.h>

#include "core/base/text.h"
#include "server/net/websocket.h"
#include "server/real_time.h"
#include "swarm/freshness.h"
#include "swarm/roaming.h"

enum {
    /* Pilots take turns to send, as real ones would, and each sends ten times a second. */
    BEAT_US = 10000,
    BEATS_PER_CONTROL = 10,
    CONNECTS_PER_BEAT = 10,
    JOIN_WAIT_US = 30 * US_PER_S,
};

typedef struct Swarm Swarm;

typedef struct {
    Swarm *swarm;
    char token[TOKEN_SIZE];
    int descriptor;
    WebSocket *socket;
    enum { DRONE_WAITING, DRONE_FLYING, DRONE_GONE } phase;

    int64_t tick_us;
    SnapshotHeader latest;
    Contacts contacts;
    Roamer roamer;
    uint16_t sequence;
    uint64_t bytes; /* While measuring. */
} Drone;

struct Swarm {
    uv_loop_t loop;
    uv_timer_t timer;
    Remote *remote;
    Drone *drones;
    int count, opened_count, waiting_count;
    Neighbour *others;
    Buffer outbox;

    int64_t duration_us, opened_us, began_us, beat;
    int64_t tick_zero_us; /* By the promptest snapshot so far. */
    uint64_t snapshot_count, control_count;
    Freshness freshness;
    SwarmResult *result;
    Problem *problem;
};

static void post(Drone *drone, MessageType type, const void *record)
{
    Buffer *outbox = &drone->swarm->outbox;
    outbox->size = 0;
    message_encode(type, record, outbox);
    websocket_send(drone->socket, true, (Bytes){outbox->bytes, outbox->size});
}

static void lose(void *owner)
{
    Drone *drone = owner;
    drone->swarm->waiting_count -= drone->phase == DRONE_WAITING;
    drone->swarm->result->dropped += drone->phase == DRONE_FLYING;
    drone->phase = DRONE_GONE;
}

static bool read_space(Drone *drone, Bytes message, Problem *problem)
{
    SpaceMessage *space = memory_new(sizeof *space);
    const bool ok = record_decode(MESSAGES[MESSAGE_SPACE].schema, message.bytes + 1,
                                  message.size - 1, space, problem);
    drone->tick_us = space->clock.tick_us;
    contacts_clear(&drone->contacts);
    free(space);
    return ok;
}

static bool read_snapshot(Drone *drone, Bytes message, Problem *problem)
{
    Swarm *swarm = drone->swarm;
    if (!contacts_read(&drone->contacts, message.bytes, message.size, drone->tick_us,
                       &drone->latest))
        return refuse(problem, "malformed", "a snapshot could not be decoded");

    const int64_t tick_zero_us = real_steady_us() - drone->latest.tick * TICK_US;
    if (tick_zero_us < swarm->tick_zero_us)
        swarm->tick_zero_us = tick_zero_us;
    swarm->snapshot_count += swarm->began_us > 0;
    if (drone->phase == DRONE_WAITING) {
        drone->phase = DRONE_FLYING;
        swarm->waiting_count--;
        swarm->result->connected++;
    }
    return true;
}

static void hear(void *owner, bool binary, Bytes message)
{
    Drone *drone = owner;
    Problem *problem = drone->swarm->problem, damage;
    const int type = binary && message.size > 0 ? message.bytes[0] : 0;
    drone->bytes += drone->swarm->began_us > 0 ? message.size : 0;

    if (type == MESSAGE_ERROR)
        record_decode(&PROBLEM_SCHEMA, message.bytes + 1, message.size - 1, problem, &damage);
    if ((type == MESSAGE_SPACE && !read_space(drone, message, problem)) ||
        (type == MESSAGE_SNAPSHOT && !read_snapshot(drone, message, problem))) {
        lose(drone);
        websocket_close(drone->socket, CLOSE_POLICY);
    }
}

static void release(void *owner)
{
    Drone *drone = owner;
    close(drone->descriptor);
    drone->socket = NULL;
}

static void launch(Swarm *swarm, Drone *drone)
{
    static const WebSocketEvents EVENTS = {.message = hear, .ended = lose, .released = release};
    drone->descriptor = remote_open_websocket(swarm->remote, swarm->problem);
    swarm->opened_us = real_steady_us();
    if (drone->descriptor < 0) {
        lose(drone);
        return;
    }
    drone->socket =
        websocket_open(&swarm->loop, drone->descriptor, WEBSOCKET_CLIENT, &EVENTS, drone);
    AuthMessage auth = {.protocol = PROTOCOL_VERSION, .has.protocol = true};
    TEXT_COPY(auth.token, drone->token);
    post(drone, MESSAGE_AUTH, &auth);
}

static double present_tick(const Swarm *swarm)
{
    return (double)(real_steady_us() - swarm->tick_zero_us) / TICK_US;
}

static void steer(Swarm *swarm, Drone *drone)
{
    const ControlMessage message = {.controls =
                                        roamer_controls(&drone->roamer, &drone->latest.ship),
                                    .sets = {true, true, true, true, false},
                                    .stamp = {(int64_t)present_tick(swarm) + 1, ++drone->sequence},
                                    .has.stamp = true};
    post(drone, MESSAGE_CONTROL, &message);
    swarm->control_count += swarm->began_us > 0;
}

static bool is_shared(const Drone *drone)
{
    return drone->phase == DRONE_FLYING && !drone->latest.alone;
}

static void sample_freshness(Swarm *swarm, const Drone *drone)
{
    const Place *own = &drone->latest.ship.place;
    int count = 0;
    for (const Drone *other = swarm->drones; other < swarm->drones + swarm->count; other++) {
        const Place *place = &other->latest.ship.place;
        const Vec3 apart_m = vec3_sub(place->state.position_m, own->state.position_m);
        if (other != drone && is_shared(other) && place->anchor == own->anchor)
            swarm->others[count++] =
                (Neighbour){vec3_dot(apart_m, apart_m), (uint32_t)other->latest.slot};
    }
    freshness_sample(&swarm->freshness, &drone->contacts, swarm->others, count,
                     present_tick(swarm));
}

static void finish(Swarm *swarm, double seconds)
{
    SwarmResult *result = swarm->result;
    const double pilot_s = seconds * (result->connected > 0 ? result->connected : 1);
    for (Drone *drone = swarm->drones; drone < swarm->drones + swarm->count; drone++) {
        result->alone += drone->phase == DRONE_FLYING && drone->latest.alone;
        result->bytes_per_s += (double)drone->bytes / pilot_s;
        result->busiest_bytes_per_s =
            fmax(result->busiest_bytes_per_s, (double)drone->bytes / seconds);
        if (drone->socket)
            websocket_close(drone->socket, CLOSE_NORMAL);
    }
    result->snapshots_per_s = (double)swarm->snapshot_count / pilot_s;
    result->controls_per_s = (double)swarm->control_count / pilot_s;
    result->stale_p99_s = freshness_quantile_s(&swarm->freshness, 0.99);
    result->unknown_share =
        (double)swarm->freshness.unknown / fmax((double)swarm->freshness.total, 1);
    uv_close((uv_handle_t *)&swarm->timer, NULL);
}

static void on_beat(uv_timer_t *timer)
{
    Swarm *swarm = timer->data;
    for (int i = 0; i < CONNECTS_PER_BEAT && swarm->opened_count < swarm->count; i++)
        launch(swarm, &swarm->drones[swarm->opened_count++]);

    /* Beats that a busy machine missed are made up, but no pilot sends twice at once. */
    const int64_t now_us = real_steady_us(), due = now_us / BEAT_US;
    if (swarm->beat < due - BEATS_PER_CONTROL)
        swarm->beat = due - BEATS_PER_CONTROL;
    for (; swarm->beat < due; swarm->beat++)
        for (int64_t i = swarm->beat % BEATS_PER_CONTROL; i < swarm->count; i += BEATS_PER_CONTROL)
            if (swarm->drones[i].phase == DRONE_FLYING)
                steer(swarm, &swarm->drones[i]);

    if (swarm->began_us == 0) {
        if (swarm->waiting_count == 0 || now_us - swarm->opened_us > JOIN_WAIT_US)
            swarm->began_us = now_us;
        return;
    }
    const Drone *sampled = &swarm->drones[randombytes_uniform((uint32_t)swarm->count)];
    if (is_shared(sampled))
        sample_freshness(swarm, sampled);
    if (now_us - swarm->began_us >= swarm->duration_us || swarm->result->connected == 0)
        finish(swarm, time_seconds(now_us - swarm->began_us + 1));
}

static bool sign_up_all(Swarm *swarm)
{
    const uint32_t run = randombytes_uniform(1 << 24);
    for (int i = 0; i < swarm->count; i++) {
        char callsign[32];
        snprintf(callsign, sizeof callsign, "Drone %06X-%d", run, i + 1);
        GuestReply guest;
        if (!remote_sign_up(swarm->remote, callsign, &guest, swarm->problem))
            return false;
        swarm->drones[i] =
            (Drone){.swarm = swarm, .roamer.random = {(uint64_t)run << 32 | (uint32_t)i}};
        TEXT_COPY(swarm->drones[i].token, guest.sign_in.token);
    }
    return true;
}

bool swarm_run(Remote *remote, int count, double seconds, SwarmResult *result, Problem *problem)
{
    *result = (SwarmResult){0};
    refuse(problem, "unreachable", "the server closed the connection");
    Swarm *swarm = memory_new(sizeof *swarm);
    swarm->remote = remote;
    swarm->count = swarm->waiting_count = count;
    swarm->drones = memory_new((size_t)count * sizeof(Drone));
    swarm->others = memory_new((size_t)count * sizeof(Neighbour));
    swarm->duration_us = time_from_seconds(seconds);
    swarm->tick_zero_us = INT64_MAX;
    swarm->result = result;
    swarm->problem = problem;

    if (sign_up_all(swarm)) {
        uv_loop_init(&swarm->loop);
        uv_timer_init(&swarm->loop, &swarm->timer);
        swarm->timer.data = swarm;
        uv_timer_start(&swarm->timer, on_beat, 0, BEAT_US / 1000);
        uv_run(&swarm->loop, UV_RUN_DEFAULT);
        uv_loop_close(&swarm->loop);
    }

    for (int i = 0; i < count; i++)
        contacts_free(&swarm->drones[i].contacts);
    buffer_free(&swarm->outbox);
    free(swarm->drones);
    free(swarm->others);
    free(swarm);
    return result->connected > 0;
}
