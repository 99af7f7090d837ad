#include "core/base/id.h"

static const char DIGITS[] = "0123456789abcdef";

static bool dash_comes_before(int byte)
{
    return byte == 4 || byte == 6 || byte == 8 || byte == 10;
}

static int digit_value(char digit)
{
    const char *found = digit ? strchr(DIGITS, digit >= 'A' ? digit | 0x20 : digit) : NULL;
    return found ? (int)(found - DIGITS) : -1;
}

Id id_from_random(Id random)
{
    random.bytes[6] = (uint8_t)((random.bytes[6] & 0x0f) | 0x40);
    random.bytes[8] = (uint8_t)((random.bytes[8] & 0x3f) | 0x80);
    return random;
}

void id_format(Id id, char text[ID_TEXT_SIZE])
{
    const int size = id_is_none(id) ? 0 : (int)sizeof id.bytes;
    for (int i = 0; i < size; i++) {
        if (dash_comes_before(i))
            *text++ = '-';
        *text++ = DIGITS[id.bytes[i] >> 4];
        *text++ = DIGITS[id.bytes[i] & 15];
    }
    *text = '\0';
}

bool id_parse(const char *text, Id *id)
{
    Id parsed = {0};
    const int size = *text ? (int)sizeof parsed.bytes : 0;
    for (int i = 0; i < size; i++) {
        if (dash_comes_before(i) && *text++ != '-')
            return false;
        const int high = digit_value(text[0]);
        const int low = high < 0 ? -1 : digit_value(text[1]);
        if (low < 0)
            return false;
        parsed.bytes[i] = (uint8_t)(high << 4 | low);
        text += 2;
    }
    if (*text)
        return false;
    *id = parsed;
    return true;
}
