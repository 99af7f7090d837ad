/* Names are joined from parts that can be said in any order, and that spell nothing rude. */
#include <stdio.h>

#include "core/galaxy/making.h"

/* Heads and middles end in a consonant, and middles and tails start with a vowel. */
static const char HEADS[][6] = {
    "Ald",  "Amb", "Arv",  "Ast",  "Az",  "Bel",  "Bren", "Cal",  "Cer", "Corv", "Dar",  "Del",
    "Dorn", "Eld", "Emb",  "Esk",  "Fal", "Fen",  "Gal",  "Gred", "Hal", "Hesp", "Ilv",  "Isk",
    "Jor",  "Kel", "Kest", "Lor",  "Lum", "Lys",  "Mar",  "Mer",  "Myr", "Nyr",  "Norv", "Olm",
    "Orr",  "Osk", "Pell", "Quil", "Rav", "Rhod", "Sel",  "Sorr", "Syl", "Tal",  "Tess", "Thal",
    "Torv", "Ulm", "Umb",  "Vael", "Ver", "Vesp", "Wend", "Wyr",  "Yar", "Yst",  "Zend", "Zor",
};
static const char MIDDLES[][3] = {"ad", "al", "am", "ar", "el", "er", "ev", "id",
                                  "il", "ir", "iv", "ol", "om", "ov", "un"};
static const char TAILS[][5] = {"a",  "ae",  "ai",  "an",  "ane", "ara", "ath", "ea",  "ek",
                                "en", "eon", "esh", "eth", "ia",  "iel", "ine", "ion", "ida",
                                "ys", "ix",  "o",   "oa",  "on",  "os",  "une", "yn"};

static const char PORT_NOUNS[DESIGN_COUNT][6][12] = {
    [DESIGN_OUTPOST] = {"Outpost", "Relay", "Watch", "Halt", "Depot", "Picket"},
    [DESIGN_WHEEL] = {"Wheel", "Ring", "Harbour", "Haven", "Circle", "Commons"},
    [DESIGN_FOUNDRY] = {"Foundry", "Works", "Forge", "Yards", "Crucible", "Mill"},
    [DESIGN_SPIRE] = {"Spire", "Needle", "Beacon", "Tower", "Lantern", "Mast"},
};

static bool is_taken(const StarSystem *system, const char *name)
{
    for (int i = 0; i < system->port_count; i++)
        if (strcmp(system->ports[i].name, name) == 0)
            return true;
    return bodies_find(&system->bodies, name) != NO_BODY;
}

/* No two bodies of a system start alike, so that a few letters tell them apart. */
static bool head_is_taken(const Bodies *bodies, const char *head)
{
    for (int i = 0; i < bodies->count; i++)
        if (strncmp(bodies->at[i].name, head, strlen(head)) == 0)
            return true;
    return false;
}

void name_body(const StarSystem *system, Body *body, Random *random)
{
    _Static_assert(COUNT_OF(HEADS) > BODIES_MAX, "Some head must always be free.");
    const char *head = PICK(random, HEADS);
    while (head_is_taken(&system->bodies, head))
        head = PICK(random, HEADS);

    const char *middle = chance(random, body->parent == 0 ? 0.6 : 0.2) ? PICK(random, MIDDLES) : "";
    const char *tail = PICK(random, TAILS);
    const size_t length = strlen(head);
    const bool stutters = *middle && (middle[1] == head[length - 1] || middle[1] == tail[1]);
    snprintf(body->name, sizeof body->name, "%s%s%s", head, stutters ? "" : middle, tail);
}

void name_port(const StarSystem *system, Port *port, Random *random)
{
    const char *body = system->bodies.at[port->parent].name;
    do
        snprintf(port->name, sizeof port->name, "%s %s", body,
                 PICK(random, PORT_NOUNS[port->design]));
    while (is_taken(system, port->name));
}
