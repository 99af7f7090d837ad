#include "core/galaxy/stars.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "core/base/text.h"
#include "core/galaxy/stellar.h"

Vec3 star_position_ly(int id)
{
    assert(id >= 0 && id < STAR_COUNT);
    const int16_t *steps = CATALOGUE[id].position_steps;
    return vec3_scale((Vec3){steps[0], steps[1], steps[2]}, 1.0 / CATALOGUE_STEPS_PER_LY);
}

double stars_apart_ly(int a, int b)
{
    return vec3_distance(star_position_ly(a), star_position_ly(b));
}

/* Copies the first of a list of names, and returns the rest. */
static const char *take_name(const char *names, char name[BODY_NAME_SIZE])
{
    const size_t length = strcspn(names, "|");
    text_copy(name, length < BODY_NAME_SIZE ? length + 1 : BODY_NAME_SIZE, names);
    return names + length + (names[length] == '|');
}

Star star_by_id(int id)
{
    Star star = {.position_ly = star_position_ly(id),
                 .mass_suns = 1,
                 .radius_suns = 1,
                 .luminosity_suns = 1,
                 .temperature_k = SUN_TEMPERATURE_K};
    const CatalogueEntry *entry = &CATALOGUE[id];
    const char *names = &CATALOGUE_TEXT[entry->names];
    if (*names)
        take_name(names, star.name);
    else
        snprintf(star.name, sizeof star.name, "HIP %d", (int)entry->hipparcos);
    TEXT_COPY(star.spectrum, &CATALOGUE_TEXT[entry->spectrum]);

    if (id != SOL_ID)
        stellar_figures(entry, &star);
    star.colour = stellar_colour(star.temperature_k);
    return star;
}

static bool is_among(const char *name, const char *names)
{
    while (*names) {
        char one[BODY_NAME_SIZE];
        names = take_name(names, one);
        if (text_same_name(name, one))
            return true;
    }
    return false;
}

/* -1 unless it is all digits, and few enough to fit. */
static int whole_number(const char *text)
{
    const size_t length = strspn(text, "0123456789");
    if (length == 0 || length > 9 || text[length] != '\0')
        return -1;
    int number = 0;
    for (; *text; text++)
        number = 10 * number + (*text - '0');
    return number;
}

int star_find(const char *name)
{
    const int number = whole_number(name);
    if (number >= 0)
        return number < STAR_COUNT ? number : NO_STAR;

    char start[sizeof "HIP "];
    TEXT_COPY(start, name);
    const int hipparcos = text_same_name(start, "HIP ") ? whole_number(name + strlen(start)) : -1;
    for (int id = 0; id < STAR_COUNT; id++)
        if ((id != SOL_ID && CATALOGUE[id].hipparcos == hipparcos) ||
            is_among(name, &CATALOGUE_TEXT[CATALOGUE[id].names]))
            return id;
    return NO_STAR;
}
