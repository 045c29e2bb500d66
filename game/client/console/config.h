/* The key profile and the user's config.cfg: loading them in order, and saving what the user has changed. */
#ifndef CLIENT_CONSOLE_CONFIG_H
#define CLIENT_CONSOLE_CONFIG_H

#include "client/client.h"
#include "client/console/preferences.h"

enum {
    PROFILE_NAME_SIZE = 64
};

typedef struct {
    /* "" for none. */
    char folder[PATH_SIZE];
    char profile[PROFILE_NAME_SIZE];
    bool loaded;
    /* What the profile alone gives, what held when changes were last looked for, and the changes not yet saved. */
    preference_list shipped, noted, changes;
} user_config;

/* Rule K9. `folder` and `profile` may be NULL. It fails only for a profile that does not exist. */
bool config_load(game_client *client, const char *folder, const char *profile, error_message *error);
void config_free(user_config *config);
/* Does nothing unless something has changed. On failure the file is as it was, and the changes are still owed. */
bool config_save(game_client *client, error_message *error);
/* Saves unless the client is headless, and prints a failure. */
void config_autosave(game_client *client);

/* Runs the profile of that name, or else the file in the config folder, with or without ".cfg". */
bool config_exec(game_client *client, const char *name, error_message *error);
/* Leaves binds and settings as the next start with that profile would. */
bool config_use_profile(game_client *client, const char *name, error_message *error);
void config_reset_binds(game_client *client);
/* The shipped profiles' names, for folder_listing_free. */
folder_listing config_profiles(void);

/* Changes between these two last for this run alone. The first gives what the second takes. */
preference_list config_begin_unsaved(game_client *client);
void config_end_unsaved(game_client *client, preference_list owed);

#endif
