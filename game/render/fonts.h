/* The system's fonts, found through fontconfig, and a bounded cache of their glyphs. */
#ifndef RENDER_FONTS_H
#define RENDER_FONTS_H

#include "base/error.h"
#include "draw/draw.h"
#include "draw/draw_text.h"
#include "render/raster/canvas.h"

typedef struct font_set font_set;

/* Loads nothing until text is measured or drawn. */
font_set *fonts_create(void);
void fonts_destroy(font_set *fonts);
/* False when the system has no usable font at all. Text then measures roughly and draws nothing. */
bool fonts_load(font_set *fonts, error_message *error);
const text_meter *fonts_meter(const font_set *fonts);
/* One line, from the start of its baseline. Of the style it takes font, size, colour and outline. */
void fonts_draw(font_set *fonts, const canvas *canvas, pixel at, const char *text, text_style style);

#endif
