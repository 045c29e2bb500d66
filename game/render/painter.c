#include "render/painter.h"

#include "draw/draw_text.h"
#include "render/raster/shapes.h"

#include <string.h>

typedef struct {
    painter *painter;
    const draw_list *list;
    canvas canvas;
    pixel_rect whole;
} easel;

void painter_create(painter *painter)
{
    memset(painter, 0, sizeof *painter);
    painter->fonts = fonts_create();
}

void painter_free(painter *painter)
{
    fonts_destroy(painter->fonts);
    gallery_close(&painter->gallery);
    terrain_free(&painter->terrain);
}

bool painter_load(painter *painter, error_message *error)
{
    return gallery_open(&painter->gallery, error) && fonts_load(painter->fonts, error);
}

static pixel corner_of(const draw_item *item)
{
    return (pixel){item->rect.x, item->rect.y};
}

static void paint_clip(easel *easel, const draw_item *item)
{
    easel->canvas.clip = rect_intersection(item->rect, easel->whole);
}

static void paint_rect(easel *easel, const draw_item *item)
{
    shape_rect(&easel->canvas, item->rect, item->colour);
}

static void paint_gradient(easel *easel, const draw_item *item)
{
    shape_gradient(&easel->canvas, item->rect, item->colour, item->bottom);
}

static void paint_line(easel *easel, const draw_item *item)
{
    shape_line(&easel->canvas, item->rect, item->shape.points, item->shape.thickness, item->colour);
}

static void paint_triangle(easel *easel, const draw_item *item)
{
    shape_triangle(&easel->canvas, item->rect, item->shape.points, item->colour);
}

static void paint_ellipse(easel *easel, const draw_item *item)
{
    shape_ellipse(&easel->canvas, item->rect, item->thickness, item->colour);
}

static void paint_blur(easel *easel, const draw_item *item)
{
    shape_blur(&easel->canvas, item->rect, item->colour, item->kind == DRAW_GLOW);
}

static void paint_bar(easel *easel, const draw_item *item)
{
    pixel_rect filled = rect_inset(item->rect, item->rect.height > 2);
    shape_rect(&easel->canvas, item->rect, 0xd8100c10);
    filled.width = (filled.width * item->share + SHARE_WHOLE - 1) / SHARE_WHOLE;
    shape_gradient(&easel->canvas, filled, argb_mix(item->colour, OPAQUE(0xffffff), 40),
                   argb_mix(item->colour, OPAQUE(0), filled.height > 2 ? 56 : 20));
}

static void paint_sweep(easel *easel, const draw_item *item)
{
    shape_sweep(&easel->canvas, item->rect, (float)item->share / (float)SHARE_WHOLE, item->colour);
}

static void paint_skin(easel *easel, const draw_item *item)
{
    const bitmap *skin = gallery_skin(&easel->painter->gallery, item->skin, item->rect.width, item->rect.height);
    bitmap_draw(&easel->canvas, skin, corner_of(item));
}

static void paint_backdrop(easel *easel, const draw_item *item)
{
    bitmap_draw(&easel->canvas, gallery_backdrop(&easel->painter->gallery, item->rect.width, item->rect.height),
                corner_of(item));
}

/* Icons are square, so one that fills another shape loses its sides, or its top and bottom. */
static void paint_icon(easel *easel, const draw_item *item)
{
    canvas window = easel->canvas;
    window.clip = rect_intersection(window.clip, item->rect);
    const bitmap *icon = gallery_icon(&easel->painter->gallery, item->icon.id,
                                      max_i32(item->rect.width, item->rect.height), item->icon.player, item->icon.grey);
    bitmap_draw_tinted(&window, icon, rect_centre(item->rect), item->colour, UINT8_MAX);
}

static void paint_text(easel *easel, const draw_item *item)
{
    const char *text = (const char *)(easel->list->words + item->text.first_word);
    fonts_draw(easel->painter->fonts, &easel->canvas, corner_of(item),
               (text_span){text, strlen(text), item->text.font, item->text.size}, item->colour, item->text.outline);
}

static void paint_image(easel *easel, const draw_item *item)
{
    pixel_rect shown = rect_intersection(item->rect, easel->canvas.clip);
    const texel *first = easel->list->words + item->first_word + (shown.x - item->rect.x);
    for (int32_t y = shown.y; y < shown.y + shown.height; y++)
        memcpy(canvas_at(&easel->canvas, shown.x, y), first + (y - item->rect.y) * item->rect.width,
               (size_t)shown.width * sizeof(texel));
}

static void paint_sprite(easel *easel, const draw_item *item)
{
    const bitmap *picture = gallery_sprite(&easel->painter->gallery, &item->sprite);
    if (picture)
        bitmap_draw_tinted(&easel->canvas, picture, corner_of(item), item->sprite.tint,
                           UINT8_MAX - (uint32_t)item->sprite.transparency);
}

static void paint_terrain(easel *easel, const draw_item *item)
{
    terrain_draw(&easel->painter->terrain, &easel->canvas, &item->terrain);
}

static void paint_fog(easel *easel, const draw_item *item)
{
    shape_mist(&easel->canvas, item->rect, FOG_CELL_PIXELS, easel->list->words + item->first_word, item->colour);
}

static const struct {
    void (*paint)(easel *easel, const draw_item *item);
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
static bool begins_with_terrain(const easel *easel)
{
    for (size_t i = 0; i < easel->list->count; i++) {
        const draw_item *item = &easel->list->items[i];
        pixel_rect covered = rect_intersection(item->rect, easel->whole);
        if (covered.width < easel->whole.width || covered.height < easel->whole.height)
            return false;
        if (item->kind != DRAW_CLIP)
            return item->kind == DRAW_TERRAIN;
    }
    return false;
}

bool painter_paint(painter *painter, const draw_list *list, canvas target, bool hurried)
{
    easel easel = {painter, list, target, target.clip};
    gallery_begin_frame(&painter->gallery, list->size, hurried);
    fonts_begin_frame(painter->fonts, list->size);
    terrain_begin_frame(&painter->terrain, hurried);
    if (!begins_with_terrain(&easel))
        shape_rect(&target, target.clip, OPAQUE(0));
    for (const draw_item *item = list->items; list->count && item < list->items + list->count; item++)
        if (brushes[item->kind].unbounded || rects_overlap(item->rect, easel.canvas.clip))
            brushes[item->kind].paint(&easel, item);
    if (list->cursor_drawn && list->cursor != CURSOR_HIDDEN)
        bitmap_draw(&target, gallery_cursor(&painter->gallery, list->cursor), list->cursor_at);
    return !painter->gallery.has_stand_ins && !painter->terrain.has_drafts;
}
