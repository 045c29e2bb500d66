#include "client/console/catalogue.h"

#include "base/memory.h"
#include "base/text.h"
#include "client/console/commands.h"
#include "client/console/suggestion.h"
#include "client/parts.h"

#include <string.h>

/* The client only passes these on, but the player looks for them with the rest. */
static const catalogue_entry server_commands[] = {
    {"cmd quests", "Open the Quests window", {""}, {""}},       {"cmd menu", "Open the match's menu", {""}, {""}},
    {"cmd allies", "Open the Allies window", {""}, {""}},       {"cmd log", "Open the Message Log", {""}, {""}},
    {"cmd nexthall", "Look at the next town hall", {""}, {""}}, {"cmd pause", "Pause the match, or go on", {""}, {""}},
};

static bool describe_command(const char *name, const char *arguments, const char *summary, catalogue_entry *entry)
{
    *entry = (catalogue_entry){.name = name, .summary = summary};
    text_copy(entry->arguments.text, sizeof entry->arguments.text, arguments);
    return true;
}

/* Gives the library's command or setting at that index, or takes their number off the index. */
static bool library_entry(size_t *index, bool setting, catalogue_entry *entry)
{
    muster_help help;
    for (size_t i = 0; muster_help_at(i, &help); i++) {
        if ((help.standard != NULL) != setting || (*index)-- > 0)
            continue;
        describe_command(help.name, help.arguments, help.summary, entry);
        text_copy(entry->standard.text, sizeof entry->standard.text, setting ? help.standard : "");
        return true;
    }
    return false;
}

bool catalogue_command_at(const game_client *client, size_t index, catalogue_entry *entry)
{
    if (library_entry(&index, false, entry))
        return true;
    if (index < COUNT_OF(server_commands)) {
        *entry = server_commands[index];
        return true;
    }
    index -= COUNT_OF(server_commands);
    const client_command *own = commands_at(index);
    if (own)
        return describe_command(own->name, own->arguments, own->summary, entry);
    index -= commands_count();
    if (index >= client->host.command_count)
        return false;
    const host_command *lent = &client->host.commands[index];
    return describe_command(lent->name, lent->arguments, lent->summary, entry);
}

bool catalogue_setting_at(const game_client *client, size_t index, catalogue_entry *entry)
{
    if (library_entry(&index, true, entry))
        return true;
    const host_setting *setting = settings_at(client, index);
    if (!setting)
        return false;
    *entry = (catalogue_entry){.name = setting->name, .summary = setting->summary};
    text_format(entry->arguments.text, sizeof entry->arguments.text,
                setting->high - setting->low > 1 ? "%d to %d" : "%d or %d", setting->low, setting->high);
    text_format(entry->standard.text, sizeof entry->standard.text, "%d", setting->standard);
    return true;
}

bool catalogue_unknown_command(const game_client *client, const char *name, error_message *error)
{
    suggestion search = {.typed = name};
    catalogue_entry entry;
    for (size_t i = 0; catalogue_command_at(client, i, &entry); i++) {
        char first_word[SUGGESTION_SIZE];
        text_format(first_word, sizeof first_word, "%.*s", (int)strcspn(entry.name, " "), entry.name);
        suggestion_consider(&search, first_word);
        if (text_begins(entry.name, "cmd ") && strcasecmp(entry.name + strlen("cmd "), name) == 0)
            search.distance = !text_copy(search.best, sizeof search.best, entry.name);
    }
    if (settings_value(client, name).text[0])
        text_format(search.best, sizeof search.best, "set %s", name);
    return suggestion_fail(&search, "command", error);
}

static bool is_about(const char *name, const char *topic)
{
    bool prefixed = text_begins(name, "cmd ") || name[0] == '+';
    return text_begins(name, topic) || (prefixed && text_begins(name + (name[0] == '+' ? 1 : strlen("cmd ")), topic));
}

bool catalogue_help(game_client *client, const char *topic, error_message *error)
{
    enum {
        USAGE_COLUMNS = 31
    };
    size_t found = 0;
    catalogue_entry entry;
    char usage[2 * sizeof(muster_name)];
    for (size_t i = 0; catalogue_command_at(client, i, &entry); i++) {
        if (!is_about(entry.name, topic))
            continue;
        text_format(usage, sizeof usage, "%s %s", entry.name, entry.arguments.text);
        console_print(client, "%-*s  %s", USAGE_COLUMNS, usage, entry.summary);
        found++;
    }
    for (size_t i = 0; catalogue_setting_at(client, i, &entry); i++) {
        text_format(usage, sizeof usage, "set %s %s", entry.name, entry.arguments.text);
        if (!is_about(entry.name, topic) && !is_about(usage, topic))
            continue;
        console_print(client, "%-*s  %s (now %s)", USAGE_COLUMNS, usage, entry.summary,
                      settings_value(client, entry.name).text);
        found++;
    }
    return found || catalogue_unknown_command(client, topic, error);
}
