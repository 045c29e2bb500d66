#include "client/config/config.h"

#include "base/text.h"
#include "client/config/config_edit.h"
#include "client/config/config_file.h"
#include "client/console/suggestion.h"

#include <stdlib.h>
#include <string.h>

#define STANDARD_PROFILE "warcraft3"
#define EXTENSION ".cfg"
#define CONFIG_NAME "config" EXTENSION
#define FIRST_LINE "// Your changes to the key profile. The game keeps whatever else you write here.\n"

folder_listing config_profiles(void)
{
    char folder[PATH_SIZE];
    folder_listing listing = {0};
    if (!path_in_data(folder, "profiles", NULL) || !folder_list(folder, &listing, NULL))
        return (folder_listing){0};
    size_t kept = 0;
    for (size_t i = 0; i < listing.count; i++) {
        char *name = listing.names[i];
        if (text_ends(name, EXTENSION)) {
            name[strlen(name) - strlen(EXTENSION)] = '\0';
            listing.names[kept++] = name;
        } else {
            free(name);
        }
    }
    listing.count = kept;
    return listing;
}

/* Gives the name as the profile's file spells it. */
static bool find_profile(const char *typed, char name[PROFILE_NAME_SIZE], error_message *error)
{
    folder_listing profiles = config_profiles();
    suggestion search = {.typed = typed};
    char known[ERROR_TEXT_SIZE] = "";
    bool found = false;
    for (size_t i = 0; i < profiles.count && !found; i++) {
        found = strcasecmp(profiles.names[i], typed) == 0 && text_copy(name, PROFILE_NAME_SIZE, profiles.names[i]);
        suggestion_consider(&search, profiles.names[i]);
        text_append(known, sizeof known, "%s%s", i ? ", " : "", profiles.names[i]);
    }
    folder_listing_free(&profiles);
    if (found || search.best[0])
        return found || suggestion_fail(&search, "profile", error);
    return error_set(error, "unknown profile \"%s\"; there are %s", typed, known[0] ? known : "none installed");
}

static bool run_profile(user_config *config, const char *name, error_message *error)
{
    char relative[PATH_SIZE], path[PATH_SIZE];
    text_format(relative, sizeof relative, "profiles/%s" EXTENSION, name);
    return path_in_data(path, relative, error) && interpreter_run_file(config->interpreter, path, error);
}

static bool user_file(const user_config *config, const char *name, const char *extension, char path[PATH_SIZE])
{
    return config->folder[0] && text_format(path, PATH_SIZE, "%s/%s%s", config->folder, name, extension) &&
           file_exists(path);
}

static bool leaves_folder(const char *name)
{
    for (const char *part = name;; part++) {
        size_t length = strcspn(part, PATH_SEPARATORS);
        /* Windows ignores dots and spaces at the end of a name. */
        if ((part[0] == '.' && part[1] == '.' && strspn(part, ". ") == length) || (part == name && *part && !length))
            return true;
        part += length;
        if (!*part)
            return false;
    }
}

bool config_exec(user_config *config, const char *name, error_message *error)
{
    char profile[PROFILE_NAME_SIZE], stem[PATH_SIZE], path[PATH_SIZE];
    if (leaves_folder(name))
        return error_set(error, "exec reads only the profiles and the config folder, not \"%s\"", name);
    if (find_profile(name, profile, NULL))
        return run_profile(config, profile, error);
    if (user_file(config, name, "", path) || user_file(config, name, EXTENSION, path))
        return interpreter_run_file(config->interpreter, path, error);
    text_format(stem, sizeof stem, "%.*s", (int)(strlen(name) - (text_ends(name, EXTENSION) ? strlen(EXTENSION) : 0)),
                name);
    if (find_profile(stem, profile, NULL))
        return run_profile(config, profile, error);
    return error_set(error, "there is no profile or file \"%s\"%s%s", name, config->folder[0] ? " in " : "",
                     config->folder);
}

static bool run_config(user_config *config, const char *path, error_message *error)
{
    char *text = config_file_text(path, error);
    if (!text)
        return false;
    interpreter_run_text(config->interpreter, CONFIG_NAME, text);
    free(text);
    return true;
}

/* The profile must run before the file that names it. */
static void read_profile_choice(user_config *config, const char *path)
{
    char *text = config_file_text(path, NULL);
    statement_reader reader;
    for (statements_begin(&reader, config->settings, text ? text : ""); statements_next(&reader);)
        if (statement_is(&reader, "profile") && reader.statement.count == 2)
            find_profile(reader.statement.words[1], config->profile, NULL);
    free(text);
}

bool config_check(const client_settings *settings, const char *path, error_message *error)
{
    char *text = config_file_text(path, error);
    if (!text)
        return false;
    char subject[SUBJECT_SIZE];
    bool sets = false;
    statement_reader reader;
    for (statements_begin(&reader, settings, text); !sets && statements_next(&reader);)
        sets = preferences_subject_of(&reader, subject);
    free(text);
    return sets || error_set(error, "it holds no bind and no setting");
}

bool config_load(user_config *config, const char *folder, const char *profile, error_message *error)
{
    if (!text_copy(config->folder, sizeof config->folder, folder ? folder : ""))
        return error_set(error, "the config folder's path is too long");
    char path[PATH_SIZE];
    bool has_file = user_file(config, CONFIG_NAME, "", path);
    if (!find_profile(profile ? profile : STANDARD_PROFILE, config->profile, error))
        return false;
    if (has_file && !profile)
        read_profile_choice(config, path);
    if (!run_profile(config, config->profile, error))
        return false;
    preferences_capture(config->settings, config->card, &config->shipped);
    error_message fault;
    if (has_file && !run_config(config, path, &fault))
        log_error(config->interpreter->log, fault.text);
    preferences_capture(config->settings, config->card, &config->noted);
    config->loaded = true;
    return true;
}

void config_free(user_config *config)
{
    preferences_free(&config->shipped);
    preferences_free(&config->noted);
    preferences_free(&config->changes);
}

static void note_changes(user_config *config)
{
    preference_list now = {0};
    preferences_capture(config->settings, config->card, &now);
    preferences_compare(&config->noted, &now, &config->changes);
    preferences_free(&config->noted);
    config->noted = now;
}

preference_list config_begin_unsaved(user_config *config)
{
    note_changes(config);
    preference_list owed = config->changes;
    config->changes = (preference_list){0};
    config->interpreter->unsaved = true;
    return owed;
}

void config_end_unsaved(user_config *config, preference_list owed)
{
    config->interpreter->unsaved = false;
    preferences_capture(config->settings, config->card, &config->noted);
    preferences_free(&config->changes);
    config->changes = owed;
}

/* The file is read again, since the user may have edited it while the game ran. */
static bool write_changes(user_config *config, error_message *error)
{
    char path[PATH_SIZE];
    byte_writer file = {0}, edited = {0};
    if (!user_file(config, CONFIG_NAME, "", path)) {
        write_bytes(&file, FIRST_LINE, strlen(FIRST_LINE));
    } else if (!config_file_read(path, &file, error)) {
        writer_free(&file);
        return false;
    }
    config_edit(config->settings, reader_of(&file), &config->changes, &config->shipped, &edited);
    bool written = folder_create(config->folder, error) && file_replace(path, edited.data, edited.size, error);
    writer_free(&file);
    writer_free(&edited);
    return written;
}

bool config_save(user_config *config, error_message *error)
{
    if (!config->loaded)
        return true;
    if (!config->folder[0])
        return error_set(error, "there is no config folder to save in");
    note_changes(config);
    if (config->changes.count && !write_changes(config, error))
        return error_prefix(error, "your settings were not saved");
    preferences_free(&config->changes);
    return true;
}

static void run_quietly(user_config *config, const preference_list *list, const char *prefix)
{
    for (size_t i = 0; i < list->count; i++)
        if (text_begins(list->items[i].subject, prefix) && strcasecmp(list->items[i].subject, "profile") != 0)
            interpreter_run_bound(config->interpreter, list->items[i].statement);
}

void config_reset_binds(user_config *config)
{
    interpreter_run_bound(config->interpreter, "unbindall");
    run_quietly(config, &config->shipped, "bind ");
    card_keys_reset(config->card);
}

bool config_use_profile(user_config *config, const char *name, error_message *error)
{
    char profile[PROFILE_NAME_SIZE], path[PATH_SIZE], statement[2 * PROFILE_NAME_SIZE];
    if (!find_profile(name, profile, error))
        return false;
    if (!config->loaded)
        return true;
    note_changes(config);
    config->interpreter->preferences_only = true;
    card_keys_reset(config->card);
    settings_reset(config->settings);
    bool done = run_profile(config, profile, error);
    preferences_capture(config->settings, config->card, &config->shipped);
    if (user_file(config, CONFIG_NAME, "", path))
        run_config(config, path, NULL);
    run_quietly(config, &config->changes, "");
    config->interpreter->preferences_only = false;
    preferences_capture(config->settings, config->card, &config->noted);
    if (!done)
        return false;
    text_copy(config->profile, sizeof config->profile, profile);
    text_format(statement, sizeof statement, "profile %s", profile);
    preferences_put(&config->changes, "profile", statement);
    return true;
}
