/* Opens a replay for the client to watch, and works its controls. */
#ifndef SESSION_REPLAYS_H
#define SESSION_REPLAYS_H

#include "server/archive/playback.h"
#include "session/current_match.h"

/* By its name in the user's folder, or by its path. NULL on failure. */
playback *replays_open(const char *user_folder, const char *name, error_message *error);
/* Takes the replay, in place of the running match. */
void replays_watch(current_match *current, playback *viewer);

/* Each takes its command's word, and shows its effect at once. */
bool replays_pause(const current_match *current, error_message *error);
bool replays_set_speed(const current_match *current, const char *percent, error_message *error);
bool replays_seek(const current_match *current, const char *time, error_message *error);
bool replays_choose_view(const current_match *current, const char *player, error_message *error);

#endif
