/* pilot.c: what one connection may say, from its `auth` to its end. */
#include "server/play/pilot.h"

#include <stdlib.h>

#include "core/base/text.h"
#include "server/log.h"
#include "server/play/dialect.h"

enum { AUTH_WAIT_S = 15 };

void pilot_send(Pilot *pilot, MessageType type, const void *record)
{
    Buffer *text = &pilot->pilots->scratch;
    text->size = 0;
    dialect_write(pilot->binary, type, record, text);
    websocket_send(pilot->socket, pilot->binary, (Bytes){text->bytes, text->size});
}

static void leave(void *owner)
{
    Pilot *pilot = owner;
    Account *account = pilot->account;
    if (!account)
        return;
    log_info("%s left.", account->commander.callsign);
    pilot->pilots->seated[account->slot] = NULL;
    pilot->account = NULL;
    world_leave(pilot->pilots->world, account);
}

void pilot_dismiss(Pilot *pilot, CloseCode code, const Problem *why)
{
    leave(pilot);
    pilot_send(pilot, MESSAGE_ERROR, why);
    websocket_close(pilot->socket, code);
}

static bool choose_first_station(const System *system, const AuthMessage *auth, ShipRecord *ship,
                                 Problem *problem)
{
    if (!auth->spawn_near_station[0] || ship->era == system->settings.era)
        return true;
    const int station = system_find_station(system, auth->spawn_near_station);
    if (station == NO_STATION)
        return refuse(problem, "E034", "spawn_near_station names no station in this system.");
    ship->home_station_id = system->space.stations[station].record.id;
    return true;
}

static void take_over(Pilots *pilots, int slot)
{
    Pilot *earlier = pilots->seated[slot];
    earlier->account = NULL;
    pilot_dismiss(earlier, CLOSE_NORMAL,
                  &(Problem){"taken_over", "Your ship is now being flown from another window."});
    system_change_hands(pilots->world->system, slot);
}

static bool take_seat(Pilot *pilot, Account *account, const AuthMessage *auth, Problem *problem)
{
    Pilots *pilots = pilot->pilots;
    World *world = pilots->world;
    if (account->slot != NO_SLOT)
        take_over(pilots, account->slot);
    else if (!choose_first_station(world->system, auth, &account->commander.ship, problem) ||
             !world_board(world, account, problem))
        return false;

    pilots->seated = memory_grow(pilots->seated, &pilots->seated_capacity,
                                 (size_t)account->slot + 1, sizeof(Pilot *));
    pilots->seated[account->slot] = pilot;
    pilot->account = account;
    pilot->ticks_per_state = auth->has.states_per_s ? TICKS_PER_S / auth->states_per_s : 0;
    log_info("%s joined.", account->commander.callsign);

    WelcomeMessage welcome = {.ship_id = account->commander.ship.ship_id,
                              .system_id = world->system->settings.id};
    TEXT_COPY(welcome.callsign, account->commander.callsign);
    pilot_send(pilot, MESSAGE_WELCOME, &welcome);
    world_settle(world);
    return true;
}

static bool authenticate(Pilot *pilot, const ClientMessage *message, Problem *problem)
{
    const AuthMessage *auth = &message->as.auth;
    World *world = pilot->pilots->world;
    if (message->type != MESSAGE_AUTH)
        return refuse(problem, "auth_required", "The first message must be auth.");
    if (pilot->binary && auth->protocol != PROTOCOL_VERSION)
        return refuse(problem, "outdated", "The server has changed version. Reload the page.");
    if (!sign_in_find(world->store, auth->token, &pilot->sign_in, problem) ||
        !limiter_take(pilot->pilots->accounts, &pilot->sign_in.commander_id, sizeof(Id), problem))
        return false;

    Account *account = roster_hold(world->roster, pilot->sign_in.commander_id, problem);
    if (!account)
        return false;
    const bool seated = take_seat(pilot, account, auth, problem);
    roster_drop(account);
    return seated;
}

static bool obey(Pilot *pilot, const ClientMessage *message, Problem *problem)
{
    World *world = pilot->pilots->world;
    const int slot = pilot->account->slot;
    Input input;
    if (message->type == MESSAGE_AUTH)
        return refuse(problem, "already_authenticated", "This connection has a ship already.");

    if (message->type == MESSAGE_CONTROL) {
        const ControlMessage *control = &message->as.control;
        if (control->has.target &&
            !system_set_target(world->system, slot, control->target, problem))
            return false;
        input = input_from_control(control);
    } else if (!input_from_service(&message->as.service, &input, problem)) {
        return false;
    }
    system_input(world->system, slot, &input);
    world_settle(world);
    return true;
}

static void hear(void *owner, bool binary, Bytes bytes)
{
    Pilot *pilot = owner;
    ClientMessage message = {0};
    Problem problem;
    const bool understood =
        binary == pilot->binary
            ? dialect_read(binary, bytes, &message, &problem)
            : refuse(&problem, "malformed",
                     "Send binary frames under the subprotocol " BINARY_SUBPROTOCOL
                     ", and text frames otherwise.");

    if (understood && !pilot->account) {
        if (!authenticate(pilot, &message, &problem))
            pilot_dismiss(pilot, CLOSE_POLICY, &problem);
    } else if (!understood || !obey(pilot, &message, &problem)) {
        pilot_send(pilot, MESSAGE_ERROR, &problem);
    }
}

static void report_fault(void *owner, const Problem *problem)
{
    Pilot *pilot = owner;
    if (pilot->account)
        log_info("%s was disconnected: %s.", pilot->account->commander.callsign, problem->code);
    pilot_send(pilot, MESSAGE_ERROR, problem);
}

static void wait_for_auth(void *owner)
{
    Pilot *pilot = owner;
    if (!pilot->account && ++pilot->waited_s == AUTH_WAIT_S)
        pilot_dismiss(pilot, CLOSE_POLICY, &(Problem){"auth_required", "No auth message came."});
}

static void release(void *owner)
{
    Pilot *pilot = owner;
    LIST_REMOVE(pilot, link);
    pilot->pilots->connection_count--;
    http_close_upgraded(pilot->http, pilot->upgraded);
    free(pilot);
}

const WebSocketEvents PILOT_EVENTS = {hear, report_fault, wait_for_auth, leave, release};
