/* Loads the rules from the files that data/rules/index.txt lists. */
#ifndef RULES_FILES_H
#define RULES_FILES_H

#include "base/file_source.h"
#include "content/rules.h"

/* Into zeroed rules. On failure they hold nothing. */
bool rules_load(game_rules *rules, const file_source *files, error_message *error);

#endif
