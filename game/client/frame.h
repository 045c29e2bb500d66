/* Puts the frame together: the world, the seat's items, messages, windows and the console. */
#ifndef CLIENT_FRAME_H
#define CLIENT_FRAME_H

#include "client/client.h"

void frame_draw(game_client *client, draw_list *list);

#endif
