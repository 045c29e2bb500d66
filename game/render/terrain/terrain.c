#include "render/terrain/terrain.h"

#include "render/terrain/chunk.h"

#include <SDL_timer.h>
#include <stdlib.h>

enum {
    /* The cache holds this many windowfuls, so that a jump between base and army and back bakes nothing. */
    KEPT_SCREENS = 3,
    BAKES_FOR_MS = 9,
    DRAFT_TILE_WIDTH = 16,
    DRAFT_TILE_HEIGHT = 12,
    DRAFT_LEVEL_HEIGHT = 10
};

void terrain_begin_frame(terrain_cache *cache, bool hurried)
{
    uint64_t allowed = SDL_GetPerformanceFrequency() * BAKES_FOR_MS / 1000;
    cache->deadline = hurried ? SDL_GetPerformanceCounter() + allowed : UINT64_MAX;
    cache->has_baked = cache->has_drafts = false;
}

static bitmap *bake_draft(terrain_cache *cache, const terrain_view *view, pixel chunk)
{
    terrain_view small = {view->map, view->key, {0, 0}, DRAFT_TILE_WIDTH, DRAFT_TILE_HEIGHT, DRAFT_LEVEL_HEIGHT};
    cache->draft_textures.tile = (pixel){DRAFT_TILE_WIDTH, DRAFT_TILE_HEIGHT};
    bitmap *draft = chunk_bake(&cache->draft_textures, &small, chunk);
    bitmap *enlarged = bitmap_enlarged(draft, CHUNK_TILES * view->tile_width, CHUNK_TILES * view->tile_height);
    free(draft);
    return enlarged;
}

static const bitmap *chunk_of(terrain_cache *cache, const terrain_view *view, pixel chunk)
{
    uint64_t key = cache_key(view->key, (uint64_t)(uint32_t)chunk.x << 32 | (uint32_t)chunk.y), draft_key = ~key;
    const bitmap *found = cache_find(&cache->chunks, key);
    if (found)
        return found;
    /* However slow the machine, every frame bakes at least one. */
    if (!cache->has_baked || SDL_GetPerformanceCounter() < cache->deadline) {
        cache->has_baked = true;
        cache_demote(&cache->chunks, draft_key);
        return cache_keep(&cache->chunks, key, chunk_bake(&cache->textures, view, chunk));
    }
    cache->has_drafts = true;
    found = cache_find(&cache->chunks, draft_key);
    return found ? found : cache_keep(&cache->chunks, draft_key, bake_draft(cache, view, chunk));
}

void terrain_draw(terrain_cache *cache, const canvas *canvas, const terrain_view *view)
{
    if (cache->textures.tile.x != view->tile_width) {
        terrain_free(cache);
        cache->textures.tile = (pixel){view->tile_width, view->tile_height};
    }
    pixel size = {CHUNK_TILES * view->tile_width, CHUNK_TILES * view->tile_height};
    pixel_rect clip = canvas->clip;
    pixel corner = {clip.x - view->origin.x, clip.y - view->origin.y};
    pixel_rect chunks = rect_between(
        (pixel){floor_divide(corner.x, size.x), floor_divide(corner.y, size.y)},
        (pixel){floor_divide(corner.x + clip.width - 1, size.x), floor_divide(corner.y + clip.height - 1, size.y)});
    cache->chunks.budget =
        KEPT_SCREENS * sizeof(texel) * (size_t)(clip.width + size.x) * (size_t)(clip.height + size.y);
    pixel middle = {chunks.x + chunks.width / 2, chunks.y + (chunks.height - 1) / 2};
    for (int32_t ring = 0; ring <= (chunks.width + chunks.height) / 2; ring++) {
        for (int32_t i = 0; i < chunks.width * chunks.height; i++) {
            pixel chunk = {chunks.x + i % chunks.width, chunks.y + i / chunks.width};
            if (abs(chunk.x - middle.x) + abs(chunk.y - middle.y) == ring)
                bitmap_draw(canvas, chunk_of(cache, view, chunk),
                            (pixel){view->origin.x + chunk.x * size.x, view->origin.y + chunk.y * size.y});
        }
    }
}

void terrain_free(terrain_cache *cache)
{
    textures_free(&cache->textures);
    textures_free(&cache->draft_textures);
    cache_empty(&cache->chunks);
}
