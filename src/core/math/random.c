/* The generator is Steele, Lea and Flood's SplitMix64: a counter, scrambled. */
#include "core/math/random.h"

#include "core/math/elementary.h"

uint64_t random_next(Random *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

uint32_t random_below(Random *random, uint32_t count)
{
    /* Drawing 64 bits leaves a bias of under one part in 2^32. */
    return count == 0 ? 0 : (uint32_t)(random_next(random) % count);
}

double random_between(Random *random, double low, double high)
{
    const double fraction = (double)(random_next(random) >> 11) * 0x1p-53;
    return low + (high - low) * fraction;
}

Vec3 random_direction(Random *random)
{
    /* Slices of a sphere that are equally thick have equal areas. */
    const double z = random_between(random, -1, 1);
    const SinCos around = math_sincos(random_between(random, 0, TAU));
    const double radius = sqrt(1 - z * z);
    return (Vec3){radius * around.cos, radius * around.sin, z};
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const uint8_t *byte = bytes;
    for (size_t i = 0; i < size; i++)
        hash = random_next(&(Random){hash ^ byte[i]});
    return hash;
}
