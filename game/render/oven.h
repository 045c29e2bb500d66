/* Bakes sprites on a thread of its own, so that frames need not wait for them. */
#ifndef RENDER_OVEN_H
#define RENDER_OVEN_H

#include "render/art/art.h"
#include "render/raster/bitmap.h"

typedef struct oven oven;

/* NULL if there can be no thread. The art must outlive it. */
oven *oven_create(const art_library *art);
void oven_destroy(oven *oven);
/* Does nothing if that key is on order already, or too much is. */
void oven_order(oven *oven, uint64_t key, const art_pose *pose);
/* The next that is done, for the caller to keep, or NULL. */
bitmap *oven_collect(oven *oven, uint64_t *key);

/* Takes the sprite's surface. */
bitmap *bitmap_of_sprite(art_sprite baked);

#endif
