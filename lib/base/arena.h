/* A fixed number of blocks that share one stretch of memory, so that no block needs room for its own worst case. */
#ifndef MUSTER_BASE_ARENA_H
#define MUSTER_BASE_ARENA_H

#include "base/memory.h"

typedef struct {
    uint8_t *data; /* aligned for 32-bit numbers */
    size_t size, room;
} arena_block;

/* The blocks lie in order, each at the end of the room of the one before. */
typedef struct {
    arena_block *blocks;
    uint32_t count;
    size_t capacity;
} arena;

void mst_arena_create(arena *shared, memory_claims *claims, uint32_t blocks, uint64_t capacity);
/* Keeps the block's bytes, but may move every block. Returns false, with the size as it was, if there is no room. */
bool mst_arena_resize(arena *shared, arena_block *block, size_t size);
bool mst_arena_is_sound(const arena *shared);

#endif
