#include "sim/state/stats.h"

#include "sim/move/bodies.h"
#include "sim/state/modifiers.h"
#include "sim/state/vitals.h"
#include "sim/state/world.h"

enum {
    LIFE_PER_STRENGTH = 25,
    MANA_PER_INTELLECT = 15,
    /* For each second. */
    REGENERATION_PER_ATTRIBUTE = FIXED_ONE / 20,
    ARMOUR_PER_AGILITY = FIXED_ONE / 6,
    HASTE_PERCENT_PER_AGILITY = 1,
    MOST_SLOW_PERCENT = 80,
    MOST_GAIN_PERCENT = 30000,
    MOST_DAMAGE_BONUS = 500000,
    /* A camp that is lured away and left recovers, so that it cannot be worn down for free. */
    RETREAT_HEALING_PERCENT = 4
};

static int32_t attribute_at(const unit_type *type, hero_attribute attribute, int32_t level)
{
    if (!type_is_hero(type))
        return 0;
    return type->attributes[attribute] + fixed_floor(type->attribute_growth[attribute] * max_i32(level - 1, 0));
}

static int32_t attribute_of(const game_world *world, const sim_unit *unit, hero_attribute attribute)
{
    const unit_type *type = unit_type_of(world, unit);
    return type_is_hero(type) ? attribute_at(type, attribute, unit->hero.level) : 0;
}

fixed stats_base_life(const unit_type *type, int32_t level)
{
    return FIXED(type->life + LIFE_PER_STRENGTH * attribute_at(type, ATTRIBUTE_STRENGTH, level));
}

fixed stats_base_mana(const unit_type *type, int32_t level)
{
    return FIXED(type->mana + MANA_PER_INTELLECT * attribute_at(type, ATTRIBUTE_INTELLECT, level));
}

static int32_t whole_modifier(const game_world *world, const sim_unit *unit, stat_kind stat, int32_t most_loss)
{
    return clamp_i32(unit_modifier(world, unit, stat) / FIXED_ONE, -most_loss, MOST_GAIN_PERCENT);
}

fixed stats_armour(const game_world *world, const sim_unit *unit)
{
    if (unit_has(unit, UNIT_UNFINISHED))
        return 0;
    return unit_type_of(world, unit)->armour + ARMOUR_PER_AGILITY * attribute_of(world, unit, ATTRIBUTE_AGILITY) +
           unit_modifier(world, unit, STAT_ARMOUR);
}

fixed stats_speed(const game_world *world, const sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    if (type->building || unit_has(unit, UNIT_PAUSED) || unit_is_under(world, unit, STAT_STUN))
        return 0;
    return scale_i32(type->speed, PERCENT + whole_modifier(world, unit, STAT_SPEED, MOST_SLOW_PERCENT), PERCENT);
}

int32_t stats_cooldown_ticks(const game_world *world, const sim_unit *unit)
{
    int32_t rate = PERCENT + HASTE_PERCENT_PER_AGILITY * attribute_of(world, unit, ATTRIBUTE_AGILITY) +
                   whole_modifier(world, unit, STAT_ATTACK_SPEED, MOST_SLOW_PERCENT / 2);
    return max_i32(1, scale_i32(unit_type_of(world, unit)->weapon.cooldown_ticks, PERCENT, rate));
}

int32_t stats_damage_bonus(const game_world *world, const sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    const weapon_type *weapon = &type->weapon;
    int64_t mean = max_i32(0, weapon->bonus + weapon->dice * (weapon->sides + 1) / 2);
    int64_t upgraded = (mean * whole_modifier(world, unit, STAT_DAMAGE, PERCENT) + PERCENT / 2) / PERCENT;
    int64_t bonus = weapon->bonus + attribute_of(world, unit, type->primary) + upgraded;
    return bonus < MOST_DAMAGE_BONUS ? (int32_t)bonus : MOST_DAMAGE_BONUS;
}

unit_stats unit_stats_of(const game_world *world, const sim_unit *unit)
{
    const weapon_type *weapon = &unit_type_of(world, unit)->weapon;
    unit_stats stats = {.armour = stats_armour(world, unit), .speed = stats_speed(world, unit)};
    if (weapon->enabled) {
        int32_t bonus = stats_damage_bonus(world, unit);
        stats.least_damage = max_i32(0, bonus + (weapon->sides ? weapon->dice : 0));
        stats.most_damage = max_i32(0, bonus + weapon->dice * weapon->sides);
        stats.cooldown_ticks = stats_cooldown_ticks(world, unit);
    }
    for (hero_attribute attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++)
        stats.attributes[attribute] = attribute_of(world, unit, attribute);
    return stats;
}

void stats_apply_speed(game_world *world, const sim_unit *unit)
{
    body_set_speed(world->bodies, slot_of(world, unit), stats_speed(world, unit));
}

void stats_regenerate(game_world *world, sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    if (unit->life < unit->max_life && !unit_has(unit, UNIT_UNFINISHED)) {
        fixed rate = type->life_regeneration + unit_modifier(world, unit, STAT_LIFE_REGENERATION) +
                     REGENERATION_PER_ATTRIBUTE * attribute_of(world, unit, ATTRIBUTE_STRENGTH);
        if (unit_has(unit, UNIT_RETREATING))
            rate += scale_i32(unit->max_life, RETREAT_HEALING_PERCENT, PERCENT);
        unit_heal(world, unit, scale_i32(max_i32(rate, 0), PULSE_TICKS, TICKS_PER_SECOND));
    }
    if (unit->mana < unit->max_mana) {
        fixed rate = type->mana_regeneration + unit_modifier(world, unit, STAT_MANA_REGENERATION) +
                     REGENERATION_PER_ATTRIBUTE * attribute_of(world, unit, ATTRIBUTE_INTELLECT);
        unit_set_mana(world, unit, unit->mana + scale_i32(rate, PULSE_TICKS, TICKS_PER_SECOND));
    }
}
