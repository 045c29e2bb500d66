#include "render/raster/bitmap.h"

#include "base/memory.h"
#include "draw/scatter.h"

#include <SDL_surface.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A shorter stretch is quicker blended with its neighbours than copied by itself. */
    LEAST_SOLID = 32
};

static bitmap *allocate(int32_t width, int32_t height, size_t texels)
{
    assert(width >= 0 && width <= UINT16_MAX && height >= 0);
    size_t bytes = sizeof(bitmap) + texels * sizeof(texel) + (size_t)height * sizeof(row_extent);
    bitmap *made = memory_allocate(1, bytes);
    made->width = width;
    made->height = height;
    made->bytes = bytes;
    made->rows = (row_extent *)(made->texels + texels);
    return made;
}

bitmap *bitmap_create(int32_t width, int32_t height)
{
    return allocate(width, height, (size_t)width * (size_t)height);
}

static bitmap *packed(const bitmap *whole)
{
    size_t texels = 0;
    for (int32_t y = 0; y < whole->height; y++)
        texels += (size_t)(whole->rows[y].end - whole->rows[y].start);
    bitmap *made = allocate(whole->width, whole->height, texels);
    for (int32_t y = 0, used = 0; y < whole->height; y++) {
        row_extent row = whole->rows[y];
        memcpy(made->texels + used, whole->texels + row.offset + row.start,
               (size_t)(row.end - row.start) * sizeof(texel));
        row.offset = used - row.start;
        used += row.end - row.start;
        made->rows[y] = row;
    }
    return made;
}

static row_extent extent_of(const bitmap *picture, int32_t y)
{
    int32_t width = picture->width;
    const texel *row = picture->texels + y * width;
    int32_t start = 0, end = width, solid_start = 0, solid_end = 0;
    while (start < end && !row[start])
        start++;
    while (end > start && !row[end - 1])
        end--;
    for (int32_t x = start; x < end; x++) {
        int32_t first = x;
        while (x < end && row[x] >> 24 == UINT8_MAX)
            x++;
        if (x - first > solid_end - solid_start) {
            solid_start = first;
            solid_end = x;
        }
    }
    if (solid_end - solid_start < LEAST_SOLID) {
        /* Whole groups of four are blended fastest, and transparent texels do no harm. */
        int32_t length = min_i32((end - start + 3) / 4 * 4, width);
        start = min_i32(start, width - length);
        solid_start = solid_end = end = start + length;
    }
    return (row_extent){(uint16_t)start, (uint16_t)end, (uint16_t)solid_start, (uint16_t)solid_end, y * width};
}

void bitmap_finish(bitmap *picture)
{
    for (int32_t y = 0; y < picture->height; y++)
        picture->rows[y] = extent_of(picture, y);
}

void bitmap_finish_opaque(bitmap *picture)
{
    for (int32_t y = 0; y < picture->height; y++)
        picture->rows[y] = (row_extent){0, (uint16_t)picture->width, 0, (uint16_t)picture->width, y * picture->width};
}

/* In 256ths of a source texel, and short of the last, so that the next one exists. */
static int32_t source_place(int32_t index, int32_t count, int32_t source_count)
{
    return clamp_i32((2 * index + 1) * source_count * 128 / count - 128, 0, (source_count - 1) * 256 - 1);
}

bitmap *bitmap_enlarged(const bitmap *small, int32_t width, int32_t height)
{
    bitmap *wide = bitmap_create(width, small->height), *large = bitmap_create(width, height);
    for (int32_t x = 0; x < width; x++) {
        int32_t place = source_place(x, width, small->width);
        const texel *from = small->texels + place / 256;
        for (int32_t y = 0; y < small->height; y++, from += small->width)
            wide->texels[y * width + x] = argb_mix(from[0], from[1], place % 256);
    }
    for (int32_t y = 0; y < height; y++) {
        int32_t place = source_place(y, height, small->height);
        const texel *above = wide->texels + place / 256 * width;
        memcpy(large->texels + y * width, above, (size_t)width * sizeof(texel));
        run_mix(large->texels + y * width, above + width, width, (uint32_t)place % 256);
    }
    free(wide);
    bitmap_finish_opaque(large);
    return large;
}

static texel mean_within(const bitmap *picture, pixel_rect area)
{
    uint32_t sums[sizeof(texel)] = {0};
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        row_extent row = picture->rows[y];
        for (int32_t x = max_i32(area.x, row.start); x < min_i32(area.x + area.width, row.end); x++)
            for (size_t channel = 0; channel < sizeof(texel); channel++)
                sums[channel] += picture->texels[row.offset + x] >> 8 * channel & UINT8_MAX;
    }
    texel mean = 0;
    for (size_t channel = 0; channel < sizeof(texel); channel++)
        mean |= sums[channel] / (uint32_t)(area.width * area.height) << 8 * channel;
    return mean;
}

bitmap *bitmap_averaged(const bitmap *picture, int32_t width, int32_t height)
{
    bitmap *made = bitmap_create(width, height);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            pixel first = {x * picture->width / width, y * picture->height / height};
            pixel last = {((x + 1) * picture->width - 1) / width, ((y + 1) * picture->height - 1) / height};
            made->texels[y * width + x] = mean_within(picture, rect_between(first, last));
        }
    }
    bitmap_finish(made);
    return made;
}

bitmap *bitmap_from_surface(SDL_Surface *surface, pixel anchor)
{
    if (!surface)
        return bitmap_create(0, 0);
    assert(surface->format->format == SDL_PIXELFORMAT_ARGB8888);
    bitmap *made = bitmap_create(surface->w, surface->h);
    for (int32_t y = 0; y < made->height; y++) {
        const argb *row = (const argb *)surface->pixels + y * surface->pitch / (int32_t)sizeof(argb);
        for (int32_t x = 0; x < made->width; x++)
            made->texels[y * made->width + x] = texel_of(row[x]);
    }
    SDL_FreeSurface(surface);
    bitmap_finish(made);
    bitmap *small = packed(made);
    small->anchor = anchor;
    free(made);
    return small;
}

canvas canvas_of_surface(const SDL_Surface *surface)
{
    return (canvas){surface->pixels, surface->pitch / (int32_t)sizeof(texel), {0, 0, surface->w, surface->h}};
}

static pixel_rect place_of(const bitmap *picture, pixel at)
{
    return (pixel_rect){at.x - picture->anchor.x, at.y - picture->anchor.y, picture->width, picture->height};
}

void bitmap_draw(const canvas *canvas, const bitmap *picture, pixel at)
{
    pixel_rect place = place_of(picture, at), shown = rect_intersection(place, canvas->clip);
    int32_t left = shown.x - place.x, right = left + shown.width;
    for (int32_t y = shown.y - place.y; shown.width && y < shown.y - place.y + shown.height; y++) {
        row_extent row = picture->rows[y];
        int32_t start = max_i32(row.start, left), end = min_i32(row.end, right);
        if (start >= end)
            continue;
        int32_t before = clamp_i32(row.solid_start, start, end) - start;
        texel *to = canvas_at(canvas, place.x + start, place.y + y);
        const texel *from = picture->texels + (row.offset + start);
        run_blend(to, from, before);
        if (start + before == end)
            continue;
        int32_t after = clamp_i32(row.solid_end, start, end) - start;
        memcpy(to + before, from + before, (size_t)(after - before) * sizeof *to);
        run_blend(to + after, from + after, end - start - after);
    }
}

void bitmap_draw_tinted(const canvas *canvas, const bitmap *picture, pixel at, argb tint, uint32_t opacity)
{
    if (tint >> 24 == 0 && opacity == UINT8_MAX) {
        bitmap_draw(canvas, picture, at);
        return;
    }
    uint32_t whole = amount_of(opacity), washed = amount_of(tint >> 24) * whole / AMOUNT_WHOLE;
    texel wash = texel_scaled(OPAQUE(tint), washed);
    pixel_rect place = place_of(picture, at), shown = rect_intersection(place, canvas->clip);
    int32_t left = shown.x - place.x, right = left + shown.width;
    for (int32_t y = shown.y - place.y; shown.width && y < shown.y - place.y + shown.height; y++) {
        int32_t start = max_i32(picture->rows[y].start, left), end = min_i32(picture->rows[y].end, right);
        if (start < end)
            run_blend_washed(canvas_at(canvas, place.x + start, place.y + y),
                             picture->texels + (picture->rows[y].offset + start), end - start, whole - washed, wash);
    }
}

pixel_rect bitmap_place(const bitmap *picture, pixel at, float stretch)
{
    return (pixel_rect){at.x - part_of(picture->anchor.x, stretch), at.y - part_of(picture->anchor.y, stretch),
                        part_of(picture->width, stretch), part_of(picture->height, stretch)};
}

void bitmap_draw_stretched(const canvas *canvas, const bitmap *picture, pixel_rect place, argb tint, uint32_t opacity)
{
    pixel_rect shown = rect_intersection(place, canvas->clip);
    if (place.width == picture->width && place.height == picture->height) {
        bitmap_draw_tinted(canvas, picture, (pixel){place.x + picture->anchor.x, place.y + picture->anchor.y}, tint,
                           opacity);
        return;
    }
    if (rect_is_empty(shown))
        return;
    uint32_t whole = amount_of(opacity), washed = amount_of(tint >> 24) * whole / AMOUNT_WHOLE;
    texel wash = texel_scaled(OPAQUE(tint), washed), piece[256];
    int32_t step = STEP_WHOLE * picture->width / place.width, down = STEP_WHOLE * picture->height / place.height;
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        row_extent row = picture->rows[((y - place.y) * down + down / 2) / STEP_WHOLE];
        /* The pixels whose middles fall within the row's extent. */
        int32_t x = max_i32((row.start * STEP_WHOLE - step / 2 + step - 1) / step, shown.x - place.x);
        int32_t end = min_i32((row.end * STEP_WHOLE - step / 2 + step - 1) / step, shown.x + shown.width - place.x);
        for (int32_t count; (count = min_i32(end - x, COUNT_OF(piece))) > 0; x += count) {
            run_stretch(piece, picture->texels + (row.offset + row.start), count,
                        x * step + step / 2 - row.start * STEP_WHOLE, step);
            if (washed || whole < AMOUNT_WHOLE)
                run_blend_washed(canvas_at(canvas, place.x + x, y), piece, count, whole - washed, wash);
            else
                run_blend(canvas_at(canvas, place.x + x, y), piece, count);
        }
    }
}
