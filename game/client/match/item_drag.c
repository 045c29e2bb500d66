#include "client/match/item_drag.h"

#include "base/text.h"
#include "client/layout/canvas.h"

#include <string.h>

/* Reads the number that follows the word, as in "item 3". */
static bool read_slot(const char *command, const char *word, uint32_t *slot)
{
    int64_t number = 0;
    if (!text_begins(command, word) || !text_to_integer(command + strlen(word), 0, UINT8_MAX, &number))
        return false;
    *slot = (uint32_t)number;
    return true;
}

static bool holds_item(const muster_item *item, uint32_t *slot)
{
    return item && item_is_button_of(item, "inventory") && item->frame.image &&
           read_slot(item->frame.command, "item ", slot);
}

void item_drag_press(item_drag *drag, const viewport *view, hud_items items, muster_key key)
{
    const muster_item *item = layers_hovered(items);
    muster_seat_status status = muster_seat_get_status(view->devices->seat);
    uint32_t slot = 0;
    if (!status.aim[0] && !status.gated && holds_item(item, &slot))
        *drag = (item_drag){key, slot, rect_of_item(item->rect), item->frame.image};
}

static bool has_left_home(const item_drag *drag, const viewport *view)
{
    return drag->key && view->scene && !rect_contains(drag->home, view->devices->pointer);
}

/* False over a part of the HUD that takes no item, where letting go changes nothing. */
static bool find_target(const viewport *view, const muster_item *hovered, muster_target *target)
{
    pixel at = view->devices->pointer;
    if (hovered && hovered->frame.flags & MUSTER_FRAME_TARGETS) {
        *target = (muster_target){.unit = hovered->frame.unit};
        return target->unit != 0;
    }
    bool on_minimap = viewport_over_minimap(view, at);
    if (!on_minimap && muster_seat_covers(view->devices->seat, at.x, at.y))
        return false;
    camera camera = viewport_look(view);
    point ground = viewport_ground_at(view, at);
    *target = (muster_target){on_minimap ? 0 : scene_unit_at(view->scene, &camera, at), (float)fixed_to_real(ground.x),
                              (float)fixed_to_real(ground.y)};
    return true;
}

void item_drag_release(item_drag *drag, const viewport *view, item_buffer *items, muster_stroke stroke)
{
    if (stroke.key != drag->key)
        return;
    muster_seat *seat = view->devices->seat;
    muster_target target;
    if (has_left_home(drag, view) && !muster_seat_get_status(seat).gated &&
        find_target(view, layers_hovered(layers_collect(items)), &target)) {
        char order[MUSTER_BUTTON_COMMAND_SIZE];
        text_format(order, sizeof order, "drop %u", drag->slot);
        muster_seat_order(seat, order, target, stroke.modifiers & MUSTER_SHIFT, view->devices->time_ms);
    }
    drag->key = 0;
}

uint32_t item_drag_icon(const item_drag *drag, const viewport *view, hud_items items)
{
    if (has_left_home(drag, view))
        return drag->icon;
    uint32_t aimed = 0, slot = 0;
    if (!read_slot(muster_seat_get_status(view->devices->seat).aim, "drop ", &aimed))
        return 0;
    for (size_t i = 0; i < items.count; i++)
        if (holds_item(&items.items[i], &slot) && slot == aimed)
            return items.items[i].frame.image;
    return 0;
}
