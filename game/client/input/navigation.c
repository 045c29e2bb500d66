#include "client/input/navigation.h"

#include "base/memory.h"
#include "client/input/keys.h"
#include "client/layout/canvas.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* A button off to the side counts as this many times further away. */
    SIDEWAYS_COST = 4
};

static bool is_stop(const muster_item *item, const char *modal)
{
    return item_is_button_of(item, modal) && !(item->frame.flags & MUSTER_FRAME_DISABLED);
}

static const muster_item *stop_at(hud_items items, const char *modal, pixel at)
{
    for (size_t i = 0; i < items.count; i++)
        if (is_stop(&items.items[i], modal) && rect_contains(rect_of_item(items.items[i].rect), at))
            return &items.items[i];
    return NULL;
}

static int32_t gap_between(int32_t start, int32_t length, int32_t other_start, int32_t other_length)
{
    return max_i32(max_i32(other_start - start - length, start - other_start - other_length), 0);
}

/* Negative for a button that does not lie that way. */
static int32_t cost_of_step(pixel_rect from, pixel_rect to, pixel way)
{
    pixel apart = {rect_centre(to).x - rect_centre(from).x, rect_centre(to).y - rect_centre(from).y};
    int32_t ahead = apart.x * way.x + apart.y * way.y;
    if (2 * ahead < (way.x ? from.width : from.height))
        return -1;
    int32_t aside =
        way.x ? gap_between(from.y, from.height, to.y, to.height) : gap_between(from.x, from.width, to.x, to.width);
    return SIDEWAYS_COST * (ahead + SIDEWAYS_COST * aside) + abs(way.x ? apart.y : apart.x) / SIDEWAYS_COST;
}

void navigation_enter(input_devices *devices, modal_window modal)
{
    hud_items items = modal.items;
    if (stop_at(items, modal.name, devices->pointer))
        return;
    for (size_t i = 0; i < items.count; i++) {
        if (is_stop(&items.items[i], modal.name)) {
            devices_steer_pointer(devices, rect_centre(rect_of_item(items.items[i].rect)));
            return;
        }
    }
}

static void step(input_devices *devices, modal_window modal, pixel way)
{
    hud_items items = modal.items;
    const muster_item *from = stop_at(items, modal.name, devices->pointer), *best = NULL;
    if (!from) {
        navigation_enter(devices, modal);
        return;
    }
    int32_t best_cost = INT32_MAX;
    for (size_t i = 0; i < items.count; i++) {
        int32_t cost = cost_of_step(rect_of_item(from->rect), rect_of_item(items.items[i].rect), way);
        if (is_stop(&items.items[i], modal.name) && cost >= 0 && cost < best_cost) {
            best = &items.items[i];
            best_cost = cost;
        }
    }
    if (best)
        devices_steer_pointer(devices, rect_centre(rect_of_item(best->rect)));
}

bool navigation_key(input_devices *devices, modal_window modal, muster_stroke stroke)
{
    static const struct {
        muster_key arrow, pad;
        pixel way;
    } steps[] = {{KEY_UP, MUSTER_KEY_PAD_UP, {0, -1}},
                 {KEY_DOWN, MUSTER_KEY_PAD_DOWN, {0, 1}},
                 {KEY_LEFT, MUSTER_KEY_PAD_LEFT, {-1, 0}},
                 {KEY_RIGHT, MUSTER_KEY_PAD_RIGHT, {1, 0}}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        if (stroke.key == steps[i].arrow || stroke.key == steps[i].pad) {
            step(devices, modal, steps[i].way);
            return true;
        }
    }
    /* However the buttons are bound, the player can still reach the key editor and undo it. */
    const char *bound = muster_seat_bound(devices->seat, (muster_stroke){.key = MUSTER_KEY_MOUSE1});
    bool strayed = stroke.key == MUSTER_KEY_MOUSE1 && !(bound && strcasecmp(bound, "+select") == 0);
    /* A window of the server's may open under a resting mouse, and what lies there was not chosen. */
    bool confirms = (key_is_enter(stroke.key) || stroke.key == KEY_SPACE) && !stroke.modifiers &&
                    (devices->pointer_steered || modal.expected);
    if (!strayed && !confirms && stroke.key != MUSTER_KEY_PAD_A)
        return false;
    muster_seat_command(devices->seat, "+select; -select", devices->time_ms);
    return true;
}
