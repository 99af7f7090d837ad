#include "server/play/json_states.h"

#include <stdlib.h>

#include "server/net/json.h"
#include "server/world/views.h"

/* Whether it must be printed afresh, in which case it is left empty. */
static bool begin_printing(Printed *printed, const JsonStates *states)
{
    if (printed->round == states->round)
        return false;
    printed->round = states->round;
    printed->text.size = 0;
    return true;
}

static void print_shared(System *system, Buffer *out)
{
    StateMessage *state = memory_new(sizeof *state);
    state->clock = view_clock(system);
    state->system_id = system->settings.id;
    for (; state->body_count < system->space.ephemeris.bodies.count; state->body_count++)
        state->bodies[state->body_count] = view_body(system, state->body_count);
    for (; state->station_count < system->space.station_count; state->station_count++)
        state->stations[state->station_count] = view_station(system, state->station_count);

    Schema all_but_ships = STATE_MESSAGE_SCHEMA;
    all_but_ships.field_count -= 2;
    buffer_append_text(out, "{\"type\":\"state\",");
    json_text_append(record_to_json(&all_but_ships, state), JSON_EMBED, out);
    free(state);
}

static void print_ship(System *system, int slot, const Schema *schema, Buffer *out)
{
    const ShipInfo ship = view_ship(system, slot);
    json_text_append(record_to_json(schema, &ship), 0, out);
}

static int nearer_first(const void *a, const void *b)
{
    const Neighbour *one = a, *other = b;
    return (one->distance_m2 > other->distance_m2) - (one->distance_m2 < other->distance_m2);
}

void json_state_write(JsonStates *states, System *system, int slot, Buffer *out)
{
    if (begin_printing(&states->shared, states))
        print_shared(system, &states->shared.text);
    buffer_append(out, states->shared.text.bytes, states->shared.text.size);
    buffer_append_text(out, ",\"ship\":");
    print_ship(system, slot, &OWN_SHIP_SCHEMA, out);

    Neighbour nearest[STATE_SHIPS_MAX];
    const int count = crowd_has(&system->crowd, slot)
                          ? crowd_nearest(&system->crowd, slot, STATE_SHIPS_MAX, nearest)
                          : 0;
    qsort(nearest, (size_t)count, sizeof *nearest, nearer_first);
    states->ships = memory_grow(states->ships, &states->ship_capacity, (size_t)system->slot_end,
                                sizeof(Printed));

    buffer_append_text(out, ",\"ships\":[");
    for (int i = 0; i < count; i++) {
        Printed *other = &states->ships[nearest[i].id];
        if (begin_printing(other, states))
            print_ship(system, (int)nearest[i].id, &OTHER_SHIP_SCHEMA, &other->text);
        buffer_append_text(out, i > 0 ? "," : "");
        buffer_append(out, other->text.bytes, other->text.size);
    }
    buffer_append_text(out, "]}");
}

void json_states_free(JsonStates *states)
{
    buffer_free(&states->shared.text);
    for (size_t i = 0; i < states->ship_capacity; i++)
        buffer_free(&states->ships[i].text);
    free(states->ships);
}
