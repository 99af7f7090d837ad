#include "server/world/saves.h"

#include "server/central/secrets.h"

static bool read_world(void *context, sqlite3_stmt *row, Problem *problem)
{
    SavedWorld *world = context;
    world->era = (uint32_t)sqlite3_column_int64(row, 0);
    return row_record(row, 1, &WORLD_RECORD_SCHEMA, &world->record, problem);
}

bool saves_find_world(Store *store, SavedWorld *world, Problem *problem)
{
    return store_read(store, &(Query){.sql = "SELECT era, record FROM world"}, read_world, world,
                      problem);
}

bool saves_find_station_end(Store *store, Id station_id, StationEnd *end, Problem *problem)
{
    const Query query = {"SELECT end_record FROM stations WHERE id = ? AND end_record NOT NULL",
                         {SQL_ARRAY(station_id)}};
    return store_read_record(store, &query, &STATION_END_SCHEMA, end, problem);
}

typedef struct {
    System *system;
    CheckpointReport *report;
    void *context;
} Loading;

static bool read_station(void *context, sqlite3_stmt *row, Problem *problem)
{
    System *system = ((Loading *)context)->system;
    StationRecord record;
    if (!row_record(row, 0, &STATION_RECORD_SCHEMA, &record, problem))
        return false;
    if (space_host_station_count(&system->space) == HOST_STATIONS_MAX ||
        !station_record_fits(&record, &system->space.ephemeris.bodies))
        return refuse(problem, "store_failed", "A stored station is damaged.");
    host_add_station(system, &record);
    return true;
}

static bool read_checkpoint(void *context, sqlite3_stmt *row, Problem *problem)
{
    const Loading *loading = context;
    return checkpoint_read(loading->system, row_bytes(row, 0), loading->report, loading->context,
                           problem);
}

bool saves_load(Store *store, System *sol, CheckpointReport *report, void *context,
                Problem *problem)
{
    Loading loading = {sol, report, context};
    const Query stations = {
        .sql = "SELECT record FROM stations WHERE end_record IS NULL ORDER BY number"};
    const Query checkpoint = {.sql = "SELECT contents FROM checkpoints"};
    return store_read(store, &stations, read_station, &loading, problem) &&
           store_read(store, &checkpoint, read_checkpoint, &loading, problem);
}

void saves_put_era(Change *change, const SavedWorld *world, System *system, Era *era)
{
    change_add(change, &(Query){"INSERT INTO world VALUES (0, ?, ?) "
                                "ON CONFLICT DO UPDATE SET era = excluded.era",
                                {SQL_INTEGER(world->era),
                                 change_record(change, &WORLD_RECORD_SCHEMA, &world->record)}});
    change_add(change, &(Query){.sql = "DELETE FROM stations"});
    for (int i = 0; i < DEFAULT_STATION_COUNT; i++) {
        Problem never;
        station_from_order(&DEFAULT_STATIONS[i], &system->space.ephemeris, secret_new_id(), 0,
                           system->clock.time, &era->stations[i], &never);
        saves_put_station(change, &era->stations[i]);
    }
}

void saves_put_station(Change *change, const StationRecord *record)
{
    change_add(change, &(Query){"INSERT INTO stations (id, record) VALUES (?, ?)",
                                {SQL_ARRAY(record->id),
                                 change_record(change, &STATION_RECORD_SCHEMA, record)}});
}

void saves_put_station_end(Change *change, Id station_id, const StationEnd *end)
{
    change_add(change,
               &(Query){"UPDATE stations SET end_record = ? WHERE id = ?",
                        {change_record(change, &STATION_END_SCHEMA, end), SQL_ARRAY(station_id)}});
}

void saves_begin_checkpoint(Change *change, const WorldRecord *record)
{
    change_add(change, &(Query){"UPDATE world SET record = ?",
                                {change_record(change, &WORLD_RECORD_SCHEMA, record)}});
    change_add(change, &(Query){.sql = "DELETE FROM checkpoints"});
}

void saves_put_system(Change *change, System *system)
{
    Buffer contents = {0};
    checkpoint_write(system, &contents);
    change_add(change, &(Query){"INSERT INTO checkpoints VALUES (?, ?)",
                                {SQL_INTEGER(system->settings.id), SQL_BYTES(contents)}});
    buffer_free(&contents);
}
