#include "server/log.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/orbit/time.h"
#include "server/real_time.h"

static void write_line(const char *level, const char *format, va_list arguments)
{
    char time[TIME_TEXT_SIZE], words[1024];
    time_format(time_from_unix_us(real_unix_us()), time);
    vsnprintf(words, sizeof words, format, arguments);
    fprintf(stderr, "%s %s %s\n", time, level, words);
}

void log_info(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line("info ", format, arguments);
    va_end(arguments);
}

void log_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    write_line("ERROR", format, arguments);
    va_end(arguments);
}
