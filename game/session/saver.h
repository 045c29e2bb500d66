/* Saves the match that runs in this process: when asked to, every few minutes, and before it stops. */
#ifndef SESSION_SAVER_H
#define SESSION_SAVER_H

#include "server/archive/archive_folder.h"
#include "session/current_match.h"

/* Starts zeroed, and again for each match. */
typedef struct {
    bool counting;
    /* It is saved again as soon as it begins, so that a crash never goes back to a save made at a stop. */
    bool resumes_with_others;
    /* When an autosave was last due, and when a save of any kind was last written or loaded. */
    uint32_t due_tick, saved_tick;
    /* The player has heard that the match cannot be saved, and may now leave it all the same. */
    bool warned;
} match_saver;

/* A save that the player has asked for. */
typedef struct {
    char name[ARCHIVE_NAME_SIZE];
    /* The player is told on screen once it is written. */
    bool announced;
} save_wish;

/* It fails if there is no match to save here, or no save can have that name. */
bool saver_make_wish(save_wish *wish, const current_match *current, const char *name, error_message *error);
/* The server has yet to answer input whose selection and groups a save should hold. */
bool saver_awaits_answers(const current_match *current);
bool saver_save(match_saver *saver, const current_match *current, const save_wish *wish, error_message *error);
/* Writes an autosave when one is due. */
void saver_update(match_saver *saver, const current_match *current);
/* Writes an autosave if anything would be lost by stopping now. */
bool saver_save_at_stop(match_saver *saver, const current_match *current, error_message *error);
/* The same, for a stop that the player can think better of. It fails only the first time. */
bool saver_allows_leaving(match_saver *saver, const current_match *current, error_message *error);

#endif
