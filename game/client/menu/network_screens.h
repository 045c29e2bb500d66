/* Joining a server: its address, the wait, and the lobby. */
#ifndef CLIENT_MENU_NETWORK_SCREENS_H
#define CLIENT_MENU_NETWORK_SCREENS_H

#include "client/console/settings.h"
#include "client/match/connection.h"
#include "client/match/notices.h"
#include "client/menu/screen_stack.h"

void join_screen(form *page, screen_stack *stack, client_settings *settings);
void joining_screen(form *page, screen_stack *stack, const server_connection *connection);
void lobby_screen(form *page, screen_stack *stack, server_connection *connection, const notice_board *board,
                  client_settings *settings);

#endif
