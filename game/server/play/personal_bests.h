/* The player's best score on each map, in bests.json in their folder. */
#ifndef SERVER_PLAY_PERSONAL_BESTS_H
#define SERVER_PLAY_PERSONAL_BESTS_H

#include "base/error.h"

#include <stdint.h>

/* False if there is none, or if the file cannot be read. */
bool personal_best_find(const char *user_folder, const char *map, int32_t *best);
/* Keeps the score if it is the best. A file that cannot be read is left as it is. */
bool personal_best_submit(const char *user_folder, const char *map, int32_t score, error_message *error);

#endif
