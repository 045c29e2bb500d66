#include "client/console/catalogue.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/console/suggestion.h"

#include <string.h>

/* The client only passes these on, but the player looks for them with the rest. */
static const struct {
    const char *name, *summary, *arguments;
} server_commands[] = {
    {"cmd quests", "Open the Quests window", ""},
    {"cmd menu", "Open the match's menu", ""},
    {"cmd allies", "Open the Allies window", ""},
    {"cmd log", "Open the Message Log", ""},
    {"cmd nexthall", "Look at the next town hall", ""},
    {"cmd pause", "Pause the match, or go on", ""},
    {"cmd speed", "Change the speed of a single-player match", "up|down|PERCENT"},
    {"cmd surrender", "Give up the match", ""},
    {"cmd item", "Use the item in that slot of the inventory, from 0", "N"},
    {"cmd queue skip", "Drop the selection's present order, and go on with the next", ""},
    {"cmd queue undo", "Drop the selection's last queued order", ""},
};

bool catalogue_command_at(const command_catalogue *catalogue, size_t index, help_entry *entry)
{
    if (help_entry_in_library(&index, false, entry))
        return true;
    if (index < COUNT_OF(server_commands)) {
        *entry = help_entry_of(server_commands[index].name, server_commands[index].arguments,
                               server_commands[index].summary);
        return true;
    }
    index -= COUNT_OF(server_commands);
    if (catalogue->own_command(&index, entry))
        return true;
    if (index >= catalogue->services->command_count)
        return false;
    const lent_command *lent = &catalogue->services->commands[index];
    *entry = help_entry_of(lent->name, lent->arguments, lent->summary);
    return true;
}

bool catalogue_unknown_command(const command_catalogue *catalogue, const char *name, error_message *error)
{
    suggestion search = {.typed = name};
    help_entry entry;
    for (size_t i = 0; catalogue_command_at(catalogue, i, &entry); i++) {
        char first_word[SUGGESTION_SIZE];
        text_format(first_word, sizeof first_word, "%.*s", (int)strcspn(entry.name, " "), entry.name);
        suggestion_consider(&search, first_word);
        if (text_begins(entry.name, "cmd ") && strcasecmp(entry.name + strlen("cmd "), name) == 0)
            search.distance = !text_copy(search.best, sizeof search.best, entry.name);
    }
    for (size_t i = 0; settings_describe(catalogue->settings, i, &entry); i++)
        suggestion_consider(&search, entry.name);
    return suggestion_fail(&search, "command", error);
}

static bool is_about(const char *name, const char *topic)
{
    bool prefixed = text_begins(name, "cmd ") || name[0] == '+';
    return text_begins(name, topic) || (prefixed && text_begins(name + (name[0] == '+' ? 1 : strlen("cmd ")), topic));
}

bool catalogue_help(const command_catalogue *catalogue, const char *topic, console_log *log, error_message *error)
{
    enum {
        USAGE_COLUMNS = 31
    };
    size_t found = 0;
    help_entry entry;
    char usage[2 * sizeof(muster_name)];
    for (size_t i = 0; catalogue_command_at(catalogue, i, &entry); i++) {
        if (!is_about(entry.name, topic))
            continue;
        text_format(usage, sizeof usage, "%s %s", entry.name, entry.arguments.text);
        log_format(log, "%-*s  %s", USAGE_COLUMNS, usage, entry.summary);
        found++;
    }
    for (size_t i = 0; settings_describe(catalogue->settings, i, &entry); i++) {
        text_format(usage, sizeof usage, "set %s %s", entry.name, entry.arguments.text);
        if (!is_about(entry.name, topic) && !is_about(usage, topic))
            continue;
        log_format(log, "%-*s  %s (now %s)", USAGE_COLUMNS, usage, entry.summary,
                   settings_value(catalogue->settings, entry.name).text);
        found++;
    }
    return found || catalogue_unknown_command(catalogue, topic, error);
}
