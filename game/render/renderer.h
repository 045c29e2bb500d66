/* Turns a draw list into pixels, in software. It owns everything that is baked. */
#ifndef RENDER_RENDERER_H
#define RENDER_RENDERER_H

#include "render/art_cache.h"
#include "render/terrain/terrain.h"
#include "render/text/fonts.h"

typedef struct {
    font_set *fonts;
    art_cache art;
    terrain_cache terrain;
} renderer;

/* Loads nothing yet. */
void renderer_create(renderer *renderer);
void renderer_free(renderer *renderer);
/* Reads the art and finds the fonts, the first time. */
bool renderer_load(renderer *renderer, error_message *error);
/* The renderer is loaded, and the canvas's clip is all of it. Returns false if a hurried frame has stand-ins. */
bool renderer_paint(renderer *renderer, const draw_list *list, canvas target, bool hurried);

#endif
