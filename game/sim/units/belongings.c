#include "sim/units/belongings.h"

#include "base/memory.h"
#include "base/sorted.h"
#include "sim/nav/rooms.h"
#include "sim/state/stats.h"
#include "sim/state/unit_ids.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Items that fall together lie this far from the middle, so that each can be clicked. */
    SCATTER = FIXED(56)
};

static point open_ground(game_world *world, point at)
{
    rooms_nearest_open(world->nav, map_clamp(world->map, at), &at);
    return at;
}

bool item_can_be_made(const game_world *world)
{
    return world->item_count < ITEM_LIMIT && world->items_made < BIRTH_LIMIT;
}

sim_item *item_create(game_world *world, rawcode code, point at)
{
    const item_type *type = rules_item(world->rules, code);
    if (!type || !item_can_be_made(world))
        return NULL;
    item_id id = unit_id_of_birth(item_id_secret(world), ++world->items_made);
    size_t index = SORTED_FIRST_FROM(sim_item, id, world->items, world->item_count, id);
    world->items = memory_grow(world->items, &world->item_capacity, world->item_count + 1, sizeof *world->items);
    sim_item *item = &world->items[index];
    memmove(item + 1, item, (world->item_count++ - index) * sizeof *item);
    *item = (sim_item){.id = id,
                       .code = code,
                       .type = (uint8_t)(type - world->rules->items),
                       .charges = type->charges,
                       .at = open_ground(world, at)};
    return item;
}

static void take_from_holder(game_world *world, sim_item *item)
{
    sim_unit *holder = world_unit(world, item->holder);
    item->holder = 0;
    if (!holder)
        return;
    uint32_t slot = unit_item_slot(holder, item->id);
    assert(slot < INVENTORY_SIZE);
    holder->items[slot] = 0;
    stats_refresh(world, holder);
    world_touch(world, holder);
}

void item_remove(game_world *world, sim_item *item)
{
    take_from_holder(world, item);
    memmove(item, item + 1, (size_t)(world->items + --world->item_count - item) * sizeof *item);
}

void item_put_down(game_world *world, sim_item *item, point at)
{
    take_from_holder(world, item);
    item->at = open_ground(world, at);
}

void item_stow(game_world *world, sim_item *item, sim_unit *unit)
{
    take_from_holder(world, item);
    uint32_t slot = unit_item_slot(unit, 0);
    assert(slot < INVENTORY_SIZE && unit->hero.level > 0);
    unit->items[slot] = item->id;
    item->holder = unit->id;
    item->at = (point){0};
    stats_refresh(world, unit);
    world_touch(world, unit);
}

void item_tell(game_world *world, event_kind kind, const sim_unit *unit, const sim_item *item, int32_t amount)
{
    world_event news = event_about(world, kind, unit);
    news.code = item->code;
    news.other = item->id;
    news.amount = amount;
    world_emit(world, news);
}

void item_spend(game_world *world, sim_unit *holder, sim_item *item, int32_t cooldown_ticks)
{
    rawcode ability = item_type_of(world, item)->ability;
    item_cooldown *entry = holder->item_cooldowns;
    for (item_cooldown *other = entry; other < holder->item_cooldowns + INVENTORY_SIZE && entry->ability != ability;
         other++)
        if (other->ability == ability || other->ready_tick < entry->ready_tick)
            entry = other;
    *entry = (item_cooldown){ability, ticks_from_now(world, cooldown_ticks)};
    item_tell(world, EVENT_ITEM_USED, holder, item, 0);
    world_touch(world, holder);
    if (item->charges > 0 && --item->charges == 0)
        item_remove(world, item);
}

rawcode item_random(game_world *world, item_class wanted, int32_t level)
{
    rawcode chosen = 0;
    int32_t least_miss = INT32_MAX;
    uint32_t equals = 0;
    level = clamp_i32(level, 0, UINT16_MAX);
    for (uint32_t i = 0; i < world->rules->item_count; i++) {
        const item_type *type = &world->rules->items[i];
        int32_t miss = abs(type->level - level);
        if ((wanted == ITEM_CLASS_COUNT ? type->item_class == ITEM_PURCHASABLE : type->item_class != wanted) ||
            miss > least_miss || type->code == ITEM_STAND_IN)
            continue;
        equals = miss < least_miss ? 1 : equals + 1;
        least_miss = miss;
        if (random_below(&world->random, equals) == 0)
            chosen = type->code;
    }
    return chosen;
}

bool unit_add_drop(game_world *world, sim_unit *unit, rawcode code)
{
    for (size_t i = 0; i < INVENTORY_SIZE && rules_item(world->rules, code); i++) {
        if (!unit->drops[i]) {
            unit->drops[i] = code;
            return true;
        }
    }
    return false;
}

static point scattered(point middle, uint32_t place)
{
    return point_add(middle, angle_vector((angle)(place * FULL_TURN / INVENTORY_SIZE), place ? SCATTER : 0));
}

void belongings_leave_drops(game_world *world, sim_unit *unit)
{
    for (uint32_t i = 0; i < INVENTORY_SIZE && unit->drops[i]; i++)
        item_create(world, unit->drops[i], scattered(unit_position(world, unit), i));
    memset(unit->drops, 0, sizeof unit->drops);
}

void belongings_spill(game_world *world, sim_unit *unit)
{
    for (uint32_t slot = 0; slot < INVENTORY_SIZE; slot++)
        if (unit->items[slot])
            item_put_down(world, unit_item(world, unit, slot), scattered(unit_position(world, unit), slot));
}

void hoard_hide(game_world *world, sim_hoard hoard)
{
    world->hoards = memory_grow(world->hoards, &world->hoard_capacity, world->hoard_count + 1, sizeof hoard);
    world->hoards[world->hoard_count++] = hoard;
}

void hoards_uncover(game_world *world, uint32_t tree)
{
    uint32_t kept = 0, found = 0;
    for (uint32_t i = 0; i < world->hoard_count; i++) {
        sim_hoard hoard = world->hoards[i];
        if (tree >= hoard.first_tree && tree < hoard.first_tree + hoard.tree_count)
            item_create(world, hoard.code, scattered(world->trees[tree].at, found++ % INVENTORY_SIZE));
        else
            world->hoards[kept++] = hoard;
    }
    world->hoard_count = kept;
}
