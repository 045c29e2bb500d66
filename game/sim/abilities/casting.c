#include "sim/abilities/casting.h"

#include "sim/abilities/actions.h"
#include "sim/abilities/targets.h"
#include "sim/combat/foes.h"
#include "sim/state/buffs.h"
#include "sim/state/vitals.h"
#include "sim/units/approach.h"
#include "sim/units/belongings.h"
#include "sim/units/task.h"

#include <assert.h>

enum {
    /* How far a target may get beyond the range once the cast has begun. */
    CAST_GRACE = FIXED(300)
};

/* Saved games hold these numbers: add only at the end. */
typedef enum {
    CAST_APPROACHING,
    CAST_GESTURING,
    /* Until `until_tick`. */
    CAST_CHANNELLING
} cast_step;

refusal spell_check_ready(const game_world *world, const sim_unit *caster, unit_skill skill)
{
    if (!skill.ready)
        return REFUSAL_COOLDOWN;
    return caster->mana < skill_mana(skill) ? REFUSAL_MANA : spell_check_action(world, caster, skill);
}

bool spell_is_channelled(const sim_unit *caster)
{
    return order_is_spell(caster->order.kind) && caster->task.step == CAST_CHANNELLING;
}

static bool approach(game_world *world, const spell *cast)
{
    sim_unit *caster = cast->caster;
    fixed range = max_i32(skill_range(cast->skill), FIXED(CELL_SIZE));
    walk_state walk = WALK_THERE;
    if (cast->target)
        walk = task_walk_to_unit(world, caster, cast->target, range);
    else if (ability_use_of(cast->skill.type) == USE_ON_POINT)
        walk = task_walk_to_point(world, caster, cast->at, range);
    if (walk != WALK_THERE)
        return task_ends_stuck(world, caster, walk);

    task_go_to_step(world, caster, CAST_GESTURING);
    caster->task.until_tick = ticks_from_now(world, cast->skill.type->behaviour.gesture_ticks);
    task_face(world, caster, cast->at);
    caster->activity = ACTIVITY_CAST;
    caster->activity_tick = world->tick;
    return false;
}

static void delay(game_world *world, const spell *cast)
{
    int32_t ticks = max_i32(1, skill_duration(cast->skill));
    cast->caster->delayed = (delayed_spell){cast->skill.type->code, (uint8_t)cast->skill.rank,
                                            ticks_from_now(world, ticks), spell_place(world, cast)};
    skill_give_buff(world, cast->skill, cast->caster, ticks);
    world_show_effect(world, cast->skill.type->behaviour.effect, cast->caster->owner,
                      unit_position(world, cast->caster), FIXED(TILE_SIZE));
    world_wake(world, cast->caster);
}

void spell_end_delay(game_world *world, sim_unit *caster)
{
    delayed_spell due = caster->delayed;
    const ability_type *ability = rules_ability(world->rules, due.ability);
    caster->delayed = (delayed_spell){0};
    /* It has been paid for, so a caster who has boarded a transport meanwhile does not lose it. */
    if (ability && !unit_has(caster, UNIT_ABSENT & ~UNIT_IN_TRANSPORT))
        spell_take_effect(world,
                          &(spell){.caster = caster, .skill = {.type = ability, .rank = due.rank}, .at = due.at});
}

static bool release(game_world *world, const spell *cast)
{
    sim_unit *caster = cast->caster;
    const ability_type *ability = cast->skill.type;
    assert(caster->mana >= skill_mana(cast->skill));
    unit_set_mana(world, caster, caster->mana - skill_mana(cast->skill));
    int32_t cooldown_ticks = ability->cooldown_ticks[cast->skill.rank];
    if (cast->skill.item)
        item_spend(world, caster, world_item(world, cast->skill.item), cooldown_ticks);
    else
        skill_entry(caster, ability->code)->ready_tick = ticks_from_now(world, cooldown_ticks);
    world_event news = event_about(world, EVENT_CAST, caster);
    news.code = ability->code;
    news.other = cast->target ? cast->target->id : 0;
    news.to = cast->at;
    world_emit(world, news);

    if (ability->behaviour.delayed) {
        delay(world, cast);
        return true;
    }
    bool channels = ability->behaviour.channelled;
    spell_take_effect(world, cast);
    if (channels) {
        caster->task.step = CAST_CHANNELLING;
        caster->task.until_tick = ticks_from_now(world, skill_duration(cast->skill));
    }
    return !channels;
}

static bool channel(game_world *world, const spell *cast)
{
    uint32_t until_tick = cast->caster->task.until_tick;
    if (world->tick >= until_tick)
        return true;
    if ((until_tick - world->tick) % TICKS_PER_SECOND == 0) {
        cast->caster->activity_tick = world->tick;
        spell_take_effect(world, cast);
    }
    return false;
}

/* False if the target is no longer one. */
static bool aim(game_world *world, spell *cast)
{
    sim_unit *caster = cast->caster;
    ability_use use = ability_use_of(cast->skill.type);
    cast->at = use == USE_ON_POINT ? caster->order.target.at : unit_position(world, caster);
    if (use != USE_ON_UNIT)
        return true;
    cast->target = task_target(world, caster);
    if (spell_check_target(world, caster, cast->skill, cast->target) != REFUSAL_NONE ||
        !combat_can_find(world, caster, cast->target))
        return false;
    cast->at = unit_position(world, cast->target);
    return caster->task.step == CAST_APPROACHING ||
           unit_gap(world, caster, cast->target) <= skill_range(cast->skill) + CAST_GRACE;
}

bool spell_is_quick(unit_skill skill)
{
    const ability_behaviour *behaviour = &skill.type->behaviour;
    return skill.item && behaviour->use == USE_INSTANT && behaviour->gesture_ticks == 0 && !behaviour->channelled;
}

void spell_cast_quickly(game_world *world, sim_unit *caster, unit_skill skill)
{
    release(world, &(spell){.caster = caster, .skill = skill, .at = unit_position(world, caster)});
}

bool spell_cast(game_world *world, sim_unit *caster)
{
    spell cast = {.caster = caster, .skill = skill_of_order(world, caster, caster->order.kind, caster->order.code)};
    if (!cast.skill.type || !aim(world, &cast))
        return true;
    if (caster->task.step == CAST_CHANNELLING)
        return channel(world, &cast);
    refusal reason = spell_check_ready(world, caster, cast.skill);
    if (reason != REFUSAL_NONE)
        return task_fail(world, caster, reason);
    if (caster->task.step == CAST_APPROACHING && approach(world, &cast))
        return true;
    return caster->task.step == CAST_GESTURING && world->tick >= caster->task.until_tick && release(world, &cast);
}

bool spell_needs_stillness(const game_world *world, const sim_unit *caster)
{
    if (!order_is_spell(caster->order.kind) || caster->task.step == CAST_APPROACHING)
        return false;
    const ability_type *ability = skill_of_order(world, caster, caster->order.kind, caster->order.code).type;
    return ability && ability->behaviour.channelled;
}
