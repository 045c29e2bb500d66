/* The title screen. */
#ifndef CLIENT_MENU_MAIN_SCREEN_H
#define CLIENT_MENU_MAIN_SCREEN_H

#include "client/menu/screen_stack.h"
#include "client/services/services.h"

void main_screen(form *page, screen_stack *stack, const client_services *services);

#endif
