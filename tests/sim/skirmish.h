/* Armies of equal cost, each of one type, meet on open ground. */
#ifndef TESTS_SIM_SKIRMISH_H
#define TESTS_SIM_SKIRMISH_H

#include <stdint.h>

enum {
    SOLDIER_TYPE_COUNT = 7
};

/* All that a Barracks trains. */
extern const char *const soldier_types[SOLDIER_TYPE_COUNT];

/* The percentage of its life that the first army keeps, less that of the second. */
int32_t skirmish_margin(const char *first, const char *second, int32_t budget, uint64_t seed);

#endif
