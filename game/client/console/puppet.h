/* The commands of scripted play, which make the same events as a keyboard and a mouse. */
#ifndef CLIENT_CONSOLE_PUPPET_H
#define CLIENT_CONSOLE_PUPPET_H

#include "client/console/commands.h"

enum {
    PUPPET_DOWN = 1 << 0,
    PUPPET_UP = 1 << 1,
    PUPPET_REPEAT = 1 << 2
};

/* The variant is made of PUPPET_*. */
bool puppet_key(game_client *client, const own_call *call, error_message *error);
bool puppet_pointer(game_client *client, const own_call *call, error_message *error);
/* The variant is the number of pixels: one for a click, and two for a drag. */
bool puppet_click(game_client *client, const own_call *call, error_message *error);

#endif
