#include "core/base/problem.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/base/text.h"

bool refuse(Problem *problem, const char *code, const char *format, ...)
{
    /* One byte longer than the message, so that text_copy sees where a cut would fall. */
    char message[sizeof problem->message + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    TEXT_COPY(problem->code, code);
    TEXT_COPY(problem->message, message);
    return false;
}
