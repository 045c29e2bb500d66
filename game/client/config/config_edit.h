/* Works changes into a config file, and leaves every other byte of it as the user wrote it. */
#ifndef CLIENT_CONFIG_CONFIG_EDIT_H
#define CLIENT_CONFIG_CONFIG_EDIT_H

#include "client/config/preferences.h"

/*
 * A change takes the place of the file's statement on its subject, or else goes at the end. One that only restores
 * what the profile has is left out, unless the file runs others or unbinds all, which could undo the profile.
 */
void config_edit(const client_settings *settings, byte_reader file, const preference_list *changes,
                 const preference_list *profile, byte_writer *edited);

/* Whether it presses keys or buttons, and so may do whatever they can. */
bool config_statement_makes_input(const statement_reader *reader);

#endif
