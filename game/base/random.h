/* Seeded random numbers whose whole state is one integer. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

/* Any value is a good seed. */
typedef struct {
    uint64_t state;
} random_state;

uint64_t random_next(random_state *random);
/* From 0 to bound - 1, or 0 when the bound is 0. */
uint32_t random_below(random_state *random, uint32_t bound);
/* Both ends are included. */
int32_t random_between(random_state *random, int32_t low, int32_t high);

#endif
