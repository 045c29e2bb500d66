/* Writes the world as bytes, reads it back with every value checked, and hashes it. */
#include "base/hash.h"
#include "base/sorted.h"
#include "sim/ledger.h"
#include "sim/world_fields.h"

#include <stdlib.h>

void world_write(byte_writer *writer, const game_world *world)
{
    fields_write(writer, &world_fields, world);
    fields_write_list(writer, &tree_fields, world->trees, world->tree_count);
    fields_write_list(writer, &unit_fields, world->units, world->slot_count);
    fields_write_list(writer, &projectile_fields, world->projectiles, world->projectile_count);
    fields_write_list(writer, &burning_field_fields, world->fields, world->field_count);

    byte_writer block = {0};
    nav_write(world->internals->nav, &block);
    write_block(writer, block.data, block.size);
    block.size = 0;
    bodies_write(world->internals->bodies, &block);
    write_block(writer, block.data, block.size);
    block.size = 0;
    fog_write(world->internals->fog, &block);
    write_block(writer, block.data, block.size);
    writer_free(&block);
}

uint64_t world_hash(const game_world *world)
{
    byte_writer bytes = {0};
    world_write(&bytes, world);
    uint64_t hash = hash_bytes(HASH_START, bytes.data, bytes.size);
    writer_free(&bytes);
    return hash;
}

static void read_arrays(byte_reader *reader, game_world *world)
{
    reader_require(reader, read_count(reader, UINT32_MAX) == world->tree_count);
    for (uint32_t i = 0; i < world->tree_count && !reader->failed; i++)
        fields_read(reader, &tree_fields, &world->trees[i]);
    world->slot_count = read_count(reader, UNIT_LIMIT);
    for (uint32_t slot = 0; slot < world->slot_count && !reader->failed; slot++)
        fields_read(reader, &unit_fields, &world->units[slot]);
    world->projectiles = fields_read_list(reader, &projectile_fields, PROJECTILE_LIMIT, &world->projectile_count);
    world->fields = fields_read_list(reader, &burning_field_fields, FIELD_LIMIT, &world->field_count);
    world->internals->projectile_capacity = world->projectile_count;
    world->internals->field_capacity = world->field_count;
}

static bool read_ground(byte_reader *reader, world_internals *internals)
{
    byte_reader nav = read_block(reader);
    byte_reader bodies = read_block(reader);
    byte_reader fog = read_block(reader);
    return !reader->failed && nav_read(internals->nav, &nav) && bodies_read(internals->bodies, &bodies) &&
           fog_read(internals->fog, &fog);
}

static bool register_units(game_world *world)
{
    for (sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit)) {
        if (unit->id > world->last_unit_id || world_unit(world, unit->id) || unit->type >= world->rules->type_count)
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

static bool unit_is_sound(const game_world *world, const sim_unit *unit)
{
    bool has_orders = unit->order.kind != ORDER_NONE || unit->queued_count;
    return unit->max_life > 0 && unit->life <= unit->max_life && unit->mana <= unit->max_mana &&
           (unit->life > 0) == unit_is_alive(unit) && !(has_orders && unit_has(unit, UNIT_ABSENT & ~UNIT_IN_MINE)) &&
           (unit->hero.level > 0 || !unit_is_hero(world, unit)) &&
           (unit->production.count || !unit->production.started) && ties_are_sound(world, unit);
}

static bool units_are_sound(const game_world *world)
{
    for (uint32_t slot = 0; slot < BODY_SLOT_LIMIT; slot++) {
        const sim_unit *unit = slot < world->slot_count && world->units[slot].id ? &world->units[slot] : NULL;
        if (body_is_placed(bodies_of(world), slot) != (unit && unit_is_present(unit)) ||
            (unit && !unit_is_sound(world, unit)))
            return false;
    }
    return true;
}

static void derive_the_rest(game_world *world)
{
    for (sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit)) {
        ledger_enter(world, unit);
        world_touch(world, unit);
        world_note_idleness(world, unit);
        world_wake(world, unit);
    }
    sort_keys(world->changes.touched, world->changes.touched_count);
}

game_world *world_read(byte_reader *reader, const game_rules *rules, const game_map *map)
{
    game_world *world = world_allocate(rules, map);
    fields_read(reader, &world_fields, world);
    read_arrays(reader, world);
    if (!reader_require(reader,
                        read_ground(reader, world->internals) && register_units(world) && units_are_sound(world))) {
        world_destroy(world);
        return NULL;
    }
    derive_the_rest(world);
    return world;
}
