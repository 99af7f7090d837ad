/* smoothing.h: drawing a ship between ticks, and hiding the corrections that snapshots bring. */
#pragma once
#include "core/flight/ship.h"
#include "core/wire/messages.h"

/* Game time at a fractional tick. */
GameTime smoothing_time(const Clock *clock, double tick);

/* A ship at a time between two of its states, in the frame of the later. */
Ship smoothing_between(Space *space, const Ship *from, GameTime from_time, const Ship *to,
                       GameTime to_time, GameTime time);

/* What is still to be made up between where a ship was drawn and where it is. Starts zeroed. */
typedef struct {
    State offset;
    Quat turn;
    double since_ms;
} Correction;

/* Records that a ship which was `before` at this instant turns out to be `after`. A change too
 * large to be an error, such as a docking or a rescue, is shown at once. */
void correction_absorb(Correction *correction, Space *space, const Ship *before, const Ship *after,
                       GameTime time, double largest_m, double now_ms);

void correction_apply(const Correction *correction, Ship *ship, double now_ms);

/* What has lately pushed a ship off free fall, each push fading with age. Starts zeroed. */
typedef struct {
    bool started;
    Place place;
    GameTime time;
    Vec3 pushed_mps;
} Wake;

/* Where a ship that is at `place` was a moment before, with the velocity that it would have had if
 * it had coasted since. Coasting back alone would swing the answer at every touch of the throttle.
 * Call it at each frame. */
Place wake_look_back(Wake *wake, Space *space, Place place, GameTime time, GameTime then);
