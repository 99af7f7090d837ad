/* ERFA is the oracle for the calendar, leap seconds and TDB. */
#include "check.h"

#include <erfa.h>
#include <stdio.h>

#include "core/math/elementary.h"
#include "core/math/random.h"
#include "core/orbit/time.h"

static GameTime parsed(const char *text)
{
    GameTime time;
    assert_int_equal(time_parse(text, &time), TIME_OK);
    return time;
}

static void check_round_trip(const char *text)
{
    char printed[TIME_TEXT_SIZE];
    time_format(parsed(text), printed);
    assert_string_equal(printed, text);
}

static GameTime any_time(Random *random)
{
    return time_from_seconds(random_between(random, -0.9999, 10.0099) * CENTURY_S);
}

/* Compares a second of 23:59 on one day. ERFA says whether there is such a second. */
static void check_against_erfa(int year, int month, int day, int second, double tolerance_s)
{
    char text[80];
    snprintf(text, sizeof text, "%d-%02d-%02dT23:59:%02d.250Z", year, month, day, second);
    double jd, fraction;
    const int status = eraDtf2d("UTC", year, month, day, 23, 59, second + 0.25, &jd, &fraction);
    if (status < 0 || status >= 2) {
        assert_int_equal(time_parse(text, &(GameTime){0}), TIME_NO_SUCH_DATE);
        return;
    }
    eraUtctai(jd, fraction, &jd, &fraction);
    eraTaitt(jd, fraction, &jd, &fraction);
    const double tdb_s = ((jd - J2000_JD) + fraction) * DAY_S + eraDtdb(jd, fraction, 0, 0, 0, 0);
    assert_near(time_seconds(parsed(text)), tdb_s, tolerance_s);
    check_round_trip(text);
}

TEST(utc_matches_erfa_round_the_end_of_every_month_leap_seconds_included)
{
    for (int year = 1972; year <= 2104; year++)
        for (int month = 1; month <= 12; month++) {
            check_against_erfa(year, month, 1, 0, 20e-6);
            for (int day = 29; day <= 31; day++) {
                check_against_erfa(year, month, day, 59, 20e-6);
                check_against_erfa(year, month, day, 60, 20e-6);
            }
        }
}

TEST(the_sixties_follow_the_earth_as_the_utc_of_the_day_did)
{
    /* That UTC was steered to within 0.1 s of the Earth's smoothed rotation. */
    for (int year = 1962; year < 1972; year++)
        check_against_erfa(year, 5, 15, 0, 0.2);
}

TEST(early_dates_use_the_observed_delta_t)
{
    /* From the Astronomical Almanac. 1900 starts 36,524.5 days before J2000; 1950, 18,262.5. */
    assert_near(time_seconds(parsed("1900-01-01")) + 36524.5 * DAY_S, -2.72, 0.1);
    assert_near(time_seconds(parsed("1950-01-01")) + 18262.5 * DAY_S, 29.15, 0.1);
}

TEST(time_does_not_jump_when_utc_takes_over)
{
    assert_near(time_seconds(parsed("1972-01-01") - parsed("1971-12-31T23:59:59")), 1, 1e-5);
}

TEST(unix_time_stands_still_in_a_leap_second)
{
    const int64_t new_year_us = (int64_t)1483228800 * US_PER_S;
    assert_int_equal(time_from_unix_us(new_year_us), parsed("2017-01-01"));
    assert_int_equal(time_to_unix_us(parsed("2016-12-31T23:59:60.1")), new_year_us - 1);
    assert_int_equal(time_to_unix_us(parsed("2016-12-31T23:59:60.9")), new_year_us - 1);
}

TEST(any_time_survives_unix_time_and_text)
{
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        const GameTime time = any_time(&random);
        assert_between((double)(time_from_unix_us(time_to_unix_us(time)) - time), -1, 1);

        char text[TIME_TEXT_SIZE];
        time_format(time, text);
        assert_between((double)(parsed(text) - time), -501, 501);
        check_round_trip(text);
    }
    check_round_trip("1900-01-01T00:00:00.000Z");
    check_round_trip("3000-12-31T23:59:59.999Z");
}

TEST(one_instant_may_be_typed_in_many_ways)
{
    static const char *const SPELLINGS[] = {
        "2030-05-07",
        "2030-5-7",
        " 2030-05-07\n",
        "2030-05-07Z",
        "2030-05-07 00:00",
        "2030-05-07 0:00",
        "2030-05-07t00:00:00z",
        "2030-05-07T00:00:00,0",
        "2030-05-07T00:00:00.000000001Z",
        "2030-05-07T02:00+02",
        "2030-05-07T05:30+05:30",
        "2030-05-06 16:00:00 -0800",
    };
    for (size_t i = 0; i < sizeof SPELLINGS / sizeof *SPELLINGS; i++)
        assert_int_equal(parsed(SPELLINGS[i]), parsed("2030-05-07T00:00:00.000Z"));
    assert_int_equal(parsed("2017-01-01T00:59:60+01:00"), parsed("2016-12-31T23:59:60Z"));
}

TEST(bad_times_are_refused_by_name_and_change_nothing)
{
    static const struct {
        const char *text;
        TimeResult result;
    } CASES[] = {
        {"", TIME_MALFORMED},
        {"tomorrow", TIME_MALFORMED},
        {"07/05/2030", TIME_MALFORMED},
        {"2030-05", TIME_MALFORMED},
        {"2030-05-07T", TIME_MALFORMED},
        {"2030-05-0712:00", TIME_MALFORMED},
        {"2030-05-07T12:00:00.", TIME_MALFORMED},
        {"2030-05-07T12:00+25", TIME_MALFORMED},
        {"2030-05-07T12:00Z+01", TIME_MALFORMED},
        {"2030-05-07T12:00 pm", TIME_MALFORMED},
        {"2030-13-01", TIME_NO_SUCH_DATE},
        {"2030-05-00", TIME_NO_SUCH_DATE},
        {"1900-02-29", TIME_NO_SUCH_DATE},
        {"2030-05-07T25:00", TIME_NO_SUCH_DATE},
        {"2030-05-07T12:60", TIME_NO_SUCH_DATE},
        {"0000-01-01", TIME_OUT_OF_RANGE},
        {"1899-12-31T23:59:59.999", TIME_OUT_OF_RANGE},
        {"1900-01-01T00:00+01", TIME_OUT_OF_RANGE},
        {"3001-01-01", TIME_OUT_OF_RANGE},
        {"999999-01-01", TIME_OUT_OF_RANGE},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        GameTime time = 7;
        assert_int_equal(time_parse(CASES[i].text, &time), CASES[i].result);
        assert_int_equal(time, 7);
    }
}

TEST(julian_dates_count_days_of_tdb)
{
    GameTime time;
    assert_int_equal(time_from_jd_tdb(J2000_JD - 2, &time), TIME_OK);
    assert_int_equal(time, -2 * DAY_US);
    assert_int_equal(time_from_jd_tdb(0, &time), TIME_OUT_OF_RANGE);
    assert_int_equal(time_from_jd_tdb(1e300, &time), TIME_OUT_OF_RANGE);
    assert_int_equal(time_from_jd_tdb(NAN, &time), TIME_MALFORMED);
}

TEST(a_steady_angle_stays_smooth_after_a_million_turns)
{
    Random random = {2};
    const double rate_radps = TAU / 27000;
    for (int i = 0; i < 1000; i++) {
        /* Straddling midnight, where the whole days change. */
        const GameTime time = time_floor(any_time(&random), DAY_US) - US_PER_S;
        const double angle_rad = time_angle_rad(time, rate_radps);
        const double step_rad = time_angle_rad(time + 2 * US_PER_S, rate_radps) - angle_rad;
        assert_near(remainder(angle_rad - rate_radps * time_seconds(time), TAU), 0, 1e-8);
        assert_near(remainder(step_rad, TAU), 2 * rate_radps, 1e-13);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utc_matches_erfa_round_the_end_of_every_month_leap_seconds_included),
        cmocka_unit_test(the_sixties_follow_the_earth_as_the_utc_of_the_day_did),
        cmocka_unit_test(early_dates_use_the_observed_delta_t),
        cmocka_unit_test(time_does_not_jump_when_utc_takes_over),
        cmocka_unit_test(unix_time_stands_still_in_a_leap_second),
        cmocka_unit_test(any_time_survives_unix_time_and_text),
        cmocka_unit_test(one_instant_may_be_typed_in_many_ways),
        cmocka_unit_test(bad_times_are_refused_by_name_and_change_nothing),
        cmocka_unit_test(julian_dates_count_days_of_tdb),
        cmocka_unit_test(a_steady_angle_stays_smooth_after_a_million_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
