/* The key profile and the user's config.cfg: loading them in order, and saving what the user has changed. */
#ifndef CLIENT_CONFIG_CONFIG_H
#define CLIENT_CONFIG_CONFIG_H

#include "client/config/preferences.h"
#include "client/console/interpreter.h"

enum {
    PROFILE_NAME_SIZE = 64
};

/* Set the first three, and zero the rest. */
typedef struct {
    command_interpreter *interpreter;
    client_settings *settings;
    card_letters *card;

    /* "" for none. */
    char folder[PATH_SIZE];
    char profile[PROFILE_NAME_SIZE];
    bool loaded;
    /* What the profile alone gives, what held when changes were last looked for, and the changes not yet saved. */
    preference_list shipped, noted, changes;
} user_config;

/* Rule K9. `folder` and `profile` may be NULL. It fails only for a profile that does not exist. */
bool config_load(user_config *config, const char *folder, const char *profile, error_message *error);
void config_free(user_config *config);
/* Does nothing unless something has changed. On failure the file is as it was, and the changes are still owed. */
bool config_save(user_config *config, error_message *error);

/* Whether the file could serve as a config.cfg: it can be read, and has a bind or a setting. It is not run. */
bool config_check(const client_settings *settings, const char *path, error_message *error);

/* Runs the profile of that name, or else the file in the config folder, with or without ".cfg". */
bool config_exec(user_config *config, const char *name, error_message *error);
/* Leaves binds and settings as the next start with that profile would. */
bool config_use_profile(user_config *config, const char *name, error_message *error);
void config_reset_binds(user_config *config);
/* The shipped profiles' names, for folder_listing_free. */
folder_listing config_profiles(void);

/* Changes between these two last for this run alone. The first gives what the second takes. */
preference_list config_begin_unsaved(user_config *config);
void config_end_unsaved(user_config *config, preference_list owed);

#endif
