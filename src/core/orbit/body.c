#include "core/orbit/body.h"

#include <assert.h>

#include "core/math/elementary.h"

#define LIGHT_YEAR_M 9460730472580800.0

int bodies_add(Bodies *bodies, const Body *body)
{
    assert(bodies->count < BODIES_MAX && body->parent < bodies->count);

    Body *added = &bodies->at[bodies->count];
    *added = *body;
    added->mean_distance_m = body->motion.path.elements.semi_major_axis_m;
    added->eccentricity = body->motion.path.elements.eccentricity;
    added->influence_m = LIGHT_YEAR_M;
    if (body->parent != NO_BODY) {
        const double mass_ratio = body->mu_m3ps2 / bodies->at[body->parent].mu_m3ps2;
        added->influence_m = added->mean_distance_m * math_pow(mass_ratio, 0.4);
    }
    return bodies->count++;
}

double bodies_family_mu(const Bodies *bodies, int body)
{
    double mu_m3ps2 = bodies->at[body].mu_m3ps2;
    for (int i = body + 1; i < bodies->count; i++)
        if (bodies->at[i].parent == body)
            mu_m3ps2 += bodies->at[i].mu_m3ps2;
    return mu_m3ps2;
}

/* Unlike tolower, this does not depend on the locale. */
static int lower_case(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool same_name(const char *a, const char *b)
{
    for (; lower_case(*a) == lower_case(*b); a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

int bodies_find(const Bodies *bodies, const char *name)
{
    const char *wanted = same_name(name, "Moon") ? "Luna" : name;
    for (int i = 0; i < bodies->count; i++)
        if (same_name(bodies->at[i].name, wanted))
            return i;
    return NO_BODY;
}

Quat body_attitude(const Body *body, GameTime time)
{
    return spin_attitude(&body->motion.spin, time);
}
