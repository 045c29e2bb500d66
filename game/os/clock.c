#include "os/clock.h"

#include <time.h>

enum {
    NANOSECONDS_IN_MS = 1000000
};

uint64_t clock_steady_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / NANOSECONDS_IN_MS;
}
