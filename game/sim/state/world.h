/* The state of a whole match, and the index that finds its units. Anyone may read it, and only sim/ changes it. */
#ifndef SIM_STATE_WORLD_H
#define SIM_STATE_WORLD_H

#include "base/random.h"
#include "sim/state/event.h"
#include "sim/state/player.h"
#include "sim/state/unit.h"

enum {
    PROJECTILE_LIMIT = 1 << 16,
    FIRE_LIMIT = 1 << 12,
    ITEM_LIMIT = 4000,
    /* A standing unit is looked at only this often, each on its own tick. */
    PULSE_TICKS = TICKS_PER_SECOND / 2
};

typedef struct {
    point at;
    /* 0 once it has fallen. */
    int32_t lumber;
    /* The last worker to choose it. Others look for a tree of their own. */
    unit_id feller;
    /* The players who have yet to see that it has fallen. */
    player_mask unaware;
} sim_tree;

typedef struct {
    /* From a counter of its own. */
    uint32_t id;
    /* Its look. */
    uint8_t kind;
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
    /* Its look, where 0 stands for EFFECT_FIRE_FIELD. */
    uint8_t effect;
} ground_fire;

typedef struct {
    item_id id;
    rawcode code;
    /* Its index in the rules. It is not saved. */
    uint8_t type;
    int32_t charges;
    /* With 0 it lies on the ground, at `at`. */
    unit_id holder;
    point at;
} sim_item;

/* An item that comes to light when the first of a run of trees falls, such as the barricades that stand for a crate. */
typedef struct {
    rawcode code;
    uint32_t first_tree, tree_count;
} sim_hoard;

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

typedef struct unit_index unit_index;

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
    uint32_t last_projectile_id, last_formation, items_made;
    /* What the world was created with. Shops that sell by chance go by it. */
    uint64_t seed;
    /* Nobody knows who has which start. */
    bool starts_drawn;
    sim_player players[PLAYER_COUNT];

    /* Slots, in no useful order. A free one has the id 0. */
    sim_unit *units;
    uint32_t slot_count;
    /* In the map's order. */
    sim_tree *trees;
    uint32_t tree_count;
    sim_projectile *projectiles;
    uint32_t projectile_count;
    ground_fire *fires;
    uint32_t fire_count;
    /* In order of id. Making or removing one moves the others. */
    sim_item *items;
    uint32_t item_count;
    sim_hoard *hoards;
    uint32_t hoard_count;

    world_changes changes;

    /* The rest is the simulation's own. Each part has a module, and those after `knowledge` are not saved. */
    struct body_set *bodies;
    struct fog_map *fog;
    struct ground_knowledge *knowledge;
    struct nav_grid *nav;
    /* NULL until a way gate has been opened. */
    struct gate_network *gates;
    unit_index *index;
    struct unit_census *census;
    /* A list of trees for each tile, linked by index plus one. */
    uint32_t *first_tree, *next_tree;
    /* For each stat, a bit for each of the rules' buffs and upgrades that modifies it, and whether an item does. */
    struct {
        uint32_t buffs, upgrades;
        bool items;
    } modifier_sources[STAT_COUNT];
    size_t projectile_capacity, fire_capacity, item_capacity, hoard_capacity;
};

static inline const unit_type *unit_type_of(const game_world *world, const sim_unit *unit)
{
    return &world->rules->types[unit->type];
}

static inline uint32_t slot_of(const game_world *world, const sim_unit *unit)
{
    return (uint32_t)(unit - world->units);
}

static inline uint32_t ticks_from_now(const game_world *world, int32_t ticks)
{
    return world->tick + (uint32_t)ticks;
}

/* True on one tick in `period`, and on different ticks for neighbouring slots. */
static inline bool unit_turn_comes(const game_world *world, const sim_unit *unit, uint32_t period)
{
    return slot_of(world, unit) % period == world->tick % period;
}

/* NULL for an id that never was or has been removed. */
sim_unit *world_unit(const game_world *world, unit_id id);
/* Walks all units, the dead included: NULL gives the first, and the last gives NULL. Removal on the way is safe. */
sim_unit *world_next_unit(const game_world *world, const sim_unit *after);
/* Writes up to `capacity` present units whose edge is within the radius, and returns how many it wrote. */
size_t world_units_near(const game_world *world, point centre, fixed radius, sim_unit **found, size_t capacity);
/* world_units_near for some owners alone. */
size_t world_find_units(const game_world *world, uint16_t owners, point centre, fixed radius, sim_unit **found,
                        size_t capacity);

/* From now on, new ids tell nothing to one who lacks the secret. A world keeps the first secret that it is given. */
void world_hide_ids(game_world *world, uint64_t secret);
/* 1 for the first unit that was made, and so on, whether or not it still exists. No player may be told it. */
uint32_t world_birth_order(const game_world *world, unit_id id);
/* Oldest first. With a count of 0 the array may be NULL. */
void world_sort_by_birth(const game_world *world, unit_id *ids, size_t count);

void world_set_fog(game_world *world, bool enabled);
/* For the server to call once everyone has read them. */
void world_clear_changes(game_world *world);

unit_index *unit_index_create(void);
/* Whether the index finds every unit, and no other. */
bool world_index_is_valid(const game_world *world);
/* Makes world_unit find the unit by its id. */
void world_register(game_world *world, sim_unit *unit);
/* Whether that many more units can be made. */
bool world_has_room(const game_world *world, uint32_t count);
/* A zeroed unit with a new id, or NULL. */
sim_unit *world_add_unit(game_world *world);
void world_free_unit(game_world *world, sim_unit *unit);
/* Gives the unit a new id, which replaces the old one. The ids must not have run out. */
void world_renumber(game_world *world, sim_unit *unit);

void world_touch(game_world *world, const sim_unit *unit);
void world_wake(game_world *world, const sim_unit *unit);
void world_let_sleep(game_world *world, const sim_unit *unit);
bool world_is_awake(const game_world *world, const sim_unit *unit);
/* Walks the units that may have something to do in a tick, as world_next_unit does. It may give a free slot too. */
sim_unit *world_next_awake(const game_world *world, const sim_unit *after);

#endif
