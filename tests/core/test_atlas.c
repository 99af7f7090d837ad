/* What the page is told of a trip, before it and on the way. */
#include "link.h"

#include "core/client/atlas.h"

static const AutopilotOrder TO_LUNA = {AUTOPILOT_GO, "Lunar Gateway", .has.target = true};

static Link *newcomer(double delay_ms)
{
    System *system = world_new(1);
    return link_new(system, world_join(system, 1), delay_ms, delay_ms / 4);
}

TEST(the_pages_quote_is_the_servers)
{
    Link *link = newcomer(0);
    static QuoteView view;
    atlas_quote(link->client, &TO_LUNA, &view);
    link_order(link, &TO_LUNA);
    const VoyageView *voyage = &link_run(link, 12)->voyage;

    assert_true(view.accepted && voyage->stage == STAGE_CHARGING);
    assert_string_equal(voyage->goal_name, "Lunar Gateway");
    assert_near(voyage->fuel_kg, view.quote.fuel_kg, 0.5);
    assert_near(voyage->left_s, view.quote.duration_s, 0.5);
    link_free(link);
}

TEST(the_page_knows_where_a_tug_would_take_the_ship)
{
    Link *link = newcomer(0);
    world_place(link->system, link->slot, OUTPOST, (Vec3){300, 0, 0}, (Vec3){0});
    world_dock(link->system, link->slot, OUTPOST);
    link_run(link, 30);
    world_undock(link->system, link->slot);
    link_run(link, 30);

    static QuoteView view;
    atlas_quote(link->client, &(AutopilotOrder){.action = AUTOPILOT_RESCUE}, &view);
    assert_string_equal(view.quote.name, "Frontier Outpost");
    link_free(link);
}

TEST(the_chart_starts_at_todays_price_and_is_lowest_at_its_window)
{
    Link *link = newcomer(0);
    static QuoteView view;
    atlas_quote(link->client, &TO_LUNA, &view);
    assert_int_equal(view.price_count, PRICE_SAMPLES);
    assert_true(view.prices[0].jump_mps == view.quote.jump_mps);
    assert_between(view.window.in_s, 0, view.prices[PRICE_SAMPLES - 1].in_s);
    for (int i = 0; i < view.price_count; i++)
        assert_between(view.prices[i].jump_mps, view.window.jump_mps - 1,
                       2 * view.window.jump_mps + 1);
    link_free(link);
}

TEST(any_system_lists_its_places_and_a_route_in_hops_that_the_drive_can_make)
{
    Link *link = newcomer(0);
    static SystemView view;
    static QuoteView quote;
    for (int id = 0; id < STAR_COUNT; id += 409) {
        atlas_system(link->client, id, &view);
        for (int i = 0; i < view.hop_count; i++)
            assert_below(
                stars_apart_ly(i ? view.route[i - 1].system_id : SOL_ID, view.route[i].system_id),
                20);
        assert_int_equal(view.hop_count ? view.route[view.hop_count - 1].system_id : SOL_ID, id);

        for (int i = 0; i < view.place_count; i += 3) {
            AutopilotOrder order = {AUTOPILOT_GO, .system_id = id,
                                    .has = {.target = true, .system_id = true}};
            memcpy(order.target, view.places[i].target, sizeof order.target);
            atlas_quote(link->client, &order, &quote);
            assert_true(quote.accepted && quote.quote.hop_count == view.hop_count);
            assert_string_equal(quote.quote.name, view.places[i].name);
            assert_near(quote.quote.jump_mps, view.places[i].jump_mps, 1e-6);
        }
    }
    link_free(link);
}

TEST(at_150_ms_the_autopilots_approach_is_drawn_smoothly)
{
    Link *link = newcomer(150);
    link_order(link, &TO_LUNA);
    while (link_run(link, 1)->voyage.stage != STAGE_APPROACHING)
        assert_below(link->now_ms, 60e3);

    /* The engines alone move the ship a centimetre off a straight line in each frame. */
    Vec3 seen_m[3] = {0};
    for (int i = 0; link_run(link, 1)->ship.docked_station == NO_STATION; i++) {
        seen_m[0] = seen_m[1];
        seen_m[1] = seen_m[2];
        seen_m[2] = link->frame.stations[LUNAR_GATEWAY].position;
        if (i >= 2)
            assert_vec3_near(vec3_sub(seen_m[2], seen_m[1]), vec3_sub(seen_m[1], seen_m[0]), 0.1);
        assert_below(link->now_ms, 180e3);
    }
    link_free(link);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pages_quote_is_the_servers),
        cmocka_unit_test(the_page_knows_where_a_tug_would_take_the_ship),
        cmocka_unit_test(the_chart_starts_at_todays_price_and_is_lowest_at_its_window),
        cmocka_unit_test(any_system_lists_its_places_and_a_route_in_hops_that_the_drive_can_make),
        cmocka_unit_test(at_150_ms_the_autopilots_approach_is_drawn_smoothly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
