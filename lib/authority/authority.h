/* The authority's state, and what its files offer each other. */
#ifndef MUSTER_AUTHORITY_AUTHORITY_H
#define MUSTER_AUTHORITY_AUTHORITY_H

#include "authority/unit_table.h"
#include "common/gate.h"
#include "common/layer.h"
#include "common/messages.h"
#include "common/tap.h"

enum {
    HERO_NAME_SIZE = 48,
    VITAL_STEPS = 60, /* about a pixel of the bar, so that regeneration is sent only when it would show */
    ALERT_MEMORY = 8,
    SUCCESSION_MEMORY = 256,
    /* The records that one request can add: those that were waiting, its own, and a group rule. */
    LONGEST_ANSWER = 4 * LONGEST_ID_LIST + 2 * MUSTER_BUTTON_COMMAND_SIZE + 24 * LONGEST_NUMBER,
    OUTBOX_SIZE = (REQUEST_WINDOW + 4) * LONGEST_ANSWER,
};

/* What a Hero's button shows. */
typedef struct {
    uint32_t skill_points;
    uint32_t health, mana; /* in VITAL_STEPS */
    uint32_t flags;        /* MUSTER_FRAME_HEALTH, MUSTER_FRAME_MANA and MUSTER_FRAME_LOW */
    uint32_t revival_start_ms, revival_end_ms;
} hero_vitals;

typedef struct {
    hero_vitals vitals;
    player_set shown_to; /* the players whose button for it is up to date */
    uint32_t hits;
    uint32_t alert_until_ms;
    bool struck; /* since the last update, which knows the time */
    char name[HERO_NAME_SIZE];
} hero_record;

/* S11: one type, or one Hero. */
typedef struct {
    uint32_t type;
    muster_id hero;
} subgroup_key;

typedef struct {
    record_tag tag;
    uint32_t type;
    muster_id id, other;
} notice;

typedef struct {
    const unit **units;
    muster_id *ids;
    uint32_t count;
    uint32_t leading; /* how many stand before the reserved gap (H10) */
    bool laid_out;    /* the buttons have these places, names and commands */
} hero_roster;

typedef struct {
    muster_target places[ALERT_MEMORY]; /* the latest first */
    uint32_t count, next;
} alert_history;

typedef struct {
    uint32_t index;
    player_set controls; /* the owners whose units this player controls */
    player_set controllers;
    uint32_t settings; /* SETTING_* */
    bool cinematic;

    id_list selection, panel, subgroup;
    subgroup_key active;
    muster_id panel_clicked;
    aim aimed;
    bool click_was_target;
    tap_tracker hero_tap;
    birth cursors[LIST_COUNT];
    alert_history alerts;
    hero_roster roster;
    const unit *button_worker; /* whom the idle button names, while the shortcuts are not stale */
    stored_layer layers[AUTHORITY_LAYER_COUNT];

    /* What the seat has been told, and what it has yet to hear. */
    uint32_t last_serial;
    id_list told_selection;
    aim told_aim;
    bool has_focus;
    muster_target focus;
    muster_id refused;
    wire_writer outbox;
    notice *notices;
    uint32_t notice_count;
} player_state;

typedef struct {
    muster_id replaced, heir;
} succession;

struct muster_authority {
    muster_authority_config config;
    uint32_t epoch, selection_limit, reserved_heroes;
    uint64_t last_created;
    unit_table table;
    hero_record *heroes;
    uint32_t *free_heroes;
    uint32_t hero_count, heroes_used;
    player_state *players;
    succession successions[SUCCESSION_MEMORY]; /* a ring of the latest */
    uint64_t succession_count;

    player_set connected;
    player_set stale_selections, stale_rosters, stale_shortcuts, stale_status;
    player_set inspecting; /* their selection depends on the fog */
    player_set struck_owners;
    player_set has_news;
    bool notices_lost;

    /* The request whose answer is still open, and the events that the host has yet to poll. */
    player_state *answering;
    bool answer_selects;
    muster_event event;
    char event_text[MUSTER_COMMAND_SIZE];
    player_set selection_events;

    uint8_t *message;
    size_t message_capacity;
};

static inline player_state *find_player(const muster_authority *authority, uint32_t player)
{
    return player < authority->config.players ? &authority->players[player] : NULL;
}

/* S1 */
static inline bool controls(const player_state *player, const unit *subject)
{
    return has_player(player->controls, subject->owner);
}

static inline hero_record *hero_of(const muster_authority *authority, const unit *subject)
{
    return &authority->heroes[subject->hero - 1];
}

/* authority.c */
void mst_authority_forget(muster_authority *authority, uint32_t epoch);
/* The order of these players' Heroes, or the set of them, may have changed. */
void mst_reorder(muster_authority *authority, player_set players);

/* facts.c */
void mst_stamp_alerts(muster_authority *authority, uint32_t match_ms);
/* X8: a request that was under way when a unit was replaced means the replacement. */
muster_id mst_heir_of(const muster_authority *authority, muster_id id);

/* selection.c */
void mst_select(muster_authority *authority, player_state *player, muster_select_mode mode, muster_ids units,
                uint32_t cap);
/* S7: runs the gate again if anything that the selection depends on has changed. */
void mst_settle_selection(muster_authority *authority, player_state *player);
void mst_trim_selection(muster_authority *authority, player_state *player, uint32_t count);
void mst_replace_in_selections(muster_authority *authority, unit *replacement);
/* Makes the subgroup of a selected unit the active one. */
void mst_activate_subgroup(muster_authority *authority, player_state *player, muster_id member);
void mst_cycle_subgroup(muster_authority *authority, player_state *player, bool forwards);

/* roster.c */
/* S6, with the Heroes in the order of this player's Hero bar. At most a selection's worth. */
void mst_sort_panel(const muster_authority *authority, const player_state *player, const unit **units, uint32_t count);
const hero_roster *mst_roster(muster_authority *authority, player_state *player);
uint32_t mst_hero_button_number(const muster_authority *authority, const hero_roster *roster, uint32_t index);
/* The owners whose idle units the player cycles through. */
player_set mst_idle_owners(const player_state *player);
const unit *mst_next_idle(const muster_authority *authority, const player_state *player, list_kind list);

/* shortcuts.c */
void mst_lay_out_shortcuts(muster_authority *authority, player_state *player);

/* commands.c */
/* Returns false if the text is not one of the library's commands. */
bool mst_run_command(muster_authority *authority, player_state *player, const request *received);
/* Presses the button, in a layer that is not modal, whose field has that value. */
bool mst_press_button(muster_authority *authority, player_state *player, number_field field, uint64_t value,
                      const request *received);

/* requests.c */
/* The text must last until the host has polled the event. */
void mst_raise_event(muster_authority *authority, const player_state *player, muster_event_kind kind, const char *text);
void mst_raise_command(muster_authority *authority, const player_state *player, const char *text,
                       const request *received);
bool mst_is_gated(const player_state *player, const request *received);

/* replies.c */
void mst_greet(muster_authority *authority, player_state *player);
void mst_open_answer(muster_authority *authority, player_state *player, uint32_t serial);
void mst_close_answer(muster_authority *authority);
void mst_notify(muster_authority *authority, player_set players, notice news);

#endif
