/* revision.h: keeping an arc true, as stations and waiting ships drift from their conics. */
#pragma once
#include "core/nav/voyage.h"

/* What to ask of the planner, from where the ship is now. */
ArcOrder revision_order(const Voyage *voyage, const Ship *ship, const Scene *scene,
                        const Mark *goal);

/* Sets the voyage's replan_time. */
void revision_schedule(Voyage *voyage, GameTime now);

/* Plans what is left of the arc again. The old one stands if there is no other at about its price.
 */
void revision_make(Voyage *voyage, const Ship *ship, const Scene *scene);
