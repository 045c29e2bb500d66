#include "client/match/item_drag.h"

#include "base/text.h"
#include "client/layout/canvas.h"

#include <string.h>

/* The slot and the id of the item on a button, as in "3 1207", or NULL. */
static const char *item_on(const muster_item *button)
{
    static const char verb[] = "item ";
    return button && item_is_button_of(button, "inventory") && text_begins(button->frame.alias, verb)
               ? button->frame.alias + strlen(verb)
               : NULL;
}

/* 0 once the inventory no longer shows that item there. */
static uint32_t icon_of(hud_items items, const char *wanted)
{
    for (size_t i = 0; i < items.count; i++) {
        const char *shown = item_on(&items.items[i]);
        if (shown && strcmp(shown, wanted) == 0)
            return items.items[i].frame.image;
    }
    return 0;
}

void item_drag_press(item_drag *drag, const viewport *view, hud_items items, muster_key key)
{
    const muster_item *button = layers_hovered(items);
    muster_seat_status status = muster_seat_get_status(view->devices->seat);
    const char *item = item_on(button);
    if (status.aim[0] || status.gated || !item)
        return;
    *drag = (item_drag){.key = key, .home = rect_of_item(button->rect)};
    text_copy(drag->item, sizeof drag->item, item);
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
        /* It names the item, since the server may by now show another Hero's inventory. */
        char order[MUSTER_COMMAND_SIZE];
        text_format(order, sizeof order, "drop %s", drag->item);
        muster_seat_order(seat, order, target, stroke.modifiers & MUSTER_SHIFT, view->devices->time_ms);
    }
    drag->key = 0;
}

uint32_t item_drag_icon(const item_drag *drag, const viewport *view, hud_items items)
{
    static const char verb[] = "drop ";
    if (has_left_home(drag, view))
        return icon_of(items, drag->item);
    muster_seat_status status = muster_seat_get_status(view->devices->seat);
    return text_begins(status.aim, verb) ? icon_of(items, status.aim + strlen(verb)) : 0;
}
