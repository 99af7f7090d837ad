#include <stdlib.h>

#include "world.h"

#include "core/wire/contacts.h"
#include "core/wire/viewer.h"

enum { CROWD_MAX = 600 };

/* Both ends of one pilot's stream of snapshots. */
typedef struct {
    int slot;
    Viewer viewer;
    Contacts contacts;
    size_t bytes;
} Stream;

static int by_distance(const void *a, const void *b)
{
    const double first = ((const Neighbour *)a)->distance_m2;
    const double second = ((const Neighbour *)b)->distance_m2;
    return (first > second) - (first < second);
}

TEST(the_tree_finds_the_same_neighbours_as_trying_every_point)
{
    Random random = {1};
    KdTree tree = {0};
    for (int trial = 0; trial < 200; trial++) {
        /* From metres to astronomical units, with many points in one place. */
        const uint32_t count = trial < 40 ? (uint32_t)trial : random_below(&random, CROWD_MAX);
        const Vec3 centre_m = vec3_scale(random_direction(&random), trial % 4 * 1000);
        Neighbour all[CROWD_MAX], found[KDTREE_NEAREST_MAX];
        kdtree_clear(&tree);
        for (uint32_t i = 0; i < count; i++) {
            const double size_m = i % 3 ? pow(10, random_between(&random, 0, 12)) : 0;
            const Vec3 at_m = vec3_scale(random_direction(&random), size_m);
            kdtree_add(&tree, at_m, i);
            all[i] = (Neighbour){vec3_dot(vec3_sub(at_m, centre_m), vec3_sub(at_m, centre_m)), i};
        }
        kdtree_build(&tree);

        const uint32_t wanted = 1 + random_below(&random, KDTREE_NEAREST_MAX);
        const int got = kdtree_nearest(&tree, centre_m, (int)wanted, found);
        assert_int_equal(got, count < wanted ? count : wanted);
        bool seen[CROWD_MAX] = {0};
        for (int i = 0; i < got; i++) {
            assert_true(!seen[found[i].id] && found[i].distance_m2 == all[found[i].id].distance_m2);
            seen[found[i].id] = true;
        }
        qsort(all, count, sizeof *all, by_distance);
        qsort(found, (size_t)got, sizeof *found, by_distance);
        for (int i = 0; i < got; i++)
            assert_true(found[i].distance_m2 == all[i].distance_m2);
    }
    kdtree_free(&tree);
}

static void check_contact(const System *system, const Contact *contact)
{
    const Ship *ship = &system->ships[contact->slot], told = pose_to_ship(&contact->pose);
    assert_true(system->seats[contact->slot].taken && !system->seats[contact->slot].alone);
    assert_int_equal(told.place.anchor, ship->place.anchor);
    assert_int_equal(told.docked, ship->docked);
    assert_vec3_near(told.place.state.position_m, ship->place.state.position_m, 0.25);
    assert_vec3_near(told.place.state.velocity_mps, ship->place.state.velocity_mps, 0.25);
    assert_below(angle_between(nose_of(&told), nose_of(ship)), 2 * RAD_PER_DEG);

    const Identity *identity = &system->seats[contact->slot].ticket.identity;
    if (contact->identity.callsign[0]) {
        assert_string_equal(contact->identity.callsign, identity->callsign);
        assert_true(id_equal(contact->identity.ship_id, identity->ship_id));
    }
}

/* Sends one snapshot, and checks all that it said. */
static void deliver(System *system, Stream *stream)
{
    uint8_t bytes[SNAPSHOT_SIZE_MAX];
    SnapshotHeader sent = system_snapshot_header(system, stream->slot), got;
    const size_t size = viewer_snapshot(&stream->viewer, &system->crowd, &sent, bytes);
    assert_true(contacts_read(&stream->contacts, bytes, size, system->clock.tick_us, &got));
    stream->bytes += size;

    const Ship *own = &system->ships[stream->slot];
    assert_int_equal(got.tick, system->clock.tick);
    assert_vec3_near(got.ship.place.state.position_m, own->place.state.position_m, 1e-3);
    assert_vec3_near(got.ship.place.state.velocity_mps, own->place.state.velocity_mps, 1e-3);
    assert_true(got.ship.controls.thrust_level == own->controls.thrust_level);
    assert_vec3_near(got.ship.controls.rotation_input, own->controls.rotation_input, 0);
    for (size_t i = 0; i < stream->contacts.count; i++)
        if (stream->contacts.list[i].present && stream->contacts.list[i].pose.tick == got.tick)
            check_contact(system, &stream->contacts.list[i]);
}

/* Every ship changes its controls about once a second. */
static void play_round(System *system, Random *random)
{
    for (int slot = 0; slot < system->slot_end; slot++)
        if (system->seats[slot].taken && random_below(random, 10) == 0)
            world_control(system, slot, any_controls(random));
    world_run(system, TICKS_PER_SNAPSHOT);
    system->event_count = 0;
    system_publish(system);
}

static System *crowd_of(int count, double time_scale)
{
    System *system = world_new(time_scale);
    for (int i = 0; i < count; i++)
        world_join(system, i + 1);
    return system;
}

static int64_t age_ticks(const System *system, const Stream *stream, uint32_t slot)
{
    const Contact *contact = contacts_find(&stream->contacts, (int)slot);
    return contact ? system->clock.tick - contact->pose.tick : INT32_MAX;
}

static int rank_others(System *system, int slot, Neighbour ranked[CROWD_MAX])
{
    int count = 0;
    for (int other = 0; other < system->slot_end; other++) {
        if (other == slot || !system->seats[other].taken)
            continue;
        const Vec3 apart_m = space_relative(&system->space, system->ships[other].place,
                                            system->ships[slot].place, system->clock.time)
                                 .position_m;
        ranked[count++] = (Neighbour){vec3_dot(apart_m, apart_m), (uint32_t)other};
    }
    qsort(ranked, (size_t)count, sizeof *ranked, by_distance);
    return count;
}

static void aim_at(System *system, int slot, int other)
{
    char name[ID_TEXT_SIZE];
    Problem problem;
    id_format(system->seats[other].ticket.ship.ship_id, name);
    assert_true(system_set_target(system, slot, name, &problem));
}

TEST(in_a_crowd_of_500_the_near_are_always_fresh_and_the_rest_within_a_second)
{
    enum { STREAMS = 10, SETTLING = 30, ROUNDS = 200 };
    System *system = crowd_of(500, 1);
    Stream streams[STREAMS] = {0};
    for (int i = 0; i < STREAMS; i++) {
        streams[i].slot = i * 51;
        aim_at(system, streams[i].slot, 499 - i * 50);
    }

    Random random = {2};
    int late = 0, unnamed = 0;
    for (int round = -SETTLING; round < ROUNDS; round++) {
        play_round(system, &random);
        for (Stream *stream = streams; stream < streams + STREAMS; stream++) {
            deliver(system, stream);
            Neighbour ranked[CROWD_MAX];
            rank_others(system, stream->slot, ranked);
            const int target = system->seats[stream->slot].target.index;
            assert_int_equal(age_ticks(system, stream, (uint32_t)target), 0);
            for (int i = 0; i < 16; i++)
                assert_int_equal(age_ticks(system, stream, ranked[i].id), 0);
            for (int i = 0; i < 128 && round >= 0; i++)
                late += age_ticks(system, stream, ranked[i].id) > TICKS_PER_S;
            for (int i = 0; i < 16 && round >= 0; i++)
                unnamed +=
                    !contacts_find(&stream->contacts, (int)ranked[i].id)->identity.callsign[0];
        }
    }
    /* Only a ship that has just flown in among the 128 can be later. */
    assert_below(late, 0.01 * 128 * STREAMS * ROUNDS);
    assert_below(unnamed, 0.01 * 16 * STREAMS * ROUNDS);
    for (int i = 0; i < STREAMS; i++) {
        assert_below((double)streams[i].bytes / ((SETTLING + ROUNDS) / 10.0), 5000);
        contacts_free(&streams[i].contacts);
    }
    system_free(system);
}

TEST(a_full_station_hides_no_flying_ship)
{
    System *system = crowd_of(300, 1);
    for (int slot = 10; slot < 300; slot++) {
        world_place(system, slot, GATEWAY, (Vec3){100, 0, 0}, (Vec3){0});
        world_dock(system, slot, GATEWAY);
    }
    Stream stream = {.slot = 299};
    Random random = {5};
    for (int round = 0; round < 30; round++) {
        play_round(system, &random);
        deliver(system, &stream);
    }
    for (uint32_t flying = 0; flying < 10; flying++)
        assert_int_equal(age_ticks(system, &stream, flying), 0);
    assert_true(contacts_find(&stream.contacts, 10)->pose.docked);
    contacts_free(&stream.contacts);
    system_free(system);
}

TEST(no_size_of_crowd_takes_more_than_5000_bytes_a_second)
{
    const int counts[] = {2, 20, 24, 29, 30, 141, 142};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        System *system = crowd_of(counts[i], 1);
        Stream stream = {0};
        Random random = {3};
        for (int round = 0; round < 150; round++) {
            play_round(system, &random);
            deliver(system, &stream);
        }
        assert_below((double)stream.bytes / 15, 5000);
        for (int other = 1; other < counts[i] && counts[i] <= 141; other++)
            assert_below((double)age_ticks(system, &stream, (uint32_t)other), TICKS_PER_S);
        contacts_free(&stream.contacts);
        system_free(system);
    }
}

/* Someone other than the first three leaves, joins, docks, undocks or is moved. */
static void churn(System *system, Random *random, int *joined)
{
    const int slot = 3 + (int)random_below(random, (uint32_t)system->slot_end - 2);
    if (slot >= system->slot_end || !system->seats[slot].taken) {
        world_join(system, ++*joined);
        return;
    }
    const uint32_t what = random_below(random, 5);
    const int station = (int)random_below(random, DEFAULT_STATION_COUNT);
    if (what == 0) {
        system_release(system, slot);
        if (random_below(random, 4) > 0)
            world_join(system, ++*joined);
    } else if (what == 1) {
        world_place(system, slot, GATEWAY, (Vec3){200, 0, 0}, (Vec3){0});
        world_dock(system, slot, GATEWAY);
    } else if (what == 2) {
        world_place(system, slot, station, (Vec3){0, 0, 109.9e3}, (Vec3){0, 0, 200});
    } else {
        world_undock(system, slot);
    }
}

TEST(streams_stay_true_through_churn_and_skipped_rounds)
{
    const int counts[] = {12, 32, 145, 200};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        System *system = crowd_of(counts[i], i == 1 ? 3 : 1);
        system->settings.max_flying = counts[i] - 2;
        Stream streams[] = {{.slot = 0}, {.slot = 1}, {.slot = 2}};
        Random random = {i};
        int joined = counts[i];
        for (int round = 0; round < 300; round++) {
            churn(system, &random, &joined);
            play_round(system, &random);
            deliver(system, &streams[0]);
            if (random_below(&random, 2) == 0)
                deliver(system, &streams[1]);
            if (round % 70 < 38)
                deliver(system, &streams[2]);
        }
        for (size_t j = 0; j < COUNT_OF(streams); j++)
            contacts_free(&streams[j].contacts);
        system_free(system);
    }
}

TEST(a_near_ship_appears_and_vanishes_at_once_in_a_crowd_of_any_size)
{
    const int counts[] = {1, 60, 300};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        System *system = crowd_of(counts[i], 1);
        Stream stream = {0};
        for (int round = 0; round < 50; round++) {
            const int other = round < 30 ? NO_SLOT : world_join(system, 1000 + round);
            const Vec3 own_m = system->ships[0].place.state.position_m;
            if (other != NO_SLOT)
                world_place(system, other, GATEWAY, vec3_add(own_m, (Vec3){30, 0, 0}), (Vec3){0});
            world_run(system, TICKS_PER_SNAPSHOT);
            system_publish(system);
            deliver(system, &stream);
            if (other == NO_SLOT)
                continue;
            assert_int_equal(age_ticks(system, &stream, (uint32_t)other), 0);

            system_release(system, other);
            world_run(system, TICKS_PER_SNAPSHOT);
            system_publish(system);
            deliver(system, &stream);
            assert_null(contacts_find(&stream.contacts, other));
        }
        contacts_free(&stream.contacts);
        system_free(system);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tree_finds_the_same_neighbours_as_trying_every_point),
        cmocka_unit_test(in_a_crowd_of_500_the_near_are_always_fresh_and_the_rest_within_a_second),
        cmocka_unit_test(a_full_station_hides_no_flying_ship),
        cmocka_unit_test(no_size_of_crowd_takes_more_than_5000_bytes_a_second),
        cmocka_unit_test(streams_stay_true_through_churn_and_skipped_rounds),
        cmocka_unit_test(a_near_ship_appears_and_vanishes_at_once_in_a_crowd_of_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
