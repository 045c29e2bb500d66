/* The player's own letters for the command card, which the server lays the card out with. */
#ifndef CLIENT_CONFIG_CARD_KEYS_H
#define CLIENT_CONFIG_CARD_KEYS_H

#include "client/console/console_log.h"
#include "client/input/devices.h"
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
    /* The server has yet to hear of a change. */
    bool changed;
    /* The lines about clashes that have been printed. */
    byte_writer reported;
} card_letters;

/* With no path it looks in the folder, unless that is "". Only a named file that cannot be read is a failure. */
bool card_keys_import(card_letters *card, const char *path, const char *folder, console_log *log, error_message *error);
/* Takes that file in place of the earlier one. It fails, and changes nothing, for one that gives no key or place. */
bool card_keys_replace(card_letters *card, const char *path, console_log *log, error_message *error);
void card_keys_free(card_letters *card);
/* Reads the file again for a new match's types. */
void card_keys_begin_match(card_letters *card, const game_rules *rules);

/* The letter is a Latin one or a digit. With "" the button gets its usual one back. */
bool card_keys_set(card_letters *card, const char *name, const char *letter, error_message *error);
/* Gives every button its usual letter back. */
void card_keys_reset(card_letters *card);
/* Fills zeroed `keys` for the server. With `grid`, a button's place decides its key. */
void card_keys_describe(const card_letters *card, const input_devices *devices, bool grid, card_keys *keys);
/* Prints how each clash among those keys is settled, unless it has been printed before. */
void card_keys_report(card_letters *card, const input_devices *devices, const game_rules *rules, const card_keys *keys,
                      console_log *log);

#endif
