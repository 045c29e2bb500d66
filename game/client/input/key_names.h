/* What is printed on the player's keys, and which key to name for a command. */
#ifndef CLIENT_INPUT_KEY_NAMES_H
#define CLIENT_INPUT_KEY_NAMES_H

#include "client/input/devices.h"

/* Takes the layout, and gives the seat its labels. */
void key_names_set_layout(input_devices *devices, const keyboard_layout *layout);
/* What the key types on a US keyboard, or 0. */
char key_us_character(muster_key key, bool shifted);
/* What `hotkey` takes the key for, as muster_frame describes it, or 0. */
char key_letter(const input_devices *devices, muster_key key);
/* Whether a bind's text is that command. `+order` is `order` too, with a drag that draws a line. */
bool key_command_is(const char *bound, const char *command);
/* The label of a stroke that is bound to the command, on the pad if that is in use, or "". */
muster_name key_name_for(const input_devices *devices, const char *command);
/* What a press of the stroke runs, or NULL. */
const char *key_command(const input_devices *devices, muster_stroke stroke);
/* Whether a press of the stroke runs exactly this command. */
bool key_runs(const input_devices *devices, muster_stroke stroke, const char *command);
/* Whether the key with that sign or digit is bound to `hotkey`. */
bool key_presses_card(const input_devices *devices, char letter);
/* Escape, or the pad's button for `cancel`. */
bool key_is_back(const input_devices *devices, muster_stroke stroke);
/* Ctrl+V or Shift+Insert. On a layout with no Latin letters, V is where a US keyboard has it. */
bool key_is_paste(const input_devices *devices, muster_stroke stroke);
/* Marks the keys whose press may give a text field the keyboard. */
void key_names_mark_openers(const input_devices *devices, bool in_menu, bool keys[INPUT_KEYBOARD_KEYS]);

#endif
