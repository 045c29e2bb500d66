#include "client/frame.h"

#include "client/hud/console_view.h"
#include "client/hud/items.h"
#include "client/hud/messages.h"
#include "client/hud/picker_view.h"
#include "client/hud/tooltip.h"
#include "client/hud/world.h"
#include "client/parts.h"
#include "client/touch.h"

#include <string.h>

static void measure_shortcuts(painter *paint, hud_items items)
{
    for (size_t i = 0; i < items.count; i++) {
        muster_rect rect = items.items[i].rect;
        if (!item_is_button_of(&items.items[i], "shortcuts"))
            continue;
        paint->shortcuts_right = max_i32(paint->shortcuts_right, rect.x + rect.width);
        paint->shortcuts_wrap |= rect.x > rect.width;
    }
}

/* Messages lie over the items before this index, and under the rest. */
static size_t first_item_of(hud_items items, const char *modal)
{
    size_t first = 0;
    while (first < items.count && (!modal[0] || strcmp(items.items[first].layer, modal) != 0))
        first++;
    return first;
}

/* With nothing selected, the console would be three empty wells. */
static void draw_idle_emblem(const painter *paint)
{
    enum {
        MARGIN = 22
    };
    const muster_seat *seat = paint->view->devices->seat;
    if (!muster_seat_selection(seat).count && !muster_seat_get_status(seat).cinematic)
        draw_skin(paint->list, rect_inset(canvas_rect(paint->list->size, HUD_INFO), scaled(paint, MARGIN)),
                  SKIN_EMBLEM);
}

static void draw_carried_item(const painter *paint, uint32_t icon)
{
    enum {
        SIDE = 28
    };
    pixel at = paint->view->devices->pointer;
    if (icon)
        draw_icon(
            paint->list,
            (pixel_rect){at.x + scaled(paint, 4), at.y + scaled(paint, 4), scaled(paint, SIDE), scaled(paint, SIDE)},
            icon, (icon_style){0});
}

void frame_draw(game_client *client, draw_list *list)
{
    const menu_state *menus = &client->menus;
    hud_items items = layers_collect(&client->items);
    bool on_wheel = client->picker.kind != WHEEL_NONE;
    painter paint = {.list = list,
                     .view = &client->view,
                     .settings = &client->settings,
                     .covered = parts_modal(client)[0],
                     .fields = menus->stack.fields,
                     .preview = menus_previewed_map(menus)};
    measure_shortcuts(&paint, items);
    if (client->view.scene)
        world_draw(&paint, (player_activity){.watching = client->connection.watching,
                                             .in_console = client->console.open,
                                             .on_wheel = on_wheel,
                                             .shows_bars = client->bars_held > 0,
                                             .edge = client->steering.edge});
    else
        draw_backdrop(list, (pixel_rect){0, 0, list->size.x, list->size.y});

    if (client->view.scene)
        messages_draw_band(&paint, &client->notices, &client->connection);
    touch_draw_places(client, list);
    const char *modal = muster_seat_get_status(client->seat).modal;
    size_t first_of_modal = first_item_of(items, modal);
    for (size_t i = 0; i < first_of_modal; i++)
        items_draw(&paint, &items.items[i]);
    if (client->view.scene) {
        draw_idle_emblem(&paint);
        messages_draw(&paint, &client->notices, &client->chat, &client->connection);
    }
    for (size_t i = first_of_modal; i < items.count; i++)
        if (paint.covered || strcmp(items.items[i].layer, modal) != 0)
            items_draw(&paint, &items.items[i]);
    const muster_item *hovered = layers_hovered(items);
    if (hovered && !on_wheel)
        tooltip_draw(&paint, hovered);
    draw_carried_item(&paint, item_drag_icon(&client->drag, &client->view, items));
    picker_view_draw(&paint, &client->picker, items);
    console_view_draw(&paint, &client->console);

    list->cursor_drawn = client->devices.pointer_steered;
    list->cursor_at = client->devices.pointer;
    if (on_wheel)
        list->cursor = CURSOR_HIDDEN;
}
