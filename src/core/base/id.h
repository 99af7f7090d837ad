/* id.h: the UUIDs that name commanders, ships and stations. All zeros means none. */
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint8_t bytes[16];
} Id;

enum { ID_TEXT_SIZE = 37 };

static inline bool id_equal(Id a, Id b)
{
    return memcmp(a.bytes, b.bytes, sizeof a.bytes) == 0;
}

static inline bool id_is_none(Id id)
{
    return id_equal(id, (Id){0});
}

/* Marks sixteen random bytes as a version 4 UUID. */
Id id_from_random(Id random);

/* None is written, and read, as the empty string. */
void id_format(Id id, char text[ID_TEXT_SIZE]);
bool id_parse(const char *text, Id *id);
