/* transfer_patch.h: turns a sketch into conics that join on the spheres of influence. */
#pragma once
#include "core/nav/transfer.h"

enum { CONICS_MAX = 2 * LEVELS_MAX + 1 };

typedef struct {
    int body;
    GameTime start, end;
    State from;
} PatchedConic;

/* From one instant burn to the other. */
typedef struct {
    int count;
    PatchedConic conics[CONICS_MAX];
} Patches;

/* The sketch must be of these ends, with no `turn_s`. Conics meet in position, and in velocity to
 * a centimetre a second. */
bool transfer_patch(Ephemeris *ephemeris, const TransferEnd ends[ENDS], const Sketch *sketch,
                    Patches *patches);
