/* The art as bitmaps: each sprite, icon and skin is baked when it is first needed, and kept within a budget. */
#ifndef RENDER_GALLERY_H
#define RENDER_GALLERY_H

#include "draw/draw_item.h"
#include "render/art/art.h"
#include "render/oven.h"
#include "render/raster/bitmap_cache.h"

enum {
    RECENT_POSES = 2048
};

typedef struct {
    uint64_t likeness, picture;
} recent_pose;

/* Starts zeroed. A bitmap that it gives lasts until the next call. */
typedef struct {
    art_library *art;
    bitmap_cache sprites, interface;
    float scale;
    oven *oven;
    /* What each model was last drawn as, which stands in for a pose that is still in the oven. */
    recent_pose recent[RECENT_POSES];
    bool hurried, has_stand_ins;
    /* When this frame first had to bake a sprite itself, on SDL's performance counter, or 0. */
    uint64_t baking_since;
} gallery;

/* Reads the shipped art, unless it has done so already. */
bool gallery_open(gallery *gallery, error_message *error);
void gallery_close(gallery *gallery);
/* A hurried frame does not wait for new poses, so that a battle's first blows do not stall it. */
void gallery_begin_frame(gallery *gallery, pixel window, bool hurried);

/* NULL when a hurried frame has nothing like it yet, and no time left to bake. */
const bitmap *gallery_sprite(gallery *gallery, const sprite *wanted);
const bitmap *gallery_icon(gallery *gallery, uint32_t icon, int32_t side, uint8_t player, bool grey);
const bitmap *gallery_skin(gallery *gallery, skin_kind skin, int32_t width, int32_t height);
const bitmap *gallery_backdrop(gallery *gallery, int32_t width, int32_t height);
const bitmap *gallery_cursor(gallery *gallery, cursor_kind cursor);
/* The caller frees the surface. */
art_sprite gallery_bake_cursor(const gallery *gallery, cursor_kind cursor);

#endif
