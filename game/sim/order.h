/* Orders: the one way in which people, scripts and computer players make units act. */
#ifndef SIM_ORDER_H
#define SIM_ORDER_H

#include "content/unit_type.h"

#include <stddef.h>

typedef struct game_world game_world;
typedef struct sim_unit sim_unit;
typedef uint32_t unit_id;

typedef enum {
    TARGET_NONE,
    TARGET_POINT,
    TARGET_UNIT,
    TARGET_TREE,
    TARGET_KIND_COUNT
} target_kind;

typedef struct {
    target_kind kind;
    /* A unit's id, or a tree's index in the map. */
    uint32_t id;
    /* For a unit or a tree the simulation fills it in. */
    point at;
} order_target;

/* Saves store these: add only at the end. An order for a point takes a unit's or a tree's place as well. */
typedef enum {
    ORDER_NONE,
    /* Becomes what order_smart says. */
    ORDER_SMART,
    ORDER_STOP,
    ORDER_HOLD,
    /* To a point, or after a unit. */
    ORDER_MOVE,
    /* A unit, or whatever is met on the way to a point. */
    ORDER_ATTACK,
    ORDER_PATROL,
    /* A mine or a tree. */
    ORDER_HARVEST,
    /* To a building, or with no target to the nearest. */
    ORDER_RETURN,
    /* The type `code` at a point. It is paid for when it is given. */
    ORDER_BUILD,
    /* Also goes on with an unfinished building. */
    ORDER_REPAIR,
    /* Enter the target, and for the transport: fetch the target. */
    ORDER_BOARD,
    ORDER_LOAD,
    /* Everyone at a point, or at once the passenger that is the target. */
    ORDER_UNLOAD,
    /* The ability `code`. Casting a toggle flips it, and casting Gather or Repair is the order of that name. */
    ORDER_CAST,

    /* From here on, orders act at once and leave what the unit is doing alone. */

    /* The toggle, or the autocast, of the ability `code`. */
    ORDER_SWITCH_ON,
    ORDER_SWITCH_OFF,
    ORDER_LEARN,
    /* The unit type or the upgrade `code`. */
    ORDER_TRAIN,
    /* The dead Hero that is the target. */
    ORDER_REVIVE,
    /* The construction; else the queue's entry `code`, counted from 1, or with 0 its last. */
    ORDER_CANCEL,
    ORDER_RALLY,
    ORDER_KIND_COUNT
} order_kind;

typedef struct {
    order_kind kind;
    rawcode code;
    order_target target;
    /* The simulation sets it on a build order whose price it has taken, and will give back unless the work begins. */
    bool paid;
} unit_order;

/* Replays store these: add only at the end. */
typedef enum {
    REFUSAL_NONE,
    /* This unit never does that, or not in its present state: a card shows no button. */
    REFUSAL_UNABLE,
    REFUSAL_BAD_TARGET,
    REFUSAL_NEEDS_UNIT,
    REFUSAL_NEEDS_ENEMY,
    REFUSAL_NEEDS_FRIEND,
    REFUSAL_INVULNERABLE,
    REFUSAL_UNHURT,
    REFUSAL_GOLD,
    REFUSAL_LUMBER,
    REFUSAL_FOOD,
    REFUSAL_MANA,
    REFUSAL_COOLDOWN,
    REFUSAL_REQUIREMENT,
    REFUSAL_HERO_LEVEL,
    REFUSAL_NO_SKILL_POINTS,
    REFUSAL_HERO_LIMIT,
    REFUSAL_ALREADY_HAVE,
    REFUSAL_QUEUE_FULL,
    REFUSAL_BLOCKED,
    REFUSAL_NEAR_MINE,
    REFUSAL_NO_SEATS,
    REFUSAL_NO_LANDING,
    REFUSAL_NO_DEPOT,
    REFUSAL_UNREACHABLE,
    REFUSAL_WORLD_FULL,
    REFUSAL_COUNT
} refusal;

static inline order_target target_point(point at)
{
    return (order_target){.kind = TARGET_POINT, .at = at};
}

static inline order_target target_unit(unit_id id)
{
    return (order_target){.kind = TARGET_UNIT, .id = id};
}

static inline order_target target_tree(uint32_t index)
{
    return (order_target){.kind = TARGET_TREE, .id = index};
}

/* A sentence for the player, such as "Not enough gold." */
const char *refusal_text(refusal reason);

/* Whether the unit could be given such an order now, whatever the target: what a button on the card needs to know. */
refusal order_available(const game_world *world, const sim_unit *unit, order_kind kind, rawcode code);
/* The same with the target. Neither asks who controls the unit or sees the target. */
refusal order_check(const game_world *world, const sim_unit *unit, unit_order order);
/* What a right click on the target means to this unit. */
unit_order order_smart(const game_world *world, const sim_unit *unit, order_target target);

/* Any values are safe. A refused order changes nothing. A queued one waits for those before it. */
refusal order_give(game_world *world, sim_unit *unit, unit_order order, bool queued);

/*
 * A player's order to several units, of which those that the player does not control are left out. Movement goes to
 * all and keeps the group's shape, a spell goes to one able caster, a building site to one worker, and training to the
 * shortest queue. A target that is gone or in the player's fog, other than a building on explored ground, is only the
 * place `target.at`, and is refused if the caller left that zero. So is an order that no unit took.
 */
refusal order_group(game_world *world, uint8_t player, const unit_id *ids, size_t count, unit_order order, bool queued);

/* Fills in kind and code from a script's name for an order, such as "holdposition" or "manashieldon". */
bool order_from_name(const game_world *world, const char *name, unit_order *order);

/* Whether the type could be built at placement_snap(at) for all that the player knows, leaving the price aside. */
refusal order_check_site(const game_world *world, uint8_t player, const unit_type *type, point at);

#endif
