/* Bakes sprites on a thread of its own, so that frames need not wait for them. */
#ifndef RENDER_SPRITE_BAKER_H
#define RENDER_SPRITE_BAKER_H

#include "render/art/bake.h"
#include "render/raster/bitmap.h"

typedef struct sprite_baker sprite_baker;

/* NULL if there can be no thread. The art must outlive it. */
sprite_baker *baker_create(const art_library *art);
void baker_destroy(sprite_baker *baker);
/* An order is urgent if nothing stands in for it. */
bool baker_has_room(const sprite_baker *baker, bool urgent);
/* The baker has room. Does nothing if that key is on order already. */
void baker_order(sprite_baker *baker, uint64_t key, const art_pose *pose);
/* The next that is done, for the caller to keep, or NULL. */
bitmap *baker_collect(sprite_baker *baker, uint64_t *key);

/* Takes the sprite's surface. */
bitmap *bitmap_of_sprite(art_sprite baked);

#endif
