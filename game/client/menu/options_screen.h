/* The options window, in which each row is one setting. */
#ifndef CLIENT_MENU_OPTIONS_SCREEN_H
#define CLIENT_MENU_OPTIONS_SCREEN_H

#include "client/console/settings.h"
#include "client/menu/screen_stack.h"

void options_screen(form *page, screen_stack *stack, client_settings *settings);

#endif
