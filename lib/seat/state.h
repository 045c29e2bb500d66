/*
 * The seat's state.
 *
 * Lag changes nothing (S10) because every input joins one ordered journal. An entry leaves its head for the confirmed
 * state only when everything before it has been answered, and what the player sees is the rest of the journal replayed
 * over a copy with guessed answers.
 */
#ifndef MUSTER_SEAT_STATE_H
#define MUSTER_SEAT_STATE_H

#include "base/sort.h"
#include "common/config.h"
#include "common/selection_lists.h"
#include "common/tap.h"
#include "keys/bind_table.h"
#include "seat/event_queue.h"
#include "seat/hud.h"
#include "seat/journal.h"
#include "seat/line_trace.h"
#include "seat/printout.h"
#include "seat/sightings.h"
#include "seat/uplink.h"

enum {
    MAX_HELD_KEYS = 16,
    BOOKMARK_COUNT = 10,
};

typedef enum {
    CL_SELECTION_LIMIT,
    CL_GROUP_FOCUS,
    CL_GROUP_BAR,
    CL_GROUP_SAVE,
    CL_HERO_ORDER,
    CL_IDLE_SHARED,
    CL_QUICK_CAST,
    SETTING_COUNT,
} setting;

enum {
    FOCUS_NEVER,
    FOCUS_ON_MEAN,
    FOCUS_ON_CLUSTER
};

/* As of the latest answer. */
typedef struct {
    told_selections told;
    aim aimed;
    click_outcome latest_click;
    group_set groups;
    id_list heroes;
    uint32_t leading_heroes, first_shared_button, idle_count;
} confirmed_state;

/* With the journal's answers guessed. */
typedef struct {
    id_list selection;
    aim aimed;
    click_outcome latest_click;
    bool keeps_subgroup;
    group_set groups;
    group_mask guessed_groups; /* for the others, the confirmed ones are shown */
} shown_state;

/* What the host asks for seldom, and is therefore worked out when it does. */
typedef struct {
    id_list panel, subgroup;
    group_set living;
    sorter sorting;
} derived_lists;

/* What a group's button last showed, for when none of its members can be seen. */
typedef struct {
    muster_id first_member;
    uint32_t icon;
} group_face;

typedef struct {
    bool is_set;
    muster_target place;
} bookmark;

typedef struct {
    muster_key key;
    char on_release[MUSTER_COMMAND_SIZE];
} held_key;

typedef enum {
    GESTURE_NONE,
    GESTURE_CLICK,
    GESTURE_BOX,
    GESTURE_BUTTON,
    GESTURE_MINIMAP
} gesture_kind;

/* A press of `+select` that has yet to be released. */
typedef struct {
    gesture_kind kind;
    int32_t x, y; /* where it began */
    muster_modifiers modifiers;
    bool is_certain; /* of the aim at the press */
    bool may_fire;   /* its press was sent, since an aim may be waiting for it */
    bool takes_line; /* the aim that was shown at the press */
    muster_target target;
    muster_id unit; /* the front one that could be selected */
    line_trace trace;
    uint32_t layer;
    char command[MUSTER_BUTTON_COMMAND_SIZE];
} pointer_gesture;

/* The same of `+order`. */
typedef struct {
    bool is_held, was_sent;
    muster_modifiers modifiers;
    muster_target target;
    line_trace trace;
    char text[MUSTER_COMMAND_SIZE];
} order_drag;

struct muster_seat {
    muster_seat_config config;
    memory_claims claims;
    uint32_t settings[SETTING_COUNT];
    world_sight sight;

    bool connected, typing;
    uint32_t epoch, player, selection_limit, match_ms;
    player_set controls;
    uint32_t observes;
    bool is_followed;
    group_set followed_groups;
    uint32_t shortcut_updates, shortcut_bytes;
    muster_id refused;
    uint32_t refused_at_ms;

    input_journal journal;
    uplink link;
    group_set lent_groups;     /* see lending.h */
    uint32_t longest_list;     /* that both this seat and its authority can hold */
    uint32_t authority_list;   /* that the authority can hold, which a recap passes on to a larger seat */
    bool followers_are_behind; /* the lent groups may differ from the confirmed ones */
    confirmed_state confirmed;
    shown_state shown;
    derived_lists *derived;
    bool selection_changed, bar_is_stale;
    group_face group_faces[MUSTER_MAX_GROUPS];
    tap_tracker group_tap, click_tap;
    bool click_tap_shifted;
    bool aim_lasts_for_shift;
    order_payload payload;

    muster_target camera;
    uint32_t camera_serial;
    bookmark bookmarks[BOOKMARK_COUNT];

    seat_hud hud;
    int32_t pointer_x, pointer_y;
    pointer_gesture gesture;
    order_drag ordering;

    bind_table keys;
    held_key held[MAX_HELD_KEYS];
    uint32_t held_count;
    muster_modifiers pad_modifiers;

    event_queue events;
    text_builder message;

    /* Room for the work of one call. */
    id_list picked, asked, recalled, guessing;
    id_scratch *scratch;
    muster_point *places;
};

static inline bool is_single_target(const muster_seat *seat)
{
    return seat->settings[CL_SELECTION_LIMIT] == 1;
}

/* G1, G9 */
static inline uint32_t group_capacity(const muster_seat *seat)
{
    return is_single_target(seat) ? 1 : list_capacity_for(seat->selection_limit);
}

static inline bool is_following(const muster_seat *seat)
{
    return seat->observes < MUSTER_MAX_PLAYERS;
}

/* The player's own, whomever they follow. */
static inline const group *own_group(const muster_seat *seat, uint32_t number)
{
    return &(seat->shown.guessed_groups & group_bit(number) ? &seat->shown.groups : &seat->confirmed.groups)
                ->at[number];
}

static inline const group *shown_group(const muster_seat *seat, uint32_t number)
{
    return is_following(seat) ? &seat->followed_groups.at[number] : own_group(seat, number);
}

static inline bool seat_controls(const muster_seat *seat, uint32_t owner)
{
    return owner < MUSTER_MAX_PLAYERS && has_player(seat->controls, owner);
}

/* K7 */
static inline bool seat_is_gated(const muster_seat *seat)
{
    return !seat->connected || seat->typing || seat->hud.cinematic ||
           (seat->hud.modal_layers && mst_top_modal(&seat->hud) != NO_LAYER);
}

#endif
