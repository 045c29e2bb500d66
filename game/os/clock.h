/* The system's clocks. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stdint.h>
#include <time.h>

/* Milliseconds since some moment. Setting the date does not move it. */
uint64_t clock_steady_ms(void);
/* A signal ends it early. */
void clock_sleep_ms(uint32_t duration_ms);
/* Seconds since 1970 in the user's time zone, or zeros if they make no date. */
struct tm clock_local_date(int64_t seconds);

#endif
