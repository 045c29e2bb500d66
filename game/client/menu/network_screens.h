/* Joining a server: its address, and the wait. */
#ifndef CLIENT_MENU_NETWORK_SCREENS_H
#define CLIENT_MENU_NETWORK_SCREENS_H

#include "client/console/settings.h"
#include "client/match/connection.h"
#include "client/menu/screen_stack.h"

void join_screen(form *page, screen_stack *stack, client_settings *settings);
void joining_screen(form *page, screen_stack *stack, const server_connection *connection);

#endif
