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
    MOST_ATTRIBUTE_GAIN = 10000,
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

static int32_t attribute_gain(const game_world *world, const sim_unit *unit, hero_attribute attribute)
{
    stat_kind stat = (stat_kind)(STAT_STRENGTH + (int)attribute - ATTRIBUTE_STRENGTH);
    return unit_is_hero(world, unit)
               ? clamp_i32(unit_modifier(world, unit, stat) / FIXED_ONE, -MOST_ATTRIBUTE_GAIN, MOST_ATTRIBUTE_GAIN)
               : 0;
}

static int32_t attribute_of(const game_world *world, const sim_unit *unit, hero_attribute attribute)
{
    const unit_type *type = unit_type_of(world, unit);
    if (!type_is_hero(type))
        return 0;
    return max_i32(0, attribute_at(type, attribute, unit->hero.level) + attribute_gain(world, unit, attribute));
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
    if (type->building || unit_has(unit, UNIT_PAUSED) || unit_is_under(world, unit, STAT_STUN) ||
        unit_is_under(world, unit, STAT_ROOT))
        return 0;
    fixed flat = clamp_i32(unit_modifier(world, unit, STAT_FLAT_SPEED), -type->speed / 2, type->speed / 2);
    return scale_i32(type->speed + flat, PERCENT + whole_modifier(world, unit, STAT_SPEED, MOST_SLOW_PERCENT), PERCENT);
}

static int32_t cooldown_of(const weapon_type *weapon, int32_t agility, int32_t haste_percent)
{
    int32_t rate = PERCENT + HASTE_PERCENT_PER_AGILITY * agility + haste_percent;
    return max_i32(1, scale_i32(weapon->cooldown_ticks, PERCENT, rate));
}

int32_t stats_cooldown_ticks(const game_world *world, const sim_unit *unit)
{
    return cooldown_of(&unit_type_of(world, unit)->weapon, attribute_of(world, unit, ATTRIBUTE_AGILITY),
                       whole_modifier(world, unit, STAT_ATTACK_SPEED, MOST_SLOW_PERCENT / 2));
}

int32_t stats_damage_bonus(const game_world *world, const sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    const weapon_type *weapon = &type->weapon;
    int64_t mean = max_i32(0, weapon->bonus + weapon->dice * (weapon->sides + 1) / 2);
    int64_t upgraded = (mean * whole_modifier(world, unit, STAT_DAMAGE, PERCENT) + PERCENT / 2) / PERCENT;
    int64_t bonus = weapon->bonus + attribute_of(world, unit, type->primary) + upgraded +
                    unit_modifier(world, unit, STAT_FLAT_DAMAGE) / FIXED_ONE;
    return bonus < MOST_DAMAGE_BONUS ? (int32_t)bonus : MOST_DAMAGE_BONUS;
}

static void set_weapon(unit_stats *stats, const weapon_type *weapon, int32_t bonus, int32_t cooldown_ticks)
{
    stats->least_damage = max_i32(0, bonus + (weapon->sides ? weapon->dice : 0));
    stats->most_damage = max_i32(0, bonus + weapon->dice * weapon->sides);
    stats->cooldown_ticks = cooldown_ticks;
}

unit_stats stats_base(const unit_type *type, int32_t level)
{
    const weapon_type *weapon = &type->weapon;
    int32_t agility = attribute_at(type, ATTRIBUTE_AGILITY, level);
    unit_stats stats = {.armour = type->armour + ARMOUR_PER_AGILITY * agility,
                        .speed = type->building ? 0 : type->speed};
    if (weapon->enabled)
        set_weapon(&stats, weapon, weapon->bonus + attribute_at(type, type->primary, level),
                   cooldown_of(weapon, agility, 0));
    for (hero_attribute attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++)
        stats.attributes[attribute] = attribute_at(type, attribute, level);
    return stats;
}

bool stats_may_differ_from_base(const game_world *world, const sim_unit *unit)
{
    return unit_has(unit, UNIT_PAUSED | UNIT_UNFINISHED) || unit_may_be_modified(world, unit);
}

unit_stats unit_stats_of(const game_world *world, const sim_unit *unit)
{
    const weapon_type *weapon = &unit_type_of(world, unit)->weapon;
    unit_stats stats = {.armour = stats_armour(world, unit), .speed = stats_speed(world, unit)};
    if (weapon->enabled)
        set_weapon(&stats, weapon, stats_damage_bonus(world, unit), stats_cooldown_ticks(world, unit));
    for (hero_attribute attribute = ATTRIBUTE_STRENGTH; attribute < ATTRIBUTE_COUNT; attribute++)
        stats.attributes[attribute] = attribute_of(world, unit, attribute);
    return stats;
}

/* The vital keeps its share of the maximum, rounded down, so that dropping an item and taking it again gains nothing.
 */
static bool rebase(fixed *vital, fixed *most, fixed *bonus, fixed wanted_bonus, fixed least)
{
    fixed former = *most;
    *most = clamp_i32(former - *bonus + wanted_bonus, least, VITAL_LIMIT);
    *bonus = clamp_i32(*bonus + *most - former, -VITAL_LIMIT, VITAL_LIMIT);
    if (*vital > 0)
        *vital = clamp_i32(scale_i32(*vital, *most, former), least > 0, *most);
    return *most != former;
}

void stats_refresh(game_world *world, sim_unit *unit)
{
    body_set_speed(world->bodies, slot_of(world, unit), stats_speed(world, unit));
    fixed life = unit_modifier(world, unit, STAT_MAX_LIFE) +
                 FIXED(LIFE_PER_STRENGTH * attribute_gain(world, unit, ATTRIBUTE_STRENGTH));
    fixed mana = unit_modifier(world, unit, STAT_MAX_MANA) +
                 FIXED(MANA_PER_INTELLECT * attribute_gain(world, unit, ATTRIBUTE_INTELLECT));
    if (life != unit->life_bonus && rebase(&unit->life, &unit->max_life, &unit->life_bonus, life, FIXED_ONE))
        world_touch(world, unit);
    if (mana != unit->mana_bonus && rebase(&unit->mana, &unit->max_mana, &unit->mana_bonus, mana, 0))
        world_touch(world, unit);
}

void stats_regenerate(game_world *world, sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    if ((unit->life < unit->max_life || unit->buffs_held) && !unit_has(unit, UNIT_UNFINISHED)) {
        fixed rate = type->life_regeneration + unit_modifier(world, unit, STAT_LIFE_REGENERATION) +
                     REGENERATION_PER_ATTRIBUTE * attribute_of(world, unit, ATTRIBUTE_STRENGTH);
        if (unit_has(unit, UNIT_RETREATING))
            rate += scale_i32(unit->max_life, RETREAT_HEALING_PERCENT, PERCENT);
        unit_heal(world, unit, scale_i32(rate, PULSE_TICKS, TICKS_PER_SECOND));
    }
    if (unit->mana < unit->max_mana) {
        fixed rate = type->mana_regeneration + unit_modifier(world, unit, STAT_MANA_REGENERATION) +
                     REGENERATION_PER_ATTRIBUTE * attribute_of(world, unit, ATTRIBUTE_INTELLECT);
        unit_set_mana(world, unit, unit->mana + scale_i32(rate, PULSE_TICKS, TICKS_PER_SECOND));
    }
}
