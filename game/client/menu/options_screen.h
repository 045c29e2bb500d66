/* The options window, in which each row is one setting. */
#ifndef CLIENT_MENU_OPTIONS_SCREEN_H
#define CLIENT_MENU_OPTIONS_SCREEN_H

#include "client/console/settings.h"
#include "client/menu/screen_stack.h"

void options_screen(form *page, screen_stack *stack, client_settings *settings);
/* The usual size of a selection that comes next after that limit, upwards for a `way` of 1 and downwards for -1. */
int32_t options_step_limit(int32_t limit, int32_t way);
const char *options_limit_label(form *page, int32_t limit);

#endif
