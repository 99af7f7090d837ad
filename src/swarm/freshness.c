#include "swarm/freshness.h"

#include "core/math/elementary.h"

void freshness_sample(Freshness *freshness, const Contacts *known, Neighbour *others, int count,
                      double present_tick)
{
    if (count > FRESHNESS_NEIGHBOURS) {
        neighbours_select(others, count, FRESHNESS_NEIGHBOURS);
        count = FRESHNESS_NEIGHBOURS;
    }
    for (int i = 0; i < count; i++) {
        const Contact *contact = contacts_find(known, (int)others[i].id);
        const double age_s =
            contact ? (present_tick - (double)contact->pose.tick) / TICKS_PER_S : AGE_MAX_S;
        freshness->counts[(size_t)ceil(math_clamp(age_s, 0, AGE_MAX_S) * AGE_BINS_PER_S)]++;
        freshness->unknown += !contact;
        freshness->total++;
    }
}

double freshness_quantile_s(const Freshness *freshness, double share)
{
    size_t bin = 0;
    for (uint64_t seen = freshness->counts[0]; (double)seen < share * (double)freshness->total;)
        seen += freshness->counts[++bin];
    return (double)bin / AGE_BINS_PER_S;
}
