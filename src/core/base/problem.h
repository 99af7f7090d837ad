/* problem.h: why something was refused, for a program (code) and for a person (message). */
#pragma once
#include <stdbool.h>

typedef struct {
    char code[32];
    char message[320];
} Problem;

/* Always returns false, so that a check can end in `return refuse(...)`. */
bool refuse(Problem *problem, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
