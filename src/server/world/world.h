/* world.h: Sol's System, kept in step with real time, and joined to Central and the store. */
#pragma once
#include "server/central/roster.h"
#include "server/settings.h"

/* Whoever speaks to the pilots. */
typedef struct {
    void (*tell)(void *context, const Event *event);
    void (*show)(void *context); /* The System has just published a round. */
    void *context;
} Audience;

enum { TICK_BUCKETS = 9 };

extern const int64_t TICK_BUCKET_LIMITS_US[TICK_BUCKETS];

/* A tick's time includes sending its snapshots. */
typedef struct {
    uint64_t count, bucket_counts[TICK_BUCKETS];
    int64_t total_us;
} TickTimes;

typedef struct {
    Store *store;
    Roster *roster;
    System *system;
    Audience audience;
    TickTimes tick_times;

    Account **accounts; /* By slot. */
    size_t account_capacity;

    uv_timer_t timer;
    int64_t tick_zero_steady_us, tick_zero_unix_us;
    int64_t checkpoint_tick;
    int checkpoints_waiting;
} World;

/* Loads the world, or makes it. What it writes is durable when the store is next idle. */
bool world_open(World *world, Store *store, const Settings *settings, Problem *problem);

void world_start(World *world, uv_loop_t *loop, Audience audience);

/* Saves for the last time. Everyone must have left. */
void world_stop(World *world);

/* After the loop has ended. */
void world_free(World *world);

/* An empty world does not tick, so call this before looking at the System. */
void world_catch_up(World *world);

/* Gives the account's ship a slot, and keeps the account until it leaves. Call world_settle next,
 * once its pilot can be told things. */
bool world_board(World *world, Account *account, Problem *problem);
void world_leave(World *world, Account *account);

/* Passes on the System's events. Call it after changing the System. */
void world_settle(World *world);

WorldRecord world_record(const World *world);

/* Saves the clock, the stations and every seated ship. */
void world_checkpoint(World *world, Reply reply);
