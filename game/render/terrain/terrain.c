#include "render/terrain/terrain.h"

#include "render/terrain/chunk.h"

#include <SDL_timer.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* The cache holds this many windowfuls, so that a jump between base and army and back bakes nothing. */
    KEPT_SCREENS = 3,
    DRAFT_BUDGET = 4 << 20,
    DRAFT_TILE_WIDTH = 16,
    DRAFT_TILE_HEIGHT = 12,
    DRAFT_LEVEL_HEIGHT = 10,
    /* A blurred draft is replaced in a hurry, and a stretched chunk at leisure. */
    SHARPENS_DRAFTS_FOR_MS = 4,
    SHARPENS_STRETCHED_FOR_MS = 2,
    FRAMES_TO_REST = 5,
    PAINTING_JOBS = SHEET_KINDS * SHEET_STEPS
};

static void scale_free(terrain_scale *scale)
{
    textures_free(&scale->textures);
    cache_empty(&scale->chunks);
}

static void stop_painting(terrain_cache *cache)
{
    if (cache->worker)
        worker_stop(cache->worker);
    cache->worker = NULL;
    textures_free(&cache->coming);
}

void terrain_free(terrain_cache *cache)
{
    stop_painting(cache);
    scale_free(&cache->current);
    scale_free(&cache->earlier);
    scale_free(&cache->draft);
    heights_free(&cache->heights);
    *cache = (terrain_cache){0};
}

void terrain_begin_frame(terrain_cache *cache, bool hurried)
{
    cache->frame_start = SDL_GetPerformanceCounter();
    cache->hurried = hurried;
    cache->has_baked = cache->has_stand_ins = false;
    cache->heights.area = (pixel_rect){0};
}

static void paint_coming_sheets(void *context, size_t job)
{
    terrain_cache *cache = context;
    if (cache->needs[job / SHEET_STEPS])
        textures_paint_step(&cache->coming, (int32_t)(job / SHEET_STEPS), (int32_t)(job % SHEET_STEPS));
}

/* Takes the textures. */
static void change_scale(terrain_cache *cache, texture_set *textures)
{
    scale_free(&cache->earlier);
    cache->earlier = cache->current;
    cache->current = (terrain_scale){.textures = *textures};
    *textures = (texture_set){0};
    stop_painting(cache);
}

/* A sheet takes several frames' time to paint, so a map's first frame paints all that the map will ever show. */
static void meet_map(terrain_cache *cache, const terrain_view *view)
{
    const game_map *map = view->map;
    stop_painting(cache);
    cache->map_key = view->key;
    memset(cache->needs, 0, sizeof cache->needs);
    for (int32_t row = 0; row <= map->height; row++) {
        for (int32_t column = 0; column <= map->width; column++) {
            const map_vertex *vertex = map_vertex_at(map, column, row);
            cache->needs[vertex->ground] = true;
            cache->needs[SHEET_WATER] |= vertex->water != WATER_NONE;
            cache->needs[SHEET_CLIFF] |= vertex->level != map_vertex_at(map, 0, 0)->level;
        }
    }
    cache->needs[GROUND_ROCK] |= cache->needs[SHEET_CLIFF];
    if (cache->current.textures.tile.x != view->tile_width)
        change_scale(cache, &(texture_set){.tile = {view->tile_width, view->tile_height}});
    cache->draft.textures.tile = (pixel){DRAFT_TILE_WIDTH, DRAFT_TILE_HEIGHT};
    cache->draft.chunks.budget = DRAFT_BUDGET;
    for (int32_t kind = 0; cache->hurried && kind < SHEET_KINDS; kind++) {
        if (cache->needs[kind]) {
            textures_sheet(&cache->current.textures, kind);
            textures_sheet(&cache->draft.textures, kind);
        }
    }
    cache->hurried = false;
}

/* The scale changes only once the zoom rests and the worker has painted the sheets for it. */
static void follow_zoom(terrain_cache *cache, pixel tile)
{
    if (tile.x != cache->shown_tile_width) {
        stop_painting(cache);
        cache->still_frames = 0;
    }
    cache->shown_tile_width = tile.x;
    if (tile.x == cache->current.textures.tile.x || (cache->hurried && cache->still_frames++ < FRAMES_TO_REST))
        return;
    if (cache->hurried && !cache->worker) {
        cache->coming.tile = tile;
        cache->worker = worker_start(paint_coming_sheets, cache);
        for (size_t job = 0; cache->worker && job < PAINTING_JOBS; job++)
            worker_add_job(cache->worker);
    }
    if (!cache->hurried || !cache->worker)
        change_scale(cache, &(texture_set){.tile = tile});
    else if (worker_jobs_done(cache->worker) == PAINTING_JOBS)
        change_scale(cache, &cache->coming);
}

static const bitmap *draft_of(terrain_scale *draft, const terrain_view *view, pixel chunk, uint64_t key)
{
    const bitmap *found = cache_find(&draft->chunks, key);
    if (found)
        return found;
    terrain_view small = {view->map, view->key, {0, 0}, DRAFT_TILE_WIDTH, DRAFT_TILE_HEIGHT, DRAFT_LEVEL_HEIGHT, false};
    return cache_keep(&draft->chunks, key, chunk_bake(&draft->textures, &small, chunk));
}

/* However slow the machine, every frame bakes at least one. */
static bool has_time_to_bake(const terrain_cache *cache, uint64_t allowed_ms)
{
    return !cache->hurried || !cache->has_baked ||
           SDL_GetPerformanceCounter() - cache->frame_start < SDL_GetPerformanceFrequency() * allowed_ms / 1000;
}

/* The best picture of the chunk that there is time for, at any scale. */
static const bitmap *chunk_of(terrain_cache *cache, const terrain_view *view, pixel chunk)
{
    uint64_t key = cache_key(view->key, (uint64_t)(uint32_t)chunk.x << 32 | (uint32_t)chunk.y), blurred_key = ~key;
    terrain_scale *current = &cache->current;
    bool at_scale = current->textures.tile.x == view->tile_width;
    const bitmap *found = cache_find(&current->chunks, key);
    if (found && at_scale)
        return found;
    bool after_zoom = cache->earlier.chunks.count > 0;
    if (at_scale && has_time_to_bake(cache, after_zoom ? SHARPENS_STRETCHED_FOR_MS : SHARPENS_DRAFTS_FOR_MS)) {
        cache->has_baked = true;
        cache_demote(&current->chunks, blurred_key);
        return cache_keep(&current->chunks, key, chunk_bake(&current->textures, view, chunk));
    }
    cache->has_stand_ins = true;
    found = found ? found : cache_find(&cache->earlier.chunks, key);
    found = found ? found : cache_find(&current->chunks, blurred_key);
    if (found)
        return found;
    const bitmap *draft = draft_of(&cache->draft, view, chunk, key);
    if (!at_scale || after_zoom)
        return draft;
    return cache_keep(&current->chunks, blurred_key,
                      bitmap_enlarged(draft, CHUNK_TILES * view->tile_width, CHUNK_TILES * view->tile_height));
}

static void place_chunk(terrain_cache *cache, const canvas *canvas, const bitmap *chunk, pixel_rect place)
{
    pixel_rect shown = rect_intersection(place, canvas->clip);
    bool keeps_heights = !rect_is_empty(cache->heights.area);
    int32_t step = STEP_WHOLE * chunk->width / place.width;
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        const texel *from = chunk->texels + (2 * (y - place.y) + 1) * chunk->height / (2 * place.height) * chunk->width;
        texel *to = canvas_at(canvas, shown.x, y);
        if (step == STEP_WHOLE)
            from += shown.x - place.x;
        else
            from = run_stretch(to, from, shown.width, (shown.x - place.x) * step + step / 2, step);
        if (keeps_heights && chunk->one_top_byte)
            memset(heights_at(&cache->heights, shown.x, y), (int)(chunk->texels[0] >> 24), (size_t)shown.width);
        else if (keeps_heights)
            run_top_bytes(heights_at(&cache->heights, shown.x, y), from, shown.width);
        run_copy_opaque(to, from, shown.width);
    }
}

void terrain_draw(terrain_cache *cache, const canvas *canvas, const terrain_view *view)
{
    if (view->key != cache->map_key || !cache->current.textures.tile.x)
        meet_map(cache, view);
    follow_zoom(cache, (pixel){view->tile_width, view->tile_height});
    pixel size = {CHUNK_TILES * view->tile_width, CHUNK_TILES * view->tile_height};
    pixel_rect clip = canvas->clip;
    if (view->hides_sprites)
        heights_cover(&cache->heights, clip, view->level_height);
    pixel corner = {clip.x - view->origin.x, clip.y - view->origin.y};
    pixel_rect chunks = rect_between(
        (pixel){floor_divide(corner.x, size.x), floor_divide(corner.y, size.y)},
        (pixel){floor_divide(corner.x + clip.width - 1, size.x), floor_divide(corner.y + clip.height - 1, size.y)});
    cache->current.chunks.budget =
        KEPT_SCREENS * sizeof(texel) * (size_t)(clip.width + size.x) * (size_t)(clip.height + size.y);
    pixel middle = {chunks.x + chunks.width / 2, chunks.y + (chunks.height - 1) / 2};
    for (int32_t ring = 0; ring <= (chunks.width + chunks.height) / 2; ring++) {
        for (int32_t i = 0; i < chunks.width * chunks.height; i++) {
            pixel chunk = {chunks.x + i % chunks.width, chunks.y + i / chunks.width};
            pixel_rect place = {view->origin.x + chunk.x * size.x, view->origin.y + chunk.y * size.y, size.x, size.y};
            if (abs(chunk.x - middle.x) + abs(chunk.y - middle.y) == ring)
                place_chunk(cache, canvas, chunk_of(cache, view, chunk), place);
        }
    }
    if (!cache->has_stand_ins)
        scale_free(&cache->earlier);
}
