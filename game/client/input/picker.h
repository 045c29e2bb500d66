/* The pad's wheels: while a button is held, a stick or the cross chooses a group, a Hero or a card command. */
#ifndef CLIENT_INPUT_PICKER_H
#define CLIENT_INPUT_PICKER_H

#include "client/client.h"

typedef enum {
    PICKER_NONE,
    PICKER_GROUPS,
    PICKER_HEROES,
    PICKER_CARD,
    PICKER_KINDS
} picker_kind;

typedef struct {
    picker_kind kind;
    /* A place on the wheel, clockwise from the top, or -1. */
    int32_t chosen;
    /* The choice was taken with a button, so the release takes nothing. */
    bool taken;
} pad_picker;

void picker_open(game_client *client, picker_kind kind);
/* The held button was released: takes the choice, if there is one, and closes. */
void picker_release(game_client *client, picker_kind kind);
void picker_close(game_client *client);
/* Whether an open wheel took the key. */
bool picker_key(game_client *client, muster_stroke stroke);
void picker_follow_stick(game_client *client);
void picker_draw(game_client *client, draw_list *list);

#endif
