#include "server/world/orders.h"

#include <stdlib.h>

#include "core/game/central.h"
#include "server/central/names.h"
#include "server/central/secrets.h"
#include "server/log.h"
#include "server/world/views.h"

typedef struct Order Order;

struct Order {
    STAILQ_ENTRY(Order) link;
    bool (*prepare)(World *world, Order *order, Change *change, Problem *problem);
    void (*apply)(World *world, Order *order);
    Reply reply;

    StationOrder wanted;
    StationRecord station;
    StationInfo *result;
    Era era;
};

void orders_init(Orders *orders, World *world)
{
    orders->world = world;
    STAILQ_INIT(&orders->queue);
}

static void end_first(Orders *orders, const Problem *problem)
{
    Order *order = STAILQ_FIRST(&orders->queue);
    STAILQ_REMOVE_HEAD(&orders->queue, link);
    reply_with(order->reply, problem);
    free(order);
}

static void begin_first(Orders *orders);

static void finish_first(void *context, const Problem *problem)
{
    Orders *orders = context;
    Order *order = STAILQ_FIRST(&orders->queue);
    if (!problem) {
        order->apply(orders->world, order);
        world_settle(orders->world);
    }
    end_first(orders, problem);
    begin_first(orders);
}

static void begin_first(Orders *orders)
{
    world_catch_up(orders->world);
    for (Order *order; (order = STAILQ_FIRST(&orders->queue));) {
        Change *change = change_new();
        Problem problem;
        if (order->prepare(orders->world, order, change, &problem)) {
            store_commit(orders->world->store, change, (Reply){finish_first, orders});
            return;
        }
        change_free(change);
        end_first(orders, &problem);
    }
}

static void submit(Orders *orders, const Order *order)
{
    Order *queued = memory_new(sizeof *queued);
    *queued = *order;
    STAILQ_INSERT_TAIL(&orders->queue, queued, link);
    if (STAILQ_FIRST(&orders->queue) == queued)
        begin_first(orders);
}

static bool prepare_station(World *world, Order *order, Change *change, Problem *problem)
{
    Space *space = &world->system->space;
    StationOrder tidy = order->wanted;
    if (!name_tidy(&STATION_NAME_RULE, order->wanted.name, tidy.name, problem) ||
        !station_from_order(&tidy, &space->ephemeris, secret_new_id(), space->station_count,
                            world->system->clock.time, &order->station, problem))
        return false;
    if (space->station_count == STATIONS_MAX)
        return refuse(problem, "too_many_stations", "A system holds at most %d stations.",
                      STATIONS_MAX);
    saves_put_station(change, &order->station);
    return true;
}

static void add_station(World *world, Order *order)
{
    *order->result = view_station(world->system, host_add_station(world->system, &order->station));
    log_info("The host added %s, at %s.", order->result->name, order->result->parent_body);
}

void order_add_station(Orders *orders, const StationOrder *order, StationInfo *result, Reply reply)
{
    submit(orders, &(Order){.prepare = prepare_station,
                            .apply = add_station,
                            .reply = reply,
                            .wanted = *order,
                            .result = result});
}

static bool prepare_removal(World *world, Order *order, Change *change, Problem *problem)
{
    const int station = space_find_station(&world->system->space, order->station.id);
    if (station == NO_STATION)
        return refuse(problem, "not_found", "There is no station with that id.");
    const StationEnd end = host_station_end(world->system, station);
    saves_put_station_end(change, order->station.id, &end);
    return true;
}

static void remove_station(World *world, Order *order)
{
    const int station = space_find_station(&world->system->space, order->station.id);
    log_info("The host removed %s.", world->system->space.stations[station].record.name);
    host_remove_station(world->system, station);
}

void order_remove_station(Orders *orders, Id station_id, Reply reply)
{
    submit(orders, &(Order){.prepare = prepare_removal,
                            .apply = remove_station,
                            .reply = reply,
                            .station.id = station_id});
}

static bool prepare_reset(World *world, Order *order, Change *change, Problem *problem)
{
    (void)problem;
    const SavedWorld next = {world->system->settings.era + 1, world_record(world)};
    saves_put_era(change, &next, world->system, &order->era);
    return true;
}

static void reset(World *world, Order *order)
{
    host_reset(world->system, world->system->settings.era + 1, order->era.stations,
               DEFAULT_STATION_COUNT);
    log_info("The host reset the world.");
}

void order_reset(Orders *orders, Reply reply)
{
    submit(orders, &(Order){.prepare = prepare_reset, .apply = reset, .reply = reply});
}

static bool choose_clock(const TimeRequest *request, Clock *clock, Problem *problem)
{
    if (!request->has.time_scale && !request->has.advance_s)
        return refuse(problem, "invalid_field", "Give a time_scale, an advance_s or both.");
    if (request->has.time_scale)
        clock->tick_us = central_tick_length(request->time_scale);
    clock->time += time_from_seconds(request->advance_s);
    return request->advance_s == 0 || time_in_range(clock->time) ||
           refuse(problem, "invalid_field", "The clock cannot go past the year 3000.");
}

void order_time(World *world, const TimeRequest *request, ClockInfo *result, Reply reply)
{
    world_catch_up(world);
    Clock clock = world->system->clock;
    Problem problem;
    if (!choose_clock(request, &clock, &problem)) {
        reply_with(reply, &problem);
        return;
    }
    system_set_clock(world->system, &clock);
    *result = view_clock(world->system);
    log_info("The host set the clock to %s, at a scale of %g.", result->time, result->time_scale);

    /* The clock is stored first, so that no ship on the disk is ever ahead of it. */
    world_checkpoint(world, reply);
    world_settle(world);
}

void order_place_ship(World *world, Id ship_id, const Placement *placement, ShipInfo *result,
                      Reply reply)
{
    Problem problem;
    Account *account = roster_hold_owner(world->roster, ship_id, &problem);
    if (!account) {
        reply_with(reply, &problem);
        return;
    }

    const bool away = account->slot == NO_SLOT;
    const bool placed = (!away || world_board(world, account, &problem)) &&
                        host_place_ship(world->system, account->slot, placement, &problem);
    world_settle(world);
    if (placed)
        *result = view_ship(world->system, account->slot);
    if (away && account->slot != NO_SLOT)
        world_leave(world, account);

    if (placed)
        roster_save(account, reply);
    else
        reply_with(reply, &problem);
    roster_drop(account);
}
