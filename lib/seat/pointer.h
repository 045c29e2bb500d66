/* What presses, drags and releases of the pointer mean (S9, S13, X21). */
#ifndef MUSTER_SEAT_POINTER_H
#define MUSTER_SEAT_POINTER_H

#include "seat/intents.h"

/* Its release has yet to be sent. */
static inline bool is_pressed_in_world(const pointer_gesture *gesture)
{
    return gesture->kind == GESTURE_CLICK || gesture->kind == GESTURE_BOX;
}

muster_result mst_pointer_press(muster_seat *seat, input from);
muster_result mst_pointer_release(muster_seat *seat, input from);
/* With `is_held`, mst_finish_order_drag follows. */
muster_result mst_pointer_order(muster_seat *seat, const char *text, bool is_held, input from);
muster_result mst_finish_order_drag(muster_seat *seat, input from);
/* S13: completes a click or a box that is held, so that it comes before the input that has overtaken its release. */
void mst_finish_press(muster_seat *seat, input from);
/* The window has lost the focus. */
void mst_drop_drags(muster_seat *seat, input from);
/* Completes a press that is held (S13), and gives the target for a quick cast (X17). */
pointing mst_begin_card_key(muster_seat *seat, input from);
bool mst_shows_box(const muster_seat *seat);
muster_rect mst_drag_box(const muster_seat *seat);
/* The line that the player should see, or NULL. */
const order_payload *mst_shown_line(const muster_seat *seat);

#endif
