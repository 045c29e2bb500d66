/* The system's clocks. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stdint.h>

/* Milliseconds since some moment. Setting the date does not move it. */
uint64_t clock_steady_ms(void);

#endif
