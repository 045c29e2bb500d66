/* Measures and paints single lines of text, and keeps the runs and pictures of those in use. */
#ifndef RENDER_TEXT_FONTS_H
#define RENDER_TEXT_FONTS_H

#include "base/error.h"
#include "draw/draw_text.h"
#include "render/raster/canvas.h"

typedef struct font_set font_set;

/* Loads nothing until text is measured or drawn. */
font_set *fonts_create(void);
void fonts_destroy(font_set *fonts);
/* False when the system has no usable font at all. Text then has no width and draws nothing. */
bool fonts_load(font_set *fonts, error_message *error);
const text_meter *fonts_meter(const font_set *fonts);
/* Makes room for the text of a window of that size. */
void fonts_begin_frame(font_set *fonts, pixel window);
/* From the left end of the line's baseline. */
void fonts_draw(font_set *fonts, const canvas *canvas, pixel at, text_span line, argb colour, bool outlined);

#endif
