#include "content/warcraft/custom_keys.h"

#include "base/memory.h"
#include "base/text.h"
#include "content/profile.h"
#include "content/rules_text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *key;
    bool learning, is_place;
    /* If set, the key counts in that section alone, and for another button. */
    const char *section, *button;
} button_setting;

static const button_setting own_settings[] = {
    {"Hotkey", .is_place = false},
    {"Buttonpos", .is_place = true},
    {"Researchhotkey", .learning = true},
    {"Researchbuttonpos", .learning = true, .is_place = true},
};

/*
 * These win over the button's own section. Here one button switches an ability both on and off, and only the other
 * side of Gather has a button of its own. Our tower is built outright, whereas their hgtw is an upgrade of hwtw.
 */
static const button_setting borrowed_settings[] = {
    {"Unhotkey", .section = "Ahar", .button = "CmdReturn"},
    {"Unbuttonpos", .is_place = true, .section = "Ahar", .button = "CmdReturn"},
    {"Buttonpos", .is_place = true, .section = "ARal", .button = "CmdRally"},
    {"Buttonpos", .is_place = true, .section = "AHbu", .button = "CmdBuildHuman"},
    {"Hotkey", .section = "hwtw", .button = "hgtw"},
    {"Buttonpos", .is_place = true, .section = "hwtw", .button = "hgtw"},
};

static bool is_given_by(const button_setting *setting, const profile_entry *entry)
{
    return strcasecmp(entry->key, setting->key) == 0 &&
           (!setting->section || strcasecmp(entry->section, setting->section) == 0);
}

static bool is_a_button(game_rules *known, const char *section)
{
    return strcasecmp(section, CANCEL_BUILD_NAME) == 0 || strcasecmp(section, CANCEL_TRAIN_NAME) == 0 ||
           strcasecmp(section, CANCEL_REVIVE_NAME) == 0 ||
           rules_set_field(known, section, "Name", "", NULL) != SETTING_UNKNOWN_SECTION;
}

/* Without its quotes, and without a remark that follows it. */
static char *bare_value(const char *value)
{
    char *bare = text_duplicate(value), *end = bare;
    for (const char *at = value; *at && (at == value || (*at != ';' && !text_begins(at, "//"))); at++) {
        if (*at != '"')
            *end++ = *at;
    }
    *end = '\0';
    return bare;
}

static custom_key *open_key(custom_keys *keys, const char *name, bool learning)
{
    for (size_t i = 0; i < keys->count; i++) {
        if (keys->keys[i].learning == learning && strcasecmp(keys->keys[i].name, name) == 0)
            return &keys->keys[i];
    }
    keys->keys = memory_grow(keys->keys, &keys->capacity, keys->count + 1, sizeof *keys->keys);
    custom_key *key = &keys->keys[keys->count++];
    key->learning = learning;
    text_copy(key->name, sizeof key->name, name);
    return key;
}

/* The rules' own setter reads the value, into a spare button. */
static bool take_value(custom_keys *keys, const profile_entry *entry, const button_setting *setting,
                       error_message *error)
{
    game_rules spare = {0};
    const char *field = setting->is_place ? "Buttonpos" : "Hotkey";
    char *value = bare_value(entry->value);
    setting_result result = rules_set_field(&spare, "CmdMove", field, value, error);
    free(value);
    if (result != SETTING_DONE)
        return error_prefix(error, "%s:%d", entry->file, entry->line);
    button_place button = spare.commands[CARD_MOVE].button;
    custom_key *key = open_key(keys, setting->button ? setting->button : entry->section, setting->learning);
    if (setting->is_place)
        key->place = (uint8_t)(1 + button.row * CARD_COLUMNS + button.column);
    else
        key->hotkey = button.hotkey;
    return true;
}

static void take_entry(custom_keys *keys, const profile_entry *entry, const button_setting *settings, size_t count,
                       reader_notes *notes)
{
    error_message complaint;
    for (size_t i = 0; entry->value[0] && i < count; i++) {
        if (is_given_by(&settings[i], entry) && !take_value(keys, entry, &settings[i], &complaint))
            notes_complain(notes, &complaint);
    }
}

static void take_own_settings(custom_keys *keys, profile_reader *reader, const game_rules *rules, reader_notes *notes)
{
    game_rules known;
    rules_copy(&known, rules);
    profile_entry entry;
    error_message complaint;
    bool concerns_us = false;
    for (profile_step step; (step = profile_next(reader, &entry, &complaint)) != PROFILE_END;) {
        if (step == PROFILE_BAD_LINE)
            notes_complain(notes, &complaint);
        else if (!entry.key)
            concerns_us = is_a_button(&known, entry.section);
        else if (concerns_us)
            take_entry(keys, &entry, own_settings, COUNT_OF(own_settings), notes);
    }
    rules_free(&known);
}

static void take_borrowed_settings(custom_keys *keys, profile_reader *reader, reader_notes *notes)
{
    profile_entry entry;
    error_message told_already;
    for (profile_step step; (step = profile_next(reader, &entry, &told_already)) != PROFILE_END;) {
        if (step == PROFILE_ENTRY && entry.key)
            take_entry(keys, &entry, borrowed_settings, COUNT_OF(borrowed_settings), notes);
    }
}

void custom_keys_parse(custom_keys *keys, const char *name, byte_reader file, const game_rules *rules,
                       reader_notes *notes)
{
    profile_reader reader;
    profile_open_bytes(&reader, name, file.data, file.size);
    take_own_settings(keys, &reader, rules, notes);
    profile_close(&reader);
    profile_open_bytes(&reader, name, file.data, file.size);
    take_borrowed_settings(keys, &reader, notes);
    profile_close(&reader);
}

void custom_keys_free(custom_keys *keys)
{
    free(keys->keys);
    *keys = (custom_keys){0};
}

bool custom_keys_find(const file_source *files, const char *folder, char path[PATH_SIZE])
{
    folder_listing listing = {0};
    bool found = false;
    files->list(folder, &listing, NULL);
    for (size_t i = 0; !found && i < listing.count; i++)
        found = strcasecmp(listing.names[i], CUSTOM_KEYS_FILE) == 0 &&
                text_format(path, PATH_SIZE, "%s/%s", folder, listing.names[i]);
    folder_listing_free(&listing);
    return found;
}
