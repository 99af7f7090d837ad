/* log.h: one line on standard error for each thing that a host may want to know. */
#pragma once

void log_info(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
