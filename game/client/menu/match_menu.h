/* The menu that opens over a match, and its question before a surrender. */
#ifndef CLIENT_MENU_MATCH_MENU_H
#define CLIENT_MENU_MATCH_MENU_H

#include "client/input/devices.h"
#include "client/match/connection.h"
#include "client/menu/screen_stack.h"
#include "client/services/services.h"

void match_screen(form *page, screen_stack *stack, const server_connection *connection, const input_devices *devices,
                  network_role role);
void surrender_screen(form *page, screen_stack *stack, const input_devices *devices);

#endif
