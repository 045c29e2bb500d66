#include "sim/items/inventory.h"

#include "sim/abilities/actions.h"
#include "sim/state/stats.h"
#include "sim/units/approach.h"
#include "sim/units/belongings.h"
#include "sim/units/task.h"

#include <assert.h>

enum {
    PICKING_REACH = FIXED(64),
    HANDING_REACH = FIXED(150),
    SELLING_REACH = FIXED(300),
    SALE_PERCENT = 50,
    MOST_GAIN = FIXED(100000)
};

refusal inventory_check_room(const game_world *world, const sim_unit *unit, const item_type *type)
{
    if (!unit_has_inventory(world, unit))
        return REFUSAL_NEEDS_HERO;
    if (type->item_class == ITEM_POWER_UP)
        return unit_is_alive(unit) ? REFUSAL_NONE : REFUSAL_UNABLE;
    return unit_item_slot(unit, 0) < INVENTORY_SIZE ? REFUSAL_NONE : REFUSAL_INVENTORY_FULL;
}

static void power_up(game_world *world, sim_unit *hero, const item_type *type)
{
    for (stat_kind stat = 0; stat < STAT_COUNT; stat++)
        hero->gains[stat] = clamp_i32(hero->gains[stat] + (fixed)modifiers_amount(&type->modifiers, stat, FIXED_ONE),
                                      -MOST_GAIN, MOST_GAIN);
    stats_refresh(world, hero);
    world_touch(world, hero);
    const ability_type *ability = rules_ability(world->rules, type->ability);
    if (ability && unit_is_present(hero))
        spell_take_effect(world,
                          &(spell){.caster = hero, .skill = {.type = ability}, .at = unit_position(world, hero)});
}

bool item_give(game_world *world, sim_item *item, sim_unit *unit)
{
    const item_type *type = item_type_of(world, item);
    if (item->holder == unit->id)
        return true;
    if (inventory_check_room(world, unit, type) != REFUSAL_NONE)
        return false;
    item_tell(world, EVENT_ITEM_TAKEN, unit, item, 0);
    if (type->item_class == ITEM_POWER_UP) {
        item_remove(world, item);
        power_up(world, unit, type);
    } else {
        item_stow(world, item, unit);
    }
    return true;
}

void inventory_move(game_world *world, sim_unit *unit, item_id item, uint32_t slot)
{
    uint32_t former = unit_item_slot(unit, item);
    assert(former < INVENTORY_SIZE && slot < INVENTORY_SIZE);
    unit->items[former] = unit->items[slot];
    unit->items[slot] = item;
    world_touch(world, unit);
}

price item_sale_price(const game_world *world, const sim_item *item)
{
    const item_type *type = item_type_of(world, item);
    int32_t percent =
        type->charges ? scale_i32(SALE_PERCENT, min_i32(item->charges, type->charges), type->charges) : SALE_PERCENT;
    return (price){.gold = scale_i32(type->cost.gold, percent, PERCENT),
                   .lumber = scale_i32(type->cost.lumber, percent, PERCENT)};
}

static sim_item *item_on_ground(const game_world *world, order_target target)
{
    sim_item *item = target.kind == TARGET_ITEM ? world_item(world, target.id) : NULL;
    return item && !item->holder ? item : NULL;
}

refusal inventory_check_pick_up(const game_world *world, const sim_unit *hero, order_target target)
{
    const sim_item *item = item_on_ground(world, target);
    return item ? inventory_check_room(world, hero, item_type_of(world, item)) : REFUSAL_BAD_TARGET;
}

/* One that another has taken in the fog is missed only when its place is seen. */
bool inventory_pick_up(game_world *world, sim_unit *hero)
{
    order_target target = hero->order.target;
    sim_item *item = item_on_ground(world, target);
    if (item && !point_equal(item->at, target.at))
        item = NULL;
    if (!item && player_sees(world, hero->owner, target.at))
        return true;
    walk_state walk = task_walk_to_point(world, hero, target.at, PICKING_REACH);
    if (walk != WALK_THERE)
        return task_ends_stuck(world, hero, walk);
    return !item || item_give(world, item, hero) || task_fail(world, hero, REFUSAL_INVENTORY_FULL);
}

static bool buys_items(const game_world *world, const unit_type *shop)
{
    for (uint32_t i = 0; i < code_list_count(&shop->sells); i++)
        if (rules_item(world->rules, shop->sells.codes[i]))
            return true;
    return shop->chance_wares > 0;
}

refusal inventory_check_drop(const game_world *world, const sim_unit *hero, const sim_item *item, order_target target,
                             const sim_unit *other)
{
    if (target.kind == TARGET_POINT)
        return REFUSAL_NONE;
    if (!other || other == hero || !unit_is_present(other))
        return REFUSAL_BAD_TARGET;
    if (type_is_shop(unit_type_of(world, other)))
        return buys_items(world, unit_type_of(world, other)) && !player_is_hostile(world, other->owner, hero->owner)
                   ? REFUSAL_NONE
                   : REFUSAL_NOT_WANTED;
    if (!players_are_allied(world, hero->owner, other->owner))
        return REFUSAL_NEEDS_FRIEND;
    return inventory_check_room(world, other, item_type_of(world, item));
}

static void sell(game_world *world, const sim_unit *hero, sim_item *item)
{
    price paid = item_sale_price(world, item);
    player_add_goods(&world->players[hero->owner], paid.gold, paid.lumber);
    item_tell(world, EVENT_ITEM_SOLD, hero, item, paid.gold);
    world_tell(world, EVENT_BOUNTY, hero, 0, paid.gold);
    item_remove(world, item);
}

bool inventory_drop(game_world *world, sim_unit *hero)
{
    sim_item *item = world_item(world, hero->order.code);
    if (!item || item->holder != hero->id)
        return true;
    sim_unit *other = task_target(world, hero);
    refusal reason = inventory_check_drop(world, hero, item, hero->order.target, other);
    if (reason != REFUSAL_NONE)
        return task_fail(world, hero, reason);
    bool sells = other && type_is_shop(unit_type_of(world, other));
    walk_state walk = other ? task_walk_to_unit(world, hero, other, sells ? SELLING_REACH : HANDING_REACH)
                            : task_walk_to_point(world, hero, hero->order.target.at, PICKING_REACH);
    if (walk != WALK_THERE)
        return task_ends_stuck(world, hero, walk);
    if (sells) {
        sell(world, hero, item);
    } else if (other) {
        item_tell(world, EVENT_ITEM_DROPPED, hero, item, 0);
        item_give(world, item, other);
    } else {
        item_put_down(world, item, hero->order.target.at);
        item_tell(world, EVENT_ITEM_DROPPED, hero, item, 0);
    }
    return true;
}
