/* saves.h: the rows that hold a world's clock, stations and checkpoint. */
#pragma once
#include "core/game/checkpoint.h"
#include "core/game/host.h"
#include "core/game/station_orders.h"
#include "server/store/store.h"

typedef struct {
    uint32_t era;
    WorldRecord record;
} SavedWorld;

/* These two leave the result as it was if there is none. */
bool saves_find_world(Store *store, SavedWorld *world, Problem *problem);
bool saves_find_station_end(Store *store, Id station_id, StationEnd *end, Problem *problem);

/* Adds the host's stations to Sol, and passes on the reports in every System's checkpoint. */
bool saves_load(Store *store, System *sol, CheckpointReport *report, void *context,
                Problem *problem);

typedef struct {
    StationRecord stations[DEFAULT_STATION_COUNT];
} Era;

/* Replaces every station with new default ones, which are left in *era. */
void saves_put_era(Change *change, const SavedWorld *world, System *system, Era *era);

void saves_put_station(Change *change, const StationRecord *record);
void saves_put_station_end(Change *change, Id station_id, const StationEnd *end);

/* A checkpoint is the clock and each System that is in use. */
void saves_begin_checkpoint(Change *change, const WorldRecord *record);
void saves_put_system(Change *change, System *system);
