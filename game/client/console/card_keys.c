#include "client/console/card_keys.h"

#include "base/text.h"
#include "client/console/suggestion.h"
#include "client/input/key_names.h"
#include "client/parts.h"
#include "content/rules.h"

#include <string.h>

static size_t index_of(const card_letters *card, const char *name)
{
    size_t index = 0;
    while (index < card->count && !text_same(card->letters[index].name, name))
        index++;
    return index;
}

char card_keys_letter(const game_client *client, const char *name)
{
    const card_letters *card = &client->card_letters;
    size_t index = index_of(card, name);
    if (index == card->count)
        return '\0';
    return card->letters[index].letter;
}

static bool is_letter_or_digit(char character)
{
    return (text_upper(character) >= 'A' && text_upper(character) <= 'Z') || (character >= '0' && character <= '9');
}

static bool check_name(const char *name, error_message *error)
{
    suggestion search = {.typed = name};
    for (card_command command = 0; command < CARD_COMMAND_COUNT; command++) {
        if (text_same(name, rules_command_section(command)))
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
    for (; keys->count < 2 * card->count; keys->count++) {
        card_key *key = &keys->keys[keys->count];
        const card_letter *own = &card->letters[keys->count / 2];
        *key = (card_key){.learning = keys->count % 2, .letter = own->letter};
        memcpy(key->name, own->name, CARD_NAME_SIZE);
    }
    connection_send(client, &message);
}
