/* freshness.h: how old a pilot's news of its true nearest neighbours is.
 *
 * The truth is what each ship's own pilot was last told, so only the swarm's ships count. */
#pragma once
#include "core/math/kdtree.h"
#include "core/wire/contacts.h"

enum { FRESHNESS_NEIGHBOURS = 128, AGE_BINS_PER_S = 100, AGE_MAX_S = 30 };

/* Starts zeroed. A ship that is not known at all counts as AGE_MAX_S old. */
typedef struct {
    uint64_t counts[AGE_MAX_S * AGE_BINS_PER_S + 1];
    uint64_t total, unknown;
} Freshness;

/* The others are given by slot and distance, and are reordered. */
void freshness_sample(Freshness *freshness, const Contacts *known, Neighbour *others, int count,
                      double present_tick);

double freshness_quantile_s(const Freshness *freshness, double share);
