#include "client/completion.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "client/config/config.h"
#include "client/menu/menus.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char typed[TEXT_FIELD_SIZE];
    char agreed[TEXT_FIELD_SIZE];
    char choices[TEXT_FIELD_SIZE];
    size_t count;
} completion;

static bool begins_but_for_quotes(const char *choice, const char *typed)
{
    for (; *typed; choice++, typed++) {
        choice += *choice == '"' && *typed != '"';
        if (text_lower(*choice) != text_lower(*typed))
            return false;
    }
    return true;
}

static void offer(completion *search, const char *command, const char *word)
{
    char choice[TEXT_FIELD_SIZE];
    text_format(choice, sizeof choice, "%s%s%s ", command, command[0] ? " " : "", word);
    if (!begins_but_for_quotes(choice, search->typed))
        return;
    text_append(search->choices, sizeof search->choices, "%s%s", search->count ? ", " : "", word);
    if (!search->count++)
        text_copy(search->agreed, sizeof search->agreed, choice);
    size_t shared = 0;
    while (choice[shared] && text_lower(choice[shared]) == text_lower(search->agreed[shared]))
        shared++;
    while (shared && utf8_continues(search->agreed[shared]))
        shared--;
    search->agreed[shared] = '\0';
}

static void offer_commands(const command_catalogue *catalogue, completion *search, const char *command)
{
    help_entry entry;
    for (size_t i = 0; catalogue_command_at(catalogue, i, &entry); i++)
        offer(search, command, entry.name);
}

static void offer_settings(const command_catalogue *catalogue, completion *search, const char *command)
{
    help_entry entry;
    for (size_t i = 0; settings_describe(catalogue->settings, i, &entry); i++)
        offer(search, command, entry.name);
}

static void offer_keys(const command_catalogue *catalogue, completion *search, const char *command)
{
    (void)catalogue;
    const char *typed = search->typed + strlen(command) + 1, *plus = strrchr(typed, '+');
    for (muster_key key = 1; key < MUSTER_KEY_LIMIT; key++) {
        muster_name name = muster_stroke_name((muster_stroke){.key = key});
        char stroke[2 * sizeof name];
        text_format(stroke, sizeof stroke, "%.*s%s", plus ? (int)(plus + 1 - typed) : 0, typed, name.text);
        if (name.text[0])
            offer(search, command, stroke);
    }
}

static void offer_profiles(const command_catalogue *catalogue, completion *search, const char *command)
{
    (void)catalogue;
    folder_listing profiles = config_profiles();
    for (size_t i = 0; i < profiles.count; i++)
        offer(search, command, profiles.names[i]);
    folder_listing_free(&profiles);
}

static void offer_windows(const command_catalogue *catalogue, completion *search, const char *command)
{
    (void)catalogue;
    for (screen_kind screen = SCREEN_MAIN; screen < SCREEN_COUNT; screen++)
        if (screen_opens_by_name(screen))
            offer(search, command, screen_name(screen));
}

static void offer_files(const command_catalogue *catalogue, completion *search, const lent_command *command)
{
    if (!(command->flags & (COMMAND_NAMES_MAP | COMMAND_NAMES_SAVE)))
        return;
    size_t count = 0;
    listing_kind kind = command->flags & COMMAND_NAMES_MAP ? LISTING_MAPS : LISTING_SAVES;
    listed_file *files = services_list(catalogue->services, kind, &count);
    for (size_t i = 0; i < count; i++) {
        char word[TEXT_FIELD_SIZE];
        text_format(word, sizeof word, strpbrk(files[i].name, " ;") ? "\"%s\"" : "%s", files[i].name);
        offer(search, command->name, word);
    }
    free(files);
}

static bool is_past(const completion *search, const char *command)
{
    return text_begins(search->typed, command) && search->typed[strlen(command)] == ' ';
}

static void gather(const command_catalogue *catalogue, completion *search)
{
    static const struct {
        const char *command;
        void (*offer)(const command_catalogue *catalogue, completion *search, const char *command);
    } arguments[] = {{"help", offer_commands},   {"help", offer_settings}, {"set", offer_settings},
                     {"toggle", offer_settings}, {"bind", offer_keys},     {"unbind", offer_keys},
                     {"key", offer_keys},        {"exec", offer_profiles}, {"profile", offer_profiles},
                     {"window", offer_windows}};
    for (size_t i = 0; i < COUNT_OF(arguments); i++)
        if (is_past(search, arguments[i].command))
            arguments[i].offer(catalogue, search, arguments[i].command);
    for (size_t i = 0; i < catalogue->services->command_count; i++)
        if (is_past(search, catalogue->services->commands[i].name))
            offer_files(catalogue, search, &catalogue->services->commands[i]);
    if (!search->count)
        offer_commands(catalogue, search, "");
    if (!search->count)
        offer_settings(catalogue, search, "");
}

void completion_complete(const command_catalogue *catalogue, text_field *line, console_log *log)
{
    size_t start = line->caret;
    while (start && line->text[start - 1] != ';')
        start--;
    while (start < line->caret && line->text[start] == ' ')
        start++;
    completion search = {0};
    memcpy(search.typed, line->text + start, line->caret - start);
    gather(catalogue, &search);
    if (strlen(search.agreed) > strlen(search.typed)) {
        memmove(line->text + start, line->text + line->caret, strlen(line->text + line->caret) + 1);
        line->caret = start;
        field_insert(line, search.agreed);
    } else if (search.count > 1) {
        log_print(log, search.choices);
    }
}
