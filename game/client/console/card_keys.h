/* The player's own letters for the command card, which the server lays the card out with. */
#ifndef CLIENT_CONSOLE_CARD_KEYS_H
#define CLIENT_CONSOLE_CARD_KEYS_H

#include "client/client.h"
#include "content/warcraft/custom_keys.h"
#include "protocol/messages.h"

enum {
    /* Each goes to the server twice, for the card and for the skill menu. */
    MOST_CARD_LETTERS = MOST_CARD_KEYS / 2
};

typedef struct {
    char name[CARD_NAME_SIZE];
    char letter;
} card_letter;

typedef struct {
    card_letter letters[MOST_CARD_LETTERS];
    size_t count;
    /* CustomKeys.txt, and what it says about the latest match's rules. The letters above win over it. */
    byte_writer file;
    custom_keys imported;
} card_letters;

/* With no path it looks in the config folder. Only a file that was named and cannot be read is a failure. */
bool card_keys_import(game_client *client, const char *path, error_message *error);
void card_keys_free(card_letters *card);
/* Reads the file again for the new match's types, and sends. */
void card_keys_begin_match(game_client *client);

/* The player's letter for a button, or 0 for the usual one. */
char card_keys_letter(const game_client *client, const char *name);
/* A letter of 0 gives the button its usual one back. */
bool card_keys_set(game_client *client, const char *name, char letter, error_message *error);
/* `cardkey`, with up to two words. */
bool card_keys_run(game_client *client, const command_call *call, error_message *error);
void card_keys_send(game_client *client);

#endif
