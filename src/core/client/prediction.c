#include "core/client/prediction.h"

#include "core/math/elementary.h"

/* With no news for this long the picture stops, since it would be a guess. */
enum { AHEAD_MAX_TICKS = 3 * TICKS_PER_S };

void prediction_confirm(Prediction *prediction, const SnapshotHeader *header, const Mark *mark)
{
    InputQueue *pending = &prediction->pending;
    while (pending->count > 0 &&
           (int16_t)(input_queue_at(pending, 0)->sequence - header->applied_sequence) <= 0)
        input_queue_pop(pending);

    prediction->confirmed_tick = prediction->tick = header->tick;
    prediction->applied_count = 0;
    prediction->ship = prediction->previous = header->ship;
    prediction->mark = *mark;
    prediction->lost = false;
}

void prediction_add_input(Prediction *prediction, const Input *input)
{
    if (prediction->pending.count == INPUT_QUEUE_MAX) {
        input_queue_pop(&prediction->pending);
        prediction->applied_count -= prediction->applied_count > 0;
    }
    input_queue_push(&prediction->pending, input);
}

static void step(Prediction *prediction, Surroundings *around)
{
    GameTime time = clock_time_at(&around->clock, prediction->tick++);
    const GameTime end = time + around->clock.tick_us;

    for (; prediction->applied_count < prediction->pending.count; prediction->applied_count++) {
        const Input *input = input_queue_at(&prediction->pending, prediction->applied_count);
        if (input->tick > prediction->tick)
            break;
        Problem refusal; /* The server will say so itself. */
        input_apply(input, &prediction->ship, &around->space, &around->rules, time, &refusal);
    }

    prediction->previous = prediction->ship;
    while (time < end && !prediction->lost) {
        const GameTime to = ship_step_end(time, end);
        Mark *mark = &prediction->mark;
        prediction->lost = ship_step(&prediction->ship, &around->space, mark, time, to) != NO_BODY;
        if (mark->kind == TARGET_SHIP)
            mark->place = space_drift(&around->space, mark->place, time, time_seconds(to - time));
        time = to;
    }
}

Ship prediction_at(Prediction *prediction, Surroundings *around, double *tick)
{
    *tick = math_clamp(*tick, (double)prediction->confirmed_tick,
                       (double)(prediction->confirmed_tick + AHEAD_MAX_TICKS));
    while ((double)prediction->tick < *tick && !prediction->lost)
        step(prediction, around);
    *tick = math_clamp(*tick, (double)(prediction->tick - 1), (double)prediction->tick);

    const Clock *clock = &around->clock;
    return smoothing_between(&around->space, &prediction->previous,
                             clock_time_at(clock, prediction->tick - 1), &prediction->ship,
                             clock_time_at(clock, prediction->tick), smoothing_time(clock, *tick));
}

Controls prediction_controls(Prediction *prediction, Surroundings *around)
{
    Ship ship = prediction->ship;
    for (int i = prediction->applied_count; i < prediction->pending.count; i++) {
        Problem refusal;
        input_apply(input_queue_at(&prediction->pending, i), &ship, &around->space, &around->rules,
                    clock_time_at(&around->clock, prediction->tick), &refusal);
    }
    return ship.controls;
}
