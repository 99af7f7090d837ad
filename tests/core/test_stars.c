#include "check.h"

#include <ctype.h>
#include <string.h>

#include "core/base/memory.h"
#include "core/galaxy/stars.h"
#include "core/math/elementary.h"

#define RANGE_LY 20.0

static Star star_named(const char *name)
{
    const int id = star_find(name);
    assert_int_not_equal(id, NO_STAR);
    return star_by_id(id);
}

TEST(well_known_stars_have_their_published_figures)
{
    /* Radii are from interferometry, or the flux for the white dwarf. */
    static const struct {
        const char *name;
        double mass, radius, luminosity, kelvins;
    } KNOWN[] = {
        {"Rigil Kentaurus", 1.08, 1.22, 1.51, 5790},
        {"Sirius", 2.06, 1.71, 24.7, 9845},
        {"Procyon", 1.48, 2.04, 7.05, 6582},
        {"Tau Cet", 0.80, 0.79, 0.49, 5320},
        {"Epsilon Eri", 0.82, 0.74, 0.34, 5084},
        {"Lalande 21185", 0.39, 0.39, 0.022, 3547},
        {"Pollux", 1.91, 9.06, 38, 4810},
        {"Aldebaran", 1.16, 45.1, 439, 3900},
        {"van Maanen's Star", 0.68, 0.011, 0.00017, 6130},
    };

    /* One colour and one magnitude say nothing of age or metals, which matter most to the mass. */
    for (size_t i = 0; i < COUNT_OF(KNOWN); i++) {
        const Star star = star_named(KNOWN[i].name);
        assert_near(star.temperature_k / KNOWN[i].kelvins, 1, 0.1);
        assert_near(star.luminosity_suns / KNOWN[i].luminosity, 1, 0.15);
        assert_near(star.radius_suns / KNOWN[i].radius, 1, 0.15);
        assert_near(star.mass_suns / KNOWN[i].mass, 1, 0.3);
    }
}

TEST(seventeen_stars_are_white_dwarfs_and_all_are_plausible)
{
    int white_dwarfs = 0;
    for (int id = 0; id < STAR_COUNT; id++) {
        const Star star = star_by_id(id);
        const bool tiny = star.radius_suns < 0.02;
        white_dwarfs += tiny;
        assert_between(star.mass_suns, tiny ? 0.3 : 0.08, tiny ? 1.4 : 5);
        assert_between(star.radius_suns, tiny ? 0.005 : 0.1, 130);
        assert_between(star.temperature_k, 2800, 25000);
        assert_below(vec3_length(star.position_ly), 96);
    }
    assert_int_equal(white_dwarfs, 17);
}

TEST(hot_stars_are_blue_and_cool_ones_red)
{
    const uint32_t hot = star_named("Regulus").colour, cool = star_named("Barnard's Star").colour;
    assert_true((hot & 0xff) == 0xff && hot >> 16 < 0xe0);
    assert_true(cool >> 16 == 0xff && (cool & 0xff) < 0xa0);
}

TEST(stars_stand_at_their_published_ecliptic_places)
{
    const Vec3 sirius_ly = star_named("Sirius").position_ly;
    assert_near(vec3_length(sirius_ly), 8.60, 0.02);
    assert_near(atan2(sirius_ly.y, sirius_ly.x) / RAD_PER_DEG, 104.08, 0.05);
    assert_near(asin(vec3_unit(sirius_ly).z) / RAD_PER_DEG, -39.61, 0.05);
    assert_near(stars_apart_ly(star_find("Sirius"), star_find("Procyon")), 5.25, 0.05);
    assert_true(vec3_is_zero(star_position_ly(SOL_ID)));
}

TEST(every_name_is_plain_text_and_finds_its_own_star_in_any_case)
{
    for (int id = 0; id < STAR_COUNT; id++) {
        Star star = star_by_id(id);
        for (char *letter = star.name; *letter; letter++) {
            assert_true(isalnum((unsigned char)*letter) || strchr(" .'", *letter));
            *letter = (char)toupper(*letter);
        }
        assert_int_equal(star_find(star.name), id);
    }
}

TEST(a_star_is_found_by_any_of_its_names_and_by_nothing_else)
{
    const char *const sirius[] = {"4", "004", "sirius", "Alpha CMa", "gj 244a", "HIP 32349"};
    for (size_t i = 0; i < COUNT_OF(sirius); i++)
        assert_int_equal(star_find(sirius[i]), 4);
    assert_int_equal(star_find("sun"), SOL_ID);
    assert_int_equal(star_find("Alpha Cen"), 1);

    const char *const nothing[] = {"",     "2048",  "-1",   "4 ",      "99999999999999999999",
                                   "Siri", "HIP 0", "HIP ", "Sol|Sun", "Sirius B"};
    for (size_t i = 0; i < COUNT_OF(nothing); i++)
        assert_int_equal(star_find(nothing[i]), NO_STAR);
}

/* Dijkstra's, with no heuristic. */
static void costs_from(int from, double range_ly, double costs_ly[STAR_COUNT])
{
    static Vec3 places_ly[STAR_COUNT];
    bool settled[STAR_COUNT] = {0};
    for (int id = 0; id < STAR_COUNT; id++) {
        places_ly[id] = star_position_ly(id);
        costs_ly[id] = id == from ? 0 : INFINITY;
    }
    for (int star = from; star != NO_STAR;) {
        settled[star] = true;
        int next = NO_STAR;
        for (int id = 0; id < STAR_COUNT; id++) {
            if (settled[id])
                continue;
            const double hop_ly = vec3_distance(places_ly[star], places_ly[id]);
            if (hop_ly <= range_ly)
                costs_ly[id] = fmin(costs_ly[id], costs_ly[star] + hop_ly + HOP_PENALTY_LY);
            if (isfinite(costs_ly[id]) && (next == NO_STAR || costs_ly[id] < costs_ly[next]))
                next = id;
        }
        star = next;
    }
}

TEST(a_range_of_twenty_light_years_connects_every_star)
{
    double costs_ly[STAR_COUNT];
    costs_from(SOL_ID, RANGE_LY, costs_ly);
    for (int id = 0; id < STAR_COUNT; id++)
        assert_true(isfinite(costs_ly[id]));
}

TEST(routes_are_as_short_as_dijkstras_and_so_are_their_tails)
{
    const int starts[] = {SOL_ID, 700, 2047};
    for (int i = 0; i < 3; i++) {
        const double range_ly = RANGE_LY + 5 * i;
        double costs_ly[STAR_COUNT];
        costs_from(starts[i], range_ly, costs_ly);
        for (int to = 1 + i; to < STAR_COUNT; to += 41) {
            StarRoute route, tail;
            assert_true(star_route(starts[i], to, range_ly, &route));
            double cost_ly = 0;
            for (int hop = 0; hop < route.count; hop++) {
                const double hop_ly =
                    stars_apart_ly(hop ? route.stars[hop - 1] : starts[i], route.stars[hop]);
                assert_below(hop_ly, range_ly);
                cost_ly += hop_ly + HOP_PENALTY_LY;
            }
            assert_int_equal(route.stars[route.count - 1], to);
            assert_near(cost_ly, costs_ly[to], 1e-9);

            assert_true(star_route(route.stars[0], to, range_ly, &tail));
            assert_int_equal(tail.count, route.count - 1);
            assert_memory_equal(tail.stars, &route.stars[1], (size_t)tail.count * sizeof(int));
        }
    }
}

TEST(too_short_a_range_gives_no_route)
{
    StarRoute route;
    const double ranges_ly[] = {4, 0, -20, NAN};
    for (size_t i = 0; i < COUNT_OF(ranges_ly); i++)
        assert_false(star_route(SOL_ID, 1, ranges_ly[i], &route));
    assert_true(star_route(SOL_ID, 1, 4.5, &route));
    assert_int_equal(route.count, 1);
    assert_true(star_route(7, 7, 0, &route));
    assert_int_equal(route.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(well_known_stars_have_their_published_figures),
        cmocka_unit_test(seventeen_stars_are_white_dwarfs_and_all_are_plausible),
        cmocka_unit_test(hot_stars_are_blue_and_cool_ones_red),
        cmocka_unit_test(stars_stand_at_their_published_ecliptic_places),
        cmocka_unit_test(every_name_is_plain_text_and_finds_its_own_star_in_any_case),
        cmocka_unit_test(a_star_is_found_by_any_of_its_names_and_by_nothing_else),
        cmocka_unit_test(a_range_of_twenty_light_years_connects_every_star),
        cmocka_unit_test(routes_are_as_short_as_dijkstras_and_so_are_their_tails),
        cmocka_unit_test(too_short_a_range_gives_no_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
