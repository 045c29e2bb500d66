/* Orders: the one way in which people, scripts and computer players make units act. */
#ifndef SIM_STATE_ORDER_H
#define SIM_STATE_ORDER_H

#include "content/unit_type.h"

#include <stddef.h>

typedef struct game_world game_world;
typedef struct sim_unit sim_unit;
typedef uint32_t unit_id;
typedef uint32_t item_id;

typedef enum {
    TARGET_NONE,
    TARGET_POINT,
    TARGET_UNIT,
    TARGET_TREE,
    /* An item on the ground, and a slot of an inventory. */
    TARGET_ITEM,
    TARGET_SLOT,
    TARGET_KIND_COUNT
} target_kind;

typedef struct {
    target_kind kind;
    /* A unit's or an item's id, a tree's index in the map, or a slot from 0. */
    uint32_t id;
    /* For a unit, a tree or an item the simulation fills it in. */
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
    /* Those that are queued one after another make one round. The simulation sets `code` on all but its first. */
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
    /* A queued one adds a waypoint. */
    ORDER_RALLY,
    /* Fires a splashing weapon at a point. */
    ORDER_ATTACK_GROUND,
    /* Drop the present order, and drop the last that was queued. */
    ORDER_SKIP,
    ORDER_UNDO,
    /* Starts or stops training the unit type `code` again and again. */
    ORDER_REPEAT,
    ORDER_PICK_UP,
    /* For these three, `code` is the id of an item that the unit holds. Its ability decides what a use takes as target.
     */
    ORDER_USE_ITEM,
    /* At a point it drops the item, to a Hero it gives it, and to a shop it sells it. */
    ORDER_DROP_ITEM,
    ORDER_MOVE_ITEM,
    /* Through the way gate that is the target. */
    ORDER_ENTER_GATE,
    ORDER_KIND_COUNT
} order_kind;

typedef struct {
    order_kind kind;
    rawcode code;
    order_target target;
    /* The simulation sets it on a build order whose price it has taken, and will give back unless the work begins. */
    bool paid;
    /* Those whose present orders have the same number, if it is not 0, keep to one pace. */
    uint32_t formation;
} unit_order;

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

static inline order_target target_item(item_id id)
{
    return (order_target){.kind = TARGET_ITEM, .id = id};
}

static inline order_target target_slot(uint32_t slot)
{
    return (order_target){.kind = TARGET_SLOT, .id = slot};
}

static inline bool order_is_gathering(order_kind kind)
{
    return kind == ORDER_HARVEST || kind == ORDER_RETURN;
}

static inline bool order_is_spell(order_kind kind)
{
    return kind == ORDER_CAST || kind == ORDER_USE_ITEM;
}

#endif
