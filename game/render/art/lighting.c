#include "render/art/lighting.h"

#include "base/hash.h"
#include "base/memory.h"
#include "content/palette.h"

#include <math.h>
#include <stdlib.h>

#define ALPHA_MASK 0xff000000u
#define SHADE_TINT 0x9488b4u
#define SUN_TINT 0xfff6d8u

enum {
    ALPHA_SHIFT = 24,
    FEWEST_TAPS = 4,
    MOST_TAPS = 14
};

/* Which shape is on top at each pixel, with a margin that repeats the edge so that no tap needs a bounds check. */
typedef struct {
    uint16_t *levels;
    int stride, margin;
} depth_map;

/* Offsets in a depth map, spread along a ray. */
typedef struct {
    int offsets[MOST_TAPS];
    int count;
} ray;

static uint32_t channel(uint32_t pixel, int shift)
{
    return pixel >> shift & UINT8_MAX;
}

static depth_map read_depth(const SDL_Surface *depth, int margin)
{
    depth_map map = {.stride = depth->w + 2 * margin, .margin = margin};
    map.levels = memory_allocate((size_t)map.stride * (size_t)(depth->h + 2 * margin), sizeof(uint16_t));
    uint16_t *level = map.levels;
    for (int y = -margin; y < depth->h + margin; y++) {
        const uint32_t *row = surface_row(depth, clamp_i32(y, 0, depth->h - 1));
        for (int x = -margin; x < depth->w + margin; x++, level++) {
            uint32_t pixel = row[clamp_i32(x, 0, depth->w - 1)];
            if (pixel >> ALPHA_SHIFT > INT8_MAX)
                *level = (uint16_t)(channel(pixel, 16) + channel(pixel, 8) + channel(pixel, 0));
        }
    }
    return map;
}

/* A positive length leads away from the light. The taps stray to either side, which softens the shade's edge. */
static ray cast_ray(const depth_map *map, float length)
{
    ray taps = {.count = clamp_i32((int)(fabsf(length) * 2), FEWEST_TAPS, MOST_TAPS)};
    for (int i = 0; i < taps.count; i++) {
        float distance = length * (0.4f + 0.6f * (float)(i + 1) / (float)taps.count);
        float direction = 0.85f + 0.3f * (float)(i % 3 - 1);
        taps.offsets[i] =
            (int)lroundf(sinf(direction) * distance) * map->stride + (int)lroundf(cosf(direction) * distance);
    }
    return taps;
}

/* The share of the taps that land on something lower (-1) or higher (1). */
static float share_beyond(const uint16_t *level, const ray *taps, int side)
{
    int count = 0;
    for (int i = 0; i < taps->count; i++)
        count += (level[taps->offsets[i]] - *level) * side > 0;
    return (float)count / (float)taps->count;
}

static uint32_t tinted(uint32_t pixel, uint32_t tint)
{
    uint32_t product = 0;
    for (int shift = 0; shift < ALPHA_SHIFT; shift += 8)
        product |= channel(pixel, shift) * channel(tint, shift) / UINT8_MAX << shift;
    return product;
}

static uint32_t brightness(uint32_t pixel)
{
    return (77 * channel(pixel, 16) + 150 * channel(pixel, 8) + 29 * channel(pixel, 0)) >> 8;
}

static uint32_t lit(uint32_t pixel, float shade, float sun)
{
    uint32_t colour = pixel;
    /* Sun in proportion to the colour's own brightness leaves the ink dark. */
    if (sun > 0)
        colour = palette_mix(colour, SUN_TINT, sun * fminf(0.34f, (float)brightness(pixel) / 420));
    if (shade > 0)
        colour = palette_mix(colour, tinted(colour, SHADE_TINT), shade);
    return (pixel & ALPHA_MASK) | (colour & ~ALPHA_MASK);
}

void lighting_shade(SDL_Surface *colour, const SDL_Surface *depth, float reach)
{
    reach = fminf(reach, (float)max_i32(colour->w, colour->h));
    depth_map map = read_depth(depth, (int)reach + 2);
    ray form = cast_ray(&map, reach), shadow = cast_ray(&map, -0.85f * reach), rim = cast_ray(&map, -0.6f * reach);
    for (int y = 0; y < colour->h; y++) {
        uint32_t *row = surface_row(colour, y);
        const uint16_t *level = map.levels + (y + map.margin) * map.stride + map.margin;
        for (int x = 0; x < colour->w; x++, level++) {
            if (!*level && row[x] < ALPHA_MASK)
                continue;
            float shade = fmaxf(0.72f * share_beyond(level, &form, -1), 0.85f * share_beyond(level, &shadow, 1));
            row[x] = lit(row[x], shade, share_beyond(level, &rim, -1) * (1 - shade));
        }
    }
    free(map.levels);
}

static uint32_t over_ink(uint32_t pixel, float ink)
{
    float own = (float)(pixel >> ALPHA_SHIFT) / UINT8_MAX, total = own + ink * (1 - own);
    return (uint32_t)(total * UINT8_MAX + 0.5f) << ALPHA_SHIFT | palette_mix(PALETTE_INK, pixel, own / total);
}

void lighting_outline(SDL_Surface *colour, const SDL_Surface *depth, float width)
{
    width = fminf(width, WIDEST_OUTLINE);
    int radius = (int)ceilf(width), w = colour->w, h = colour->h;
    float distances[WIDEST_OUTLINE + 1][WIDEST_OUTLINE + 1];
    for (int y = 0; y <= radius; y++)
        for (int x = 0; x <= radius; x++)
            distances[y][x] = hypotf((float)x, (float)y);
    float *ink = memory_allocate((size_t)w * (size_t)h, sizeof(float));
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            uint32_t cover = surface_row(depth, y)[x] >> ALPHA_SHIFT;
            if (!cover)
                continue;
            for (int v = max_i32(0, y - radius); v <= min_i32(h - 1, y + radius); v++)
                for (int u = max_i32(0, x - radius); u <= min_i32(w - 1, x + radius); u++) {
                    float amount = width + (float)cover / UINT8_MAX - distances[abs(v - y)][abs(u - x)];
                    ink[v * w + u] = amount > ink[v * w + u] ? amount : ink[v * w + u];
                }
        }
    for (int y = 0; y < h; y++) {
        uint32_t *row = surface_row(colour, y);
        for (int x = 0; x < w; x++)
            if (ink[y * w + x] > 0.01f && row[x] < ALPHA_MASK)
                row[x] = over_ink(row[x], fminf(ink[y * w + x], 1));
    }
    free(ink);
}

/* From -1 to 1. */
static float speck(int x, int y)
{
    return (float)(hash_mix((uint64_t)x << 32 | (uint64_t)y) & UINT8_MAX) / INT8_MAX - 1;
}

static float smooth_noise(float x, float y)
{
    int left = (int)x, top = (int)y;
    float across = x - (float)left, down = y - (float)top;
    return (speck(left, top) * (1 - across) + speck(left + 1, top) * across) * (1 - down) +
           (speck(left, top + 1) * (1 - across) + speck(left + 1, top + 1) * across) * down;
}

void lighting_grain(SDL_Surface *colour, float strength, float size)
{
    float fine = 1 / fmaxf(size, 1), coarse = fine / 7;
    for (int y = 0; y < colour->h; y++) {
        uint32_t *row = surface_row(colour, y);
        for (int x = 0; x < colour->w; x++) {
            if (!(row[x] & ALPHA_MASK))
                continue;
            float noise =
                smooth_noise((float)x * fine, (float)y * fine) + smooth_noise((float)x * coarse, (float)y * coarse);
            int gain = (int)(256 * (1 + strength * noise));
            uint32_t pixel = row[x] & ALPHA_MASK;
            for (int shift = 0; shift < ALPHA_SHIFT; shift += 8)
                pixel |= (uint32_t)clamp_i32((int)channel(row[x], shift) * gain / 256, 0, UINT8_MAX) << shift;
            row[x] = pixel;
        }
    }
}

void lighting_grey(SDL_Surface *colour)
{
    for (int y = 0; y < colour->h; y++) {
        uint32_t *row = surface_row(colour, y);
        for (int x = 0; x < colour->w; x++)
            row[x] = (row[x] & ALPHA_MASK) | brightness(row[x]) * 3 / 4 * 0x010101u;
    }
}
