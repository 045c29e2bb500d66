#include "base/checksum.h"

enum {
    LANES = 4
};

/* Fletcher's two sums over 64-bit words, in lanes that the compiler can run side by side. */
typedef struct {
    uint64_t sums[LANES], weighted_sums[LANES];
} lane_sums;

static inline void add_stripe(lane_sums *lanes, const uint8_t *bytes)
{
    uint64_t words[LANES];
    memcpy(words, bytes, sizeof words);
    lanes->weighted_sums[0] += lanes->sums[0] += words[0];
    lanes->weighted_sums[1] += lanes->sums[1] += words[1];
    lanes->weighted_sums[2] += lanes->sums[2] += words[2];
    lanes->weighted_sums[3] += lanes->sums[3] += words[3];
}

checksum mst_checksum(const uint8_t *bytes, size_t size)
{
    lane_sums lanes = {{0}, {0}};
    uint8_t last[LANES * sizeof(uint64_t)] = {0};
    size_t at = 0;
    for (; size - at >= sizeof last; at += sizeof last)
        add_stripe(&lanes, bytes + at);
    memcpy(last, bytes + at, size - at);
    add_stripe(&lanes, last);
    checksum total = {size, 0};
    for (int lane = 0; lane < LANES; lane++) {
        total.sum = (total.sum ^ total.sum >> 29) * UINT64_C(0x9e3779b97f4a7c15) + lanes.sums[lane];
        total.weighted_sum = total.weighted_sum * UINT64_C(0xbf58476d1ce4e5b9) + lanes.weighted_sums[lane];
    }
    return total;
}
