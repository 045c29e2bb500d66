#include "os/clock.h"

enum {
    NANOSECONDS_IN_MS = 1000000
};

uint64_t clock_steady_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / NANOSECONDS_IN_MS;
}

void clock_sleep_ms(uint32_t duration_ms)
{
    nanosleep(&(struct timespec){duration_ms / 1000, (long)(duration_ms % 1000) * NANOSECONDS_IN_MS}, NULL);
}

struct tm clock_local_date(int64_t seconds)
{
    struct tm date;
    return localtime_r(&(time_t){(time_t)seconds}, &date) ? date : (struct tm){0};
}
