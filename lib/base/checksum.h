/* A check against damage, not forgery, that runs at nearly the speed of copying. */
#ifndef MUSTER_BASE_CHECKSUM_H
#define MUSTER_BASE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

typedef uint64_t checksum;

checksum mst_checksum(const uint8_t *bytes, size_t size);

#endif
