/* Dragging an item out of the inventory: onto the ground, a Hero or its button, a shop or another slot. */
#ifndef CLIENT_MATCH_ITEM_DRAG_H
#define CLIENT_MATCH_ITEM_DRAG_H

#include "client/layout/layers.h"
#include "client/match/viewport.h"

/* Starts zeroed. */
typedef struct {
    /* The key that holds the item, or 0. */
    muster_key key;
    /* Its slot and its id, as `drop` takes them. */
    char item[MUSTER_BUTTON_COMMAND_SIZE];
    /* The slot's button. */
    pixel_rect home;
} item_drag;

/* Call it for a press of `+select`, before the seat gets it. It begins a drag if the pointer is on an item. */
void item_drag_press(item_drag *drag, const viewport *view, hud_items items, muster_key key);
/* Call it for any release. It gives the order if the item has left its slot. */
void item_drag_release(item_drag *drag, const viewport *view, item_buffer *items, muster_stroke stroke);
/* The picture of the item that the pointer carries, by a drag or after a right click on it, or 0. */
uint32_t item_drag_icon(const item_drag *drag, const viewport *view, hud_items items);

#endif
