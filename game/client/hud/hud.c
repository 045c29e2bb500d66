#include "client/hud/hud.h"

#include "base/memory.h"
#include "client/hud/console_view.h"
#include "client/hud/items.h"
#include "client/hud/messages.h"
#include "client/hud/tooltip.h"
#include "client/hud/world.h"
#include "client/parts.h"
#include "content/icon.h"

#include <stdlib.h>
#include <string.h>

enum {
    BACKDROP_DEPTH = -100,
    RESOURCE_KINDS = 3
};

void hud_free(hud_state *hud)
{
    free(hud->items);
}

static muster_frame panel_at(hud_rectangle place, uint32_t style, uint32_t flags)
{
    return (muster_frame){.kind = MUSTER_FRAME_PANEL,
                          .flags = flags,
                          .style = style,
                          .x = place.x,
                          .y = place.y,
                          .width = place.width,
                          .height = place.height};
}

static muster_frame resource_at(int place, const char *icon, const char *tooltip)
{
    hud_rectangle cell = HUD_RESOURCES;
    cell.width /= RESOURCE_KINDS + 1;
    cell.x += cell.width * (float)place;
    muster_frame frame = panel_at(cell, STYLE_RESOURCE, 0);
    frame.image = icon_id(icon);
    frame.tooltip = tooltip;
    return frame;
}

void hud_lay_out(game_client *client)
{
    const muster_frame frames[] = {
        panel_at(HUD_TOP_BAR, STYLE_TOP_BAR, MUSTER_FRAME_WIDE),
        panel_at(HUD_CONSOLE, STYLE_CONSOLE, MUSTER_FRAME_WIDE),
        panel_at(HUD_MINIMAP, STYLE_MINIMAP, MUSTER_FRAME_MINIMAP),
        resource_at(0, "", "Time\nHow long the match has lasted."),
        resource_at(1, "gold", "Gold\nWorkers carry it from a gold mine to a town hall."),
        resource_at(2, "lumber", "Lumber\nWorkers cut it from trees."),
        resource_at(3, "food", "Food\nWhat your units eat, and what your farms and halls provide."),
    };
    muster_layer layer = {.name = "backdrop", .depth = BACKDROP_DEPTH, .frames = frames, .count = COUNT_OF(frames)};
    muster_seat_set_layer(client->seat, LAYER_BACKDROP, connection_in_match(client) ? &layer : NULL);
    /* An unseen twin of the minimap, which no recorded window can cover. */
    muster_frame twin = panel_at(HUD_MINIMAP, STYLE_PLAIN, MUSTER_FRAME_MINIMAP);
    layer = (muster_layer){.name = "watching", .depth = WATCHING_DEPTH, .frames = &twin, .count = 1};
    muster_seat_set_layer(client->seat, LAYER_WATCHING, client->input.watching ? &layer : NULL);
}

void hud_advance(game_client *client)
{
    hud_state *hud = &client->hud;
    bool cinematic = muster_seat_get_status(client->seat).cinematic;
    if (cinematic != hud->cinematic)
        hud->cinematic_changed_ms = client->now_ms;
    hud->cinematic = cinematic;
}

hud_items hud_collect(game_client *client)
{
    hud_state *hud = &client->hud;
    size_t count = muster_seat_draw(client->seat, hud->items, hud->capacity);
    if (count > hud->capacity) {
        hud->items = memory_grow(hud->items, &hud->capacity, count, sizeof *hud->items);
        muster_seat_draw(client->seat, hud->items, hud->capacity);
    }
    return (hud_items){hud->items, count};
}

static void measure_shortcuts(hud_state *hud, hud_items items)
{
    hud->shortcuts_right = 0;
    hud->shortcuts_wrap = false;
    for (size_t i = 0; i < items.count; i++) {
        muster_rect rect = items.items[i].rect;
        if (items.items[i].frame.kind != MUSTER_FRAME_BUTTON || strcmp(items.items[i].layer, "shortcuts") != 0)
            continue;
        hud->shortcuts_right = max_i32(hud->shortcuts_right, rect.x + rect.width);
        hud->shortcuts_wrap |= rect.x > rect.width;
    }
}

static void draw_items(const painter *paint, hud_items items, const char *modal, bool of_modal)
{
    for (size_t i = 0; i < items.count; i++)
        if ((modal[0] && strcmp(items.items[i].layer, modal) == 0) == of_modal)
            items_draw(paint, &items.items[i]);
}

/* With nothing selected, the console would be three empty wells. */
static void draw_idle_emblem(const painter *paint)
{
    enum {
        MARGIN = 22
    };
    const muster_seat *seat = paint->client->seat;
    if (!muster_seat_selection(seat).count && !muster_seat_get_status(seat).cinematic)
        draw_skin(paint->list, rect_inset(canvas_rect(paint->list->size, HUD_INFO), scaled(paint, MARGIN)),
                  SKIN_EMBLEM);
}

void client_draw(game_client *client, draw_list *list, const text_meter *meter)
{
    painter paint = {client, list};
    draw_begin(list, client->size, meter);
    if (connection_in_match(client))
        world_draw(&paint);
    else
        draw_backdrop(list, (pixel_rect){0, 0, client->size.x, client->size.y});

    hud_items items = hud_collect(client);
    const char *modal = muster_seat_get_status(client->seat).modal;
    measure_shortcuts(&client->hud, items);
    draw_items(&paint, items, modal, false);
    if (connection_in_match(client)) {
        draw_idle_emblem(&paint);
        messages_draw(&paint);
    }
    if (watching_modal(client)[0])
        draw_items(&paint, items, modal, true);
    bool wheel_is_open = client->picker.kind != PICKER_NONE;
    for (size_t i = 0; i < items.count && !wheel_is_open; i++)
        if (items.items[i].hovered)
            tooltip_draw(&paint, &items.items[i]);
    picker_draw(client, list);
    console_view_draw(&paint);

    list->cursor_drawn = client->input.pointer_steered;
    list->cursor_at = client->input.pointer;
    if (wheel_is_open)
        list->cursor = CURSOR_HIDDEN;
}
