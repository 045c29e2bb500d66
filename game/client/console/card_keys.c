#include "client/console/card_keys.h"

#include "base/text.h"
#include "client/console/suggestion.h"
#include "client/input/key_names.h"
#include "client/parts.h"
#include "content/profile.h"
#include "content/rules.h"

#include <string.h>

static void print_note(void *client, const char *line)
{
    client_print(client, line);
}

bool card_keys_import(game_client *client, const char *path, error_message *error)
{
    card_letters *card = &client->card_letters;
    char found[PATH_SIZE];
    if (!path && !(client->config.folder[0] && custom_keys_find(client->config.folder, found)))
        return true;
    game_rules rules = {0};
    error_message fault;
    if (!file_read(path ? path : found, PROFILE_MOST_BYTES, &card->file, &fault) || !rules_load(&rules, &fault)) {
        if (path)
            return error_set(error, "%s", fault.text);
        client_print_error(client, fault.text);
        return true;
    }
    custom_keys_parse(&card->imported, path_name(path ? path : found), reader_of(&card->file), &rules,
                      &(reader_notes){.context = client, .print = print_note});
    rules_free(&rules);
    return true;
}

void card_keys_free(card_letters *card)
{
    writer_free(&card->file);
    custom_keys_free(&card->imported);
}

void card_keys_begin_match(game_client *client)
{
    card_letters *card = &client->card_letters;
    if (card->file.size) {
        custom_keys_free(&card->imported);
        custom_keys_parse(&card->imported, CUSTOM_KEYS_FILE, reader_of(&card->file), &client_view(client)->rules,
                          &(reader_notes){0});
    }
    card_keys_send(client);
}

static size_t index_of(const card_letters *card, const char *name)
{
    size_t index = 0;
    while (index < card->count && strcasecmp(card->letters[index].name, name) != 0)
        index++;
    return index;
}

char card_keys_letter(const game_client *client, const char *name)
{
    const card_letters *card = &client->card_letters;
    size_t index = index_of(card, name);
    if (index < card->count)
        return card->letters[index].letter;
    for (size_t i = 0; i < card->imported.count; i++)
        if (!card->imported.keys[i].learning && strcasecmp(card->imported.keys[i].name, name) == 0)
            return (char)card->imported.keys[i].hotkey;
    return '\0';
}

static bool is_letter_or_digit(char character)
{
    return (text_upper(character) >= 'A' && text_upper(character) <= 'Z') || (character >= '0' && character <= '9');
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
    while (is_letter_or_digit(name[length]))
        length++;
    return (length == sizeof(rawcode) && !name[length]) || suggestion_fail(&search, "card button", error);
}

bool card_keys_set(game_client *client, const char *name, char letter, error_message *error)
{
    card_letters *card = &client->card_letters;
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
    card_keys_send(client);
    return true;
}

bool card_keys_run(game_client *client, const command_call *call, error_message *error)
{
    const card_letters *card = &client->card_letters;
    if (!call->count) {
        for (size_t i = 0; i < card->count; i++)
            console_print(client, "cardkey %s %c", card->letters[i].name, card->letters[i].letter);
        return true;
    }
    const char *letter = call->count > 1 ? call->words[1] : "";
    if (letter[0] && (letter[1] || !is_letter_or_digit(letter[0])))
        return error_set(error, "a card key is one letter or digit, not \"%s\"", letter);
    return card_keys_set(client, call->words[0], text_upper(letter[0]), error);
}

/* A button that is there already keeps its letter, and takes only the place. */
static void add_key(card_keys *keys, const char *name, card_key key)
{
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

void card_keys_send(game_client *client)
{
    static const char us_grid[] = "QWERASDFZXCV";
    if (!connection_in_match(client))
        return;
    const card_letters *card = &client->card_letters;
    client_message message = {.kind = CLIENT_CARD_KEYS};
    card_keys *keys = &message.card_keys;
    for (size_t i = 0; us_grid[i] && client->settings.own[OPTION_CARD_GRID]; i++)
        keys->grid[i] = key_letter(client, (muster_key)(MUSTER_KEY_A + us_grid[i] - 'A'));
    for (size_t i = 0; i < 2 * card->count; i++)
        add_key(keys, card->letters[i / 2].name, (card_key){.learning = i % 2, .letter = card->letters[i / 2].letter});
    for (size_t i = 0; i < card->imported.count; i++) {
        const custom_key *key = &card->imported.keys[i];
        add_key(keys, key->name,
                (card_key){.learning = key->learning, .letter = (char)key->hotkey, .place = key->place});
    }
    connection_send(client, &message);
}
