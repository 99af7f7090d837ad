/* prediction.h: the pilot's own ship, run ahead of the server with the server's own step. */
#pragma once
#include "core/client/smoothing.h"
#include "core/wire/snapshot.h"

/* What a prediction runs in. */
typedef struct {
    Space space;
    Clock clock;
    Rules rules;
} Surroundings;

/* Starts zeroed. */
typedef struct {
    int64_t confirmed_tick;
    InputQueue pending; /* Sent, and not yet seen to have taken effect. */
    int applied_count;  /* How many of those are in `ship`. */
    int64_t tick;
    Ship ship, previous; /* At `tick`, and one before. */
    Mark mark;
    bool lost; /* It has hit a body, and waits to hear where it restarts. */
} Prediction;

/* Starts again from the server's word, with the target as it was at that tick. */
void prediction_confirm(Prediction *prediction, const SnapshotHeader *header, const Mark *mark);

void prediction_add_input(Prediction *prediction, const Input *input);

/* The ship at a fractional tick, which is cut back if the server has been silent for long. */
Ship prediction_at(Prediction *prediction, Surroundings *around, double *tick);

/* The controls as they will be once every input has taken effect. */
Controls prediction_controls(Prediction *prediction, Surroundings *around);
