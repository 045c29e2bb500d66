/*
 * The user's folder `unfinished` has a file for each network match that is not over. The file holds the key of that
 * match's sealed replays, and is locked while the match runs.
 */
#ifndef SERVER_ARCHIVE_UNFINISHED_H
#define SERVER_ARCHIVE_UNFINISHED_H

#include "base/error.h"
#include "os/file_lock.h"
#include "server/archive/container.h"
#include "server/archive/seal.h"

typedef enum {
    /* It is over, or it was never played on a network from that folder. */
    MATCH_NOT_LISTED,
    MATCH_STOPPED,
    MATCH_RUNNING
} unfinished_state;

unfinished_state unfinished_state_of(const char *user_folder, uint64_t match_id);
/* The save is of a match on a network that is neither over nor running. */
bool unfinished_awaits_players(const char *user_folder, const archive_summary *save);
/*
 * Lists a match as running until the lock is released, and gives the key that it had before or a new one. False if it
 * runs already. In a folder that cannot be written, the key is only in memory.
 */
bool unfinished_hold(const char *user_folder, uint64_t match_id, file_lock *lock, seal_key *key);
/* The match is over: opens its replays in that folder. `key` is NULL for the listed one. */
bool unfinished_end(const char *user_folder, uint64_t match_id, const seal_key *key, error_message *error);
/* Ends each match that neither runs nor has a save to be resumed from, as after a crash in its first minutes. */
void unfinished_end_abandoned(const char *user_folder);

#endif
