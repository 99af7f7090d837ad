#include "link.h"

#define FRAME_S (FRAME_MS / 1000)

/* The main engine and every thruster together, on a full ship. */
#define FULL_EFFORT_MPS2 (sqrt(720e3 * 720e3 + 2 * 120e3 * 120e3) / 20e3)

enum { PILOT = 0, OTHER = 1, SECOND = 60 };

/* The worst second difference of a drawn position: what the eye sees as a jolt. */
typedef struct {
    int count;
    Vec3 last_m, last_move_m;
    double worst_m;
} Jolts;

static void watch(Jolts *jolts, Vec3 position_m)
{
    const Vec3 move_m = vec3_sub(position_m, jolts->last_m);
    if (jolts->count++ >= 2)
        jolts->worst_m = fmax(jolts->worst_m, vec3_distance(move_m, jolts->last_move_m));
    assert_true(isfinite(vec3_length(move_m)));
    jolts->last_m = position_m;
    jolts->last_move_m = move_m;
}

static System *pilot_at(Vec3 offset_m, Vec3 velocity_mps)
{
    System *system = world_new(1);
    world_place(system, world_join(system, 1), GATEWAY, offset_m, velocity_mps);
    return system;
}

/* A client learns a long round trip from the answers to its first few inputs. */
static void settle(Link *link)
{
    for (int i = 0; i < 16; i++) {
        link_control(link, (Controls){0});
        link_run(link, SECOND / 2);
    }
}

TEST(a_ship_at_a_station_100_au_out_is_steady_within_a_millimetre)
{
    System *system = world_new(1);
    const int station = world_add_station(system, orbit_order("Sun", 100 * AU_M));
    const Vec3 aside_m = {30, 200, 0};
    world_place(system, world_join(system, 1), station, (Vec3){300, 0, 0}, (Vec3){0});
    world_place(system, world_join(system, 2), station, aside_m, (Vec3){0});
    Link *link = link_new(system, PILOT, 150, 40);
    for (int i = 0; i < SECOND; i++)
        assert_vec3_near(link_run(link, 1)->stations[station].position, ((Vec3){-300, 0, 0}), 1e-3);

    link_service(link, SERVICE_DOCK, station);
    link_run(link, SECOND);
    for (int i = 0; i < 600; i++) {
        const Frame *frame = link_run(link, 1);
        assert_int_equal(frame->ship.docked_station, station);
        assert_near(frame->bodies[0].distance_m, 100 * AU_M, 1e9);
        assert_vec3_near(frame->stations[station].position, (Vec3){0}, 1e-3);
        assert_vec3_near(frame->ships[0].position, aside_m, 1e-3);
    }
    link_free(link);
}

/* Watches the station, and a ship flying alongside, while both cross the edge of its frame. */
static void check_crossing(double from_m, double speed_mps)
{
    const Vec3 velocity_mps = {speed_mps, 0, 0};
    System *system = pilot_at((Vec3){from_m, 0, 0}, velocity_mps);
    world_place(system, world_join(system, 2), GATEWAY, (Vec3){from_m + 70, 0, 0}, velocity_mps);
    for (int slot = PILOT; slot <= OTHER && speed_mps < 0; slot++)
        world_put(system, slot,
                  (Place){index_of("Earth"), ship_from(system, slot, index_of("Earth"))});
    Link *link = link_new(system, PILOT, 150, 40);
    const Anchor first = link_run(link, 2 * SECOND)->own_place.anchor;

    Jolts station = {0}, velocity = {0}, other = {0};
    for (int i = 0; i < 10 * SECOND; i++) {
        const Frame *frame = link_run(link, 1);
        /* Less the steady drift, so that the pace of the client's clock does not count. */
        watch(&station, vec3_add_scaled(frame->stations[GATEWAY].position, velocity_mps,
                                        time_seconds(frame->time - EPOCH)));
        watch(&velocity, frame->stations[GATEWAY].velocity);
        watch(&other, frame->ships[0].position);
    }
    assert_int_not_equal(link->frame.own_place.anchor, first);
    assert_below(station.worst_m, 1e-3);
    assert_below(velocity.worst_m, 1e-3);
    assert_below(other.worst_m, 1.0 / 64); /* The unit in which its position travels. */
    link_free(link);
}

TEST(nothing_jumps_as_the_ship_drifts_across_the_edge_of_a_stations_frame)
{
    check_crossing(109.7e3, 50);
    check_crossing(100.3e3, -50);
}

TEST(the_pilots_own_ship_answers_at_once_and_flies_smoothly)
{
    Link *link = link_new(pilot_at((Vec3){3000, 0, 0}, (Vec3){0}), PILOT, 150, 40);
    settle(link);
    link_control(link, (Controls){.thrust_level = 1});
    assert_true(link_run(link, 4)->ship.plumes.main == 1);

    Random random = {1};
    Jolts place = {0}, nose = {0};
    for (int i = 0; i < 30 * SECOND; i++) {
        if (random_below(&random, 15) == 0)
            link_control(link, any_controls(&random));
        const Frame *frame = link_run(link, 1);
        watch(&place, frame->stations[GATEWAY].position);
        watch(&nose, quat_rotate(frame->ship.attitude, (Vec3){1, 0, 0}));
    }
    /* No more than twice what its engines alone could do in a frame. */
    assert_below(place.worst_m, 2 * FULL_EFFORT_MPS2 * FRAME_S * FRAME_S);
    assert_below(nose.worst_m, 2 * 3 * sqrt(3) * TICK_S * FRAME_S);
    link_free(link);
}

TEST(another_ship_flies_smoothly_and_is_drawn_where_it_lately_was)
{
    System *system = pilot_at((Vec3){3000, 0, 0}, (Vec3){0});
    world_join(system, 2);
    Link *link = link_new(system, PILOT, 150, 40);
    link_run(link, 5 * SECOND);

    Random random = {2};
    Jolts place = {0};
    Vec3 truth_m[SECOND / 2];
    for (size_t i = 0; i < 30 * SECOND; i++) {
        if (random_below(&random, 15) == 0)
            world_control(system, OTHER, any_controls(&random));
        const ShipView *seen = &link_run(link, 1)->ships[0];
        watch(&place, seen->position);

        const Place own = system->ships[PILOT].place;
        const State truth = state_sub(system->ships[OTHER].place.state, own.state);
        truth_m[i % COUNT_OF(truth_m)] = truth.position_m;
        double nearest_m = INFINITY;
        for (size_t past = 0; past < COUNT_OF(truth_m) && past <= i; past++)
            nearest_m = fmin(nearest_m, vec3_distance(seen->position, truth_m[past]));
        if (i >= COUNT_OF(truth_m))
            assert_below(nearest_m, 0.05 + (vec3_length(seen->velocity) + 2) * TICK_S / 2);
    }
    assert_string_equal(link->frame.ships[0].identity.callsign, "Pilot 2");
    assert_below(place.worst_m, 2 * FULL_EFFORT_MPS2 * FRAME_S * FRAME_S + 1.0 / 64);
    link_free(link);
}

TEST(a_distant_ship_that_is_sent_once_a_second_does_not_jump)
{
    System *system = pilot_at((Vec3){1500, 0, 0}, (Vec3){0});
    for (int i = 0; i < 40; i++)
        world_join(system, i + 2);
    world_place(system, OTHER, GATEWAY, (Vec3){-20e3, 0, 0}, (Vec3){0});
    Link *link = link_new(system, PILOT, 150, 40);
    const ShipView *seen = link_run(link, 5 * SECOND)->ships;
    while (!id_equal(seen->identity.ship_id, numbered_id(2)))
        assert_true(++seen < link->frame.ships + link->frame.ship_count);

    Random random = {4};
    Jolts place = {0};
    for (int i = 0; i < 20 * SECOND; i++) {
        if (random_below(&random, 15) == 0)
            world_control(system, OTHER, any_controls(&random));
        link_run(link, 1);
        watch(&place, seen->position);
    }
    /* A second of unseen thrust leaves 18 m to make up. No jolt may be a fiftieth of that. */
    assert_below(place.worst_m, FULL_EFFORT_MPS2 / 2 / 50);
    link_free(link);
}

TEST(a_parked_ship_does_not_lurch_when_the_pilot_opens_the_throttle)
{
    System *system = pilot_at((Vec3){3000, 0, 0}, (Vec3){0});
    world_join(system, 2);
    Link *link = link_new(system, PILOT, 150, 40);
    settle(link);

    Random random = {3};
    Jolts place = {0};
    for (int i = 0; i < 20 * SECOND; i++) {
        if (random_below(&random, 15) == 0)
            link_control(link, any_controls(&random));
        watch(&place, link_run(link, 1)->ships[0].position);
    }
    assert_below(place.worst_m, 3 * FULL_EFFORT_MPS2 * FRAME_S * FRAME_S);
    link_free(link);
}

TEST(a_fast_flight_past_a_station_is_smooth_although_snapshots_jitter)
{
    Link *link = link_new(pilot_at((Vec3){-5000, 200, 0}, (Vec3){300, 0, 0}), PILOT, 150, 40);
    link_run(link, 8 * SECOND);
    Jolts place = {0};
    for (int i = 0; i < 20 * SECOND; i++)
        watch(&place, link_run(link, 1)->stations[GATEWAY].position);
    /* The pace of the picture changes by under half a per cent from one frame to the next. */
    assert_below(place.worst_m, 0.005 * 300 * FRAME_S);
    link_free(link);
}

/* After a disturbance and three seconds' grace, every frame must move on by about a frame. */
static void check_steady_pace(Link *link)
{
    GameTime last = link_run(link, 3 * SECOND)->time;
    for (int i = 0; i < 2 * SECOND; i++) {
        const GameTime time = link_run(link, 1)->time;
        assert_near(time_seconds(time - last), FRAME_S, 0.05 * FRAME_S);
        last = time;
    }
    assert_between(time_seconds(last - link->system->clock.time), -0.2, 0.5);
}

TEST(the_picture_runs_steadily_again_after_the_server_stalls)
{
    Link *link = link_new(pilot_at((Vec3){3000, 0, 0}, (Vec3){0}), PILOT, 20, 5);
    link->next_tick_ms += 5000;
    link_run(link, 5 * SECOND);
    check_steady_pace(link);
    link_free(link);
}

TEST(the_picture_runs_steadily_although_the_first_snapshots_were_held_up)
{
    Link *link = link_new(pilot_at((Vec3){3000, 0, 0}, (Vec3){0}), PILOT, 250, 0);
    sync_guess_round_trip(&link->client->sync, 0);
    sync_hear_snapshot(&link->client->sync, link->client->latest.tick, link->now_ms);
    link->delay_ms = 0;
    check_steady_pace(link);
    link_free(link);
}

/* Asks to dock at a frame of an approach. Returns whether the indicator was green. */
static bool check_indicator(Vec3 offset_m, Vec3 velocity_mps, Controls controls, int frames)
{
    System *system = pilot_at((Vec3){3000, 0, 0}, (Vec3){0});
    Link *link = link_new(system, PILOT, 150, 40);
    settle(link);
    world_place(system, PILOT, GATEWAY, offset_m, velocity_mps);
    link_control(link, controls);

    const DockVerdict shown = link_run(link, frames)->stations[GATEWAY].approach.verdict;
    link_service(link, SERVICE_DOCK, GATEWAY);
    link_run(link, SECOND / 2);
    const char *codes[] = {[DOCK_READY] = "", [DOCK_TOO_FAR] = "E032", [DOCK_TOO_FAST] = "E033"};
    assert_string_equal(world_words(system, PILOT), codes[shown]);
    assert_int_equal(system->ships[PILOT].docked, shown == DOCK_READY);
    link_free(link);
    return shown == DOCK_READY;
}

TEST(the_indicator_is_green_exactly_when_the_server_accepts)
{
    /* Frame by frame as the ship crosses each limit, which it does after about 40. */
    int near = 0, slow = 0;
    for (int frames = 30; frames < 54; frames += 2) {
        near += check_indicator((Vec3){503.7, 0, 0}, (Vec3){-4, 0, 0}, (Controls){0}, frames);
        slow += check_indicator((Vec3){300, 0, 0}, (Vec3){-9, 0, 0},
                                (Controls){.translation_input = {1, 0, 0}}, frames);
    }
    assert_between(near, 1, 11);
    assert_between(slow, 1, 11);
}

TEST(the_instruments_agree_with_the_orbit_and_the_target)
{
    Link *link = link_new(pilot_at((Vec3){0, 0, 2000}, (Vec3){0, 0, -3}), PILOT, 0, 0);
    const Frame *frame = link_run(link, 1);
    assert_near(frame->orbit.altitude_m, 5500e3, 10);
    assert_near(frame->orbit.shape.period_s, orbit_period(EARTH_MU, 11871e3), 0.1);
    assert_false(frame->orbit.impact);
    assert_string_equal(frame->target.name, "Gateway Station");
    assert_near(frame->target.range_m, 2000, 1);
    assert_near(frame->target.closing_mps, 3, 1e-3);
    assert_int_equal(frame->nearest_station, GATEWAY);

    Vec3 points_m[PATH_POINTS];
    world_place(link->system, world_join(link->system, 9), GATEWAY, (Vec3){0, 0, 100}, (Vec3){0});
    frame = link_run(link, SECOND);
    assert_int_equal(frame_ship_path(link->client, frame, frame->ship_count - 1, points_m),
                     index_of("Earth"));
    for (int i = 0; i < PATH_POINTS; i++)
        assert_near(vec3_length(points_m[i]), 11871e3, 100);
    link_free(link);
}

TEST(a_client_follows_the_hosts_changes_to_stations_and_time)
{
    System *system = pilot_at((Vec3){300, 0, 0}, (Vec3){0});
    Link *link = link_new(system, PILOT, 150, 40);
    link_service(link, SERVICE_DOCK, GATEWAY);
    assert_int_equal(link_run(link, SECOND)->ship.docked_station, GATEWAY);

    host_remove_station(system, GATEWAY);
    Clock clock = system->clock;
    clock.time += 3 * DAY_US;
    clock.tick_us = central_tick_length(100);
    system_set_clock(system, &clock);
    const Frame *frame = link_run(link, SECOND);
    assert_int_equal(frame->station_count, 2 + system->space.port_count);
    assert_int_equal(frame->ship.docked_station, NO_STATION);
    assert_true(frame->time_scale == 100);
    assert_near(frame->orbit.altitude_m, 5500e3, 200);

    const Place lunar = {.anchor = anchor_of_station(0)};
    const State here = space_state(&link->client->around.space, lunar, 0, system->clock.time);
    const State there = station_from(system, 0, 0);
    assert_same_bits(here, there);
    link_free(link);
}

TEST(the_title_screen_needs_no_server)
{
    static Frame frame;
    Client *client = client_new();
    assert_false(frame_build(client, 0, &frame));
    for (int second = 0; second < 20; second++) {
        client_preview(client, EPOCH + (GameTime)second * US_PER_S, second * 1000.0);
        assert_true(frame_build(client, second * 1000.0, &frame));
        assert_near(frame.target.range_m, 1000, 1);
        assert_near(time_seconds(frame.time - EPOCH), second, 0.1);
    }
    client_free(client);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ship_at_a_station_100_au_out_is_steady_within_a_millimetre),
        cmocka_unit_test(nothing_jumps_as_the_ship_drifts_across_the_edge_of_a_stations_frame),
        cmocka_unit_test(the_pilots_own_ship_answers_at_once_and_flies_smoothly),
        cmocka_unit_test(another_ship_flies_smoothly_and_is_drawn_where_it_lately_was),
        cmocka_unit_test(a_distant_ship_that_is_sent_once_a_second_does_not_jump),
        cmocka_unit_test(a_parked_ship_does_not_lurch_when_the_pilot_opens_the_throttle),
        cmocka_unit_test(a_fast_flight_past_a_station_is_smooth_although_snapshots_jitter),
        cmocka_unit_test(the_picture_runs_steadily_again_after_the_server_stalls),
        cmocka_unit_test(the_picture_runs_steadily_although_the_first_snapshots_were_held_up),
        cmocka_unit_test(the_indicator_is_green_exactly_when_the_server_accepts),
        cmocka_unit_test(the_instruments_agree_with_the_orbit_and_the_target),
        cmocka_unit_test(a_client_follows_the_hosts_changes_to_stations_and_time),
        cmocka_unit_test(the_title_screen_needs_no_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
