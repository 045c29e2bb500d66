#include "sim/state/buffs.h"

#include "base/memory.h"
#include "sim/state/stats.h"

/* The unit needs stats_refresh when one of these begins or ends. */
static uint32_t watched_buffs(const game_world *world)
{
    static const stat_kind stats[] = {STAT_SPEED,    STAT_FLAT_SPEED, STAT_STUN,     STAT_ROOT,
                                      STAT_STRENGTH, STAT_INTELLECT,  STAT_MAX_LIFE, STAT_MAX_MANA};
    uint32_t buffs = 0;
    for (size_t i = 0; i < COUNT_OF(stats); i++)
        buffs |= world->modifier_sources[stats[i]].buffs;
    return buffs;
}

static uint32_t bit_of(const game_world *world, const buff_type *buff)
{
    return buff ? UINT32_C(1) << (buff - world->rules->buffs) : 0;
}

void unit_give_buff(game_world *world, sim_unit *unit, rawcode code, fixed power, int32_t ticks)
{
    const buff_type *buff = rules_buff(world->rules, code);
    if (!buff || !unit_is_alive(unit))
        return;
    unit_buff *held = &unit->buffs[buff - world->rules->buffs];
    uint32_t end_tick = ticks_from_now(world, ticks);
    fixed held_power = held->end_tick > world->tick ? held->power : 0;
    if (end_tick == 0 || power < held_power || (power == held_power && end_tick <= held->end_tick))
        return;
    *held = (unit_buff){.end_tick = end_tick, .power = power};
    unit->buffs_held |= bit_of(world, buff);
    if (bit_of(world, buff) & watched_buffs(world)) {
        stats_refresh(world, unit);
        world_wake(world, unit);
    }
}

void skill_give_buff(game_world *world, unit_skill skill, sim_unit *unit, int32_t ticks)
{
    const ability_behaviour *behaviour = &skill.type->behaviour;
    fixed powers[] = {[BUFF_POWER_DATA_A] = skill_power(skill), [BUFF_POWER_DATA_B] = skill_extra(skill)};
    if (unit_is_hero(world, unit))
        ticks = scale_i32(ticks, behaviour->hero_percent, PERCENT);
    unit_give_buff(world, unit, behaviour->buff, powers[behaviour->buff_power], ticks);
}

uint32_t unit_buff_mask(const game_world *world, const sim_unit *unit)
{
    if (!unit_is_alive(unit))
        return 0;
    unit_skill shield = skill_of_trigger(world, unit, WHEN_DAMAGED);
    uint32_t mask = shield.switched_on ? bit_of(world, rules_buff(world->rules, shield.type->behaviour.buff)) : 0;
    for (uint32_t bits = unit->buffs_held; bits; bits &= bits - 1)
        mask |= unit->buffs[__builtin_ctz(bits)].end_tick > world->tick ? bits & -bits : 0;
    return mask;
}

bool unit_shows_buff(const game_world *world, const sim_unit *unit, rawcode code)
{
    return unit_buff_mask(world, unit) & bit_of(world, rules_buff(world->rules, code));
}

bool buffs_need_turns(const game_world *world, const sim_unit *unit)
{
    return unit->buffs_held && unit->buffs_held & watched_buffs(world);
}

void buffs_take_turn(game_world *world, sim_unit *unit)
{
    for (uint32_t bits = unit->buffs_held & watched_buffs(world); bits; bits &= bits - 1)
        if (unit->buffs[__builtin_ctz(bits)].end_tick <= world->tick)
            buffs_remove(world, unit, bits & -bits);
}

uint32_t buffs_dispellable(const game_world *world, const sim_unit *unit, bool harmful)
{
    uint32_t mask = 0;
    for (uint32_t bits = unit->buffs_held & ~world->modifier_sources[STAT_INVULNERABILITY].buffs; bits;
         bits &= bits - 1) {
        int index = __builtin_ctz(bits);
        if (unit->buffs[index].end_tick > world->tick && world->rules->buffs[index].harmful == harmful)
            mask |= bits & -bits;
    }
    return mask;
}

void buffs_remove(game_world *world, sim_unit *unit, uint32_t mask)
{
    for (uint32_t bits = mask; bits; bits &= bits - 1)
        unit->buffs[__builtin_ctz(bits)] = (unit_buff){0};
    unit->buffs_held &= ~mask;
    stats_refresh(world, unit);
}

uint32_t buffs_find_held(const game_world *world, const sim_unit *unit)
{
    uint32_t held = 0;
    for (uint32_t i = 0; i < world->rules->buff_count; i++)
        held |= (uint32_t)(unit->buffs[i].end_tick != 0) << i;
    return held;
}
