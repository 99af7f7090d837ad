/* real_time.h: the machine's clocks, which no time scale affects. */
#pragma once
#include <stdint.h>
#include <time.h>

static inline int64_t real_clock_us(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

/* Never jumps, and runs on while a laptop sleeps, as the planets do. */
static inline int64_t real_steady_us(void)
{
    return real_clock_us(CLOCK_BOOTTIME);
}

static inline int64_t real_unix_us(void)
{
    return real_clock_us(CLOCK_REALTIME);
}
