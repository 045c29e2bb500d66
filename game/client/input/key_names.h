/* What is printed on the player's keys, and which key to name for a command. */
#ifndef CLIENT_INPUT_KEY_NAMES_H
#define CLIENT_INPUT_KEY_NAMES_H

#include "client/client.h"

/* What the key types on a US keyboard, or 0. */
char key_us_character(muster_key key, bool shifted);
/* The capital that `hotkey` takes the key for: the layout's if that is a Latin letter, else the US one, or 0. */
char key_letter(const game_client *client, muster_key key);
/* The label of a stroke that is bound to the command, on the pad if that is in use, or "". */
muster_name key_name_for(const game_client *client, const char *command);
/* Whether the stroke is bound to exactly this command. */
bool key_runs(const game_client *client, muster_stroke stroke, const char *command);

#endif
