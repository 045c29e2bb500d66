/* Whatever units, events and text a server may send can be laid out, picked, and painted within the canvas. */
#include "base/memory.h"
#include "content/fields.h"
#include "draw/draw_text.h"
#include "render/raster/shapes.h"
#include "tests/client/diorama.h"

#include <stdlib.h>

enum {
    MOST_THINGS = 6,
    CANVAS_SIDE = 12
};

/* Mostly on screen, and sometimes anywhere. */
static fixed read_coordinate(byte_reader *input)
{
    int32_t value = (int16_t)read_u16(input);
    return value % 4 ? value * 4 : scale_i32(value, FIELD_COORDINATE_LIMIT, -INT16_MIN);
}

static point read_place(byte_reader *input)
{
    fixed x = read_coordinate(input);
    return (point){x, read_coordinate(input)};
}

static void add_unit(diorama *world, byte_reader *input)
{
    const game_rules *rules = &world->view.rules;
    rawcode_text type = rawcode_name(rules->types[read_u8(input) % rules->type_count].code);
    view_unit *unit = diorama_add(world, type.text, 0, 0, read_u8(input) % PLAYER_COUNT);
    unit->previous_at = unit->at = read_place(input);
    unit->rally = read_place(input);
    unit->activity = read_u8(input) % ACTIVITY_COUNT;
    unit->activity_tick = unit->hit_tick = read_u8(input);
    unit->flags = read_u8(input);
    unit->buffs = read_u8(input);
    unit->level = unit->progress = read_u8(input);
    unit->mana = unit->life = (int32_t)(read_u32(input) >> 9);
    unit->max_mana = unit->max_life = 1 + (int32_t)(read_u32(input) >> 9);
}

static void add_event(diorama *world, byte_reader *input)
{
    view_event event = {.kind = read_u8(input) % VIEW_EVENT_COUNT};
    event.art = read_u8(input) % EFFECT_COUNT;
    event.ticks = read_u16(input);
    event.unit = read_u8(input) % MOST_THINGS;
    event.target = read_u8(input) % MOST_THINGS;
    event.at = read_place(input);
    event.to = read_place(input);
    event.amount = (int32_t)read_u32(input);
    diorama_tick(world, &event);
}

/* The canvas has no margin, so the sanitizer sees any stray pixel. */
static void paint_shapes(const draw_list *list)
{
    canvas target = {
        memory_allocate(CANVAS_SIDE * CANVAS_SIDE, sizeof(texel)), CANVAS_SIDE, {0, 0, CANVAS_SIDE, CANVAS_SIDE}};
    for (const draw_item *item = list->items; item < list->items + list->count; item++) {
        if (item->kind == DRAW_LINE)
            shape_line(&target, item->rect, item->shape.points, item->shape.thickness, item->colour);
        else if (item->kind == DRAW_TRIANGLE)
            shape_triangle(&target, item->rect, item->shape.points, item->colour);
        else if (item->kind == DRAW_ELLIPSE)
            shape_ellipse(&target, item->rect, item->thickness, item->colour);
        else if (item->kind == DRAW_GLOW || item->kind == DRAW_PUFF)
            shape_blur(&target, item->rect, item->colour, item->kind == DRAW_GLOW);
    }
    free(target.texels);
}

static void lay_out_text(draw_list *list, const uint8_t *data, size_t size)
{
    char *text = memory_allocate(size + 1, 1);
    for (size_t i = 0; i < size; i++)
        text[i] = (char)data[i];
    text_style style = {.size = 9, .across = ALIGN_CENTRE, .wrap = size % 2, .shrink = size % 3};
    draw_text(list, (pixel_rect){0, 0, (int32_t)(size % 97), (int32_t)(size % 61)}, text, style);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const selected_unit selection[] = {{1, 3, true}, {2, -1, false}};
    static diorama *world;
    if (!world) {
        world = diorama_create();
        diorama_open(world, (pixel){64, 48});
        world->overlay = (scene_overlay){.selection = selection, .selection_count = COUNT_OF(selection)};
    }
    world->view.unit_count = world->view.effect_count = 0;
    world->view.tick = UINT8_MAX;
    byte_reader input = reader_over(data, size);
    for (int32_t i = 0; i < MOST_THINGS && reader_left(&input); i++) {
        add_unit(world, &input);
        add_event(world, &input);
    }
    diorama_draw(world, (uint32_t)(size % 100));
    world->sounds.count = 0;
    for (uint32_t unit = 1; unit <= world->view.unit_count; unit++) {
        pixel at;
        if (scene_unit_pixel(world->scene, &world->camera, (pixel_rects){0}, unit, &at) &&
            scene_unit_at(world->scene, &world->camera, at) != unit)
            abort();
    }
    scene_draw_minimap(world->scene, &world->camera, (pixel_rect){0, 0, 20, 30}, &world->list);
    lay_out_text(&world->list, data, size);
    paint_shapes(&world->list);
    return 0;
}
