/* One direction of an ordered link that delays each message by a seeded amount. It never allocates. */
#ifndef TESTS_LIB_WIRE_H
#define TESTS_LIB_WIRE_H

#include <muster/controls.h>

enum {
    WIRE_SIZE = 1 << 20
};

typedef enum {
    PARCEL_CONTROLS,
    PARCEL_SNAPSHOT
} parcel_kind;

typedef struct {
    uint32_t delay_ms, jitter_ms;
    uint64_t seed;
    size_t head, tail;
    uint8_t bytes[WIRE_SIZE];
} wire;

void wire_put(wire *line, parcel_kind kind, muster_bytes bytes, uint64_t now_ms);
/* The oldest message, if it is due. Its bytes last until the next wire_put. */
bool wire_take(wire *line, uint64_t now_ms, parcel_kind *kind, muster_bytes *bytes);
void wire_empty(wire *line);

/* A seeded number from 0 to bound - 1. The library's tests cannot use the game's generator. */
uint32_t roll(uint64_t *seed, uint32_t bound);

#endif
