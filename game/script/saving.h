/* A script in a saved game: its triggers, quests and random state, and everything in its Lua state. */
#ifndef SCRIPT_SAVING_H
#define SCRIPT_SAVING_H

#include "script/state/state.h"

bool saving_write(map_script *script, byte_writer *writer, error_message *error);
/* The script has no world and no host yet. NULL on failure. */
map_script *saving_read(byte_reader *reader, const system_access *system, error_message *error);

#endif
