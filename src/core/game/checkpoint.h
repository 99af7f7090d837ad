/* checkpoint.h: a System in one blob: how far its stations have come, and a report on each ship. */
#pragma once
#include "core/game/system.h"
#include "core/wire/codec.h"

/* Appends to `out`. */
void checkpoint_write(System *system, Buffer *out);

typedef void CheckpointReport(void *context, const ShipRecord *report);

/* Moves the System's stations on to where the blob left them, and passes on each report. Stations
 * that the System no longer has are skipped. */
bool checkpoint_read(System *system, Bytes blob, CheckpointReport *report, void *context,
                     Problem *problem);
