#include "sim/save.h"

#include "base/hash.h"
#include "sim/creation.h"
#include "sim/fog/save.h"
#include "sim/ground/gates.h"
#include "sim/ground/knowledge.h"
#include "sim/ground/presence.h"
#include "sim/ground/trees.h"
#include "sim/move/save.h"
#include "sim/saved_fields.h"
#include "sim/state/buffs.h"
#include "sim/state/census.h"
#include "sim/state/idleness.h"
#include "sim/state/items.h"
#include "sim/state/unit_ids.h"

static void write_trees(byte_writer *block, const void *item)
{
    const game_world *world = item;
    fields_write_list(block, &tree_fields, world->trees, world->tree_count);
}

static void read_trees(byte_reader *block, void *item)
{
    game_world *world = item;
    reader_require(block, fields_read_into(block, &tree_fields, world->trees, world->tree_count) == world->tree_count);
    trees_raise(world);
}

static void write_units(byte_writer *block, const void *item)
{
    const game_world *world = item;
    fields_write_list(block, &sim_unit_fields, world->units, world->slot_count);
}

static void read_units(byte_reader *block, void *item)
{
    game_world *world = item;
    world->slot_count = fields_read_into(block, &sim_unit_fields, world->units, UNIT_LIMIT);
}

static void write_projectiles(byte_writer *block, const void *item)
{
    const game_world *world = item;
    fields_write_list(block, &projectile_fields, world->projectiles, world->projectile_count);
}

static void read_projectiles(byte_reader *block, void *item)
{
    game_world *world = item;
    world->projectiles = fields_read_list(block, &projectile_fields, PROJECTILE_LIMIT, &world->projectile_count);
    world->projectile_capacity = world->projectile_count;
}

static void write_fires(byte_writer *block, const void *item)
{
    const game_world *world = item;
    fields_write_list(block, &fire_fields, world->fires, world->fire_count);
}

static void read_fires(byte_reader *block, void *item)
{
    game_world *world = item;
    world->fires = fields_read_list(block, &fire_fields, FIRE_LIMIT, &world->fire_count);
    world->fire_capacity = world->fire_count;
}

static void write_items(byte_writer *block, const void *item)
{
    const game_world *world = item;
    fields_write_list(block, &item_fields, world->items, world->item_count);
}

static void read_items(byte_reader *block, void *item)
{
    game_world *world = item;
    world->items = fields_read_list(block, &item_fields, ITEM_LIMIT, &world->item_count);
    world->item_capacity = world->item_count;
    for (uint32_t i = 0; i < world->item_count; i++) {
        const item_type *type = rules_item(world->rules, world->items[i].code);
        if (reader_require(block,
                           type && unit_id_birth(item_id_secret(world), world->items[i].id) <= world->items_made))
            world->items[i].type = (uint8_t)(type - world->rules->items);
    }
}

static void write_hoards(byte_writer *block, const void *item)
{
    const game_world *world = item;
    fields_write_list(block, &hoard_fields, world->hoards, world->hoard_count);
}

static void read_hoards(byte_reader *block, void *item)
{
    game_world *world = item;
    world->hoards = fields_read_list(block, &hoard_fields, MAP_MOST_DROPS, &world->hoard_count);
    world->hoard_capacity = world->hoard_count;
}

static void write_bodies(byte_writer *block, const void *item)
{
    const game_world *world = item;
    bodies_write(world->bodies, block);
}

static void read_bodies(byte_reader *block, void *item)
{
    game_world *world = item;
    bodies_read(world->bodies, block);
}

static void write_fog(byte_writer *block, const void *item)
{
    const game_world *world = item;
    fog_write(world->fog, block);
}

static void read_fog(byte_reader *block, void *item)
{
    game_world *world = item;
    fog_read(world->fog, block);
}

static void write_knowledge(byte_writer *block, const void *item)
{
    knowledge_write(block, item);
}

static void read_knowledge(byte_reader *block, void *item)
{
    knowledge_read(block, item);
}

static const field world_list[] = {
    FIELD_NUMBER(1, game_world, tick, 0, INT32_MAX),
    FIELD_U64(2, game_world, random.state),
    FIELD_BOOL(3, game_world, fog_disabled),
    FIELD_NUMBER(4, game_world, births, 0, BIRTH_LIMIT),
    FIELD_U32(5, game_world, last_projectile_id),
    FIELD_RECORDS(6, game_world, players, sim_player_fields),
    FIELD_BLOCK(7, write_trees, read_trees),
    FIELD_BLOCK(8, write_units, read_units),
    FIELD_BLOCK(9, write_projectiles, read_projectiles),
    FIELD_BLOCK(10, write_fires, read_fires),
    FIELD_BLOCK(11, write_bodies, read_bodies),
    FIELD_BLOCK(12, write_fog, read_fog),
    FIELD_U64(13, game_world, id_secret),
    FIELD_U32(14, game_world, last_formation),
    FIELD_BLOCK(15, write_knowledge, read_knowledge),
    FIELD_NUMBER(16, game_world, items_made, 0, BIRTH_LIMIT),
    FIELD_BLOCK(17, write_items, read_items),
    FIELD_U64(18, game_world, seed),
    FIELD_BOOL(19, game_world, starts_drawn),
    FIELD_BLOCK(20, write_hoards, read_hoards),
};
static const field_table world_fields = FIELD_TABLE(game_world, world_list);

void world_write(byte_writer *writer, const game_world *world)
{
    fields_write(writer, &world_fields, world);
}

uint64_t world_hash(const game_world *world)
{
    byte_writer bytes = {0};
    world_write(&bytes, world);
    uint64_t hash = hash_bytes(HASH_START, bytes.data, bytes.size);
    writer_free(&bytes);
    return hash;
}

static bool register_units(game_world *world)
{
    for (sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit)) {
        if (world_birth_order(world, unit->id) > world->births || world_unit(world, unit->id) ||
            unit->type >= world->rules->type_count)
            return false;
        world_register(world, unit);
    }
    return true;
}

static bool carries(const sim_unit *transport, unit_id passenger)
{
    for (size_t seat = 0; seat < transport->passenger_count; seat++)
        if (transport->passengers[seat] == passenger)
            return true;
    return false;
}

/* Whatever holds a unit, or is held by it, must agree. Any other id that a unit keeps may lead nowhere. */
static bool ties_are_sound(const game_world *world, const sim_unit *unit)
{
    const sim_unit *container = world_unit(world, unit->container);
    if (unit_has(unit, UNIT_IN_MINE) && !(container && container->miner == unit->id && unit_is_present(container)))
        return false;
    if (unit_has(unit, UNIT_IN_TRANSPORT) && !(container && carries(container, unit->id) && !unit->passenger_count))
        return false;
    const sim_unit *miner = world_unit(world, unit->miner);
    return !unit->miner || (miner && miner->container == unit->id && (miner->flags & UNIT_ABSENT) == UNIT_IN_MINE);
}

static bool payments_are_sound(const sim_unit *unit)
{
    for (size_t i = 0; i < unit->queued_count; i++)
        if (unit->queued[i].paid && unit->queued[i].kind != ORDER_BUILD)
            return false;
    return !unit->order.paid || unit->order.kind == ORDER_BUILD;
}

static bool body_is_sound(const game_world *world, const sim_unit *unit)
{
    if (!unit_type_of(world, unit)->building || !unit_is_present(unit))
        return !body_is_structure(world->bodies, slot_of(world, unit));
    return body_stands_on(world->bodies, slot_of(world, unit), building_footprint(world, unit));
}

static bool unit_is_sound(const game_world *world, const sim_unit *unit)
{
    bool has_orders = unit->order.kind != ORDER_NONE || unit->queued_count;
    return unit->max_life > 0 && unit->life <= unit->max_life && unit->mana <= unit->max_mana &&
           (unit->life > 0) == unit_is_alive(unit) && !(has_orders && unit_has(unit, UNIT_ABSENT & ~UNIT_IN_MINE)) &&
           (unit->hero.level > 0 || !unit_is_hero(world, unit)) &&
           (unit->production.count || !unit->production.started) && ties_are_sound(world, unit) &&
           payments_are_sound(unit) && body_is_sound(world, unit);
}

static bool units_are_sound(const game_world *world)
{
    for (uint32_t slot = 0; slot < BODY_SLOT_LIMIT; slot++) {
        const sim_unit *unit = slot < world->slot_count && world->units[slot].id ? &world->units[slot] : NULL;
        if (body_is_placed(world->bodies, slot) != (unit && unit_is_present(unit)) ||
            (unit && !unit_is_sound(world, unit)))
            return false;
    }
    return true;
}

/* The first release kept a formation's pace in place of its number, so those of one owner and pace belong together. */
static void number_formations(game_world *world)
{
    for (sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit)) {
        uint32_t formation = unit->order.formation ? unit->order.formation * PLAYER_COUNT + unit->owner : 0;
        unit->order.formation = formation;
        for (size_t i = 0; i < unit->queued_count; i++)
            unit->queued[i].formation = unit->queued[i].target.kind == TARGET_POINT ? formation : 0;
        if (formation > world->last_formation)
            world->last_formation = formation;
    }
}

static void derive_the_rest(game_world *world)
{
    if (!world->last_formation)
        number_formations(world);
    world_set_fog(world, !world->fog_disabled);
    for (uint8_t player = 0; player < PLAYER_COUNT; player++)
        player_tell_ground(world, player);
    for (sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit)) {
        unit->buffs_held = buffs_find_held(world, unit);
        presence_restore_sight(world, unit);
        census_enter(world, unit);
        world_touch(world, unit);
        world_note_idleness(world, unit);
        world_wake(world, unit);
    }
    world_sort_by_birth(world, world->changes.touched, world->changes.touched_count);
    knowledge_restore(world);
    gates_restore(world);
}

game_world *world_read(byte_reader *reader, const game_rules *rules, const game_map *map)
{
    game_world *world = world_allocate(rules, map);
    fields_read(reader, &world_fields, world);
    if (!reader_require(reader,
                        !reader->failed && register_units(world) && units_are_sound(world) && items_are_valid(world))) {
        world_destroy(world);
        return NULL;
    }
    derive_the_rest(world);
    return world;
}
