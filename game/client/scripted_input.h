/* The commands of scripted play, which make the same events as a keyboard and a mouse. */
#ifndef CLIENT_SCRIPTED_INPUT_H
#define CLIENT_SCRIPTED_INPUT_H

#include "client/own_command.h"

enum {
    STRIKE_DOWN = 1 << 0,
    STRIKE_UP = 1 << 1,
    STRIKE_REPEAT = 1 << 2
};

/* The variant is made of STRIKE_*. */
bool scripted_key(game_client *client, const own_call *call, error_message *error);
bool scripted_pointer(game_client *client, const own_call *call, error_message *error);
/* The variant is the number of pixels: one for a click, and two for a drag. */
bool scripted_click(game_client *client, const own_call *call, error_message *error);

#endif
