/* How a unit type, an ability, an upgrade or a command presents itself on a button. */
#ifndef CONTENT_FACE_H
#define CONTENT_FACE_H

#include <stdint.h>

enum {
    FACE_NAME_SIZE = 64,
    FACE_TOOLTIP_SIZE = 256,
    FACE_ART_SIZE = 32,
    CARD_COLUMNS = 4,
    CARD_ROWS = 3,
    CARD_SLOTS = CARD_COLUMNS * CARD_ROWS,
    HOTKEY_ESCAPE = 27
};

typedef struct {
    /* An upper-case letter, a digit, HOTKEY_ESCAPE, or 0 for none. */
    uint8_t hotkey;
    uint8_t column, row;
} button_place;

typedef struct {
    char name[FACE_NAME_SIZE];
    char tooltip[FACE_TOOLTIP_SIZE];
    /* A name for icon_id. */
    char art[FACE_ART_SIZE];
    button_place button;
} button_face;

/* The buttons that belong to no type. Their sections are CmdMove and so on. */
typedef enum {
    CARD_MOVE,
    CARD_STOP,
    CARD_HOLD,
    CARD_ATTACK,
    CARD_PATROL,
    CARD_BUILD,
    CARD_LEARN,
    CARD_RALLY,
    CARD_CANCEL,
    CARD_RETURN,
    CARD_LOAD,
    CARD_UNLOAD,
    CARD_REVIVE,
    CARD_ATTACK_GROUND,
    CARD_COMMAND_COUNT
} card_command;

/* Key files tell apart three uses of CARD_CANCEL. */
#define CANCEL_BUILD_NAME "CmdCancelBuild"
#define CANCEL_TRAIN_NAME "CmdCancelTrain"
#define CANCEL_REVIVE_NAME "CmdCancelRevive"

#endif
