/* Watching a replay or, as an observer, a server's match: the commands, and what follows each exchange. */
#ifndef SESSION_WATCHING_H
#define SESSION_WATCHING_H

#include "session/current_match.h"

/* By its name in the user's folder, or by its path. NULL on failure. */
match_viewer *watching_open_replay(const char *user_folder, const char *name, net_link **client_end,
                                   error_message *error);
/* Takes the viewer and its link, in place of the running match. */
void watching_begin(current_match *current, match_viewer *viewer, net_link *client_end);
/* Passes the settings on, and keeps the buttons and the followed player's groups up to date. */
void watching_update(const current_match *current);

/* Each takes its command's word. A seek is then under way, and the others show their effect at once. */
bool watching_pause(const current_match *current, error_message *error);
bool watching_set_speed(const current_match *current, const char *percent, error_message *error);
bool watching_seek(const current_match *current, const char *time, error_message *error);
bool watching_choose_side(const current_match *current, const char *side, error_message *error);

#endif
