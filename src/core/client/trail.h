/* trail.h: another pilot's ship, drawn from its last few poses. */
#pragma once
#include "core/client/prediction.h"
#include "core/wire/contacts.h"

enum { TRAIL_POSES = 4 };

/* Starts zeroed. */
typedef struct {
    uint32_t serial; /* Of the contact that it follows. */
    int count;
    Pose poses[TRAIL_POSES]; /* Newest first. */
    Correction correction;
} Trail;

/* Takes a contact's latest pose, while `drawn_tick` is on the screen. */
void trail_add(Trail *trail, const Contact *contact, Surroundings *around, double drawn_tick,
               double now_ms);

/* Between two poses if it can be, and otherwise coasting on from the nearest. */
Ship trail_at(const Trail *trail, Surroundings *around, double tick, double now_ms);
