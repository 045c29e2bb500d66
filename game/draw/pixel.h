/* Window pixels, rectangles of them and their colours. The origin is at the top left. */
#ifndef DRAW_PIXEL_H
#define DRAW_PIXEL_H

#include "base/fixed.h"

#include <stddef.h>

typedef struct {
    int32_t x, y;
} pixel;

typedef struct {
    int32_t x, y, width, height;
} pixel_rect;

typedef struct {
    const pixel_rect *rects;
    size_t count;
} pixel_rects;

/* 0xAARRGGBB, with alpha not multiplied in. */
typedef uint32_t argb;

#define OPAQUE(rgb) ((argb)(rgb) | 0xff000000u)

static inline bool rect_is_empty(pixel_rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline bool rect_contains(pixel_rect rect, pixel at)
{
    return at.x >= rect.x && at.y >= rect.y && at.x < rect.x + rect.width && at.y < rect.y + rect.height;
}

static inline pixel rect_centre(pixel_rect rect)
{
    return (pixel){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline pixel_rect rect_about(pixel centre, int32_t half_width, int32_t half_height)
{
    return (pixel_rect){centre.x - half_width, centre.y - half_height, 2 * half_width, 2 * half_height};
}

/* A negative margin grows it. */
static inline pixel_rect rect_inset(pixel_rect rect, int32_t margin)
{
    return (pixel_rect){rect.x + margin, rect.y + margin, rect.width - 2 * margin, rect.height - 2 * margin};
}

static inline pixel_rect rect_intersection(pixel_rect a, pixel_rect b)
{
    int32_t left = max_i32(a.x, b.x), top = max_i32(a.y, b.y);
    int32_t right = min_i32(a.x + a.width, b.x + b.width), bottom = min_i32(a.y + a.height, b.y + b.height);
    return (pixel_rect){left, top, max_i32(right - left, 0), max_i32(bottom - top, 0)};
}

static inline bool rects_overlap(pixel_rect a, pixel_rect b)
{
    return !rect_is_empty(rect_intersection(a, b));
}

/* The smallest that holds both corners, in either order. */
static inline pixel_rect rect_between(pixel a, pixel b)
{
    int32_t left = min_i32(a.x, b.x), top = min_i32(a.y, b.y);
    return (pixel_rect){left, top, max_i32(a.x, b.x) - left + 1, max_i32(a.y, b.y) - top + 1};
}

/* Scales the colour's alpha by an opacity from 0 to 255. */
static inline argb argb_faded(argb colour, int32_t opacity)
{
    return (colour & 0xffffffu) | ((colour >> 24) * (uint32_t)clamp_i32(opacity, 0, 255) / 255) << 24;
}

/* `from` at 0 and `to` at 256. */
static inline argb argb_mix(argb from, argb to, int32_t amount)
{
    uint32_t weight = (uint32_t)clamp_i32(amount, 0, 256), rest = 256 - weight;
    uint32_t red_blue = ((from & 0xff00ffu) * rest + (to & 0xff00ffu) * weight) >> 8;
    uint32_t alpha_green = (from >> 8 & 0xff00ffu) * rest + (to >> 8 & 0xff00ffu) * weight;
    return (red_blue & 0xff00ffu) | (alpha_green & 0xff00ff00u);
}

#endif
