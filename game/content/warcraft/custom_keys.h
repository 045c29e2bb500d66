/* CustomKeys.txt: a player's own hotkeys and places for the buttons of the command card. */
#ifndef CONTENT_WARCRAFT_CUSTOM_KEYS_H
#define CONTENT_WARCRAFT_CUSTOM_KEYS_H

#include "base/file_source.h"
#include "content/rules.h"
#include "content/warcraft/formats/notes.h"

#define CUSTOM_KEYS_FILE "CustomKeys.txt"

enum {
    CUSTOM_KEY_NAME_SIZE = 24
};

typedef struct {
    /* A rawcode, or a name such as CmdMove, in the file's letter case. */
    char name[CUSTOM_KEY_NAME_SIZE];
    /* It is for the ability's button in the skill menu. */
    bool learning;
    /* With 0 the usual one stays. */
    uint8_t hotkey;
    /* 1 + row * CARD_COLUMNS + column, or 0 for the usual one. */
    uint8_t place;
} custom_key;

/* Starts zeroed. It has one entry for a button, however often the file names it. */
typedef struct {
    custom_key *keys;
    size_t count, capacity;
} custom_keys;

/* Keeps only what concerns these rules. A bad line is passed over with a note. */
void custom_keys_parse(custom_keys *keys, const char *name, byte_reader file, const game_rules *rules,
                       reader_notes *notes);
void custom_keys_free(custom_keys *keys);
/* The path of the folder's CustomKeys.txt, in whatever letter case it has, if there is one. */
bool custom_keys_find(const file_source *files, const char *folder, char path[PATH_SIZE]);

#endif
