#include "core/wire/contacts.h"

#include <stdlib.h>

static Contact *find(const Contacts *contacts, int slot)
{
    const size_t place = (size_t)slot < contacts->place_capacity ? contacts->places[slot] : 0;
    return place ? &contacts->list[place - 1] : NULL;
}

const Contact *contacts_find(const Contacts *contacts, int slot)
{
    return find(contacts, slot);
}

static void forget(Contacts *contacts, Contact *contact)
{
    if (contact && contact->present) {
        contact->present = false;
        contacts->places[contact->slot] = 0;
    }
}

static Contact *meet(Contacts *contacts, int slot, uint8_t generation)
{
    size_t place = 0;
    while (place < contacts->count && contacts->list[place].present)
        place++;
    if (place == contacts->count)
        contacts->list =
            memory_grow(contacts->list, &contacts->capacity, ++contacts->count, sizeof(Contact));
    contacts->places = memory_grow(contacts->places, &contacts->place_capacity, (size_t)slot + 1,
                                   sizeof *contacts->places);

    contacts->places[slot] = (uint16_t)(place + 1);
    contacts->list[place] = (Contact){
        .present = true, .generation = generation, .slot = slot, .serial = ++contacts->last_serial};
    return &contacts->list[place];
}

static void read_entry(Contacts *contacts, Bits *bits, const SnapshotHeader *header,
                       int64_t tick_us)
{
    EntryKind kind = ENTRY_KEY;
    int slot = 0;
    entry_start(bits, &kind, &slot);
    Contact *contact = find(contacts, slot);
    Pose pose = {.tick = header->tick};

    if (kind == ENTRY_GONE) {
        forget(contacts, contact);
        return;
    }
    if (kind == ENTRY_KEY) {
        uint8_t generation = 0;
        entry_key(bits, &pose, &generation);
        if (!contact || contact->generation != generation) {
            forget(contacts, contact);
            contact = meet(contacts, slot, generation);
        }
    } else if (!contact) {
        bits->failed = true;
        return;
    } else if (kind == ENTRY_NAME) {
        entry_name(bits, &contact->identity);
        return;
    } else {
        const Pose *base = kind == ENTRY_STEP ? &contact->pose : &contact->turn_pose;
        entry_delta(bits, kind, base, &pose, tick_us);
    }

    contact->pose = pose;
    if (slot % PHASES == header->phase)
        contact->turn_pose = pose_coarsen(&pose);
}

bool contacts_read(Contacts *contacts, const uint8_t *bytes, size_t size, int64_t tick_us,
                   SnapshotHeader *header)
{
    Bits bits = bits_reader(bytes, size);
    *header = (SnapshotHeader){0};
    snapshot_header(&bits, header);

    for (size_t i = 0; i < contacts->count; i++)
        if (header->tick - contacts->list[i].pose.tick > FORGET_TICKS)
            forget(contacts, &contacts->list[i]);

    while (!bits.failed && bits.used < size) {
        read_entry(contacts, &bits, header, tick_us);
        bits_align(&bits);
    }
    return !bits.failed;
}

void contacts_clear(Contacts *contacts)
{
    for (size_t i = 0; i < contacts->count; i++)
        forget(contacts, &contacts->list[i]);
}

void contacts_free(Contacts *contacts)
{
    free(contacts->list);
    free(contacts->places);
    *contacts = (Contacts){0};
}
