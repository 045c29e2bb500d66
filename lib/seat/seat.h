/*
 * The seat's state, and what its files offer each other.
 *
 * Lag changes nothing (S10) because every input joins one ordered journal. An entry leaves its head for the confirmed
 * state only when everything before it has been answered, and what the player sees is the rest of the journal replayed
 * over a copy with guessed answers.
 */
#ifndef MUSTER_SEAT_SEAT_H
#define MUSTER_SEAT_SEAT_H

#include "common/basics.h"
#include "common/gate.h"
#include "common/layer.h"
#include "common/messages.h"
#include "common/tap.h"
#include "common/text.h"
#include "seat/groups.h"

enum {
    JOURNAL_SIZE = 1024,
    EVENT_QUEUE_SIZE = 128,
    MAX_BINDS = 512,
    MAX_HELD_KEYS = 16,
    BOOKMARK_COUNT = 10,
    KEY_LABEL_SIZE = 16,
    MESSAGE_SIZE = MAX_BINDS * (2 * MUSTER_COMMAND_SIZE + sizeof(muster_name)), /* for `bindlist` */
    /* After the authority's layers come the group bar and the host's local ones. */
    GROUP_BAR_LAYER = AUTHORITY_LAYER_COUNT,
    SEAT_LAYER_COUNT = GROUP_BAR_LAYER + 1 + MUSTER_LAYER_COUNT,
    NO_LAYER = SEAT_LAYER_COUNT,
};

typedef enum {
    CL_SELECTION_LIMIT,
    CL_GROUP_FOCUS,
    CL_GROUP_BAR,
    CL_GROUP_SAVE,
    CL_HERO_ORDER,
    CL_IDLE_SHARED,
    SETTING_COUNT,
} setting;

enum {
    FOCUS_NEVER,
    FOCUS_ON_MEAN,
    FOCUS_ON_CLUSTER
};

typedef enum {
    ENTRY_REQUEST,
    ENTRY_RECALL, /* becomes a pick once the group's members are certain */
    ENTRY_EDIT,
    ENTRY_END_AIM,
    ENTRY_SAVE_VIEW,
    ENTRY_VIEW,
} entry_kind;

typedef struct {
    entry_kind kind;
    group_edit edit;       /* also the digit of a recall or a view, and a group rule's guessed effect */
    bool awaits_answer;    /* it has a request, sent or not */
    bool may_select;       /* only the answer says whether it breaks a double tap */
    bool moves_camera;     /* as soon as it is certain where to */
    uint32_t closes;       /* the layer that the answer is expected to empty, or NO_LAYER */
    uint32_t place_serial; /* a view being saved: the move that put the camera at `request.target` */
    request request;
} journal_entry;

/* From the head: entries that are sent, those that are released to be sent, and those held back. */
typedef struct {
    journal_entry *entries;
    uint32_t head, count, released, sent;
    uint32_t unanswered;
    uint32_t carried_flags; /* for the next request */
    uint32_t last_serial;
} input_journal;

typedef struct {
    id_list selection;
    aim aimed;
    bool click_was_target;
    group_set groups;
} choices;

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
    muster_event event; /* its kind is 0 for the rest of a line, which waits until the events before it are polled */
    muster_stroke stroke;
    uint32_t input_ms;
    char text[MUSTER_COMMAND_SIZE];
} queued_event;

typedef struct command_entry command_entry;

typedef struct {
    muster_stroke stroke;
    uint32_t hash; /* every frame looks up the label of every button */
    /* Most binds are one command, which is looked up when it is bound. NULL if each press must read the text. */
    const command_entry *command;
    uint32_t argument_at; /* from there on the text is the command's one argument, or empty */
    char text[MUSTER_COMMAND_SIZE];
} key_bind;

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

typedef struct {
    gesture_kind kind;
    int32_t x, y; /* where it began */
    uint32_t modifiers;
    muster_target target;
    muster_id unit; /* the front one that could be selected */
    uint32_t layer;
    char command[MUSTER_BUTTON_COMMAND_SIZE];
} pointer_gesture;

/* A key press or a typed line. */
typedef struct {
    muster_stroke stroke;
    uint32_t ms;
    bool is_second_click;
} input;

struct muster_seat {
    muster_seat_config config;
    uint32_t settings[SETTING_COUNT];

    bool connected, cinematic, typing;
    uint32_t epoch, player, selection_limit, match_ms;
    player_set controls;
    uint32_t shortcut_updates, shortcut_bytes;
    muster_id refused;
    uint32_t refused_at_ms;

    input_journal journal;
    choices confirmed, shown;
    bool groups_are_guessed; /* else `shown.groups` is out of date, and the confirmed ones are shown */
    group_face group_faces[MUSTER_GROUP_COUNT];
    uint32_t closing_layers;
    tap_tracker group_tap, click_tap;
    bool click_tap_shifted;
    bool aim_lasts_for_shift;
    uint8_t outgoing[MUSTER_MAX_REQUEST];

    muster_target camera;
    uint32_t camera_serial;
    bookmark bookmarks[BOOKMARK_COUNT];

    stored_layer layers[SEAT_LAYER_COUNT];
    uint32_t modal_layers; /* one bit for each */
    int32_t window_width, window_height, pointer_x, pointer_y;
    pointer_gesture gesture;
    muster_id *on_screen;

    key_bind *binds; /* sorted by stroke */
    uint32_t bind_count;
    held_key held[MAX_HELD_KEYS];
    uint32_t held_count;
    uint16_t pad_modifiers;
    char key_labels[MUSTER_KEY_MOUSE1][KEY_LABEL_SIZE];

    queued_event *events;
    uint32_t first_event, event_count;
    bool selection_changed, events_lost;
    char polled_text[MUSTER_COMMAND_SIZE];
    text_builder message;
};

static inline bool is_single_target(const muster_seat *seat)
{
    return seat->settings[CL_SELECTION_LIMIT] == 1;
}

static inline uint32_t group_capacity(const muster_seat *seat)
{
    return is_single_target(seat) ? 1 : MUSTER_MAX_SELECTION;
}

static inline const group_set *shown_groups(const muster_seat *seat)
{
    return seat->groups_are_guessed ? &seat->shown.groups : &seat->confirmed.groups;
}

static inline journal_entry *journal_at(const input_journal *journal, uint32_t index)
{
    return &journal->entries[(journal->head + index) % JOURNAL_SIZE];
}

static inline bool seat_controls(const muster_seat *seat, uint32_t owner)
{
    return owner < MUSTER_MAX_PLAYERS && has_player(seat->controls, owner);
}

static inline bool is_local_layer(uint32_t layer)
{
    return layer >= GROUP_BAR_LAYER;
}

/* seat.c */
/* K7 */
bool mst_seat_is_gated(const muster_seat *seat);
void mst_seat_forget_map(muster_seat *seat);

/* journal.c */
/* A new entry for the caller to fill and then commit, or NULL if the journal is full. */
journal_entry *mst_journal_begin(muster_seat *seat, entry_kind kind, request_kind asked, uint32_t input_ms);
void mst_journal_commit(muster_seat *seat);
void mst_journal_answer(muster_seat *seat, uint32_t serial, bool selected);
void mst_journal_abandon(muster_seat *seat);

/* guess.c */
bool mst_sight(const muster_seat *seat, muster_id unit, muster_sighting *sighting);
standing mst_guess_standing(const void *context, muster_id unit);
/* What a recall of the group is expected to select, added to `selection` by that mode. */
void mst_guess_recall(const muster_seat *seat, const group *recalled, uint32_t limit, id_list *selection,
                      muster_select_mode mode);
/* Brings `shown` up to date. */
void mst_guess(muster_seat *seat);

/* camera.c */
/* Moves the camera for the input with that serial, unless a later input has moved it. Serial 0 is the server's own. */
void mst_move_camera(muster_seat *seat, uint32_t serial, muster_target target);
void mst_centre_on_group(muster_seat *seat, uint32_t serial, uint32_t digit);

/* intents.c: what the player can ask for. Each does nothing where the contract says so. */
muster_result mst_pick(muster_seat *seat, muster_select_mode mode, muster_ids units, const muster_target *pointed,
                       input from);
muster_result mst_recall(muster_seat *seat, uint32_t digit, muster_select_mode mode, input from);
muster_result mst_edit_group(muster_seat *seat, uint32_t digit, uint32_t effects, input from);
muster_result mst_ask_group_rule(muster_seat *seat, uint32_t digit, request_kind kind, input from);
muster_result mst_use_view(muster_seat *seat, uint32_t digit, entry_kind kind, input from);
muster_result mst_send_text(muster_seat *seat, const char *text, input from);
muster_result mst_press_frame(muster_seat *seat, uint32_t layer, const stored_frame *frame, uint32_t flags, input from);
muster_result mst_press_hotkey(muster_seat *seat, uint32_t letter, input from);
void mst_shift_released(muster_seat *seat, input from);
muster_result mst_send_settings(muster_seat *seat, uint32_t trim, uint32_t input_ms);

/* pointer.c */
muster_result mst_pointer_press(muster_seat *seat, input from);
muster_result mst_pointer_release(muster_seat *seat, input from);
muster_result mst_pointer_order(muster_seat *seat, const char *text, input from);
muster_rect mst_drag_box(const muster_seat *seat);
muster_target mst_frame_target(const muster_seat *seat, const stored_frame *frame);

/* hud.c */
typedef struct {
    const stored_frame *frame; /* NULL if there is none */
    uint32_t layer;
    bool covered; /* by that frame, or by a modal */
} hud_hit;

/* Call it when the layer's heading, or the place or flags of a frame, may have changed. */
void mst_place_frames(muster_seat *seat, uint32_t index);
bool mst_layer_visible(const muster_seat *seat, uint32_t layer);
/* The topmost modal layer, or NO_LAYER. */
uint32_t mst_top_modal(const muster_seat *seat);
hud_hit mst_hit_test(const muster_seat *seat, int32_t x, int32_t y);

/* group_bar.c */
void mst_lay_out_group_bar(muster_seat *seat);

/* binds.c */
const key_bind *mst_find_bind(const muster_seat *seat, muster_stroke stroke);
/* The ASCII character that the key stands for as a mnemonic, or 0. */
uint32_t mst_key_letter(const muster_seat *seat, muster_key key);
muster_name mst_button_key_label(const muster_seat *seat, uint32_t layer, const stored_frame *button);

/* strokes.c */
/* The key's name in a config file, and on a US keyboard. Both are "" for a key that has none. */
muster_name mst_key_name(muster_key key);
muster_name mst_key_standard_label(muster_key key);
/* The modifier that a keyboard key itself is, or 0. It is no part of that key's own stroke. */
uint16_t mst_key_modifier(muster_key key);

/* lines.c */
/* Runs the line of a bind or a button: whatever it prints, or its failure, becomes an event. */
void mst_run_bound(muster_seat *seat, const char *line, input from);
/* Fills in `command` and `argument_at`, which the second then runs. */
void mst_prepare_bind(key_bind *bound);
void mst_run_prepared(muster_seat *seat, const key_bind *bound, input from);

/* commands.c */
/* Both begin the seat's message. The second is for a failure, and gives MUSTER_BAD_COMMAND. */
text_builder *mst_print(muster_seat *seat);
muster_result mst_complain(muster_seat *seat, const char *before, const char *quoted, const char *after);

/* settings.c */
void mst_settings_reset(muster_seat *seat);
muster_result mst_run_set(muster_seat *seat, const char *const *words, size_t count, input from);
bool mst_setting_help(size_t index, muster_help *help);

/* events.c */
queued_event *mst_queue_event(muster_seat *seat, muster_event_kind kind, const char *text);
void mst_queue_target_event(muster_seat *seat, muster_event_kind kind, const char *text, muster_target target);
void mst_queue_used(muster_seat *seat, const char *words, uint32_t digit);

#endif
