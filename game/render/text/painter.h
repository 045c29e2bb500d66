/* A system that lets no program read its fonts may still draw with them, as a browser does. */
#ifndef RENDER_TEXT_PAINTER_H
#define RENDER_TEXT_PAINTER_H

#include "draw/draw_text.h"
#include "render/raster/bitmap.h"

typedef struct {
    int32_t (*measure)(text_span run, bool right_to_left);
    /* Letters are white, and the anchor is the left end of the baseline. */
    bitmap *(*bake)(text_span run, bool right_to_left);
} text_painter;

/* NULL where the system's fonts are files. */
const text_painter *system_painter(void);

#endif
