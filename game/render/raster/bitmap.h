/* A baked picture, ready to be copied: it knows which part of each row is not transparent. */
#ifndef RENDER_RASTER_BITMAP_H
#define RENDER_RASTER_BITMAP_H

#include "render/raster/canvas.h"

struct SDL_Surface;

typedef struct {
    uint16_t start, end;
    /* The longest stretch that is opaque, and so needs no blending. */
    uint16_t solid_start, solid_end;
    /* The texel at x is texels[offset + x]. */
    int32_t offset;
} row_extent;

/* One allocation, released with free(). */
typedef struct {
    int32_t width, height;
    pixel anchor;
    /* Its maker knows that every texel has the same top byte. */
    bool one_top_byte;
    size_t bytes;
    row_extent *rows;
    texel texels[];
} bitmap;

/* Transparent, with whole rows one after another. Call bitmap_finish once it is filled. */
bitmap *bitmap_create(int32_t width, int32_t height);
void bitmap_finish(bitmap *picture);
void bitmap_finish_opaque(bitmap *picture);
/* A smooth enlargement of a bitmap whose rows are whole. */
bitmap *bitmap_enlarged(const bitmap *small, int32_t width, int32_t height);
/* The bitmap at another size, each texel the mean of those that it covers. */
bitmap *bitmap_averaged(const bitmap *picture, int32_t width, int32_t height);
/*
 * Takes an ARGB8888 surface with straight alpha and frees it. NULL gives an empty bitmap.
 * Only the extent of each row is stored, which saves a third of a sprite.
 */
bitmap *bitmap_from_surface(struct SDL_Surface *surface, pixel anchor);

/* The whole of a surface of 32 bits. */
canvas canvas_of_surface(const struct SDL_Surface *surface);

/* Each puts the bitmap's anchor on the pixel. */
void bitmap_draw(const canvas *canvas, const bitmap *picture, pixel at);
/* `tint` covers the picture by its own alpha, and the result has an opacity up to 255. */
void bitmap_draw_tinted(const canvas *canvas, const bitmap *picture, pixel at, argb tint, uint32_t opacity);
/* What the picture covers when it is magnified by `stretch` about its anchor. */
pixel_rect bitmap_place(const bitmap *picture, pixel at, float stretch);
/* As bitmap_draw_tinted, over that place. Each pixel takes the nearest texel, which is quick and rough. */
void bitmap_draw_stretched(const canvas *canvas, const bitmap *picture, pixel_rect place, argb tint, uint32_t opacity);

#endif
