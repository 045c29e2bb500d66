/* The lobby: its map, its players, the host's terms and the chat. */
#ifndef CLIENT_MENU_LOBBY_SCREEN_H
#define CLIENT_MENU_LOBBY_SCREEN_H

#include "client/console/settings.h"
#include "client/match/connection.h"
#include "client/match/notices.h"
#include "client/menu/screen_stack.h"

void lobby_screen(form *page, screen_stack *stack, server_connection *connection, const notice_board *board,
                  client_settings *settings);

#endif
