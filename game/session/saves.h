/* A session's saved games: the commands, the list for the menu, and autosaves. */
#ifndef SESSION_SAVES_H
#define SESSION_SAVES_H

#include "session/state.h"

#define AUTOSAVE_SETTING "sv_autosave"
#define RECORD_SETTING "sv_record"
#define HEADLESS_FILES_SETTING "sv_headless_files"

/* These four are host commands. */
bool saves_run_save(void *context, const command_call *call, error_message *error);
bool saves_run_load(void *context, const command_call *call, error_message *error);
bool saves_run_quicksave(void *context, const command_call *call, error_message *error);
bool saves_run_quickload(void *context, const command_call *call, error_message *error);

/* For LISTING_SAVES and LISTING_REPLAYS. */
listed_file *saves_list(const session *play, listing_kind kind, size_t *count);
bool saves_exist(void *context, const char *name);
/* Writes an autosave when one is due. */
void saves_update(session *play);
/* The user's folder if files may be written there unasked, and else NULL. */
const char *saves_automatic_folder(const session *play, const char *setting);

#endif
