/* What seat and authority say to each other. docs/control-messages.md describes the bytes. */
#ifndef MUSTER_COMMON_MESSAGES_H
#define MUSTER_COMMON_MESSAGES_H

#include "base/wire.h"

#include <muster/hud.h>

enum {
    /* Hosts store the authority's messages in replays, so a seat must go on reading every earlier version. */
    WIRE_VERSION = 2,
    MOST_SILENT_ACTIONS = 127,
    SLOT_OF_ZERO = 10, /* `action 0` is the key after 9 */
    LINE_POINTS = MUSTER_MAX_PAYLOAD / sizeof(muster_point),
    /* An edit may walk every group, so a message's cost is bounded by holding only a few. */
    EDITS_IN_A_MESSAGE = 4,
};

/* A seat's message is a run of parts. A request ends it, and only a request is answered. */
typedef enum {
    REQUEST_PICK,     /* mode, count (the cap); the units are the staged list */
    REQUEST_COMMAND,  /* text */
    REQUEST_ORDER,    /* text, or none for the aim that was just fired; while a command is aimed, it cancels that */
    REQUEST_HOTKEY,   /* value */
    REQUEST_SETTINGS, /* value (SETTING_* bits, and above them the double tap's time), count (to trim to, or 0) */
    REQUEST_AUTO,     /* value (the group), count (its capacity) */
    REQUEST_RALLY,    /* value (the group) */
    REQUEST_RECALL,   /* value (the group), mode, `fallback` */
    PART_LIST,        /* a group, or the number of groups for the staged list; a piece of a list change */
    PART_EDIT,        /* group, effects, capacity, whether its units are the staged list */
    PART_PROBE,       /* alone in its message, whose number is that of the next */
} part_kind;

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
    REQUEST_CTRL = 1 << 8,
    REQUEST_ALT = 1 << 9,
    REQUEST_EXTENDS = 1 << 10,     /* Shift was held and was no part of the bind, so a Hero is added (X18) */
    REQUEST_LINE = 1 << 11,        /* the payload is a line (X21) */
    REQUEST_QUICK = 1 << 12,       /* the target is for whatever this very request aims (X17) */
    REQUEST_NEVER_FIRES = 1 << 13, /* the press came before any aim (S13) */
    /* A click that may be a target travels in two halves, so that a target never waits for the button to go up. */
    REQUEST_PRESS = 1 << 14,   /* it is a target or nothing */
    REQUEST_RELEASE = 1 << 15, /* it is nothing if its press was a target */
    /* Shift has come up since the last request, which ends an aim that has had a target (X20). */
    REQUEST_ENDS_FIRED_AIM = 1 << 16,
    REQUEST_ALL_FLAGS = (1 << 17) - 1,
};

enum {
    SETTING_SINGLE_TARGET = 1 << 0,
    SETTING_HEROES_BY_CREATION = 1 << 1,
    SETTING_OWN_WORKERS_ONLY = 1 << 2,
    SETTING_TELL_BIRTHS = 1 << 3,
    SETTING_TAP_SHIFT = 4,
};

/* All of a request that the seat needs to guess its answer, but for its text or its units. */
typedef struct {
    part_kind kind;
    uint32_t flags;
    uint32_t value, count;
    muster_select_mode mode;
} request_head;

typedef struct {
    union {
        uint8_t bytes[MUSTER_MAX_PAYLOAD];
        muster_point line[LINE_POINTS];
        uint64_t alignment;
    };
    uint32_t size;
} order_payload;

typedef struct {
    request_head head;
    uint32_t serial, input_ms;
    muster_target target;
    muster_id fallback; /* what a recall asks for, and is refused, if all of its group are gone */
    const char *text;
    const order_payload *payload;
    uint32_t silent_actions; /* keys since the last request that sent nothing of their own */
} request;

/* Where a request that was read keeps its text and its payload. */
typedef struct {
    char text[MUSTER_COMMAND_SIZE];
    order_payload payload;
} request_storage;

typedef struct {
    uint32_t epoch;
    uint32_t visit;  /* which of the player's connections to this map it belongs to */
    uint32_t number; /* counted from 1 in each visit, so that a gap shows */
} message_head;

static inline void put_message_head(wire_writer *writer, message_head head)
{
    put_number(writer, head.epoch);
    put_number(writer, head.visit);
    put_number(writer, head.number);
}

static inline message_head get_message_head(wire_reader *reader)
{
    message_head head = {.epoch = get_u32(reader)};
    head.visit = get_u32(reader);
    head.number = get_u32(reader);
    return head;
}

void mst_put_request(wire_writer *writer, const request *sent);
/* Reads what follows the kind. */
void mst_get_request(wire_reader *reader, part_kind kind, request *received, request_storage *storage);

typedef enum {
    RECORD_HELLO,     /* wire version, epoch, player; from version 2 visit, groups, max_selection */
    RECORD_STATUS,    /* selection limit, cinematic, the owners that the player controls */
    RECORD_SELECTION, /* ids */
    RECORD_AIM,       /* AIM_* bits, text */
    RECORD_FOCUS,     /* serial or 0, target */
    RECORD_REFUSED,   /* id */
    RECORD_AUTO,      /* group, types, the units of those types */
    RECORD_RALLY,     /* group, buildings */
    RECORD_ANSWER,   /* the message's number, whether it was a selecting input; it follows the records that it caused */
    RECORD_BORN,     /* id, type, trainer */
    RECORD_REPLACED, /* id, the id that takes its place */
    RECORD_GONE,     /* id */
    RECORD_LAYER,    /* plus the layer's index: see layer_wire.h */
    RECORD_SELECTION_CHANGE = RECORD_LAYER + 1 + MUSTER_LAYER_COUNT,
    RECORD_HEROES,         /* how many lead, the button of the first that does not, ids */
    RECORD_IDLE_COUNT,     /* count */
    RECORD_RESEND,         /* the number of the first message that is missing */
    RECORD_RETURNED,       /* id */
    RECORD_OBSERVING,      /* whom the player observes, whether anyone follows the player */
    RECORD_FOLLOWED_GROUP, /* group, a list change from nothing */
    RECORD_TAG_COUNT
} record_tag;

/* A click on bare ground leaves the selection, where an empty `select` clears it. */
static inline bool is_missed_click(const request_head *pick, muster_ids units)
{
    return (pick->flags & REQUEST_POINTED) && units.count == 0;
}

/* What the latest click came to. */
typedef enum {
    CLICK_PICKED,
    CLICK_FIRED,
    PRESS_FIRED /* and its release has yet to come */
} click_outcome;

static inline bool is_spent(const request_head *pick, click_outcome latest)
{
    return (pick->flags & REQUEST_RELEASE) && latest == PRESS_FIRED;
}

static inline click_outcome outcome_after(const request_head *pick, click_outcome latest, bool picked)
{
    if (!(pick->flags & REQUEST_PRESS))
        return picked ? CLICK_PICKED : CLICK_FIRED;
    return !picked ? PRESS_FIRED : latest == CLICK_PICKED ? CLICK_PICKED : CLICK_FIRED;
}

/* After a click that was a target, a double click shrinks to a single one on the unit that stands first. */
static inline muster_select_mode mode_of_pick(const request_head *pick, click_outcome latest, muster_ids *units)
{
    if (latest == CLICK_PICKED || !(pick->flags & REQUEST_SECOND_CLICK))
        return pick->mode;
    units->count = units->count > 0;
    return pick->mode == MUSTER_SELECT_ADD ? MUSTER_SELECT_TOGGLE : pick->mode;
}

enum {
    AIM_REPEATS = 1 << 0,
    AIM_TAKES_LINE = 1 << 1,
    AIM_HAS_FIRED = 1 << 2,
    ALL_AIM_FLAGS = (1 << 3) - 1
};

/* The command that waits for a target. */
typedef struct {
    uint32_t flags;
    char text[MUSTER_BUTTON_COMMAND_SIZE];
} aim;

static inline bool is_aiming(const aim *aimed)
{
    return aimed->text[0];
}

static inline void put_aim(wire_writer *writer, const aim *aimed)
{
    put_number(writer, RECORD_AIM);
    put_number(writer, aimed->flags);
    mst_put_text(writer, aimed->text);
}

static inline bool aims_a_line(const aim *aimed)
{
    return is_aiming(aimed) && (aimed->flags & AIM_TAKES_LINE);
}

static inline void end_aim(aim *aimed)
{
    aimed->text[0] = '\0';
}

/* A click on a target ends the wait, unless Shift asks for more of a command that repeats. */
static inline void aim_fired(aim *aimed, const request_head *click)
{
    aimed->flags |= AIM_HAS_FIRED;
    if (!(aimed->flags & AIM_REPEATS) || !(click->flags & REQUEST_SHIFTED))
        end_aim(aimed);
}

/* What the input that sent nothing of its own does to the aim. */
static inline void end_aim_by_flags(aim *aimed, uint32_t request_flags)
{
    if ((request_flags & REQUEST_ENDS_AIM) ||
        ((request_flags & REQUEST_ENDS_FIRED_AIM) && (aimed->flags & AIM_HAS_FIRED)))
        end_aim(aimed);
}

/* A right click cancels an aim, but a right drag draws the line of one that takes it. */
static inline bool fires_aim(const aim *aimed, const request_head *click)
{
    if (!is_aiming(aimed) ||
        (click->flags & (REQUEST_POINTED | REQUEST_QUICK | REQUEST_NEVER_FIRES)) != REQUEST_POINTED)
        return false;
    /* A line that follows takes the order's place, which it could not do in a queue. */
    if ((click->flags & REQUEST_PRESS) && (click->flags & REQUEST_SHIFTED))
        return !aims_a_line(aimed);
    return click->kind != REQUEST_ORDER || (aims_a_line(aimed) && (click->flags & REQUEST_LINE));
}

/* H10: the number of the button of the Hero at `index` in the roster. */
static inline uint32_t hero_button_number(uint32_t index, uint32_t leading, uint32_t first_shared_button)
{
    return index < leading ? index : index - leading + first_shared_button;
}

#endif
