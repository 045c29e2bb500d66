#include "sim/orders/check.h"

#include "base/memory.h"
#include "content/placement.h"
#include "sim/abilities/casting.h"
#include "sim/abilities/targets.h"
#include "sim/combat/foes.h"
#include "sim/economy/construction.h"
#include "sim/economy/harvest.h"
#include "sim/economy/production.h"
#include "sim/ground/gates.h"
#include "sim/ground/knowledge.h"
#include "sim/items/inventory.h"
#include "sim/move/goal.h"
#include "sim/state/modifiers.h"
#include "sim/units/cargo.h"
#include "sim/units/hero.h"

static refusal able_if(bool able)
{
    return able ? REFUSAL_NONE : REFUSAL_UNABLE;
}

static refusal fitting_if(bool fits)
{
    return fits ? REFUSAL_NONE : REFUSAL_BAD_TARGET;
}

static refusal can_cast(const game_world *world, const sim_unit *unit, order_kind kind, rawcode code)
{
    unit_skill skill = skill_of_order(world, unit, kind, code);
    if (!skill.type || ability_use_of(skill.type) == USE_PASSIVE)
        return REFUSAL_UNABLE;
    if (spell_is_quick(skill) && (unit_has(unit, UNIT_PAUSED) || unit_is_under(world, unit, STAT_STUN)))
        return REFUSAL_COOLDOWN;
    return spell_check_ready(world, unit, skill);
}

static bool holds(const sim_unit *unit, item_id item)
{
    return item && unit_item_slot(unit, item) < INVENTORY_SIZE;
}

static refusal can_switch(const game_world *world, const sim_unit *unit, rawcode code)
{
    unit_skill skill = skill_of_code(world, unit, code);
    return able_if(skill.type && (ability_use_of(skill.type) == USE_TOGGLE || ability_autocasts(skill.type)));
}

static refusal can_learn(const game_world *world, const sim_unit *unit, rawcode code)
{
    const unit_ability *entry = unit_find_ability(unit, code);
    const ability_type *ability = rules_ability(world->rules, code);
    if (!entry || !ability || !unit_is_hero(world, unit) || entry->level >= ability->levels ||
        !code_list_has(&unit_type_of(world, unit)->hero_abilities, code))
        return REFUSAL_UNABLE;
    if (unit->hero.level < hero_level_for_skill(ability, entry->level))
        return REFUSAL_HERO_LEVEL;
    return unit->hero.skill_points > 0 ? REFUSAL_NONE : REFUSAL_NO_SKILL_POINTS;
}

/* It leaves what the unit is doing alone, or only edits its orders. */
static bool acts_at_once(order_kind kind)
{
    static const bool at_once[ORDER_KIND_COUNT] = {
        [ORDER_SWITCH_ON] = true, [ORDER_SWITCH_OFF] = true, [ORDER_LEARN] = true,    [ORDER_TRAIN] = true,
        [ORDER_REVIVE] = true,    [ORDER_CANCEL] = true,     [ORDER_RALLY] = true,    [ORDER_SKIP] = true,
        [ORDER_UNDO] = true,      [ORDER_REPEAT] = true,     [ORDER_MOVE_ITEM] = true};
    return kind < ORDER_KIND_COUNT && at_once[kind];
}

static bool is_in_a_state_for(const sim_unit *unit, order_kind kind)
{
    if (unit_has(unit, UNIT_DEAD) || (unit_has(unit, UNIT_UNFINISHED) && kind != ORDER_CANCEL && kind != ORDER_RALLY))
        return false;
    return acts_at_once(kind) || !unit_has(unit, UNIT_HIDDEN | UNIT_IN_TRANSPORT);
}

refusal order_available(const game_world *world, const sim_unit *unit, order_kind kind, rawcode code)
{
    const unit_type *type = unit_type_of(world, unit);
    bool moves = type_moves(type);
    if (kind == ORDER_SMART)
        return able_if(unit_is_alive(unit));
    if (!is_in_a_state_for(unit, kind))
        return REFUSAL_UNABLE;
    switch (kind) {
    case ORDER_STOP:
        return able_if(moves || type->weapon.enabled);
    case ORDER_HOLD:
    case ORDER_ENTER_GATE:
    case ORDER_MOVE:
    case ORDER_PATROL:
        return able_if(moves);
    case ORDER_ATTACK:
        return able_if(type->weapon.enabled);
    case ORDER_ATTACK_GROUND:
        return able_if(type->weapon.enabled && type->weapon.splash_radius > 0 && !type->flies);
    case ORDER_SKIP:
        return able_if(unit->order.kind != ORDER_NONE);
    case ORDER_UNDO:
        return able_if(unit->queued_count > 0 || unit->production.waypoints[0].kind != TARGET_NONE);
    case ORDER_REPEAT:
        return able_if(production_can_repeat(world, unit, code));
    case ORDER_HARVEST:
        return able_if(moves && skill_of_trigger(world, unit, WHEN_GATHERING).type);
    case ORDER_RETURN:
        return able_if(moves && unit->carried != RESOURCE_NONE);
    case ORDER_BUILD:
        return moves ? construction_check_order(world, unit, code) : REFUSAL_UNABLE;
    case ORDER_REPAIR:
        return able_if(moves && (type->builds.codes[0] || skill_of_trigger(world, unit, WHEN_REPAIRING).type));
    case ORDER_BOARD:
        return able_if(moves && !type->flies && !type->seats);
    case ORDER_LOAD:
    case ORDER_UNLOAD:
        return able_if(type->seats > 0);
    case ORDER_CAST:
    case ORDER_USE_ITEM:
        return can_cast(world, unit, kind, code);
    case ORDER_PICK_UP:
        return able_if(moves && unit_has_inventory(world, unit));
    case ORDER_DROP_ITEM:
    case ORDER_MOVE_ITEM:
        return able_if(holds(unit, code));
    case ORDER_SWITCH_ON:
    case ORDER_SWITCH_OFF:
        return can_switch(world, unit, code);
    case ORDER_LEARN:
        return can_learn(world, unit, code);
    case ORDER_TRAIN:
        return type->building ? production_check_training(world, unit, code) : REFUSAL_UNABLE;
    case ORDER_REVIVE:
        return able_if(type->building && type->revives);
    case ORDER_CANCEL:
        return able_if(unit_has(unit, UNIT_UNFINISHED) || (unit->production.count && code <= unit->production.count));
    case ORDER_RALLY:
        return able_if(type->building && (type->trains.codes[0] || type->revives));
    default:
        return REFUSAL_UNABLE;
    }
}

/* Every order is settled and judged by this, so that nothing in the answer tells what the fog hides. */
static const sim_unit *unit_aimed_at(const game_world *world, const sim_unit *unit, order_target target,
                                     sim_unit *memory)
{
    return target.kind == TARGET_UNIT ? unit_as_known(world, unit->owner, target.id, memory) : NULL;
}

static fixed gap_to_target(const game_world *world, const sim_unit *unit, const sim_unit *target)
{
    return unit_type_of(world, target)->building
               ? body_gap_to_footprint(world->bodies, slot_of(world, unit), building_footprint(world, target))
               : unit_gap(world, unit, target);
}

static refusal check_attack(const game_world *world, const sim_unit *unit, unit_order order, const sim_unit *target)
{
    const unit_type *type = unit_type_of(world, unit);
    if (order.target.kind != TARGET_UNIT)
        return type_moves(type) ? fitting_if(order.target.kind == TARGET_POINT) : REFUSAL_NEEDS_UNIT;
    refusal reason = combat_check_target(world, unit, target);
    if (reason == REFUSAL_NONE && !type_moves(type) && gap_to_target(world, unit, target) > type->weapon.range)
        return REFUSAL_UNREACHABLE;
    return reason;
}

static refusal check_return(const game_world *world, const sim_unit *unit, order_target target, const sim_unit *depot)
{
    if (target.kind == TARGET_NONE)
        return harvest_nearest_depot(world, unit) ? REFUSAL_NONE : REFUSAL_NO_DEPOT;
    return fitting_if(harvest_is_depot(world, unit, depot));
}

static refusal check_unload(const game_world *world, const sim_unit *unit, order_target target)
{
    point landing;
    if (target.kind != TARGET_UNIT && target.kind != TARGET_POINT)
        return REFUSAL_BAD_TARGET;
    return cargo_find_landing(chart_of(world, unit->owner),
                              target.kind == TARGET_UNIT ? unit_position(world, unit) : target.at, &landing)
               ? REFUSAL_NONE
               : REFUSAL_NO_LANDING;
}

static refusal check_cast(const game_world *world, const sim_unit *unit, unit_order order, const sim_unit *target)
{
    unit_skill skill = skill_of_order(world, unit, order.kind, order.code);
    if (ability_use_of(skill.type) == USE_ON_UNIT)
        return spell_check_target(world, unit, skill, target);
    return fitting_if(ability_use_of(skill.type) != USE_ON_POINT || order.target.kind == TARGET_POINT);
}

static refusal check_target(const game_world *world, const sim_unit *unit, unit_order order, const sim_unit *other)
{
    bool has_point = order.target.kind == TARGET_POINT;
    switch (order.kind) {
    case ORDER_MOVE:
        return fitting_if(has_point || (other && other != unit && unit_is_alive(other)));
    case ORDER_PATROL:
    case ORDER_ATTACK_GROUND:
        return fitting_if(has_point);
    case ORDER_ATTACK:
        return check_attack(world, unit, order, other);
    case ORDER_HARVEST:
        return fitting_if(harvest_is_source(world, unit->owner, order.target));
    case ORDER_RETURN:
        return check_return(world, unit, order.target, other);
    case ORDER_BUILD:
        return has_point ? order_check_site(world, unit->owner, rules_type(world->rules, order.code), order.target.at)
                         : REFUSAL_BAD_TARGET;
    case ORDER_REPAIR:
        return construction_check_repair(world, unit, other);
    case ORDER_BOARD:
        return cargo_check_boarding(world, other, unit);
    case ORDER_LOAD:
        return cargo_check_boarding(world, unit, other);
    case ORDER_UNLOAD:
        return check_unload(world, unit, order.target);
    case ORDER_CAST:
    case ORDER_USE_ITEM:
        return check_cast(world, unit, order, other);
    case ORDER_PICK_UP:
        return inventory_check_pick_up(world, unit, order.target);
    case ORDER_DROP_ITEM:
        return inventory_check_drop(world, unit, world_item(world, order.code), order.target, other);
    case ORDER_MOVE_ITEM:
        return fitting_if(order.target.kind == TARGET_SLOT);
    case ORDER_ENTER_GATE:
        return fitting_if(gate_is_open(world, other));
    case ORDER_REVIVE:
        return production_check_revival(world, unit, other);
    case ORDER_RALLY:
        return fitting_if(order.target.kind != TARGET_NONE && order.target.kind != TARGET_SLOT);
    default:
        return REFUSAL_NONE;
    }
}

refusal order_check_resolved(const game_world *world, const sim_unit *unit, unit_order order)
{
    refusal reason = order_available(world, unit, order.kind, order.code);
    sim_unit memory;
    return reason != REFUSAL_NONE ? reason
                                  : check_target(world, unit, order, unit_aimed_at(world, unit, order.target, &memory));
}

refusal order_check(const game_world *world, const sim_unit *unit, unit_order order)
{
    return order_check_resolved(world, unit, order_resolve(world, unit, order));
}

bool order_outwaits_refusal(const sim_unit *unit, bool queued, refusal reason)
{
    return reason == REFUSAL_INVENTORY_FULL && queued && unit->order.kind != ORDER_NONE;
}

bool order_is_immediate(unit_order order)
{
    return acts_at_once(order.kind) || (order.kind == ORDER_UNLOAD && order.target.kind == TARGET_UNIT);
}

/* A target that does not exist becomes none. */
static order_target locate(const game_world *world, order_target target, const sim_unit *other)
{
    if (other)
        return (order_target){TARGET_UNIT, target.id, unit_position(world, other)};
    if (target.kind == TARGET_TREE && target.id < world->tree_count)
        return (order_target){TARGET_TREE, target.id, world->trees[target.id].at};
    const sim_item *item = target.kind == TARGET_ITEM ? world_item(world, target.id) : NULL;
    if (item && !item->holder)
        return (order_target){TARGET_ITEM, item->id, item->at};
    if (target.kind == TARGET_SLOT && target.id < INVENTORY_SIZE)
        return target_slot(target.id);
    return target.kind == TARGET_POINT ? target_point(map_clamp(world->map, target.at)) : (order_target){0};
}

static bool fits(const game_world *world, const sim_unit *unit, order_kind kind, order_target target)
{
    return order_check_resolved(world, unit, (unit_order){.kind = kind, .target = target}) == REFUSAL_NONE;
}

static order_kind smart_kind(const game_world *world, const sim_unit *unit, order_target target, const sim_unit *other)
{
    static const order_kind jobs[] = {ORDER_HARVEST, ORDER_RETURN, ORDER_REPAIR,
                                      ORDER_BOARD,   ORDER_LOAD,   ORDER_ENTER_GATE};
    if (other && player_is_hostile(world, unit->owner, other->owner) && fits(world, unit, ORDER_ATTACK, target))
        return ORDER_ATTACK;
    if (unit_type_of(world, unit)->building)
        return ORDER_RALLY;
    /* Even with no room for it, so that the player is told why. */
    if (target.kind == TARGET_ITEM && unit_has_inventory(world, unit))
        return ORDER_PICK_UP;
    for (size_t i = 0; (other || target.kind == TARGET_TREE) && i < COUNT_OF(jobs); i++)
        if (fits(world, unit, jobs[i], target))
            return jobs[i];
    return ORDER_MOVE;
}

unit_order order_smart(const game_world *world, const sim_unit *unit, order_target target)
{
    sim_unit memory;
    const sim_unit *other = unit_aimed_at(world, unit, target, &memory);
    target = locate(world, target, other);
    if (other && !unit_is_alive(other)) {
        target = target_point(target.at);
        other = NULL;
    }
    return (unit_order){.kind = smart_kind(world, unit, target, other), .target = target};
}

/* Some abilities are only the buttons of other orders. */
static order_kind kind_of_cast(const game_world *world, const sim_unit *unit, rawcode code)
{
    static const order_kind stands_for[WHEN_COUNT] = {
        [WHEN_GATHERING] = ORDER_HARVEST, [WHEN_REPAIRING] = ORDER_REPAIR, [WHEN_ATTACKING] = ORDER_ATTACK};
    unit_skill skill = skill_of_code(world, unit, code);
    if (!skill.type)
        return ORDER_CAST;
    if (ability_use_of(skill.type) == USE_TOGGLE)
        return skill.switched_on ? ORDER_SWITCH_OFF : ORDER_SWITCH_ON;
    return stands_for[skill.type->behaviour.trigger] != ORDER_NONE ? stands_for[skill.type->behaviour.trigger]
                                                                   : ORDER_CAST;
}

static bool wants_point(const game_world *world, const sim_unit *unit, unit_order order, const sim_unit *other)
{
    switch (order.kind) {
    case ORDER_MOVE:
    case ORDER_ATTACK:
    case ORDER_DROP_ITEM:
        return !other;
    case ORDER_PATROL:
    case ORDER_ATTACK_GROUND:
    case ORDER_BUILD:
        return true;
    case ORDER_UNLOAD:
        return !other || !unit_has(other, UNIT_IN_TRANSPORT) || other->container != unit->id;
    case ORDER_CAST:
    case ORDER_USE_ITEM: {
        const ability_type *ability = skill_of_order(world, unit, order.kind, order.code).type;
        return ability && ability_use_of(ability) == USE_ON_POINT;
    }
    default:
        return false;
    }
}

unit_order order_resolve(const game_world *world, const sim_unit *unit, unit_order order)
{
    order.paid = false;
    order.code = order.kind == ORDER_PATROL ? 0 : order.code;
    if (order.kind == ORDER_SMART)
        order = order_smart(world, unit, order.target);
    else if (order.kind == ORDER_CAST)
        order.kind = kind_of_cast(world, unit, order.code);
    if (order.kind == ORDER_UNLOAD && order.target.kind == TARGET_NONE)
        order.target = target_unit(unit->id);
    sim_unit memory;
    const sim_unit *other = unit_aimed_at(world, unit, order.target, &memory);
    order.target = locate(world, order.target, other);
    if (order.target.kind != TARGET_NONE && order.target.kind != TARGET_SLOT && wants_point(world, unit, order, other))
        order.target = target_point(order.kind == ORDER_BUILD ? placement_snap(order.target.at) : order.target.at);
    return order;
}
