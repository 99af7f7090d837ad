#include "core/client/sync.h"

#include "core/math/elementary.h"
#include "core/wire/messages.h"

#define TICK_MS (1000.0 / TICKS_PER_S)

/* Room for jitter: inputs are this early, and others are drawn this long after their snapshot's
 * successor is due. */
#define INPUT_SPARE_TICKS 0.5
#define SNAPSHOT_SPARE_TICKS 1.0

/* A view runs at most this much fast or slow while it catches up, unless it is this far out. */
#define SLEW_SHARE 0.03
#define JUMP_TICKS 6.0

/* The server holds no input for longer than a second. */
#define ROUND_TRIP_MAX_TICKS (TICKS_PER_S - 2.0)

void sync_guess_round_trip(Sync *sync, double round_trip_ms)
{
    /* A page that is busy starting up answers late, so a long first guess is not believed. */
    *sync = (Sync){.round_trip_ticks = math_clamp(round_trip_ms / TICK_MS, 0, 4)};
}

static double approach(double offset, double wanted, double most)
{
    const double gap = wanted - offset;
    return fabs(gap) > JUMP_TICKS ? wanted : offset + math_clamp(gap, -most, most);
}

static void slew(Sync *sync, double now_ms)
{
    const double most =
        sync->started ? math_max(now_ms - sync->slewed_ms, 0) / TICK_MS * SLEW_SHARE : INFINITY;
    const double own = sync->heard_offset + sync->round_trip_ticks + INPUT_SPARE_TICKS;
    const double others = sync->heard_offset - TICKS_PER_SNAPSHOT - SNAPSHOT_SPARE_TICKS;
    sync->own_offset = approach(sync->own_offset, own, most);
    sync->others_offset = approach(sync->others_offset, others, most);
    sync->slewed_ms = now_ms;
    sync->started = true;
}

void sync_hear_snapshot(Sync *sync, int64_t tick, double now_ms)
{
    /* A snapshot can be late but never early, so an early one is believed at once. */
    const double offset = (double)tick - now_ms / TICK_MS;
    if (!sync->started || offset > sync->heard_offset)
        sync->heard_offset = offset;
    else
        sync->heard_offset += math_max(offset - sync->heard_offset, -JUMP_TICKS) * 0.02;
    slew(sync, now_ms);
}

void sync_hear_arrival(Sync *sync, double sent_ms, int64_t arrival_tick)
{
    /* It arrived somewhere within that tick: on average, halfway. */
    const double sample = (double)arrival_tick + 0.5 - (sent_ms / TICK_MS + sync->heard_offset);
    const double gap = math_clamp(sample, 0, ROUND_TRIP_MAX_TICKS) - sync->round_trip_ticks;
    sync->round_trip_ticks += gap * (gap > 1 ? 0.4 : 0.1);
}

double sync_own_tick(Sync *sync, double now_ms)
{
    slew(sync, now_ms);
    return now_ms / TICK_MS + sync->own_offset;
}

double sync_others_tick(Sync *sync, double now_ms)
{
    slew(sync, now_ms);
    return now_ms / TICK_MS + sync->others_offset;
}

double sync_round_trip_ms(const Sync *sync)
{
    return sync->round_trip_ticks * TICK_MS;
}
