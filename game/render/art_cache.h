/* The art as bitmaps: each sprite, icon and skin is baked when it is first needed, and kept within a budget. */
#ifndef RENDER_ART_CACHE_H
#define RENDER_ART_CACHE_H

#include "draw/draw_item.h"
#include "render/art/bake.h"
#include "render/raster/bitmap_cache.h"
#include "render/sprite_baker.h"

enum {
    RECENT_POSES = 2048
};

typedef struct {
    uint64_t likeness, picture;
    int32_t tile_width;
} recent_pose;

/* A sprite's picture, and by how much it must be magnified, as it was baked for another zoom. */
typedef struct {
    const bitmap *picture;
    float stretch;
} sprite_picture;

/* Starts zeroed. A bitmap that it gives lasts until the next call. */
typedef struct {
    art_library *library;
    bitmap_cache sprites, interface;
    float scale;
    /* The zoom that sprites are baked for, and the one before it, as the width of a tile. */
    int32_t tile_width, earlier_tile_width;
    sprite_baker *baker;
    /* What each model was last drawn as, which stands in for a pose that is still being baked. */
    recent_pose recent[RECENT_POSES];
    bool hurried, has_stand_ins;
    /* The area of art that this frame may still bake itself. */
    float area_to_bake;
} art_cache;

/* Reads the shipped art, unless it has done so already. */
bool art_cache_open(art_cache *cache, error_message *error);
void art_cache_close(art_cache *cache);
/* A hurried frame does not wait for new poses, so that a battle's first blows do not stall it. */
void art_cache_begin_frame(art_cache *cache, pixel window, bool hurried);
/* For the rest of this frame, every sprite that has no stand-in is baked at once. */
void art_cache_take_time(art_cache *cache);

/* Sprites of any other scale are stretched from this one. With none, each is baked at its own. */
void art_cache_set_zoom(art_cache *cache, int32_t tile_width);

/* The picture is NULL when a hurried frame has nothing like it yet, and may bake no more. */
sprite_picture art_cache_sprite(art_cache *cache, const sprite *wanted);
const bitmap *art_cache_icon(art_cache *cache, uint32_t icon, int32_t side, uint8_t player, bool grey);
const bitmap *art_cache_skin(art_cache *cache, skin_kind skin, int32_t width, int32_t height);
const bitmap *art_cache_backdrop(art_cache *cache, int32_t width, int32_t height);
const bitmap *art_cache_cursor(art_cache *cache, cursor_kind cursor);
/* The caller frees the surface. */
art_sprite art_cache_bake_cursor(const art_cache *cache, cursor_kind cursor);

#endif
