#include "client/config/card_keys.h"

#include "base/text.h"
#include "client/console/suggestion.h"
#include "client/input/key_names.h"
#include "content/profile.h"
#include "content/rules.h"
#include "content/rules_files.h"
#include "os/file.h"
#include "protocol/card_layout.h"

#include <string.h>

static void print_note(void *log, const char *line)
{
    log_print(log, line);
}

bool card_keys_import(card_letters *card, const char *path, const char *folder, console_log *log, error_message *error)
{
    char found[PATH_SIZE];
    if (!path && !(folder[0] && custom_keys_find(&disk_files, folder, found)))
        return true;
    game_rules rules = {0};
    error_message fault;
    if (!file_read(path ? path : found, PROFILE_MOST_BYTES, &card->file, &fault) ||
        !rules_load(&rules, &disk_files, &fault)) {
        if (path)
            return error_set(error, "%s", fault.text);
        log_error(log, fault.text);
        return true;
    }
    custom_keys_parse(&card->imported, path_name(path ? path : found), reader_of(&card->file), &rules,
                      &(reader_notes){.context = log, .print = print_note});
    rules_free(&rules);
    return true;
}

static void keep_first_note(void *first, const char *line)
{
    if (!((error_message *)first)->text[0])
        error_set(first, " (%s)", line);
}

bool card_keys_replace(card_letters *card, const char *path, console_log *log, error_message *error)
{
    card_letters trial = {0};
    game_rules rules = {0};
    error_message note = {0};
    bool read = file_read(path, PROFILE_MOST_BYTES, &trial.file, error) && rules_load(&rules, &disk_files, error);
    if (read) {
        custom_keys_parse(&trial.imported, path_name(path), reader_of(&trial.file), &rules,
                          &(reader_notes){.context = &note, .print = keep_first_note});
        rules_free(&rules);
    }
    bool has_keys = trial.imported.count > 0;
    card_keys_free(&trial);
    if (!has_keys)
        return read && error_set(error, "it gives no button a key or a place%s", note.text);
    card_keys_free(card);
    card->changed = true;
    return card_keys_import(card, path, "", log, error);
}

void card_keys_free(card_letters *card)
{
    writer_free(&card->file);
    writer_free(&card->reported);
    custom_keys_free(&card->imported);
}

void card_keys_begin_match(card_letters *card, const game_rules *rules)
{
    if (card->file.size) {
        custom_keys_free(&card->imported);
        custom_keys_parse(&card->imported, CUSTOM_KEYS_FILE, reader_of(&card->file), rules, &(reader_notes){0});
    }
    card->changed = true;
}

static size_t index_of(const card_letters *card, const char *name)
{
    size_t index = 0;
    while (index < card->count && strcasecmp(card->letters[index].name, name) != 0)
        index++;
    return index;
}

static bool check_name(const char *name, error_message *error)
{
    suggestion search = {.typed = name};
    for (card_command command = 0; command < CARD_COMMAND_COUNT; command++) {
        if (strcasecmp(name, rules_command_section(command)) == 0)
            return true;
        suggestion_consider(&search, rules_command_section(command));
    }
    size_t length = 0;
    while (isalnum((unsigned char)name[length]))
        length++;
    return (length == sizeof(rawcode) && !name[length]) || suggestion_fail(&search, "card button", error);
}

bool card_keys_set(card_letters *card, const char *name, const char *typed, error_message *error)
{
    char letter = text_upper(typed[0]);
    if (letter && (typed[1] || !isalnum((unsigned char)letter)))
        return error_set(error, "a card key is one letter or digit, not \"%s\"", typed);
    size_t index = index_of(card, name);
    if (!check_name(name, error))
        return false;
    if (letter && index == MOST_CARD_LETTERS)
        return error_set(error, "at most %d card buttons can have keys of their own", MOST_CARD_LETTERS);
    if (letter) {
        card->count += index == card->count;
        text_copy(card->letters[index].name, CARD_NAME_SIZE, name);
        card->letters[index].letter = letter;
    } else if (index < card->count) {
        card->letters[index] = card->letters[--card->count];
    }
    card->changed = true;
    return true;
}

void card_keys_reset(card_letters *card)
{
    card->count = 0;
    card->changed = true;
}

/* The profiles bind every letter. A digit or a sign may have another job, such as recalling a group. */
static bool can_press(const input_devices *devices, char letter)
{
    return !letter || letter == HOTKEY_ESCAPE || isalpha((unsigned char)letter) || key_presses_card(devices, letter);
}

/* A button that is there already keeps its letter, and takes only the place. */
static void add_key(card_keys *keys, const input_devices *devices, const char *name, card_key key)
{
    if (!can_press(devices, key.letter))
        key.letter = '\0';
    for (size_t i = 0; i < keys->count; i++) {
        if (keys->keys[i].learning == key.learning && strcasecmp(keys->keys[i].name, name) == 0) {
            keys->keys[i].place = key.place;
            return;
        }
    }
    text_copy(key.name, sizeof key.name, name);
    if (keys->count < MOST_CARD_KEYS)
        keys->keys[keys->count++] = key;
}

void card_keys_describe(const card_letters *card, const input_devices *devices, bool grid, card_keys *keys)
{
    static const char us_grid[] = US_GRID_KEYS;
    for (size_t i = 0; us_grid[i] && grid; i++)
        keys->grid[i] = key_letter(devices, (muster_key)(MUSTER_KEY_A + us_grid[i] - 'A'));
    for (size_t i = 0; i < 2 * card->count; i++)
        add_key(keys, devices, card->letters[i / 2].name,
                (card_key){.learning = i % 2, .letter = card->letters[i / 2].letter});
    for (size_t i = 0; i < card->imported.count; i++) {
        const custom_key *key = &card->imported.keys[i];
        add_key(keys, devices, key->name,
                (card_key){.learning = key->learning, .letter = (char)key->hotkey, .place = key->place});
    }
}

typedef struct {
    byte_writer *reported;
    console_log *log;
} clash_report;

static void report_once(void *context, const char *line)
{
    const clash_report *report = context;
    size_t size = strlen(line) + 1;
    if (report->reported->size && memmem(report->reported->data, report->reported->size, line, size))
        return;
    write_bytes(report->reported, line, size);
    log_print(report->log, line);
}

static void report_unpressable(clash_report *report, const input_devices *devices, const char *name, char letter)
{
    char line[ERROR_TEXT_SIZE];
    text_format(line, sizeof line, "%s cannot have the key %c, which is not bound to hotkey; it keeps a letter", name,
                letter);
    if (!can_press(devices, letter))
        report_once(report, line);
}

void card_keys_report(card_letters *card, const input_devices *devices, const game_rules *rules, const card_keys *keys,
                      console_log *log)
{
    clash_report report = {&card->reported, log};
    for (size_t i = 0; i < card->count; i++)
        report_unpressable(&report, devices, card->letters[i].name, card->letters[i].letter);
    for (size_t i = 0; i < card->imported.count; i++)
        report_unpressable(&report, devices, card->imported.keys[i].name, (char)card->imported.keys[i].hotkey);
    card_layout_report(rules, keys, report_once, &report);
}
