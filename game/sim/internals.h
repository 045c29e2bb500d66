/* The parts of the world that only the simulation uses, and the bookkeeping that all of its rules share. */
#ifndef SIM_INTERNALS_H
#define SIM_INTERNALS_H

#include "sim/fog/fog.h"
#include "sim/move/bodies.h"
#include "sim/unit_ids.h"
#include "sim/world.h"

enum {
    ID_CHAINS = 1 << 15,
    PROJECTILE_LIMIT = 1 << 16,
    FIELD_LIMIT = 1 << 12,
    /* A standing unit is looked at only this often, each on its own tick. */
    PULSE_TICKS = TICKS_PER_SECOND / 2,
    PERCENT = 100
};

typedef enum {
    MARK_TOUCHED = 1 << 0,
    /* It has appeared since the changes were last cleared. */
    MARK_FRESH = 1 << 1,
    MARK_IDLE = 1 << 2
} slot_mark;

/* What one player has of one type. */
typedef struct {
    uint32_t finished;
    /* Of a Hero's type: the living, the dead and those in a queue. */
    uint32_t claimed;
} type_tally;

/* Apart from the first four, all of it can be derived from the saved state. */
struct world_internals {
    nav_grid *nav;
    body_set *bodies;
    fog_map *fog;
    struct ground_knowledge *knowledge;

    /* Chains of the units whose ids end in the same bits. A link is a slot plus one, or 0. */
    uint16_t first_with_id[ID_CHAINS], next_with_id[UNIT_LIMIT];
    uint32_t unit_count, lowest_free_slot;
    /* By slot. A unit that is not awake has nothing to do in a tick. */
    bool awake[UNIT_LIMIT];
    uint8_t marks[UNIT_LIMIT];

    /* For each player, a row of all types. */
    type_tally *tallies;
    uint32_t heroes_claimed[PLAYER_COUNT];
    uint32_t researching[PLAYER_COUNT][UPGRADE_LIMIT];

    /* A list of trees for each tile, linked by index plus one. */
    uint32_t *first_tree, *next_tree;
    size_t projectile_capacity, field_capacity;

    /* The slots of those who have marched in a formation in this tick. */
    uint16_t marchers[UNIT_LIMIT];
    uint32_t marcher_count;
};

static inline uint32_t slot_of(const game_world *world, const sim_unit *unit)
{
    return (uint32_t)(unit - world->units);
}

static inline body_set *bodies_of(const game_world *world)
{
    return world->internals->bodies;
}

static inline uint16_t player_bit(uint8_t player)
{
    return (uint16_t)(1U << player);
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

/* A world whose grid, bodies and fog are still empty. */
game_world *world_allocate(const game_rules *rules, const game_map *map);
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
/* Touches the unit if it has started or stopped being idle. */
void world_note_idleness(game_world *world, const sim_unit *unit);

void world_emit(game_world *world, world_event event);
/* An event with the unit as its subject, for the caller to add to. */
world_event event_about(const game_world *world, event_kind kind, const sim_unit *unit);
void world_tell(game_world *world, event_kind kind, const sim_unit *unit, unit_id other, int32_t amount);
void world_show_effect(game_world *world, effect_kind effect, uint8_t player, point at, fixed radius);

/* world_units_near for some owners alone. */
size_t world_find_units(const game_world *world, uint16_t owners, point centre, fixed radius, sim_unit **found,
                        size_t capacity);
uint16_t player_enemies(const game_world *world, uint8_t player);
uint16_t player_allies(const game_world *world, uint8_t player);
/* Tells the bodies whom the player is at peace with, as those may squeeze past, and the fog who shares their sight. */
void player_tell_ground(game_world *world, uint8_t player);

#endif
