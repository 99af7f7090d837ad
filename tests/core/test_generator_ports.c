#include "galaxy_fixture.h"

#include "core/math/random.h"
#include "core/orbit/gravity.h"

static double orbit_radius_m(const Port *port)
{
    return port->elements.semi_major_axis_m;
}

TEST(every_system_has_several_ports_and_every_sort_occurs)
{
    int designs[DESIGN_COUNT] = {0}, economies[ECONOMY_COUNT] = {0};
    int governments[GOVERNMENT_COUNT] = {0};
    const double radii_m[DESIGN_COUNT] = {50, 150, 110, 90};
    for (int id = 0; id < STAR_COUNT; id++) {
        const StarSystem *system = system_of(id);
        assert_between(system->port_count, 3, PORTS_MAX);
        economies[system->economy]++;
        governments[system->government]++;
        for (int i = 0; i < system->port_count; i++) {
            const Port *port = &system->ports[i];
            designs[port->design]++;
            assert_near(port->radius_m, radii_m[port->design], 0);
            assert_int_equal(bodies_find(&system->bodies, port->name), NO_BODY);
            for (int j = 0; j < i; j++)
                assert_string_not_equal(port->name, system->ports[j].name);
        }
    }
    for (int i = 0; i < DESIGN_COUNT; i++)
        assert_above(designs[i], STAR_COUNT / 2.0);
    for (int i = 0; i < ECONOMY_COUNT; i++)
        assert_above(economies[i], STAR_COUNT / 50.0);
    for (int i = 0; i < GOVERNMENT_COUNT; i++)
        assert_above(governments[i], STAR_COUNT / 50.0);
}

TEST(a_ports_id_names_its_system_and_no_other_id_does)
{
    Random random = {1};
    for (int id = 0; id < STAR_COUNT; id++) {
        const StarSystem *system = system_of(id);
        for (int i = 0; i < system->port_count; i++) {
            Id port = system->ports[i].id;
            assert_int_equal(port_system(port), id);
            assert_int_equal(port.bytes[6] >> 4, 8);
            assert_int_equal(port_system(id_from_random(port)), NO_STAR);
            for (int j = 0; j < i; j++)
                assert_false(id_equal(port, system->ports[j].id));
            port.bytes[random_below(&random, sizeof port.bytes)] ^= 1;
            assert_int_equal(port_system(port), NO_STAR);
        }
    }
    assert_int_equal(port_system((Id){0}), NO_STAR);
}

TEST(ports_circle_clear_of_air_rings_moons_and_each_other_in_mild_gravity)
{
    for (int id = 0; id < STAR_COUNT; id++) {
        const StarSystem *system = system_of(id);
        const Bodies *bodies = &system->bodies;
        for (int i = 0; i < system->port_count; i++) {
            const Port *port = &system->ports[i];
            const Body *body = &bodies->at[port->parent];
            const double radius_m = orbit_radius_m(port);
            const State state = port_state(port, 9864 * DAY_US);
            assert_near(vec3_length(state.position_m), radius_m, 1e-3);
            assert_near(vec3_length(state.velocity_mps), sqrt(body->mu_m3ps2 / radius_m), 1e-6);
            assert_below(body->mu_m3ps2 / (radius_m * radius_m), 12);
            assert_above(radius_m - 100e3, fmax(body_impact_radius(body), body->look.ring_outer_m));
            assert_below(radius_m, body->influence_m / 3);

            /* Other bodies' ports are deep in their own spheres, which never touch. */
            for (int j = 0; j < i; j++)
                if (system->ports[j].parent == port->parent)
                    assert_above(fabs(orbit_radius_m(&system->ports[j]) - radius_m), 300e3);
            for (int moon = 1; moon < bodies->count; moon++)
                if (bodies->at[moon].parent == port->parent)
                    assert_below(radius_m + 300e3,
                                 nearest_m(&bodies->at[moon]) - 2 * bodies->at[moon].influence_m);
        }
    }
}

static bool has_brisk_pair(const StarSystem *system)
{
    for (int i = 0; i < system->port_count; i++)
        for (int j = 0; j < i; j++) {
            const Port *a = &system->ports[i], *b = &system->ports[j];
            if (a->parent == b->parent &&
                TAU / fabs(a->mean_motion_radps - b->mean_motion_radps) <= 6 * 3600)
                return true;
        }
    return false;
}

TEST(nearly_every_system_has_two_ports_that_line_up_within_six_hours)
{
    int systems = 0;
    for (int id = 0; id < STAR_COUNT; id++)
        systems += has_brisk_pair(system_of(id));
    assert_above(systems, 0.9 * STAR_COUNT);
    assert_true(has_brisk_pair(system_of(SOL_ID)));
}

TEST(sol_has_ports_from_mercury_to_pluto_but_none_at_earth_or_luna)
{
    const StarSystem *sol = system_of(SOL_ID);
    int ports[BODIES_MAX] = {0};
    for (int i = 0; i < sol->port_count; i++)
        ports[sol->ports[i].parent]++;
    const char *const served[] = {"Mercury", "Venus", "Mars",   "Jupiter", "Io",   "Europa",
                                  "Saturn",  "Titan", "Uranus", "Triton",  "Pluto"};
    for (size_t i = 0; i < COUNT_OF(served); i++)
        assert_above(ports[bodies_find(&sol->bodies, served[i])], 1);
    assert_int_equal(ports[bodies_find(&sol->bodies, "Earth")], 0);
    assert_int_equal(ports[bodies_find(&sol->bodies, "Luna")], 0);
}

/* Under every tide that a live ship feels, and with no help from the port's frame. */
static void drift_beside(Ephemeris *ephemeris, const Port *port)
{
    enum { ORBITS = 25, STEPS_PER_ORBIT = 120 };
    const Body *body = &ephemeris->bodies.at[port->parent];
    const double floor_m = fmax(body_impact_radius(body), body->look.ring_outer_m) + 50e3;
    const int64_t step_us = time_from_seconds(TAU / port->mean_motion_radps / STEPS_PER_ORBIT);
    Attractors attractors;
    gravity_attractors(&ephemeris->bodies, port->parent, &attractors);

    GameTime time = 9864 * DAY_US;
    State ship = port_state(port, time);
    ship.position_m = vec3_add_scaled(ship.position_m, vec3_unit(ship.velocity_mps), 20e3);
    for (int step = 0; step < ORBITS * STEPS_PER_ORBIT; step++, time += step_us) {
        GravityField field;
        gravity_field(ephemeris, &attractors, time + step_us / 2, &field);
        ship = leapfrog(ship, &field, (Vec3){0}, time_seconds(step_us));
        assert_between(vec3_length(ship.position_m), floor_m, 1.1 * orbit_radius_m(port));
    }
}

TEST(a_ship_left_twenty_kilometres_from_a_port_stays_up)
{
    static Ephemeris ephemeris;
    for (int id = 0; id < STAR_COUNT; id += 31) {
        const StarSystem *system = system_of(id);
        ephemeris = (Ephemeris){.bodies = system->bodies};
        for (int i = 0; i < system->port_count; i++)
            drift_beside(&ephemeris, &system->ports[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_system_has_several_ports_and_every_sort_occurs),
        cmocka_unit_test(a_ports_id_names_its_system_and_no_other_id_does),
        cmocka_unit_test(ports_circle_clear_of_air_rings_moons_and_each_other_in_mild_gravity),
        cmocka_unit_test(nearly_every_system_has_two_ports_that_line_up_within_six_hours),
        cmocka_unit_test(sol_has_ports_from_mercury_to_pluto_but_none_at_earth_or_luna),
        cmocka_unit_test(a_ship_left_twenty_kilometres_from_a_port_stays_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
