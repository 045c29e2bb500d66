/* A surface to draw on, and the runs of pixels that everything else is drawn with. */
#ifndef RENDER_RASTER_CANVAS_H
#define RENDER_RASTER_CANVAS_H

#include "draw/pixel.h"

#include <stddef.h>

/* 0xAARRGGBB with alpha multiplied in. */
typedef uint32_t texel;

typedef struct {
    texel *texels;
    /* In texels. */
    int32_t stride;
    /* Nothing is drawn outside it. */
    pixel_rect clip;
} canvas;

enum {
    /* Amounts run from 0 to this. */
    AMOUNT_WHOLE = 256,
    /* One texel, in the places and steps of a stretched run. */
    STEP_WHOLE = 1 << 16
};

static inline texel *canvas_at(const canvas *canvas, int32_t x, int32_t y)
{
    return canvas->texels + (ptrdiff_t)y * canvas->stride + x;
}

static inline uint32_t amount_of(uint32_t alpha)
{
    return alpha + (alpha >> 7);
}

static inline texel texel_scaled(texel value, uint32_t amount)
{
    return ((value & 0xff00ffu) * amount >> 8 & 0xff00ffu) | ((value >> 8 & 0xff00ffu) * amount & 0xff00ff00u);
}

static inline texel texel_of(argb colour)
{
    return texel_scaled(colour & 0xffffffu, amount_of(colour >> 24)) | (colour & 0xff000000u);
}

static inline texel texel_over(texel below, texel above)
{
    return above + texel_scaled(below, AMOUNT_WHOLE - amount_of(above >> 24));
}

void run_fill(texel *to, int32_t count, texel colour);
/* `to` may be `from`. */
void run_copy_opaque(texel *to, const texel *from, int32_t count);
void run_top_bytes(uint8_t *restrict to, const texel *restrict from, int32_t count);
/* Takes the texels at `place`, `place + step` and so on, and returns `to`. */
texel *run_stretch(texel *to, const texel *from, int32_t count, int32_t place, int32_t step);
/* Moves all four bytes towards those of `from`. */
void run_mix(texel *to, const texel *from, int32_t count, uint32_t amount);
void run_blend(texel *to, const texel *from, int32_t count);
/* Blends from * amount + wash * the alpha of from. A white picture takes any colour with amount 0. */
void run_blend_washed(texel *to, const texel *from, int32_t count, uint32_t amount, texel wash);
/* Lays an opaque colour over the run by an amount that changes evenly. Both are in 256ths of an amount. */
void run_shade(texel *to, int32_t count, texel colour, int32_t first, int32_t step);

/* One row of a unit circle: x starts at `first` and grows by `step`, and `room` is 1 - y * y. */
typedef struct {
    float first, step, room;
} blur_row;

/* Lays the colour on by the square of room - x * x. Brightening moves each channel towards white, and never past it. */
void run_blur(texel *to, int32_t count, texel colour, bool brightens, blur_row row);

#endif
