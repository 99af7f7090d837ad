/* json_states.h: the JSON `state` message. Numbers are slow to print, so whatever two pilots both
 * see is printed once a round. */
#pragma once
#include "core/game/system.h"
#include "core/wire/codec.h"

typedef struct {
    uint64_t round;
    Buffer text;
} Printed;

/* Starts zeroed. */
typedef struct {
    uint64_t round; /* Raise it before the first state of each System's round. */
    Printed shared;
    Printed *ships; /* By slot. */
    size_t ship_capacity;
} JsonStates;

/* Of the round just published. Appends to `out`. */
void json_state_write(JsonStates *states, System *system, int slot, Buffer *out);

void json_states_free(JsonStates *states);
