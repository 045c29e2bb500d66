/* Baked bitmaps by key, within a budget of bytes. Those that have gone unused for longest make room. */
#ifndef RENDER_RASTER_BITMAP_CACHE_H
#define RENDER_RASTER_BITMAP_CACHE_H

#include "render/raster/bitmap.h"

typedef struct {
    uint64_t key, used;
    bitmap *picture;
} cached_bitmap;

/* Starts zeroed, but for the budget, which may change at any time. */
typedef struct {
    size_t budget, bytes;
    cached_bitmap *slots;
    size_t count, capacity;
    uint64_t clock;
} bitmap_cache;

/* A key is built from zero, one value at a time. */
uint64_t cache_key(uint64_t key, uint64_t value);
/* NULL if it is not there. A bitmap lasts until the next cache_keep. */
const bitmap *cache_find(bitmap_cache *cache, uint64_t key);
/* Takes the bitmap, under a key that is not there yet, and returns it. */
const bitmap *cache_keep(bitmap_cache *cache, uint64_t key, bitmap *picture);
/* Makes it, if it is there, the first to go. */
void cache_demote(bitmap_cache *cache, uint64_t key);
/* Keeps the budget. */
void cache_empty(bitmap_cache *cache);
/* Asserts that the counts agree with the slots, and that every bitmap can be found. It is slow. */
void cache_validate(const bitmap_cache *cache);

#endif
