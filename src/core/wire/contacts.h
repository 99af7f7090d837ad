/* contacts.h: the reading end of the snapshots, which keeps the ships that it has been told of. */
#pragma once
#include "core/wire/snapshot.h"

typedef struct {
    bool present;
    uint8_t generation;
    int slot;
    uint32_t serial;   /* Differs for each ship that has had this place in the list. */
    Pose pose;         /* The latest. */
    Pose turn_pose;    /* Coarse, from its last turn. */
    Identity identity; /* Zero until it is introduced. */
} Contact;

/* Starts zeroed. A contact keeps its place in the list for as long as it is present. */
typedef struct {
    Contact *list;
    size_t count, capacity;
    uint16_t *places; /* By slot: its place in the list plus one, or 0. */
    size_t place_capacity;
    uint32_t last_serial;
} Contacts;

/* Reads one snapshot. After a failure the stream is broken, and the client must reconnect. */
bool contacts_read(Contacts *contacts, const uint8_t *bytes, size_t size, int64_t tick_us,
                   SnapshotHeader *header);

/* NULL if that slot's ship is not known. */
const Contact *contacts_find(const Contacts *contacts, int slot);

/* Forgets everyone, as a `space` message asks. */
void contacts_clear(Contacts *contacts);

void contacts_free(Contacts *contacts);
