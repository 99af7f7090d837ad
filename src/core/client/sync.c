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

/* A view aims to close its gap in the first time, and eases into that pace over the second, since
 * a sudden change of pace jolts everything that moves. Four to one settles without swinging. */
#define CLOSING_MS 1600.0
#define EASING_MS (CLOSING_MS / 4)

/* A backlog clears at once. Snapshots that stay late for this long mean that the server has lost
 * time, or that the route has changed. */
#define LAG_BELIEVED_MS 1000.0

/* The server holds no input for longer than a second. */
#define ROUND_TRIP_MAX_TICKS (TICKS_PER_S - 2.0)

void sync_guess_round_trip(Sync *sync, double round_trip_ms)
{
    /* A page that is busy starting up answers late, so a long first guess is not believed. */
    *sync = (Sync){.round_trip_ticks = math_clamp(round_trip_ms / TICK_MS, 0, 4)};
}

static void approach(SyncView *view, double wanted, double elapsed_ms, bool at_once)
{
    const double gap = wanted - view->offset;
    if (at_once || fabs(gap) > JUMP_TICKS) {
        *view = (SyncView){.offset = wanted};
        return;
    }
    /* A page that slept must not overshoot on waking. */
    const double step_ms = math_clamp(elapsed_ms, 0, EASING_MS);
    const double haste = math_clamp(gap * TICK_MS / CLOSING_MS, -SLEW_SHARE, SLEW_SHARE);
    view->haste += (haste - view->haste) * step_ms / EASING_MS;
    view->offset += view->haste * step_ms / TICK_MS;
}

static void slew(Sync *sync, double now_ms)
{
    const double elapsed_ms = now_ms - sync->slewed_ms;
    const double own = sync->heard_offset + sync->round_trip_ticks + INPUT_SPARE_TICKS;
    const double others = sync->heard_offset - TICKS_PER_SNAPSHOT - SNAPSHOT_SPARE_TICKS;
    /* Behind the latest snapshot there is nothing to predict, and the ship would move in jerks. */
    const bool overtaken = sync->own.offset < sync->heard_offset - INPUT_SPARE_TICKS;
    approach(&sync->own, own, elapsed_ms, !sync->started || overtaken);
    approach(&sync->others, others, elapsed_ms, !sync->started);
    sync->slewed_ms = now_ms;
    sync->started = true;
}

void sync_hear_snapshot(Sync *sync, int64_t tick, double now_ms)
{
    const double offset = (double)tick - now_ms / TICK_MS;
    if (!sync->lagging)
        sync->lagging_ms = now_ms;
    sync->lagging = offset < sync->heard_offset - JUMP_TICKS;
    const bool lost_time = sync->lagging && now_ms - sync->lagging_ms > LAG_BELIEVED_MS;

    /* A snapshot can be late but never early, so an early one is believed at once. */
    if (!sync->started || offset > sync->heard_offset || lost_time)
        sync->heard_offset = offset;
    else if (!sync->lagging)
        sync->heard_offset += (offset - sync->heard_offset) * 0.02;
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
    return now_ms / TICK_MS + sync->own.offset;
}

double sync_others_tick(Sync *sync, double now_ms)
{
    slew(sync, now_ms);
    return now_ms / TICK_MS + sync->others.offset;
}

double sync_round_trip_ms(const Sync *sync)
{
    return sync->round_trip_ticks * TICK_MS;
}
