/* Turns a draw list into pixels, in software. It owns everything that is baked. */
#ifndef RENDER_PAINTER_H
#define RENDER_PAINTER_H

#include "render/gallery.h"
#include "render/terrain/terrain.h"
#include "render/text/fonts.h"

typedef struct {
    font_set *fonts;
    gallery gallery;
    terrain_cache terrain;
} painter;

/* Loads nothing yet. */
void painter_create(painter *painter);
void painter_free(painter *painter);
/* Reads the art and finds the fonts, the first time. */
bool painter_load(painter *painter, error_message *error);
/* The painter is loaded, and the canvas's clip is all of it. Returns false if a hurried frame has stand-ins. */
bool painter_paint(painter *painter, const draw_list *list, canvas target, bool hurried);

#endif
