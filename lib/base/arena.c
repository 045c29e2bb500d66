#include "base/arena.h"

#include <assert.h>
#include <string.h>

enum {
    BLOCK_ALIGNMENT = 4
};

static size_t aligned_size(size_t size)
{
    return (size + BLOCK_ALIGNMENT - 1) / BLOCK_ALIGNMENT * BLOCK_ALIGNMENT;
}

void mst_arena_create(arena *shared, memory_claims *claims, uint32_t blocks, uint64_t capacity)
{
    assert(blocks > 0);
    capacity += (uint64_t)blocks * BLOCK_ALIGNMENT;
    uint8_t *memory = mst_claim_room(claims, capacity, 1);
    *shared = (arena){mst_claim(claims, blocks, sizeof(arena_block)), blocks, (size_t)capacity};
    for (uint32_t i = 0; !claims->failed && i < blocks; i++)
        shared->blocks[i].data = memory;
}

static uint8_t *end_of_blocks(const arena *shared)
{
    return shared->blocks[shared->count - 1].data + shared->blocks[shared->count - 1].room;
}

static size_t unused_room(const arena *shared)
{
    return shared->capacity - (size_t)(end_of_blocks(shared) - shared->blocks[0].data);
}

static void take_back_spare_room(arena *shared)
{
    uint8_t *next = shared->blocks[0].data;
    for (arena_block *block = shared->blocks; block < shared->blocks + shared->count; block++) {
        block->data = memmove(next, block->data, block->size);
        block->room = aligned_size(block->size);
        next += block->room;
    }
}

bool mst_arena_resize(arena *shared, arena_block *block, size_t size)
{
    if (size > block->room) {
        /* With room to spare, a block that keeps growing seldom moves the others. */
        size_t room = aligned_size(size + size / 2);
        if (room - block->room > unused_room(shared)) {
            take_back_spare_room(shared);
            room = aligned_size(size);
        }
        size_t growth = room - block->room;
        if (growth > unused_room(shared))
            return false;
        uint8_t *later = block->data + block->room;
        memmove(later + growth, later, (size_t)(end_of_blocks(shared) - later));
        for (arena_block *moved = block + 1; moved < shared->blocks + shared->count; moved++)
            moved->data += growth;
        block->room = room;
    }
    block->size = size;
    return true;
}

bool mst_arena_is_sound(const arena *shared)
{
    size_t used = 0;
    for (const arena_block *block = shared->blocks; block < shared->blocks + shared->count; block++) {
        if (block->data != shared->blocks[0].data + used || block->size > block->room)
            return false;
        used += block->room;
    }
    return used <= shared->capacity;
}
