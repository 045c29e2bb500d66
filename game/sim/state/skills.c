#include "sim/state/skills.h"

#include "sim/state/items.h"

#include <string.h>

/* The list has no gaps, so a search ends at the first empty place. With the code 0 that place is what it finds. */
static size_t place_of(const sim_unit *unit, rawcode code)
{
    size_t place = 0;
    while (place < UNIT_ABILITY_LIMIT && unit->abilities[place].code && unit->abilities[place].code != code)
        place++;
    return place;
}

const unit_ability *unit_find_ability(const sim_unit *unit, rawcode code)
{
    size_t place = place_of(unit, code);
    return place < UNIT_ABILITY_LIMIT && unit->abilities[place].code ? &unit->abilities[place] : NULL;
}

unit_ability *skill_entry(sim_unit *unit, rawcode code)
{
    return unit_find_ability(unit, code) ? &unit->abilities[place_of(unit, code)] : NULL;
}

static unit_skill skill_from(const game_world *world, const unit_ability *entry)
{
    if (!entry || entry->level == 0)
        return (unit_skill){0};
    return (unit_skill){.type = rules_ability(world->rules, entry->code),
                        .rank = entry->level - 1,
                        .switched_on = entry->switched_on,
                        .ready = entry->ready_tick <= world->tick};
}

unit_skill skill_of_code(const game_world *world, const sim_unit *unit, rawcode code)
{
    return skill_from(world, unit_find_ability(unit, code));
}

unit_skill item_skill(const game_world *world, const sim_unit *unit, const sim_item *item)
{
    if (!item || item->holder != unit->id)
        return (unit_skill){0};
    return (unit_skill){.type = rules_ability(world->rules, item_type_of(world, item)->ability),
                        .ready = item_ready_tick(world, unit, item) <= world->tick,
                        .item = item->id};
}

unit_skill skill_of_order(const game_world *world, const sim_unit *unit, order_kind kind, rawcode code)
{
    return kind == ORDER_USE_ITEM ? item_skill(world, unit, world_item(world, code)) : skill_of_code(world, unit, code);
}

size_t skills_list(const game_world *world, const sim_unit *unit, unit_skill skills[SKILL_LIMIT])
{
    size_t count = 0;
    for (size_t i = 0; i < UNIT_ABILITY_LIMIT && unit->abilities[i].code; i++) {
        skills[count] = skill_from(world, &unit->abilities[i]);
        count += skills[count].type != NULL;
    }
    for (uint32_t slot = 0; unit->hero.level && slot < INVENTORY_SIZE; slot++) {
        skills[count] = item_skill(world, unit, unit_item(world, unit, slot));
        count += skills[count].type != NULL;
    }
    return count;
}

unit_skill skill_of_trigger(const game_world *world, const sim_unit *unit, ability_trigger trigger)
{
    for (size_t i = 0; i < UNIT_ABILITY_LIMIT && unit->abilities[i].code; i++) {
        unit_skill skill = skill_from(world, &unit->abilities[i]);
        if (skill.type && skill.type->behaviour.trigger == trigger)
            return skill;
    }
    return (unit_skill){0};
}

static bool add_entry(game_world *world, sim_unit *unit, rawcode code, uint8_t level)
{
    const ability_type *ability = rules_ability(world->rules, code);
    size_t place = place_of(unit, code);
    if (!ability || place == UNIT_ABILITY_LIMIT || unit->abilities[place].code)
        return false;
    unit->abilities[place] =
        (unit_ability){.code = code, .level = level, .switched_on = ability->behaviour.autocast == AUTOCAST_ON};
    world_touch(world, unit);
    return true;
}

bool unit_add_ability(game_world *world, sim_unit *unit, rawcode code)
{
    unit_ability *entry = skill_entry(unit, code);
    if (!entry || entry->level)
        return add_entry(world, unit, code, 1);
    entry->level = 1;
    world_touch(world, unit);
    return true;
}

bool unit_remove_ability(game_world *world, sim_unit *unit, rawcode code)
{
    unit_ability *entry = skill_entry(unit, code);
    if (!entry)
        return false;
    unit_ability *last = &unit->abilities[UNIT_ABILITY_LIMIT - 1];
    memmove(entry, entry + 1, (size_t)(last - entry) * sizeof *entry);
    *last = (unit_ability){0};
    world_touch(world, unit);
    return true;
}

static void drop_list(game_world *world, sim_unit *unit, const code_list *former, const code_list *kept)
{
    for (uint32_t i = 0, count = code_list_count(former); i < count; i++)
        if (!code_list_has(kept, former->codes[i]))
            unit_remove_ability(world, unit, former->codes[i]);
}

static void add_list(game_world *world, sim_unit *unit, const code_list *list, uint8_t level)
{
    for (uint32_t i = 0, count = code_list_count(list); i < count; i++)
        add_entry(world, unit, list->codes[i], level);
}

void skills_fit_type(game_world *world, sim_unit *unit, const unit_type *former)
{
    const unit_type *type = unit_type_of(world, unit);
    if (former) {
        drop_list(world, unit, &former->abilities, &type->abilities);
        /* A Hero that is only transformed for a while will need its skills again. */
        if (!unit->true_type)
            drop_list(world, unit, &former->hero_abilities, &type->hero_abilities);
    }
    add_list(world, unit, &type->abilities, 1);
    if (type_is_hero(type))
        add_list(world, unit, &type->hero_abilities, 0);
}
