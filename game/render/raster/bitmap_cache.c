#include "render/raster/bitmap_cache.h"

#include "base/hash.h"
#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>

enum {
    LEAST_CAPACITY = 64
};

uint64_t cache_key(uint64_t key, uint64_t value)
{
    return hash_mix(key + HASH_GOLDEN_RATIO) ^ hash_mix(value);
}

static cached_bitmap *slot_for(const bitmap_cache *cache, uint64_t key)
{
    assert(cache->count < cache->capacity);
    size_t index = (size_t)key & (cache->capacity - 1);
    while (cache->slots[index].picture && cache->slots[index].key != key)
        index = (index + 1) & (cache->capacity - 1);
    return &cache->slots[index];
}

const bitmap *cache_find(bitmap_cache *cache, uint64_t key)
{
    if (!cache->capacity)
        return NULL;
    cached_bitmap *slot = slot_for(cache, key);
    slot->used = slot->picture ? ++cache->clock : 0;
    return slot->picture;
}

void cache_demote(bitmap_cache *cache, uint64_t key)
{
    if (cache_find(cache, key))
        slot_for(cache, key)->used = 1;
}

static int compare_recent_first(const void *a, const void *b)
{
    const cached_bitmap *first = a, *second = b;
    return (first->used < second->used) - (first->used > second->used);
}

/* Moves the most recently used into a new table for as long as they fit, and frees the rest. */
static void rebuild(bitmap_cache *cache, size_t capacity, size_t most_bytes)
{
    cached_bitmap *old = cache->slots;
    size_t count = cache->count;
    if (count)
        qsort(old, cache->capacity, sizeof *old, compare_recent_first);
    cache->slots = memory_allocate(capacity, sizeof *old);
    cache->capacity = capacity;
    cache->count = cache->bytes = 0;
    for (size_t i = 0; i < count; i++) {
        if (cache->count < i || cache->bytes + old[i].picture->bytes > most_bytes) {
            free(old[i].picture);
            continue;
        }
        *slot_for(cache, old[i].key) = old[i];
        cache->bytes += old[i].picture->bytes;
        cache->count++;
    }
    free(old);
}

const bitmap *cache_keep(bitmap_cache *cache, uint64_t key, bitmap *picture)
{
    size_t bytes = picture->bytes, roomy = cache->budget / 8 * 7;
    if (cache->capacity && cache->bytes + bytes > cache->budget)
        rebuild(cache, cache->capacity, roomy > bytes ? roomy - bytes : 0);
    if (2 * cache->count >= cache->capacity)
        rebuild(cache, cache->capacity ? 2 * cache->capacity : LEAST_CAPACITY, SIZE_MAX);
    assert(!slot_for(cache, key)->picture);
    *slot_for(cache, key) = (cached_bitmap){key, ++cache->clock, picture};
    cache->bytes += bytes;
    cache->count++;
    return picture;
}

void cache_empty(bitmap_cache *cache)
{
    for (size_t i = 0; i < cache->capacity; i++)
        free(cache->slots[i].picture);
    free(cache->slots);
    *cache = (bitmap_cache){.budget = cache->budget};
}

void cache_validate(const bitmap_cache *cache)
{
    size_t count = 0, bytes = 0;
    for (size_t i = 0; i < cache->capacity; i++) {
        const cached_bitmap *slot = &cache->slots[i];
        assert(!slot->picture || (slot_for(cache, slot->key) == slot && slot->used > 0 && slot->used <= cache->clock));
        count += slot->picture != NULL;
        bytes += slot->picture ? slot->picture->bytes : 0;
    }
    assert(count == cache->count && bytes == cache->bytes);
}
