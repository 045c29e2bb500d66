#include "render/text/fonts.h"

#include "base/hash.h"
#include "base/memory.h"
#include "render/raster/bitmap_cache.h"
#include "render/text/runs.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_BUDGET = 3 << 20,
    /* A line's key chooses a set, and the line takes the way of it that has gone unused for longest. */
    LINE_SETS = 1024,
    LINE_WAYS = 4
};

typedef struct {
    uint64_t key;
    run_list *runs;
} known_line;

typedef struct {
    text_meter meter;
    font_set *owner;
} owned_meter;

struct font_set {
    owned_meter meter;
    face_set faces;
    known_line lines[LINE_SETS][LINE_WAYS];
    bitmap_cache pictures;
};

bool fonts_load(font_set *fonts, error_message *error)
{
    return faces_load(&fonts->faces) ||
           error_set(error, "no font was found; install fonts-dejavu-core and fonts-linuxlibertine");
}

/* It lasts until the next call. */
static const known_line *shape(font_set *fonts, text_span line)
{
    uint64_t key = cache_key(hash_bytes(HASH_START, line.text, line.length), (uint64_t)line.size << 8 | line.font);
    known_line *ways = fonts->lines[key % LINE_SETS];
    size_t way = 0;
    while (way < LINE_WAYS - 1 && ways[way].key != key)
        way++;
    known_line found = ways[way];
    if (found.key != key || !found.runs) {
        free(found.runs);
        found = (known_line){key, runs_create(&fonts->faces, line)};
    }
    memmove(ways + 1, ways, way * sizeof *ways);
    ways[0] = found;
    return ways;
}

static int32_t measure_width(const text_meter *meter, text_span line)
{
    font_set *fonts = ((const owned_meter *)meter)->owner;
    return faces_load(&fonts->faces) ? shape(fonts, line)->runs->width : 0;
}

static int32_t measure_caret_x(const text_meter *meter, text_span line, size_t before)
{
    font_set *fonts = ((const owned_meter *)meter)->owner;
    return faces_load(&fonts->faces) ? runs_caret_x(shape(fonts, line)->runs, line, before) : 0;
}

font_set *fonts_create(void)
{
    font_set *fonts = memory_allocate(1, sizeof *fonts);
    fonts->meter = (owned_meter){{measure_width, measure_caret_x}, fonts};
    return fonts;
}

void fonts_destroy(font_set *fonts)
{
    for (size_t i = 0; i < LINE_SETS * LINE_WAYS; i++)
        free(fonts->lines[i / LINE_WAYS][i % LINE_WAYS].runs);
    faces_free(&fonts->faces);
    cache_empty(&fonts->pictures);
    free(fonts);
}

const text_meter *fonts_meter(const font_set *fonts)
{
    return &fonts->meter.meter;
}

void fonts_begin_frame(font_set *fonts, pixel window)
{
    fonts->pictures.budget = LEAST_BUDGET + (size_t)window.x * (size_t)window.y * sizeof(texel);
}

/* The letters, spread in every direction and a little further downwards. */
static bitmap *bake_outline(const bitmap *letters, int32_t reach)
{
    bitmap *outline = bitmap_create(letters->width + 2 * reach, letters->height + 2 * reach + 1);
    outline->anchor = (pixel){letters->anchor.x + reach, letters->anchor.y + reach};
    canvas sheet = {outline->texels, outline->width, {0, 0, outline->width, outline->height}};
    for (int32_t y = -reach; y <= reach + 1; y++)
        for (int32_t x = -reach; x <= reach; x++)
            if (x * x + y * y <= reach * reach + 1 || x == 0)
                bitmap_draw(&sheet, letters, (pixel){outline->anchor.x + x, outline->anchor.y + y});
    bitmap_finish(outline);
    return outline;
}

static const bitmap *picture_of(font_set *fonts, uint64_t run_key, const text_run *run, text_span line, bool outline)
{
    uint64_t key = cache_key(run_key, outline);
    const bitmap *found = cache_find(&fonts->pictures, key);
    if (found)
        return found;
    bitmap *baked = outline ? bake_outline(picture_of(fonts, run_key, run, line, false), min_i32(1 + line.size / 28, 4))
                            : run_bake(run, line);
    return cache_keep(&fonts->pictures, key, baked);
}

static void draw_runs(font_set *fonts, const canvas *canvas, pixel at, text_span line, argb colour, bool outline)
{
    const known_line *known = shape(fonts, line);
    for (const text_run *run = known->runs->runs; run < known->runs->runs + known->runs->count; run++) {
        pixel_rect room = rect_inset((pixel_rect){at.x + run->x, at.y - line.size, run->width, line.size}, -line.size);
        if (rects_overlap(room, canvas->clip))
            bitmap_draw_tinted(canvas, picture_of(fonts, cache_key(known->key, run->start), run, line, outline),
                               (pixel){at.x + run->x, at.y}, run->face->coloured && !outline ? 0 : OPAQUE(colour),
                               colour >> 24);
    }
}

void fonts_draw(font_set *fonts, const canvas *canvas, pixel at, text_span line, argb colour, bool outlined)
{
    if (!faces_load(&fonts->faces))
        return;
    if (outlined)
        draw_runs(fonts, canvas, at, line, argb_faded(0xc8100a0c, (int32_t)(colour >> 24)), true);
    draw_runs(fonts, canvas, at, line, colour, false);
}
