/* A*, run backwards from the destination. Each star's cost to go is then summed in the same order
 * whoever asks, and ties go to the lower id, so a route's tail is a route too. */
#include "core/galaxy/stars.h"

typedef struct {
    Vec3 position_ly[STAR_COUNT];
    double to_go_ly[STAR_COUNT]; /* Infinite until a way is found. */
    int16_t next[STAR_COUNT];

    /* Stars that have been reached but not yet gone on from, each with its best case. */
    int open_count;
    int16_t open[STAR_COUNT];
    double hope_ly[STAR_COUNT];
} Search;

static int take_most_hopeful(Search *search)
{
    int best = 0;
    for (int i = 1; i < search->open_count; i++)
        if (search->hope_ly[search->open[i]] < search->hope_ly[search->open[best]])
            best = i;
    const int star = search->open[best];
    search->open[best] = search->open[--search->open_count];
    return star;
}

static void reach_neighbours(Search *search, int star, int from, double range_ly)
{
    const Vec3 here_ly = search->position_ly[star];
    for (int other = 0; other < STAR_COUNT; other++) {
        const Vec3 hop_ly = vec3_sub(search->position_ly[other], here_ly);
        if (vec3_dot(hop_ly, hop_ly) > range_ly * range_ly)
            continue;
        const double to_go_ly = search->to_go_ly[star] + vec3_length(hop_ly) + HOP_PENALTY_LY;
        const double known_ly = search->to_go_ly[other];
        if (to_go_ly > known_ly || (to_go_ly == known_ly && star > search->next[other]))
            continue;
        if (isinf(known_ly))
            search->open[search->open_count++] = (int16_t)other;
        search->to_go_ly[other] = to_go_ly;
        search->next[other] = (int16_t)star;

        /* Half the least penalty to come, so that equal ways are all seen before one is taken. */
        const double left_ly = stars_apart_ly(other, from);
        search->hope_ly[other] = to_go_ly + left_ly + left_ly / range_ly * HOP_PENALTY_LY / 2;
    }
}

bool star_route(int from, int to, double range_ly, StarRoute *route)
{
    route->count = 0;
    if (from == to)
        return true;
    if (!(range_ly > 0))
        return false;

    Search search = {0};
    for (int star = 0; star < STAR_COUNT; star++) {
        search.position_ly[star] = star_position_ly(star);
        search.to_go_ly[star] = star == to ? 0 : INFINITY;
    }
    for (int star = to; star != from; star = take_most_hopeful(&search)) {
        reach_neighbours(&search, star, from, range_ly);
        if (search.open_count == 0)
            return false;
    }

    StarRoute found = {0};
    for (int star = from; star != to; star = search.next[star]) {
        if (found.count == ROUTE_HOPS_MAX)
            return false;
        found.stars[found.count++] = search.next[star];
    }
    *route = found;
    return true;
}
