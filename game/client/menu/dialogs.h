/* The small windows: a message, the questions before a match is given up, and a keyboard for the pad. */
#ifndef CLIENT_MENU_DIALOGS_H
#define CLIENT_MENU_DIALOGS_H

#include "client/console/settings.h"
#include "client/match/connection.h"
#include "client/menu/screen_stack.h"

void message_screen(form *page, screen_stack *stack, const client_services *services);
/* Restart, leave and quit. */
void farewell_screen(form *page, screen_stack *stack, const server_connection *connection,
                     const client_settings *settings);
/* This client hosts, and another person still plays. */
bool leaving_ends_others_match(const world_view *view, const client_services *services);
void keyboard_screen(form *page, screen_stack *stack, bool *shifted);

#endif
