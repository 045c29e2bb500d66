/* The score at the end of a match. */
#ifndef CLIENT_MENU_SCORE_SCREEN_H
#define CLIENT_MENU_SCORE_SCREEN_H

#include "client/input/devices.h"
#include "client/match/connection.h"
#include "client/menu/screen_stack.h"
#include "client/services/services.h"

void score_screen(form *page, screen_stack *stack, const server_connection *connection, const client_services *services,
                  const input_devices *devices);

#endif
