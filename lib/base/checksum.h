/* A check against damage, not forgery, that runs at nearly the speed of copying. */
#ifndef MUSTER_BASE_CHECKSUM_H
#define MUSTER_BASE_CHECKSUM_H

#include "base/basics.h"

typedef struct {
    uint64_t sum, weighted_sum;
} checksum;

checksum mst_checksum(const uint8_t *bytes, size_t size);

#endif
