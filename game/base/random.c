#include "base/random.h"

#include "base/hash.h"

uint64_t random_next(random_state *random)
{
    random->state += HASH_GOLDEN_RATIO;
    return hash_mix(random->state);
}

uint32_t random_below(random_state *random, uint32_t bound)
{
    return (uint32_t)((random_next(random) >> 32) * bound >> 32);
}

int32_t random_between(random_state *random, int32_t low, int32_t high)
{
    uint64_t span = high > low ? (uint64_t)((int64_t)high - low) + 1 : 1;
    return (int32_t)(low + (int64_t)(random_next(random) % span));
}
