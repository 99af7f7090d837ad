/* random.h: seeded random numbers. Not for secrets. */
#pragma once
#include <stddef.h>
#include <stdint.h>

#include "core/math/vec3.h"

/* Any state is a good seed: Random random = {seed}. */
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);
uint32_t random_below(Random *random, uint32_t count);
double random_between(Random *random, double low, double high);
Vec3 random_direction(Random *random);

/* Folds bytes into a running hash, which starts at 0. For comparing states, not for secrets. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
