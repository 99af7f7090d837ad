#include "core/wire/bits.h"

#include <assert.h>

/* Widths up to 30 are sent as they are. The last code stands for the widest. */
enum { WIDTH_BITS = 5, WIDTH_ESCAPE = 31, WIDEST = 63 };

uint64_t bits_move(Bits *bits, uint64_t value, unsigned width)
{
    assert(width <= 56);
    const uint64_t mask = ((uint64_t)1 << width) - 1;

    if (bits_reading(bits)) {
        for (; bits->held_count < width; bits->held_count += 8) {
            if (bits->used == bits->size)
                bits->failed = true;
            else
                bits->held |= (uint64_t)bits->source[bits->used++] << bits->held_count;
        }
        value = bits->held;
        bits->held >>= width;
        bits->held_count -= width;
        return value & mask;
    }

    bits->held |= (value & mask) << bits->held_count;
    for (bits->held_count += width; bits->held_count >= 8; bits->held_count -= 8) {
        if (bits->used == bits->size)
            bits->failed = true;
        else
            bits->sink[bits->used++] = (uint8_t)bits->held;
        bits->held >>= 8;
    }
    return value & mask;
}

static uint64_t zigzag(int64_t value)
{
    return (uint64_t)value << 1 ^ (value < 0 ? UINT64_MAX : 0);
}

void bits_integers(Bits *bits, int64_t *values, int count)
{
    uint64_t all = 0;
    for (int i = 0; i < count && !bits_reading(bits); i++)
        all |= zigzag(values[i]);
    const unsigned needed = all ? 64 - (unsigned)__builtin_clzll(all) : 0;
    const unsigned code =
        (unsigned)bits_move(bits, needed < WIDTH_ESCAPE ? needed : WIDTH_ESCAPE, WIDTH_BITS);

    for (int i = 0; i < count; i++) {
        const uint64_t given = bits_reading(bits) ? 0 : zigzag(values[i]);
        uint64_t moved = bits_move(bits, given, code);
        if (code == WIDTH_ESCAPE)
            moved |= bits_move(bits, given >> code, WIDEST - code) << code;
        values[i] = (int64_t)(moved >> 1 ^ (moved & 1 ? UINT64_MAX : 0));
    }
}

void bits_bytes(Bits *bits, void *bytes, size_t size)
{
    for (uint8_t *byte = bytes; size > 0; byte++, size--)
        *byte = (uint8_t)bits_move(bits, *byte, 8);
}

void bits_align(Bits *bits)
{
    bits_move(bits, 0, bits_reading(bits) ? bits->held_count : (8 - bits->held_count) % 8);
}
