/* The whole simulation of a match. Anyone may read it; it changes through ticks, orders and the functions of sim/. */
#ifndef SIM_WORLD_H
#define SIM_WORLD_H

#include "base/random.h"
#include "sim/event.h"
#include "sim/player.h"
#include "sim/unit.h"

enum {
    TREE_LUMBER = 80
};

typedef struct {
    point at;
    /* 0 once it has fallen. */
    int32_t lumber;
    /* The last worker to choose it. Others look for a tree of their own. */
    unit_id feller;
    /* The players who have yet to see that it has fallen. */
    uint16_t unaware;
} sim_tree;

typedef struct {
    /* From a counter of its own. */
    uint32_t id;
    missile_kind kind;
    uint8_t owner;
    /* With no target it flies to `goal`. */
    unit_id source, target;
    point from, at, goal;
    /* For each tick. */
    fixed step;
    fixed damage, splash_radius;
    attack_kind attack;
    /* An ability whose effect it carries, or 0. */
    rawcode ability;
    uint8_t ability_level;
} sim_projectile;

/* Ground that burns. */
typedef struct {
    uint8_t owner;
    unit_id source;
    point at;
    fixed radius, damage;
    uint32_t next_tick, end_tick;
} sim_field;

/* What has happened since world_clear_changes, in a tick or between two. None of it is saved or hashed. */
typedef struct {
    /*
     * Each unit once, in the order of its first change. An id that world_unit no longer knows was removed, and comes
     * after the unit that replaces it. A unit is touched when it appears or goes, and by a change of owner, flags,
     * abilities, idleness, hits, or a Hero's state or vitals. Moving touches nothing.
     */
    unit_id *touched;
    size_t touched_count, touched_capacity;
    world_event *events;
    size_t event_count, event_capacity;
} world_changes;

typedef struct world_internals world_internals;

struct game_world {
    /* Both are borrowed, and must stay as they are while the world lasts. */
    const game_rules *rules;
    const game_map *map;

    uint32_t tick;
    /* Scripts may draw from it too. */
    random_state random;
    bool fog_disabled;
    /* How many units there have been, and what shuffles their ids, or 0. */
    uint32_t births;
    uint64_t id_secret;
    uint32_t last_projectile_id, last_formation;
    sim_player players[PLAYER_COUNT];

    /* Slots, in no useful order. A free one has the id 0. */
    sim_unit *units;
    uint32_t slot_count;
    /* In the map's order. */
    sim_tree *trees;
    uint32_t tree_count;
    sim_projectile *projectiles;
    uint32_t projectile_count;
    sim_field *fields;
    uint32_t field_count;

    world_changes changes;
    world_internals *internals;
};

/* The map's terrain and trees, with no units and no goods. All are enemies, except of the passive neutral. */
game_world *world_create(const game_rules *rules, const game_map *map, uint64_t seed);
void world_destroy(game_world *world);
void world_tick(game_world *world);
/* For the server to call once everyone has read them. */
void world_clear_changes(game_world *world);
void world_set_fog(game_world *world, bool enabled);
const struct fog_map *world_fog(const game_world *world);

/* From now on, new ids tell nothing to one who lacks the secret. A world keeps the first secret that it is given. */
void world_hide_ids(game_world *world, uint64_t secret);
/* 1 for the first unit that was made, and so on, whether or not it still exists. No player may be told it. */
uint32_t world_birth_order(const game_world *world, unit_id id);
/* Oldest first. With a count of 0 the array may be NULL. */
void world_sort_by_birth(const game_world *world, unit_id *ids, size_t count);

/* NULL for an id that never was or has been removed. */
sim_unit *world_unit(const game_world *world, unit_id id);
/* Walks all units, the dead included: NULL gives the first, and the last gives NULL. Removal on the way is safe. */
sim_unit *world_next_unit(const game_world *world, const sim_unit *after);
/* Writes up to `capacity` present units whose edge is within the radius, and returns how many it wrote. */
size_t world_units_near(const game_world *world, point centre, fixed radius, sim_unit **found, size_t capacity);
/* The standing tree nearest to the point, within the radius, that has open ground beside it. */
bool world_nearest_tree(const game_world *world, point at, fixed radius, uint32_t *index);
void world_fell_tree(game_world *world, uint32_t index);
/* These two go by what the player knows. A walk must lead from the one point to within `range` of the other. */
bool player_can_walk(const game_world *world, uint8_t player, point from, point to, fixed range);
bool player_nearest_tree(const game_world *world, uint8_t player, point at, fixed radius, uint32_t *index);

/* The state, without rules and map. */
void world_write(byte_writer *writer, const game_world *world);
/* Checks every value, and gives NULL with a failed reader if one is bad. Every unit is touched, oldest first. */
game_world *world_read(byte_reader *reader, const game_rules *rules, const game_map *map);
/* Of what world_write writes. */
uint64_t world_hash(const game_world *world);

#endif
