/* Puts the frame together: the world, the seat's items, messages, windows and the console. */
#ifndef CLIENT_HUD_HUD_H
#define CLIENT_HUD_HUD_H

#include "client/client.h"

/* The seat's local layers. */
enum {
    LAYER_BACKDROP,
    LAYER_WINDOW,
    LAYER_WATCHING
};

typedef struct {
    muster_item *items;
    size_t capacity;
    /* In the frame being drawn: where the shortcut buttons end on the right, and whether they fill several columns. */
    int32_t shortcuts_right;
    bool shortcuts_wrap;
    /* When the cinematic's bars began to slide in or out. */
    bool cinematic;
    uint64_t cinematic_changed_ms;
} hud_state;

typedef struct {
    const muster_item *items;
    size_t count;
} hud_items;

void hud_free(hud_state *hud);
/* Gives the seat the client's part of the match's HUD, or takes it away when there is no match. */
void hud_lay_out(game_client *client);
/* Notes the start and the end of a cinematic. */
void hud_advance(game_client *client);
/* What is shown, back to front. It lasts until the next call, or until the seat is changed. */
hud_items hud_collect(game_client *client);

#endif
