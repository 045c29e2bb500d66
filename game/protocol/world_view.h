/* Everything that a client knows of a match. Only the server's messages change it. */
#ifndef PROTOCOL_WORLD_VIEW_H
#define PROTOCOL_WORLD_VIEW_H

#include "content/map.h"
#include "content/rules.h"
#include "protocol/figures.h"
#include "protocol/view_event.h"
#include "protocol/view_item.h"
#include "protocol/view_plan.h"
#include "protocol/view_unit.h"

enum {
    VIEW_MOST_UNITS = 1 << 17,
    VIEW_MOST_EVENTS = 4096,
    VIEW_MOST_EFFECTS = 8192,
    /* An effect that has no length of its own stays in the list for this long. */
    MOMENT_TICKS = 20,
    NORMAL_SPEED = 100,
    SLOWEST_SPEED = 25,
    FASTEST_SPEED = 800
};

typedef enum {
    SIGHT_UNEXPLORED,
    SIGHT_EXPLORED,
    SIGHT_VISIBLE
} tile_sight;

typedef enum {
    VIEW_UNDECIDED,
    VIEW_VICTORY,
    VIEW_DEFEAT,
    VIEW_OUTCOME_COUNT
} view_outcome;

/* How a player stands to the one who is looking. */
typedef enum {
    STANCE_ENEMY,
    STANCE_NEUTRAL,
    STANCE_ALLY,
    STANCE_CONTROLLED, /* an ally who has granted shared control */
    STANCE_OWN,
    STANCE_COUNT
} player_stance;

typedef struct {
    char name[MAP_NAME_SIZE];
    uint8_t kind; /* slot_kind */
    uint8_t team;
    uint8_t stance;  /* player_stance */
    uint8_t outcome; /* view_outcome */
    bool missing;    /* a person whose connection has dropped */
} view_player;

/* What concerns the viewer as a whole. */
typedef struct {
    int32_t gold, lumber, food_used, food_limit;
    bool food_unlimited;
    bool cinematic;
    uint32_t fade_ms; /* how long the bars of a cinematic take to come or go */
    bool paused;
    bool watched;    /* the map wants "cmd did" for what the player does on the seat */
    uint16_t speed;  /* in percent of NORMAL_SPEED */
    uint8_t outcome; /* view_outcome */
    view_player players[PLAYER_COUNT];
} view_status;

/* Starts zeroed. */
typedef struct world_view {
    /* A match has begun. Until then nothing below is set. */
    bool active;
    /* Names this run of the map. It is the same after a rejoin, and differs for every new or loaded map. */
    uint32_t epoch;
    uint8_t player;
    game_map map;
    game_rules rules;

    /* Match time is tick * TICK_MS. */
    uint32_t tick;
    view_status status;
    view_plan plan;
    /* They come with the score. */
    player_figures figures[PLAYER_SLOTS];

    /* In order of id. A snapshot moves the array. */
    view_unit *units;
    size_t unit_count;
    /* The ids that the latest snapshot took out of `units`. */
    uint32_t *departed;
    size_t departed_count;

    /* Those on the ground that the player sees now, in order of id. */
    view_item *items;
    size_t item_count;

    /* A tile_sight for the tile-sized square around each of map.vertices, in their order. */
    uint8_t *sight;
    /* For each of map.trees. */
    bool *felled;
    /* These count changes to `sight` and `felled`, so that pictures of them can be kept. */
    uint32_t sight_version, felled_version;

    /* The latest snapshot's, and the missiles and effects still under way. */
    view_event *events;
    size_t event_count;
    view_effect *effects;
    size_t effect_count;

    /* The decoder's own. */
    view_unit *spare_units;
    size_t unit_capacity, spare_capacity, departed_capacity, effect_capacity;
} world_view;

/* Leaves the view zeroed. */
void view_free(world_view *view);

/* NULL for a unit that the client does not know of. */
const view_unit *view_find_unit(const world_view *view, uint32_t id);
/* SIGHT_UNEXPLORED outside the map. */
tile_sight view_sight_at(const world_view *view, point at);

static inline player_stance view_stance(const world_view *view, uint8_t player)
{
    return (player_stance)view->status.players[player].stance;
}

/* A target is a unit's id or, with one of these bits, a tree's index or an item's id. */
#define TREE_TARGET_BIT (UINT64_C(1) << 32)
#define ITEM_TARGET_BIT (UINT64_C(1) << 33)
/* With a slot of the inventory, from 0, it is the `unit` of that slot's button. */
#define SLOT_TARGET_BIT (UINT64_C(1) << 34)

#endif
