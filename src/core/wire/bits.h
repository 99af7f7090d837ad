/* bits.h: bit packing in which one routine both reads and writes, so that each layout is spelled
 * once. Bits go low first. Failure sticks: check it once for each message. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *source; /* Set when reading. */
    uint8_t *sink;         /* Set when writing. */
    size_t size, used;     /* In bytes. */
    uint64_t held;         /* Bits on their way in or out. */
    unsigned held_count;
    bool failed;
} Bits;

static inline Bits bits_reader(const uint8_t *bytes, size_t size)
{
    return (Bits){.source = bytes, .size = size};
}

static inline Bits bits_writer(uint8_t *bytes, size_t size)
{
    return (Bits){.sink = bytes, .size = size};
}

static inline bool bits_reading(const Bits *bits)
{
    return bits->sink == NULL;
}

/* Writes the low `width` bits of a value and returns them, or reads as many. At most 56. */
uint64_t bits_move(Bits *bits, uint64_t value, unsigned width);

static inline bool bits_flag(Bits *bits, bool value)
{
    return bits_move(bits, value, 1);
}

/* Moves signed values in as many bits each as the largest needs. Their size must be below 2^62. */
void bits_integers(Bits *bits, int64_t *values, int count);

void bits_bytes(Bits *bits, void *bytes, size_t size);

/* Moves on to the next whole byte. */
void bits_align(Bits *bits);
