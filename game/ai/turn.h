/*
 * One turn of a computer player: its own units and those that it sees, sorted by role, and its one way to act.
 * The rest of the player learns of units from here alone, which is what keeps it behind its fog.
 */
#ifndef AI_TURN_H
#define AI_TURN_H

#include "ai/mind.h"
#include "ai/temperament.h"

enum {
    /* On a map that gives it more than this of a role, the rest are left to themselves. */
    SQUAD_LIMIT = 256
};

typedef struct {
    const sim_unit *unit;
    const unit_type *type;
    point at;
    int32_t strength;
} sighting;

typedef struct {
    sighting members[SQUAD_LIMIT];
    size_t count;
} squad;

typedef struct {
    computer_player *mind;
    game_world *world;
    const temperament *temper;
    const opening *plan;
    const sim_player *self;
    /* Its own. Living Heroes are among the soldiers. Militia are workers who have taken up arms. */
    squad workers, militia, soldiers, ferries, buildings, dead_heroes;
    /* What it sees of others. Guards belong to the camps, and friends and their buildings to allies. */
    squad enemies, enemy_buildings, guards, mines, shops, friends, friendly_buildings;
} turn;

void turn_begin(turn *now, computer_player *mind, game_world *world);

/* Both go the way of a person's orders, and return whether the order was taken. */
bool command(const turn *now, const sighting *unit, unit_order order);
bool command_squad(const turn *now, const squad *units, unit_order order);

void squad_add(squad *units, sighting member);
/* Both give NULL if there is none. */
const sighting *squad_nearest(const squad *units, point at, fixed within);
const sighting *squad_find(const squad *units, unit_id id);
/* An enemy if one is that near, and else a camp's guard. */
const sighting *nearest_foe(const turn *now, point at, fixed within);
int32_t squad_strength_near(const squad *units, point at, fixed within);
int32_t squad_count_near(const squad *units, point at, fixed within);

static inline bool is_finished(const sighting *building)
{
    return !unit_has(building->unit, UNIT_UNFINISHED);
}

/* It is doing something short that a march should not interrupt. */
static inline bool is_on_errand(const sighting *soldier)
{
    order_kind kind = soldier->unit->order.kind;
    return order_is_spell(kind) || kind == ORDER_PICK_UP || kind == ORDER_DROP_ITEM || kind == ORDER_BOARD;
}

static inline int32_t life_percent(const sighting *unit)
{
    return scale_i32(unit->unit->life, 100, max_i32(unit->unit->max_life, 1));
}

enum {
    ANYWHERE = FIXED(4 * MAP_REACH)
};

#endif
