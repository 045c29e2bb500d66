#include "sim/state/modifiers.h"

#include "sim/state/items.h"

#include <string.h>

enum {
    MOST_MODIFIER = FIXED(100000)
};

void modifiers_index(game_world *world)
{
    const game_rules *rules = world->rules;
    for (stat_kind stat = 0; stat < STAT_COUNT; stat++) {
        for (uint32_t i = 0; i < rules->buff_count; i++)
            world->modifier_sources[stat].buffs |= (uint32_t)modifiers_affect(&rules->buffs[i].modifiers, stat) << i;
        for (uint32_t i = 0; i < rules->upgrade_count; i++)
            world->modifier_sources[stat].upgrades |= (uint32_t)modifiers_affect(&rules->upgrades[i].modifiers, stat)
                                                      << i;
        for (uint32_t i = 0; i < rules->item_count; i++)
            world->modifier_sources[stat].items |= modifiers_affect(&rules->items[i].modifiers, stat);
    }
}

/* Of the items that add speed only the best counts, as a Hero wears one pair of boots. */
static int64_t sum_items(const game_world *world, const sim_unit *unit, stat_kind stat)
{
    int64_t sum = 0, best_boots = 0;
    for (uint32_t slot = 0; slot < INVENTORY_SIZE; slot++) {
        if (!unit->items[slot])
            continue;
        int64_t amount =
            modifiers_amount(&item_type_of(world, unit_item(world, unit, slot))->modifiers, stat, FIXED_ONE);
        if (stat != STAT_FLAT_SPEED || amount < 0)
            sum += amount;
        else if (amount > best_boots)
            best_boots = amount;
    }
    return sum + best_boots;
}

/* Every source of modifiers is named here and nowhere else. With `weighed` false, each has the strength 1. */
static int64_t sum_sources(const game_world *world, const sim_unit *unit, stat_kind stat, bool weighed)
{
    int64_t sum = 0;
    for (uint32_t bits = unit->buffs_held & world->modifier_sources[stat].buffs; bits; bits &= bits - 1) {
        int index = __builtin_ctz(bits);
        if (unit->buffs[index].end_tick > world->tick)
            sum += modifiers_amount(&world->rules->buffs[index].modifiers, stat,
                                    weighed ? unit->buffs[index].power : FIXED_ONE);
    }
    for (uint32_t bits = world->modifier_sources[stat].upgrades; bits; bits &= bits - 1) {
        const upgrade_type *upgrade = &world->rules->upgrades[__builtin_ctz(bits)];
        int32_t level = world->players[unit->owner].upgrade_levels[__builtin_ctz(bits)];
        if (level && code_list_has(&unit_type_of(world, unit)->upgrades, upgrade->code))
            sum += modifiers_amount(&upgrade->modifiers, stat, weighed ? FIXED(level) : FIXED_ONE);
    }
    if (!unit->hero.level || !world->modifier_sources[stat].items)
        return sum;
    return sum + sum_items(world, unit, stat) + unit->gains[stat];
}

/* Most units have none, and this much is quick to tell. */
static bool has_sources(const game_world *world, const sim_unit *unit, stat_kind stat)
{
    return unit->buffs_held || world->modifier_sources[stat].upgrades ||
           (world->modifier_sources[stat].items && unit->hero.level);
}

bool unit_may_be_modified(const game_world *world, const sim_unit *unit)
{
    static const uint8_t no_upgrades[UPGRADE_LIMIT] = {0};
    return unit->buffs_held || unit->hero.level ||
           memcmp(world->players[unit->owner].upgrade_levels, no_upgrades, sizeof no_upgrades) != 0;
}

fixed unit_modifier(const game_world *world, const sim_unit *unit, stat_kind stat)
{
    int64_t sum = has_sources(world, unit, stat) ? sum_sources(world, unit, stat, true) : 0;
    return sum < -MOST_MODIFIER ? -MOST_MODIFIER : sum > MOST_MODIFIER ? MOST_MODIFIER : (fixed)sum;
}

bool unit_is_under(const game_world *world, const sim_unit *unit, stat_kind stat)
{
    return has_sources(world, unit, stat) && sum_sources(world, unit, stat, false) > 0;
}
