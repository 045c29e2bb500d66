#include "render/renderer.h"

#include "draw/draw_text.h"
#include "render/raster/shapes.h"

#include <assert.h>
#include <string.h>

typedef struct {
    renderer *renderer;
    const draw_list *list;
    canvas canvas;
    pixel_rect whole;
} paint_job;

void renderer_create(renderer *renderer)
{
    memset(renderer, 0, sizeof *renderer);
    renderer->fonts = fonts_create();
}

void renderer_free(renderer *renderer)
{
    fonts_destroy(renderer->fonts);
    art_cache_close(&renderer->art);
    terrain_free(&renderer->terrain);
}

bool renderer_load(renderer *renderer, error_message *error)
{
    return art_cache_open(&renderer->art, error) && fonts_load(renderer->fonts, error);
}

static pixel corner_of(const draw_item *item)
{
    return (pixel){item->rect.x, item->rect.y};
}

static void paint_clip(paint_job *job, const draw_item *item)
{
    job->canvas.clip = rect_intersection(item->rect, job->whole);
}

static void paint_rect(paint_job *job, const draw_item *item)
{
    shape_rect(&job->canvas, item->rect, item->colour);
}

static void paint_gradient(paint_job *job, const draw_item *item)
{
    shape_gradient(&job->canvas, item->rect, item->colour, item->bottom);
}

static void paint_line(paint_job *job, const draw_item *item)
{
    shape_line(&job->canvas, item->rect, item->shape.points, item->shape.thickness, item->colour);
}

static void paint_triangle(paint_job *job, const draw_item *item)
{
    shape_triangle(&job->canvas, item->rect, item->shape.points, item->colour);
}

static void paint_ellipse(paint_job *job, const draw_item *item)
{
    shape_ellipse(&job->canvas, item->rect, item->thickness, item->colour);
}

static void paint_blur(paint_job *job, const draw_item *item)
{
    shape_blur(&job->canvas, item->rect, item->colour, item->kind == DRAW_GLOW);
}

static void paint_bar(paint_job *job, const draw_item *item)
{
    pixel_rect filled = rect_inset(item->rect, item->rect.height > 2);
    shape_rect(&job->canvas, item->rect, 0xd8100c10);
    filled.width = (filled.width * item->share + SHARE_WHOLE - 1) / SHARE_WHOLE;
    shape_gradient(&job->canvas, filled, argb_mix(item->colour, OPAQUE(0xffffff), 40),
                   argb_mix(item->colour, OPAQUE(0), filled.height > 2 ? 56 : 20));
}

static void paint_sweep(paint_job *job, const draw_item *item)
{
    shape_sweep(&job->canvas, item->rect, (float)item->share / (float)SHARE_WHOLE, item->colour);
}

static void paint_skin(paint_job *job, const draw_item *item)
{
    const bitmap *skin = art_cache_skin(&job->renderer->art, item->skin, item->rect.width, item->rect.height);
    bitmap_draw(&job->canvas, skin, corner_of(item));
}

static void paint_backdrop(paint_job *job, const draw_item *item)
{
    bitmap_draw(&job->canvas, art_cache_backdrop(&job->renderer->art, item->rect.width, item->rect.height),
                corner_of(item));
}

/* Icons are square, so one that fills another shape loses its sides, or its top and bottom. */
static void paint_icon(paint_job *job, const draw_item *item)
{
    canvas window = job->canvas;
    window.clip = rect_intersection(window.clip, item->rect);
    const bitmap *icon =
        art_cache_icon(&job->renderer->art, item->icon.id, max_i32(item->rect.width, item->rect.height),
                       item->icon.player, item->icon.grey);
    bitmap_draw_tinted(&window, icon, rect_centre(item->rect), item->colour, UINT8_MAX);
}

static void paint_text(paint_job *job, const draw_item *item)
{
    const char *text = (const char *)(job->list->words + item->text.first_word);
    fonts_draw(job->renderer->fonts, &job->canvas, corner_of(item),
               (text_span){text, strlen(text), item->text.font, item->text.size}, item->colour, item->text.outline);
}

static void paint_image(paint_job *job, const draw_item *item)
{
    pixel_rect shown = rect_intersection(item->rect, job->canvas.clip);
    const texel *first = job->list->words + item->first_word + (shown.x - item->rect.x);
    for (int32_t y = shown.y; y < shown.y + shown.height; y++)
        memcpy(canvas_at(&job->canvas, shown.x, y), first + (y - item->rect.y) * item->rect.width,
               (size_t)shown.width * sizeof(texel));
}

static void paint_sprite(paint_job *job, const draw_item *item)
{
    const sprite *wanted = &item->sprite;
    sprite_picture found = art_cache_sprite(&job->renderer->art, wanted);
    if (!found.picture)
        return;
    pixel_rect place = bitmap_place(found.picture, corner_of(item), found.stretch);
    uint32_t opacity = UINT8_MAX - (uint32_t)wanted->transparency;
    const height_plane *ground = &job->renderer->terrain.heights;
    if (!wanted->behind_cliff || rect_is_empty(ground->area)) {
        bitmap_draw_stretched(&job->canvas, found.picture, place, wanted->tint, opacity);
        return;
    }
    pixel_rect shown = rect_intersection(rect_intersection(place, job->canvas.clip), ground->area);
    canvas stretch = job->canvas;
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        for (int32_t x = shown.x, end = x + shown.width; x < end; x = stretch.clip.x + stretch.clip.width) {
            stretch.clip = heights_open_stretch(ground, (pixel_rect){x, y, end - x, 1}, item->rect.y, wanted->height);
            bitmap_draw_stretched(&stretch, found.picture, place, wanted->tint, opacity);
        }
    }
}

static void paint_terrain(paint_job *job, const draw_item *item)
{
    terrain_cache *terrain = &job->renderer->terrain;
    terrain_draw(terrain, &job->canvas, &item->terrain);
    art_cache_set_zoom(&job->renderer->art, terrain->current.textures.tile.x);
    if (!terrain->hurried)
        art_cache_take_time(&job->renderer->art);
}

static void paint_fog(paint_job *job, const draw_item *item)
{
    shape_mist(&job->canvas, item->rect, FOG_CELL_PIXELS, job->list->words + item->first_word, item->colour);
}

static const struct {
    void (*paint)(paint_job *job, const draw_item *item);
    /* The item's rectangle does not bound it. */
    bool unbounded;
} brushes[DRAW_KINDS] = {
    [DRAW_CLIP] = {paint_clip, true},          [DRAW_RECT] = {paint_rect, false},
    [DRAW_GRADIENT] = {paint_gradient, false}, [DRAW_LINE] = {paint_line, false},
    [DRAW_TRIANGLE] = {paint_triangle, false}, [DRAW_ELLIPSE] = {paint_ellipse, false},
    [DRAW_GLOW] = {paint_blur, false},         [DRAW_PUFF] = {paint_blur, false},
    [DRAW_BAR] = {paint_bar, false},           [DRAW_SWEEP] = {paint_sweep, false},
    [DRAW_SKIN] = {paint_skin, false},         [DRAW_BACKDROP] = {paint_backdrop, false},
    [DRAW_ICON] = {paint_icon, false},         [DRAW_TEXT] = {paint_text, true},
    [DRAW_IMAGE] = {paint_image, false},       [DRAW_SPRITE] = {paint_sprite, true},
    [DRAW_TERRAIN] = {paint_terrain, false},   [DRAW_FOG] = {paint_fog, false},
};

/* The terrain is opaque, so a frame that begins with it all over needs no clearing. */
static bool begins_with_terrain(const paint_job *job)
{
    for (size_t i = 0; i < job->list->count; i++) {
        const draw_item *item = &job->list->items[i];
        pixel_rect covered = rect_intersection(item->rect, job->whole);
        if (covered.width < job->whole.width || covered.height < job->whole.height)
            return false;
        if (item->kind != DRAW_CLIP)
            return item->kind == DRAW_TERRAIN;
    }
    return false;
}

bool renderer_paint(renderer *renderer, const draw_list *list, canvas target, bool hurried)
{
    assert(renderer->art.library);
    paint_job job = {renderer, list, target, target.clip};
    art_cache_begin_frame(&renderer->art, list->size, hurried);
    fonts_begin_frame(renderer->fonts, list->size);
    terrain_begin_frame(&renderer->terrain, hurried);
    if (!begins_with_terrain(&job))
        shape_rect(&target, target.clip, OPAQUE(0));
    for (const draw_item *item = list->items; list->count && item < list->items + list->count; item++)
        if (brushes[item->kind].unbounded || rects_overlap(item->rect, job.canvas.clip))
            brushes[item->kind].paint(&job, item);
    if (list->cursor_drawn && list->cursor != CURSOR_HIDDEN)
        bitmap_draw(&target, art_cache_cursor(&renderer->art, list->cursor), list->cursor_at);
    return !renderer->art.has_stand_ins && !renderer->terrain.has_stand_ins;
}
