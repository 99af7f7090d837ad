/* station_orders.h: stations as a host asks for them, and the three that every world starts with.
 */
#pragma once
#include "core/flight/space.h"
#include "core/wire/messages.h"

typedef struct {
    char name[STATION_NAME_SIZE];
    char parent_body[NAME_SIZE], secondary_body[NAME_SIZE];
    double altitude;
    int lagrange_point;
    double mass, radius;
    struct {
        bool secondary_body, altitude, lagrange_point, mass, radius;
    } has;
} StationOrder;

extern const Schema STATION_ORDER_SCHEMA;

enum { DEFAULT_STATION_COUNT = 3 };

/* Gateway Station, where pilots start, is first. */
extern const StationOrder DEFAULT_STATIONS[DEFAULT_STATION_COUNT];

/* Works out a station without adding it. Those that share an orbit start apart if each has its
 * own `turn`; turn 0 starts in the morning, with its longest daylight ahead. */
bool station_from_order(const StationOrder *order, Ephemeris *ephemeris, Id id, int turn,
                        GameTime now, StationRecord *record, Problem *problem);
