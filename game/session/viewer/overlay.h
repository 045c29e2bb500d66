/* Lays out what the viewer shows over the world: how each player stands, and their latest presses. */
#ifndef SESSION_VIEWER_OVERLAY_H
#define SESSION_VIEWER_OVERLAY_H

#include "session/viewer/viewpoint.h"
#include "ui/frames.h"

enum {
    MOST_SHOWN_PRESSES = 6
};

typedef struct {
    uint32_t tick, count;
    uint8_t player, kind, number;
} shown_press;

/* Starts zeroed. The oldest comes first. */
typedef struct {
    shown_press presses[MOST_SHOWN_PRESSES];
    size_t count;
} press_list;

/* Each player's resources, army, Heroes with their items, and production. */
void overlay_lay_out_players(frame_list *list, const stream_state *streams, viewpoint side);
/* A press that repeats the last is counted with it. */
void overlay_add_press(press_list *presses, uint8_t player, const seat_activity *press, uint32_t tick);
void overlay_lay_out_presses(frame_list *list, const press_list *presses, const world_view *view);

#endif
