/* Cuts a config file or a typed line into statements and words. */
#ifndef MUSTER_KEYS_SCRIPT_H
#define MUSTER_KEYS_SCRIPT_H

#include <muster/binds.h>

/* False also for a word that a host put into the statement itself. */
bool mst_word_was_quoted(const muster_statement *statement, const char *word);

#endif
