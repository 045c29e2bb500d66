/* Binds, settings and the like as the statements that would make them, so that they can be compared and written. */
#ifndef CLIENT_CONFIG_PREFERENCES_H
#define CLIENT_CONFIG_PREFERENCES_H

#include "client/config/card_keys.h"
#include "client/console/settings.h"
#include "client/console/statements.h"

enum {
    SUBJECT_SIZE = 64
};

typedef struct {
    /* What it is about, such as "bind CTRL+1" or "set s_volume". Letter case does not count. */
    char subject[SUBJECT_SIZE];
    char *statement;
} preference;

/* Starts zeroed. A subject is in it at most once. */
typedef struct {
    preference *items;
    size_t count, capacity;
} preference_list;

void preferences_free(preference_list *list);
const preference *preferences_find(const preference_list *list, const char *subject);
void preferences_put(preference_list *list, const char *subject, const char *statement);
/* Replaces the list with what holds now. */
void preferences_capture(const client_settings *settings, const card_letters *card, preference_list *list);
/* Puts into `changes` the statements that would turn the one into the other. */
void preferences_compare(const preference_list *before, const preference_list *after, preference_list *changes);
/* Whether the statement would change nothing where the list holds. */
bool preferences_imply(const preference_list *list, const preference *change);
/* What a statement of a file decides, if it decides one thing. */
bool preferences_subject_of(const statement_reader *reader, char subject[SUBJECT_SIZE]);

#endif
