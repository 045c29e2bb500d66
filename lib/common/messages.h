/* What seat and authority say to each other. A seat's message is one request; the authority's is a run of records. */
#ifndef MUSTER_COMMON_MESSAGES_H
#define MUSTER_COMMON_MESSAGES_H

#include "common/wire.h"

#include <muster/hud.h>

enum {
    /* Hosts store the authority's messages in replays, so a seat must go on reading every earlier version. */
    WIRE_VERSION = 1,
    /* A seat never has more requests unanswered, which bounds the answers that the authority must hold. */
    REQUEST_WINDOW = 64,
    SLOT_OF_ZERO = 10, /* `action 0` is the key after 9 */
};

typedef enum {
    REQUEST_PICK,     /* mode, value (the cap), ids */
    REQUEST_COMMAND,  /* text */
    REQUEST_ORDER,    /* text; while a command is aimed, it cancels that instead */
    REQUEST_HOTKEY,   /* value */
    REQUEST_SETTINGS, /* value (SETTING_* bits, and above them a count to trim the selection to) */
    REQUEST_AUTO,     /* value (the group) */
    REQUEST_RALLY,    /* value (the group) */
    REQUEST_KIND_COUNT,
} request_kind;

enum {
    /*
     * The request has a target. Only the authority knows whether a command is aimed, so a click carries both of its
     * meanings, and a key that aims followed at once by a click works at any lag.
     */
    REQUEST_POINTED = 1 << 0,
    REQUEST_SHIFTED = 1 << 1,
    REQUEST_GATED = 1 << 2,
    REQUEST_CLICKED = 1 << 3, /* the text is a button's */
    REQUEST_ALTERNATE = 1 << 4,
    /* These two tell of input since the last request that sent nothing of its own. */
    REQUEST_BREAKS_TAP = 1 << 5,
    REQUEST_ENDS_AIM = 1 << 6,
    REQUEST_SECOND_CLICK = 1 << 7, /* of a double click, unless the first proves to have been a target */
    REQUEST_ALL_FLAGS = (1 << 8) - 1,
};

enum {
    SETTING_SINGLE_TARGET = 1 << 0,
    SETTING_HEROES_BY_CREATION = 1 << 1,
    SETTING_OWN_WORKERS_ONLY = 1 << 2,
    SETTING_TELL_BIRTHS = 1 << 3,
    SETTING_TRIM_SHIFT = 4,
};

typedef struct {
    request_kind kind;
    uint32_t serial, input_ms;
    uint32_t flags;
    uint32_t value;
    muster_select_mode mode;
    muster_target target;
    id_list ids;
    char text[MUSTER_COMMAND_SIZE];
} request;

/* Begins a request with no ids and no text, without the cost of clearing either. */
void mst_request_begin(request *begun, request_kind kind, uint32_t input_ms);
void mst_request_write(wire_writer *writer, uint32_t epoch, const request *sent);
bool mst_request_read(wire_reader *reader, uint32_t *epoch, request *received);

typedef enum {
    RECORD_HELLO,     /* wire version, epoch, player */
    RECORD_STATUS,    /* selection limit, cinematic, the owners that the player controls */
    RECORD_SELECTION, /* ids */
    RECORD_AIM,       /* repeats, text */
    RECORD_FOCUS,     /* serial or 0, target */
    RECORD_REFUSED,   /* id */
    RECORD_AUTO,      /* group, types, the units of those types */
    RECORD_RALLY,     /* group, buildings */
    RECORD_ANSWER,    /* serial, whether it was a selecting input; it follows the records that the request caused */
    RECORD_BORN,      /* id, type, trainer */
    RECORD_REPLACED,  /* id, the id that takes its place */
    RECORD_GONE,      /* id */
    RECORD_LAYER,     /* plus the layer's index: see layer.h */
} record_tag;

/* A click on bare ground leaves the selection, where an empty `select` clears it. */
static inline bool is_missed_click(const request *pick)
{
    return (pick->flags & REQUEST_POINTED) && pick->ids.count == 0;
}

/* After a click that was a target, a double click shrinks to a single one on the unit that stands first. */
static inline muster_select_mode mode_of_pick(const request *pick, bool click_was_target, id_list *units)
{
    if (!click_was_target || !(pick->flags & REQUEST_SECOND_CLICK))
        return pick->mode;
    units->count = units->count > 0;
    return pick->mode == MUSTER_SELECT_ADD ? MUSTER_SELECT_TOGGLE : pick->mode;
}

/* The command that waits for a target. */
typedef struct {
    bool repeats;
    char text[MUSTER_BUTTON_COMMAND_SIZE];
} aim;

/* A click on a target ends the wait, unless Shift asks for more of a command that repeats. */
static inline void aim_fired(aim *aimed, const request *click)
{
    if (!aimed->repeats || !(click->flags & REQUEST_SHIFTED))
        aimed->text[0] = '\0';
}

static inline bool fires_aim(const aim *aimed, const request *click)
{
    return aimed->text[0] && (click->flags & REQUEST_POINTED) && click->kind != REQUEST_ORDER;
}

#endif
