/* sync.h: a client's two views of the server's clock, in fractional ticks.
 *
 * Its own ship runs ahead, so that an input reaches the server just before its tick. Other ships
 * run behind, so that there is a snapshot on each side of the moment drawn. Neither view jumps
 * unless it is badly out. `now_ms` is any steady real clock. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

/* Offsets are ticks minus local time. */
typedef struct {
    double offset;
    double haste; /* How much faster than real time it runs, as a share. */
} SyncView;

/* Starts zeroed. */
typedef struct {
    bool started;
    double heard_offset; /* Of the snapshots that were least delayed. */
    bool lagging;        /* Every snapshot since lagging_ms has been far later than those. */
    double lagging_ms;
    double round_trip_ticks;
    SyncView own, others;
    double slewed_ms;
} Sync;

/* For the first estimate, from the `auth` message to its answer. */
void sync_guess_round_trip(Sync *sync, double round_trip_ms);

void sync_hear_snapshot(Sync *sync, int64_t tick, double now_ms);

/* An input that was sent at one time reached the server while it was at a given tick. */
void sync_hear_arrival(Sync *sync, double sent_ms, int64_t arrival_tick);

double sync_own_tick(Sync *sync, double now_ms);
double sync_others_tick(Sync *sync, double now_ms);
double sync_round_trip_ms(const Sync *sync);
