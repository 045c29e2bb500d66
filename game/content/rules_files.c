#include "content/rules_files.h"

#include "content/profile.h"
#include "content/rules_text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef bool line_action(game_rules *rules, const file_source *files, const profile_entry *line, error_message *error);

static char *read_data(const file_source *files, const char *relative, char path[PATH_SIZE], error_message *error)
{
    return files->path_in_data(path, relative, error) ? source_read_text(files, path, PROFILE_MOST_BYTES, error) : NULL;
}

static bool for_each_line(game_rules *rules, const file_source *files, const char *relative, line_action *act,
                          error_message *error)
{
    char path[PATH_SIZE];
    char *text = read_data(files, relative, path, error);
    if (!text)
        return false;
    profile_reader reader;
    profile_open_bytes(&reader, path, text, strlen(text));
    profile_entry line;
    profile_step step = profile_next(&reader, &line, error);
    while (step == PROFILE_ENTRY && act(rules, files, &line, error))
        step = profile_next(&reader, &line, error);
    profile_close(&reader);
    free(text);
    return step == PROFILE_END;
}

static bool declare_look(game_rules *rules, const file_source *files, const profile_entry *line, error_message *error)
{
    (void)files;
    return line->key || look_names_declare(rules->looks, line->section, error) ||
           error_prefix(error, "%s:%d", line->file, line->line);
}

/* The key is the table, and the value a path within the game's data. */
static bool load_listed(game_rules *rules, const file_source *files, const profile_entry *line, error_message *error)
{
    if (!line->key)
        return true;
    if (strcasecmp(line->key, "looks") == 0)
        return for_each_line(rules, files, line->value, declare_look, error);
    for (rules_table table = 0; table < RULES_TABLE_COUNT; table++) {
        if (strcasecmp(line->key, rules_array(rules, table).name) != 0)
            continue;
        char path[PATH_SIZE];
        char *text = read_data(files, line->value, path, error);
        bool done = text && rules_read_text(rules, table, path, text, error);
        free(text);
        return done;
    }
    return error_set(error, "%s:%d: the rules have no table \"%s\"", line->file, line->line, line->key);
}

bool rules_load(game_rules *rules, const file_source *files, error_message *error)
{
    look_names_begin(rules->looks);
    bool done = for_each_line(rules, files, "rules/index.txt", load_listed, error);
    if (!done)
        rules_free(rules);
    return done;
}
