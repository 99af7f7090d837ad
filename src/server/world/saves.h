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

/* Adds the stations to a System that has none, and passes on the checkpoint's reports. */
bool saves_load_system(Store *store, System *system, CheckpointReport *report, void *context,
                       Problem *problem);

typedef struct {
    StationRecord stations[DEFAULT_STATION_COUNT];
} Era;

/* Replaces every station with new default ones, which are left in *era. */
void saves_put_era(Change *change, const SavedWorld *world, System *system, Era *era);

void saves_put_station(Change *change, const StationRecord *record);
void saves_put_station_end(Change *change, Id station_id, const StationEnd *end);
void saves_put_checkpoint(Change *change, const WorldRecord *record, System *system);
