/* orders.h: what a host can ask of the world. Each replies once its effect is durable. */
#pragma once
#include <sys/queue.h>

#include "server/api/records.h"
#include "server/world/saves.h"
#include "server/world/world.h"

/* Changes to the stations take turns, and reach the disk before the System: so each is checked
 * against the stations that it will meet, and one that the disk refuses changes nothing. */
typedef struct {
    World *world;
    STAILQ_HEAD(, Order) queue;
} Orders;

void orders_init(Orders *orders, World *world);

/* The result must last until the reply. */
void order_add_station(Orders *orders, const StationOrder *order, StationInfo *result, Reply reply);
void order_remove_station(Orders *orders, Id station_id, Reply reply);
void order_reset(Orders *orders, Reply reply);

void order_time(World *world, const TimeRequest *request, ClockInfo *result, Reply reply);

/* Its pilot may be away. */
void order_place_ship(World *world, Id ship_id, const Placement *placement, ShipInfo *result,
                      Reply reply);
