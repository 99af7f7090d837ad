/* The Gregorian calendar and ISO 8601: the part of time.h that deals in text. */
#include <string.h>

#include "core/orbit/time.h"

enum { US_PER_MS = 1000, US_PER_MINUTE = 60 * US_PER_S, LEAP_SECOND = 60 };

typedef struct {
    int year, month, day, hour, minute, second, microsecond;
    int offset_minutes; /* Ahead of UTC. */
} Date;

/* The Unix day on which a month starts. Month 13 is the next January. */
static int month_start(int year, int month)
{
    /* In a year that starts in March, the leap day comes last and five months make 153 days. */
    const int years = month > 2 ? year : year - 1, months = (month + 9) % 12;
    const int leap_days = years / 4 - years / 100 + years / 400;
    return 365 * years + leap_days + (153 * months + 2) / 5 - 719468;
}

static Date date_from_unix_us(int64_t unix_us)
{
    const int64_t midnight_us = time_floor(unix_us, DAY_US);
    const int day = (int)(midnight_us / DAY_US), second = (int)((unix_us - midnight_us) / US_PER_S);

    int year = 1970 + day / 365 + 1, month = 12; /* Never too early. */
    while (month_start(year, 1) > day)
        year--;
    while (month_start(year, month) > day)
        month--;
    return (Date){.year = year,
                  .month = month,
                  .day = day - month_start(year, month) + 1,
                  .hour = second / 3600,
                  .minute = second / 60 % 60,
                  .second = second % 60,
                  .microsecond = (int)((unix_us - midnight_us) % US_PER_S)};
}

static bool date_exists(const Date *date)
{
    if (date->month < 1 || date->month > 12 || date->day < 1)
        return false;
    const int days =
        month_start(date->year, date->month + 1) - month_start(date->year, date->month);
    return date->day <= days && date->hour < 24 && date->minute < 60 && date->second <= LEAP_SECOND;
}

static TimeResult time_from_date(const Date *date, GameTime *time)
{
    if (!date_exists(date))
        return TIME_NO_SUCH_DATE;

    /* Unix time cannot name a leap second, so count on from the second before. */
    const bool leaping = date->second == LEAP_SECOND;
    const int64_t day = month_start(date->year, date->month) + date->day - 1;
    const int64_t minute = date->hour * 60 + date->minute - date->offset_minutes;
    const int64_t second = leaping ? LEAP_SECOND - 1 : date->second;
    const int64_t unix_us =
        day * DAY_US + minute * US_PER_MINUTE + second * US_PER_S + date->microsecond;
    const GameTime found = time_from_unix_us(unix_us) + (leaping ? US_PER_S : 0);

    if (!time_in_range(found))
        return TIME_OUT_OF_RANGE;
    if (leaping && !time_in_leap_second(found - date->microsecond + US_PER_S / 2))
        return TIME_NO_SUCH_DATE;
    *time = found;
    return TIME_OK;
}

typedef struct {
    const char *next;
    bool failed; /* Failure sticks: check once, at the end. */
} Reader;

/* Takes the next character if it is one of those given. */
static bool take(Reader *reader, const char *characters)
{
    const bool found = *reader->next != '\0' && strchr(characters, *reader->next);
    if (found)
        reader->next++;
    return found;
}

static void expect(Reader *reader, const char *characters)
{
    if (!take(reader, characters))
        reader->failed = true;
}

static void skip_spaces(Reader *reader)
{
    reader->next += strspn(reader->next, " \t\r\n");
}

static bool at_digit(const Reader *reader)
{
    return *reader->next >= '0' && *reader->next <= '9';
}

static int read_digits(Reader *reader, int fewest, int most)
{
    int value = 0, count = 0;
    for (; count < most && at_digit(reader); count++)
        value = value * 10 + (*reader->next++ - '0');
    if (count < fewest)
        reader->failed = true;
    return value;
}

/* Digits past the sixth count for nothing. */
static int read_microseconds(Reader *reader)
{
    int value = read_digits(reader, 1, 1) * (US_PER_S / 10);
    for (int place = US_PER_S / 100; at_digit(reader); place /= 10)
        value += read_digits(reader, 1, 1) * place;
    return value;
}

static void read_time_of_day(Reader *reader, Date *date)
{
    date->hour = read_digits(reader, 1, 2);
    expect(reader, ":");
    date->minute = read_digits(reader, 2, 2);
    if (!take(reader, ":"))
        return;
    date->second = read_digits(reader, 2, 2);
    if (take(reader, ".,"))
        date->microsecond = read_microseconds(reader);
}

static int read_offset_minutes(Reader *reader)
{
    const int sign = *reader->next == '-' ? -1 : 1;
    if (take(reader, "Zz") || !take(reader, "+-"))
        return 0;
    const int hours = read_digits(reader, 2, 2);
    const int minutes = take(reader, ":") || at_digit(reader) ? read_digits(reader, 2, 2) : 0;
    if (hours > 23 || minutes > 59)
        reader->failed = true;
    return sign * (hours * 60 + minutes);
}

TimeResult time_parse(const char *text, GameTime *time)
{
    Reader reader = {text, false};
    Date date = {0};
    skip_spaces(&reader);
    date.year = read_digits(&reader, 4, 6);
    expect(&reader, "-");
    date.month = read_digits(&reader, 1, 2);
    expect(&reader, "-");
    date.day = read_digits(&reader, 1, 2);

    const char *after_day = reader.next;
    skip_spaces(&reader);
    if (take(&reader, "Tt") || (reader.next > after_day && at_digit(&reader)))
        read_time_of_day(&reader, &date);
    skip_spaces(&reader);
    date.offset_minutes = read_offset_minutes(&reader);
    skip_spaces(&reader);

    if (reader.failed || *reader.next != '\0')
        return TIME_MALFORMED;
    return date.year > 9999 ? TIME_OUT_OF_RANGE : time_from_date(&date, time);
}

const char *time_result_text(TimeResult result)
{
    static const char *const TEXTS[] = {
        [TIME_OK] = "is a valid time",
        [TIME_MALFORMED] = "is not an ISO 8601 time, such as 2030-05-17 or 2030-05-17T09:30:00Z",
        [TIME_NO_SUCH_DATE] = "names a date or time of day that does not exist",
        [TIME_OUT_OF_RANGE] = "is outside the years 1900 to 3000",
    };
    return TEXTS[result];
}

static char *write_field(char *text, int value, int digits, char separator)
{
    unsigned rest = (unsigned)value;
    for (int i = digits - 1; i >= 0; i--, rest /= 10)
        text[i] = (char)('0' + rest % 10);
    text[digits] = separator;
    return text + digits + 1;
}

void time_format(GameTime time, char text[TIME_TEXT_SIZE])
{
    const GameTime rounded = time + US_PER_MS / 2;
    const bool leaping = time_in_leap_second(rounded);
    const Date date = date_from_unix_us(time_to_unix_us(leaping ? rounded - US_PER_S : rounded));

    text = write_field(text, date.year, 4, '-');
    text = write_field(text, date.month, 2, '-');
    text = write_field(text, date.day, 2, 'T');
    text = write_field(text, date.hour, 2, ':');
    text = write_field(text, date.minute, 2, ':');
    text = write_field(text, leaping ? LEAP_SECOND : date.second, 2, '.');
    text = write_field(text, date.microsecond / US_PER_MS, 3, 'Z');
    *text = '\0';
}
