/* A check against damage, not forgery, that runs at nearly the speed of copying. */
#ifndef MUSTER_BASE_CHECKSUM_H
#define MUSTER_BASE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t checksum;

enum {
    LANES = 4,
    STRIPE_SIZE = LANES * sizeof(uint64_t),
    BLOCK_SIZE = 16 * STRIPE_SIZE
};

static inline uint64_t word_at(const uint8_t *bytes, size_t lane)
{
    uint64_t word = 0;
    memcpy(&word, bytes + lane * sizeof word, sizeof word);
    return word;
}

/* Plain sums, in lanes that the compiler can run side by side. Only between blocks does the order count. */
static inline uint64_t sum_of_block(const uint8_t *bytes)
{
    uint64_t sums[LANES] = {0};
    for (const uint8_t *pair = bytes; pair < bytes + BLOCK_SIZE; pair += 2 * STRIPE_SIZE) {
        sums[0] += word_at(pair, 0) + word_at(pair + STRIPE_SIZE, 0);
        sums[1] += word_at(pair, 1) + word_at(pair + STRIPE_SIZE, 1);
        sums[2] += word_at(pair, 2) + word_at(pair + STRIPE_SIZE, 2);
        sums[3] += word_at(pair, 3) + word_at(pair + STRIPE_SIZE, 3);
    }
    return sums[0] + 3 * sums[1] + 5 * sums[2] + 9 * sums[3];
}

static inline checksum checksum_of(const uint8_t *bytes, size_t size)
{
    const uint64_t mixer = UINT64_C(0x9e3779b97f4a7c15);
    checksum total = size;
    size_t at = 0;
    for (; size - at >= BLOCK_SIZE; at += BLOCK_SIZE)
        total = (total ^ total >> 29) * mixer + sum_of_block(bytes + at);
    uint8_t last[BLOCK_SIZE] = {0};
    memcpy(last, bytes + at, size - at);
    return (total ^ total >> 29) * mixer + sum_of_block(last);
}

#endif
