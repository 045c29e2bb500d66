#include "os/clock.h"

#include <windows.h>

uint64_t clock_steady_ms(void)
{
    LARGE_INTEGER count, per_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    int64_t seconds = count.QuadPart / per_second.QuadPart, rest = count.QuadPart % per_second.QuadPart;
    return (uint64_t)(seconds * 1000 + rest * 1000 / per_second.QuadPart);
}

void clock_sleep_ms(uint32_t duration_ms)
{
    Sleep(duration_ms);
}

struct tm clock_local_date(int64_t seconds)
{
    const struct tm *date = _localtime64(&seconds);
    /* Zeros make no date, and this C library's strftime may end the program over that. */
    return date ? *date : (struct tm){.tm_mday = 1};
}
