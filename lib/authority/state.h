/* The authority's state. */
#ifndef MUSTER_AUTHORITY_STATE_H
#define MUSTER_AUTHORITY_STATE_H

#include "authority/unit_table.h"
#include "base/sort.h"
#include "common/groups.h"
#include "common/layer.h"
#include "common/messages.h"
#include "common/selection_lists.h"
#include "common/tap.h"

enum {
    VITAL_STEPS = 60, /* about a pixel of the bar, so that regeneration is sent only when it would show */
    VITAL_FLAGS = MUSTER_FRAME_HEALTH | MUSTER_FRAME_MANA | MUSTER_FRAME_LOW,
    ALERT_MEMORY = 8,
    SUCCESSION_MEMORY = 256,
    MOST_RESERVED_BUTTONS = 64,
};

/* What a Hero's button shows. */
typedef struct {
    uint32_t skill_points;
    uint32_t health, mana; /* in VITAL_STEPS */
    uint32_t flags;        /* VITAL_FLAGS */
    uint32_t revival_start_ms, revival_end_ms;
} hero_vitals;

typedef struct {
    hero_vitals vitals;
    player_set shown_to; /* the players whose button for it is up to date */
    uint32_t slot;
    uint32_t hits;
    uint32_t alert_until_ms;
    uint32_t alert_began_ms;
    uint32_t debtor; /* 1 + the player for whom its unspent skill points count now, or 0 */
    bool is_unanswered;
    bool struck; /* since the last update, which knows the time */
} hero_record;

/* S11: one type, or one Hero. */
typedef struct {
    uint32_t type;
    muster_id hero;
} subgroup_key;

typedef struct {
    uint32_t *slots;
    uint32_t count;
    uint32_t leading, first_shared_button; /* H10: how many stand before the reserved gap, and where it ends */
    uint64_t digest;                       /* of all the above, or 0 with no Heroes */
    bool laid_out;                         /* the buttons have these places, names and commands */
} hero_roster;

typedef struct {
    muster_target places[ALERT_MEMORY]; /* the latest first */
    uint32_t count, next;
} alert_history;

/* What a player's seat has sent in this visit. */
typedef struct {
    uint32_t visit;
    uint32_t next_number;
    uint32_t last_skipped; /* the latest message that came after a gap, or 0 */
    uint32_t serial;       /* of the latest request */
    id_list staged;        /* the units of the pick that is on its way */
    group_set groups;      /* as lent: see seat/lending.h */
} seat_requests;

/* What a player's seat has been told, and what it has yet to hear. */
typedef struct {
    told_selections told;
    /* The selection as of the latest answer, which the seat's next group edit took. It is `told` until that moves on.
     */
    id_list answered;
    bool answered_is_told;
    uint32_t recall; /* that made the selection, until that is told */
    aim told_aim;
    uint64_t told_roster;
    uint32_t told_idle_count;
    bool told_observing; /* that it observes or is followed, so it must hear when that ends */
    bool must_resend;
    bool has_focus;
    muster_target focus;
    muster_id refused;
    group_mask followed_groups; /* those of the followed player's that are yet to be sent */
    uint64_t touched_layers;    /* a bit for each that may have changed since it was sent */
    wire_writer outbox;
    arena_block *notices;
    uint32_t notice_count;
} seat_replies;

typedef struct {
    uint32_t index;
    player_set controls; /* the owners whose units this player controls */
    player_set controllers;
    uint32_t observes;  /* a player, MUSTER_EVERYONE or MUSTER_NOBODY */
    uint32_t viewpoint; /* whose Heroes and idle units it is shown: its own, or the followed player's */
    player_set followers;
    uint32_t settings; /* SETTING_* */
    uint32_t double_tap_ms, reserved_heroes;
    bool cinematic;
    uint8_t *revealed; /* with MUSTER_PUSHED_FOG, a bit for each slot */

    selection_lists lists;
    uint32_t *panel_slots;
    subgroup_key active;
    muster_id panel_clicked;
    aim aimed;
    aim fired; /* by the latest request, if a drag may yet give it a line */
    click_outcome latest_click;
    tap_tracker hero_tap;
    birth cursors[LIST_COUNT];
    alert_history alerts;
    hero_roster roster;
    const unit *button_worker; /* whom the idle button names, while the shortcuts are not stale */
    stored_layer layers[AUTHORITY_LAYER_COUNT];

    muster_usage usage; /* its times lack the watches that are running */
    seat_requests in;
    seat_replies out;
} player_state;

typedef struct {
    muster_id replaced, heir;
} succession;

typedef struct {
    uint64_t elapsed_ms;
    uint32_t match_ms; /* of the latest update */
    bool is_running;
} usage_clock;

/* The request whose answer is still open. */
typedef struct {
    player_state *player; /* NULL if there is none */
    bool selects;
    bool fires_at_once; /* X17: if the host aims a command */
    request asked;
    order_payload payload;
} open_answer;

struct muster_authority {
    muster_authority_config config;
    memory_claims claims;
    uint32_t epoch, selection_limit;
    uint64_t last_created;
    usage_clock clock;
    unit_table table;
    hero_record *heroes;
    muster_name *hero_names; /* NULL without a shortcut layer */
    uint32_t hero_count;
    player_state *players;
    succession successions[SUCCESSION_MEMORY]; /* a ring of the latest */
    uint64_t succession_count;
    layer_store layer_room;
    arena notice_room;

    player_set connected, observers;
    player_set stale_selections, stale_rosters, stale_shortcuts, stale_status;
    player_set inspecting; /* their selection depends on the fog */
    player_set struck_owners, alerted;
    player_set has_news, has_mail; /* the second: all that an answer could tell is in the outbox already */
    bool ran_out_of_room;

    /* What the host has yet to poll. */
    open_answer answer;
    muster_event event;
    char event_text[MUSTER_COMMAND_SIZE];
    player_set selection_events, new_subgroups;

    /* Room for the work of one call. */
    id_list asked, candidate, listed_heroes;
    id_scratch scratch;
    sorter sorting;
    uint32_t *candidate_slots;
    uint8_t *message; /* also the layers' workbench */
    size_t message_capacity;
};

static inline player_state *find_player(const muster_authority *authority, uint32_t player)
{
    return player < authority->config.players ? &authority->players[player] : NULL;
}

static inline player_set everyone(const muster_authority *authority)
{
    assert(authority->config.players > 0);
    return ~(player_set)0 >> (MUSTER_MAX_PLAYERS - authority->config.players);
}

static inline bool is_observer(const player_state *player)
{
    return player->observes != MUSTER_NOBODY;
}

/* S1, and X25 for what an observer may select. */
static inline bool may_handle(const player_state *player, const unit *subject)
{
    return has_player(player->controls, subject->owner) || is_observer(player);
}

static inline const player_state *viewpoint_of(const muster_authority *authority, const player_state *player)
{
    return &authority->players[player->viewpoint];
}

static inline hero_record *hero_of(const muster_authority *authority, const unit *subject)
{
    assert(subject->hero > 0);
    return &authority->heroes[subject->hero - 1];
}

/* For a unit of a selection that has been settled. */
static inline unit *selected_unit(const muster_authority *authority, muster_id id)
{
    unit *member = find_unit(&authority->table, id);
    assert(member);
    return member;
}

static inline bool has_pushed_fog(const muster_authority *authority)
{
    return authority->config.options & MUSTER_PUSHED_FOG;
}

static inline size_t revealed_size(uint32_t slots)
{
    return slots / 8 + 1;
}

static inline void set_revealed(player_state *player, uint32_t slot, bool revealed)
{
    uint32_t bit = 1U << slot % 8;
    player->revealed[slot / 8] = (uint8_t)((player->revealed[slot / 8] & ~bit) | (revealed ? bit : 0));
}

/* The order of these players' Heroes, or the set of them, may have changed. */
static inline void reorder(muster_authority *authority, player_set players)
{
    players |= authority->observers;
    authority->stale_rosters |= players;
    authority->stale_shortcuts |= players;
    authority->stale_selections |= players;
}

#endif
