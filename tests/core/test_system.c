#include "world.h"

#include "core/base/text.h"
#include "core/game/checkpoint.h"

static void dock(System *system, int slot, int station)
{
    world_place(system, slot, station, (Vec3){200, 0, 0}, (Vec3){0});
    world_dock(system, slot, station);
    system_step(system);
    assert_true(system->ships[slot].docked);
}

TEST(past_the_cap_a_pilot_flies_alone_and_is_tried_again_every_30_seconds)
{
    System *system = world_new(2);
    system->settings.max_flying = 1;
    const int first = world_join(system, 1), late = world_join(system, 2);
    assert_string_equal(world_words(system, late), "system_full");
    system_publish(system);
    assert_true(crowd_has(&system->crowd, first) && !crowd_has(&system->crowd, late));

    world_control(system, late, (Controls){.translation_input = {0, 0, 0.1}});
    world_run(system, 31 * TICKS_PER_S);
    assert_true(system->seats[late].alone && system->ships[late].fuel_kg < 8000);

    system_release(system, first);
    world_run(system, 29 * TICKS_PER_S);
    assert_true(system->seats[late].alone);
    system_step(system);
    assert_string_equal(world_words(system, late), "system_joined");
    assert_int_equal(system->flying_count, 1);
    system_free(system);
}

TEST(docked_ships_do_not_count_towards_the_cap)
{
    System *system = world_new(1);
    system->settings.max_flying = 1;
    const int first = world_join(system, 1);
    dock(system, first, GATEWAY);
    assert_string_equal(world_words(system, world_join(system, 2)), "");
    world_undock(system, first);
    system_step(system);
    assert_string_equal(world_words(system, first), "system_full");
    system_free(system);
}

TEST(the_counts_stay_true_whatever_happens)
{
    System *system = world_new(1);
    system->settings.max_flying = 5;
    Random random = {1};
    for (int i = 0; i < 3000; i++) {
        const int slot = (int)random_below(&random, 12);
        const uint32_t what = random_below(&random, 7);
        if (slot >= system->slot_end || !system->seats[slot].taken) {
            world_join(system, i + 1);
        } else if (what == 0) {
            system_release(system, slot);
        } else if (what == 1) {
            dock(system, slot, system->space.station_count - 1);
        } else if (what == 2 && !system->ships[slot].docked) {
            world_put(system, slot, (Place){index_of("Luna"), {.position_m = {1e6, 0, 0}}});
        } else if (what == 3 && i % 5 == 0) {
            host_remove_station(system, (int)random_below(&random, DEFAULT_STATION_COUNT));
            world_add_station(system, DEFAULT_STATIONS[i % 3]);
        } else if (what == 4) {
            world_skip(system, 100);
        } else {
            world_undock(system, slot);
        }
        system_step(system);
        system->event_count = 0;

        int pilots = 0, flying = 0;
        for (int other = 0; other < system->slot_end; other++) {
            const Seat *seat = &system->seats[other];
            pilots += seat->taken;
            flying += seat->taken && !seat->alone && !system->ships[other].docked;
        }
        assert_int_equal(system->pilot_count, pilots);
        assert_int_equal(system->flying_count, flying);
        assert_below(flying, 5);
    }
    system_free(system);
}

TEST(reports_apply_once_in_order_and_only_under_the_latest_lease)
{
    System *system = world_new(1);
    Commander commander = central_new_commander(numbered_id(1), numbered_id(2), "Ada");
    const Ticket ticket = central_issue_ticket(&commander, NULL);
    const int slot = system_admit(system, &ticket);
    const ShipRecord early = system_report(system, slot);
    dock(system, slot, LUNAR_GATEWAY);
    const ShipRecord later = system_report(system, slot);

    assert_true(central_accept_report(&commander, &later));
    assert_false(central_accept_report(&commander, &later));
    assert_false(central_accept_report(&commander, &early));
    assert_true(commander.ship.parked.docked);

    Commander stranger = central_new_commander(numbered_id(3), numbered_id(4), "Bo");
    assert_false(central_accept_report(&stranger, &later));

    const Ticket next = central_issue_ticket(&commander, NULL);
    const ShipRecord voided = system_release(system, slot);
    assert_false(central_accept_report(&commander, &voided));
    const ShipRecord fresh = system_report(system, system_admit(system, &next));
    assert_true(central_accept_report(&commander, &fresh) && commander.ship.parked.docked);
    system_free(system);
}

TEST(a_pilot_whose_station_was_removed_meanwhile_returns_in_its_orbit)
{
    System *system = world_new(1);
    dock(system, world_join(system, 1), LUNAR_GATEWAY);
    Commander commander = {.ship = system_release(system, 0)};
    world_skip(system, DAY_S);
    const StationEnd end = host_station_end(system, LUNAR_GATEWAY);
    host_remove_station(system, LUNAR_GATEWAY);
    world_skip(system, DAY_S);

    const Ticket ticket = central_issue_ticket(&commander, &end);
    const int slot = system_admit(system, &ticket);
    assert_false(system->ships[slot].docked);
    assert_near(vec3_length(ship_from(system, slot, index_of("Luna")).position_m), 2737.4e3, 2e3);
    system_free(system);
}

static void readmit(void *system, const ShipRecord *report)
{
    system_admit(system, &(Ticket){.ship = *report});
}

TEST(a_checkpoint_brings_back_every_ship_and_station)
{
    System *system = world_new(1), *restored = world_new(1);
    for (int i = 0; i < 3; i++)
        world_join(system, i + 1);
    world_skip(system, DAY_S);
    dock(system, 0, OUTPOST);
    world_control(system, 1, (Controls){.thrust_level = 1, .rotation_input = {0.1, 0.2, 0.3}});
    world_run(system, 100);
    Buffer blob = {0};
    checkpoint_write(system, &blob);

    Problem problem;
    system_set_clock(restored, &system->clock);
    assert_true(
        checkpoint_read(restored, (Bytes){blob.bytes, blob.size}, readmit, restored, &problem));
    assert_int_equal(restored->pilot_count, 3);
    for (int i = 0; i < 3; i++) {
        const State station = station_from(restored, i, 0), original = station_from(system, i, 0);
        assert_same_bits(station, original);
        const Ship *got = &restored->ships[i], *ship = &system->ships[i];
        assert_true(got->place.anchor == ship->place.anchor && got->docked == ship->docked &&
                    got->fuel_kg == ship->fuel_kg);
        assert_same_bits(got->attitude, ship->attitude);
        assert_vec3_near(got->place.state.position_m, ship->place.state.position_m, 1e-8);
        assert_vec3_near(got->place.state.velocity_mps, ship->place.state.velocity_mps, 1e-11);
    }
    assert_true(restored->space.stations[GATEWAY].record.checkpoint_time > EPOCH + DAY_US / 2);

    for (size_t size = 0; size < blob.size; size += 7)
        assert_false(
            checkpoint_read(restored, (Bytes){blob.bytes, size}, readmit, restored, &problem));
    buffer_free(&blob);
    system_free(system);
    system_free(restored);
}

TEST(the_clock_runs_on_while_the_server_is_off_but_never_backwards)
{
    const WorldRecord world = central_new_world(EPOCH, 10, 5000 * (int64_t)US_PER_S);
    const Clock later = central_resume_clock(&world, 5060 * (int64_t)US_PER_S);
    assert_int_equal(later.tick, 1 + 60 * 20);
    assert_int_equal(later.time, EPOCH + 600 * (int64_t)US_PER_S);
    assert_int_equal(central_resume_clock(&world, 0).time, EPOCH);
}

TEST(a_reset_relaunches_everyone_beside_the_first_station)
{
    System *system = world_new(1);
    for (int i = 0; i < 3; i++)
        dock(system, world_join(system, i + 1), LUNAR_GATEWAY);
    const Ticket absent = {.ship = system_release(system, 2)};

    StationRecord stations[DEFAULT_STATION_COUNT];
    for (int i = 0; i < DEFAULT_STATION_COUNT; i++) {
        stations[i] = system->space.stations[i].record;
        stations[i].id = numbered_id(100 + i);
    }
    world_add_station(system, orbit_order("Mars", 2000e3));
    host_reset(system, 2, stations, DEFAULT_STATION_COUNT);
    assert_string_equal(world_words(system, 1), "world_reset");
    system_admit(system, &absent);

    assert_int_equal(space_host_station_count(&system->space), DEFAULT_STATION_COUNT);
    assert_int_equal(system->flying_count, 3);
    for (int slot = 0; slot < 3; slot++) {
        const Vec3 at_m = ship_from(system, slot, anchor_of_station(GATEWAY)).position_m;
        const Vec3 next_m = system->ships[(slot + 1) % 3].place.state.position_m;
        assert_near(vec3_length(at_m), 1000, 1);
        assert_above(vec3_distance(at_m, next_m), 39);
    }
    system_free(system);
}

TEST(with_no_host_station_left_a_newcomer_starts_at_a_port)
{
    System *system = world_new(1);
    const uint32_t version = system->space_version;
    host_reset(system, 2, NULL, 0);
    assert_int_not_equal(system->space_version, version);
    const int slot = world_join(system, 1);
    world_run(system, 100);
    assert_int_equal(system->space.station_count, system->space.port_count);
    assert_near(vec3_length(ship_from(system, slot, anchor_of_station(ENTRY_STATION)).position_m),
                1050, 100);
    system_free(system);
}

static const char *placement_refusal(System *system, Placement placement, const char *station)
{
    static Problem problem;
    const uint64_t before = system_hash(system);
    TEXT_COPY(placement.station_id, station);
    assert_false(host_place_ship(system, 0, &placement, &problem));
    assert_true(system_hash(system) == before);
    return problem.code;
}

TEST(a_placement_is_exact_or_is_refused_and_changes_nothing)
{
    System *system = world_new(1);
    dock(system, world_join(system, 1), GATEWAY);
    const char *name = "Gateway Station";
    const Vec3 down_m = vec3_scale(station_from(system, GATEWAY, index_of("Earth")).position_m, -1);
    assert_string_equal(placement_refusal(system, (Placement){0}, "Nowhere"), "E034");
    assert_string_equal(placement_refusal(system, (Placement){.offset = down_m}, name),
                        "inside_body");
    assert_string_equal(placement_refusal(system, (Placement){.fuel = 9e3, .has.fuel = true}, name),
                        "invalid_field");
    assert_string_equal(placement_refusal(system, (Placement){.has.attitude = true}, name),
                        "invalid_field");

    const State near = {{0.1, 499.9, -3}, {1, 2, 3}};
    world_place(system, 0, OUTPOST, near.position_m, near.velocity_mps);
    assert_same_bits(system->ships[0].place.state, near);
    assert_false(system->ships[0].docked);

    const Vec3 io_m = vec3_scale(station_from(system, GATEWAY, index_of("Io")).position_m, -1);
    world_place(system, 0, GATEWAY, vec3_add(io_m, (Vec3){0, 0, 3000e3}), (Vec3){0});
    assert_int_equal(system->ships[0].place.anchor, index_of("Io"));
    system_free(system);
}

TEST(an_input_waits_for_its_tick_and_a_burst_loses_none)
{
    System *system = world_new(1);
    const int slot = world_join(system, 1);
    const Controls *controls = &system->ships[slot].controls;
    Input input = controls_input((Controls){.thrust_level = 1});
    input.tick = system->clock.tick + 5;
    system_input(system, slot, &input);
    world_run(system, 4);
    assert_true(controls->thrust_level == 0);
    system_step(system);
    assert_true(controls->thrust_level == 1);

    system_input(system, slot, &(Input){.sets.brake = true, .controls.brake = true});
    for (int i = 0; i < 3 * INPUT_QUEUE_MAX; i++)
        system_input(system, slot, &(Input){.tick = INT64_MAX, .sets.thrust_level = true});
    world_run(system, TICKS_PER_S + 1);
    assert_true(controls->brake && controls->thrust_level == 0 && system->queues[slot].count == 0);

    system_change_hands(system, slot);
    assert_false(controls->brake);
    system_free(system);
}

TEST(a_target_does_not_pass_to_the_next_pilot_in_its_slot)
{
    System *system = world_new(1);
    const int slot = world_join(system, 1), other = world_join(system, 2);
    char name[ID_TEXT_SIZE];
    Problem problem;
    id_format(numbered_id(2), name);
    assert_true(system_set_target(system, slot, name, &problem));
    assert_false(system_set_target(system, slot, "Vulcan", &problem));
    assert_int_equal(system->seats[slot].target.kind, TARGET_SHIP);

    system_release(system, other);
    assert_int_equal(world_join(system, 3), other);
    system_step(system);
    assert_int_equal(system->seats[slot].target.kind, TARGET_NONE);
    system_free(system);
}

enum { CHASERS = 5 };

/* Each ship chases the next, so that each one's motion depends on all the others'. */
static void chase(bool reversed, Ship ships[CHASERS])
{
    System *system = world_new(3);
    int slots[CHASERS];
    for (int i = 0; i < CHASERS; i++) {
        const int ship = reversed ? CHASERS - 1 - i : i;
        slots[ship] = world_join(system, ship + 1);
        world_place(system, slots[ship], GATEWAY, (Vec3){900, 400.0 * ship, 0}, (Vec3){0, 0, ship});
    }
    for (int ship = 0; ship < CHASERS; ship++) {
        char name[ID_TEXT_SIZE];
        Problem problem;
        id_format(numbered_id((ship + 1) % CHASERS + 1), name);
        assert_true(system_set_target(system, slots[ship], name, &problem));
        world_control(system, slots[ship],
                      (Controls){.thrust_level = 0.3, .attitude_mode = ATTITUDE_TARGET});
    }
    world_run(system, 400);
    for (int ship = 0; ship < CHASERS; ship++)
        ships[ship] = system->ships[slots[ship]];
    system_free(system);
}

TEST(the_order_of_the_slots_does_not_matter)
{
    Ship forwards[CHASERS], backwards[CHASERS];
    chase(false, forwards);
    chase(true, backwards);
    for (int ship = 0; ship < CHASERS; ship++) {
        assert_same_bits(forwards[ship].place.state, backwards[ship].place.state);
        assert_same_bits(forwards[ship].attitude, backwards[ship].attitude);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(past_the_cap_a_pilot_flies_alone_and_is_tried_again_every_30_seconds),
        cmocka_unit_test(docked_ships_do_not_count_towards_the_cap),
        cmocka_unit_test(the_counts_stay_true_whatever_happens),
        cmocka_unit_test(reports_apply_once_in_order_and_only_under_the_latest_lease),
        cmocka_unit_test(a_pilot_whose_station_was_removed_meanwhile_returns_in_its_orbit),
        cmocka_unit_test(a_checkpoint_brings_back_every_ship_and_station),
        cmocka_unit_test(the_clock_runs_on_while_the_server_is_off_but_never_backwards),
        cmocka_unit_test(a_reset_relaunches_everyone_beside_the_first_station),
        cmocka_unit_test(with_no_host_station_left_a_newcomer_starts_at_a_port),
        cmocka_unit_test(a_placement_is_exact_or_is_refused_and_changes_nothing),
        cmocka_unit_test(an_input_waits_for_its_tick_and_a_burst_loses_none),
        cmocka_unit_test(a_target_does_not_pass_to_the_next_pilot_in_its_slot),
        cmocka_unit_test(the_order_of_the_slots_does_not_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
