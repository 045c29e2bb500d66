/* The seat's local layers, and the items that all its layers show. */
#ifndef CLIENT_LAYOUT_LAYERS_H
#define CLIENT_LAYOUT_LAYERS_H

#include <muster/hud.h>

enum {
    LAYER_BACKDROP,
    LAYER_WINDOW,
    LAYER_PROGRESS,
    /* From this index on they are free for the program around the client. */
    FIRST_LENT_LAYER
};

/* The server's windows lie between the backdrop and the client's own. */
enum {
    BACKDROP_DEPTH = -100,
    WINDOW_DEPTH = 1000,
    PROGRESS_DEPTH = 2000
};

typedef struct {
    const muster_item *items;
    size_t count;
} hud_items;

/* Set `seat`, and zero the rest. */
typedef struct {
    const muster_seat *seat;
    muster_item *items;
    size_t capacity;
} item_buffer;

/* What is shown, back to front. It lasts until the next call, or until the seat is changed. */
hud_items layers_collect(item_buffer *buffer);
void layers_free(item_buffer *buffer);
/* The item under the pointer, or NULL. */
const muster_item *layers_hovered(hud_items items);
/* The first item of that style, or NULL. */
const muster_item *layers_find(hud_items items, uint32_t style);
bool item_is_button_of(const muster_item *item, const char *layer);

#endif
