#include "sim/internals.h"

#include "base/memory.h"
#include "sim/move/nearby.h"
#include "sim/trees.h"

#include <stdlib.h>

enum {
    /* Only reached if nobody clears the changes. */
    EVENT_LIMIT = 1 << 18
};

game_world *world_allocate(const game_rules *rules, const game_map *map)
{
    game_world *world = memory_allocate(1, sizeof *world);
    world_internals *internals = memory_allocate(1, sizeof *internals);
    *world = (game_world){.rules = rules, .map = map, .internals = internals};
    /* All at once, so that units never move. Pages that stay untouched cost no memory. */
    world->units = memory_allocate(UNIT_LIMIT, sizeof *world->units);
    internals->nav = nav_create(map);
    internals->bodies = bodies_create(internals->nav);
    internals->fog = fog_create(map);
    internals->tallies = memory_allocate((size_t)PLAYER_COUNT * rules->type_count, sizeof *internals->tallies);
    trees_index(world);
    return world;
}

game_world *world_create(const game_rules *rules, const game_map *map, uint64_t seed)
{
    game_world *world = world_allocate(rules, map);
    world->random.state = seed;
    trees_plant(world);
    for (uint8_t i = 0; i < PLAYER_COUNT; i++) {
        sim_player *player = &world->players[i];
        player->food_limit = i < PLAYER_SLOTS ? DEFAULT_FOOD_LIMIT : 0;
        player->hero_limit = i < PLAYER_SLOTS ? DEFAULT_HERO_LIMIT : 0;
        player->contends = map->melee && i < map->slot_count && map->slots[i].kind != SLOT_EMPTY;
        player->grants[ALLIANCE_PASSIVE] = player_bit(PLAYER_NEUTRAL_PASSIVE);
    }
    world->players[PLAYER_NEUTRAL_PASSIVE].grants[ALLIANCE_PASSIVE] = EVERY_OWNER;
    for (uint8_t i = 0; i < PLAYER_COUNT; i++)
        player_tell_ground(world, i);
    return world;
}

void world_destroy(game_world *world)
{
    if (!world)
        return;
    world_internals *internals = world->internals;
    bodies_destroy(internals->bodies);
    nav_destroy(internals->nav);
    fog_destroy(internals->fog);
    free(internals->slot_of_id);
    free(internals->tallies);
    free(internals->first_tree);
    free(internals->next_tree);
    free(internals);
    free(world->units);
    free(world->trees);
    free(world->projectiles);
    free(world->fields);
    free(world->changes.touched);
    free(world->changes.events);
    free(world);
}

void world_set_fog(game_world *world, bool enabled)
{
    world->fog_disabled = !enabled;
    fog_enable(world->internals->fog, enabled);
}

const fog_map *world_fog(const game_world *world)
{
    return world->internals->fog;
}

bool world_can_walk(const game_world *world, point from, point to, fixed range)
{
    return nav_can_reach(world->internals->nav, from, to, range);
}

sim_unit *world_unit(const game_world *world, unit_id id)
{
    const world_internals *internals = world->internals;
    return id < internals->id_capacity && internals->slot_of_id[id] ? &world->units[internals->slot_of_id[id] - 1]
                                                                    : NULL;
}

sim_unit *world_next_unit(const game_world *world, const sim_unit *after)
{
    for (uint32_t slot = after ? slot_of(world, after) + 1 : 0; slot < world->slot_count; slot++)
        if (world->units[slot].id)
            return &world->units[slot];
    return NULL;
}

size_t world_find_units(const game_world *world, uint16_t owners, point centre, fixed radius, sim_unit **found,
                        size_t capacity)
{
    size_t count = 0;
    const uint32_t *slots = nearby_find(bodies_of(world), (nearby_query){centre, radius, owners}, &count);
    count = count < capacity ? count : capacity;
    for (size_t i = 0; i < count; i++)
        found[i] = &world->units[slots[i]];
    return count;
}

size_t world_units_near(const game_world *world, point centre, fixed radius, sim_unit **found, size_t capacity)
{
    return world_find_units(world, EVERY_OWNER, centre, radius, found, capacity);
}

static void append_touched(world_changes *changes, unit_id id)
{
    changes->touched = memory_grow(changes->touched, &changes->touched_capacity, changes->touched_count + 1, sizeof id);
    changes->touched[changes->touched_count++] = id;
}

void world_touch(game_world *world, const sim_unit *unit)
{
    uint8_t *marks = &world->internals->marks[slot_of(world, unit)];
    if (!(*marks & MARK_TOUCHED))
        append_touched(&world->changes, unit->id);
    *marks |= MARK_TOUCHED;
}

void world_wake(game_world *world, const sim_unit *unit)
{
    world->internals->awake[slot_of(world, unit)] = true;
}

void world_note_idleness(game_world *world, const sim_unit *unit)
{
    uint8_t *marks = &world->internals->marks[slot_of(world, unit)];
    bool idle = unit_is_idle(world, unit) || unit_is_idle_building(world, unit);
    if (idle == ((*marks & MARK_IDLE) != 0))
        return;
    *marks ^= MARK_IDLE;
    world_touch(world, unit);
}

void world_clear_changes(game_world *world)
{
    for (size_t i = 0; i < world->changes.touched_count; i++) {
        const sim_unit *unit = world_unit(world, world->changes.touched[i]);
        if (unit)
            world->internals->marks[slot_of(world, unit)] &= MARK_IDLE;
    }
    world->changes.touched_count = 0;
    world->changes.event_count = 0;
}

void world_register(game_world *world, sim_unit *unit)
{
    world_internals *internals = world->internals;
    internals->slot_of_id = memory_grow(internals->slot_of_id, &internals->id_capacity, (size_t)unit->id + 1,
                                        sizeof *internals->slot_of_id);
    internals->slot_of_id[unit->id] = (uint16_t)(slot_of(world, unit) + 1);
    internals->marks[slot_of(world, unit)] |= MARK_FRESH;
}

sim_unit *world_add_unit(game_world *world)
{
    uint32_t *slot = &world->internals->lowest_free_slot;
    while (*slot < world->slot_count && world->units[*slot].id)
        ++*slot;
    if (*slot == UNIT_LIMIT || world->last_unit_id == UNIT_ID_LIMIT)
        return NULL;
    if (*slot == world->slot_count)
        world->slot_count++;
    sim_unit *unit = &world->units[*slot];
    *unit = (sim_unit){.id = ++world->last_unit_id};
    world_register(world, unit);
    world_touch(world, unit);
    return unit;
}

void world_free_unit(game_world *world, sim_unit *unit)
{
    world_internals *internals = world->internals;
    uint32_t slot = slot_of(world, unit);
    world_touch(world, unit);
    internals->slot_of_id[unit->id] = 0;
    internals->marks[slot] = 0;
    internals->awake[slot] = false;
    if (slot < internals->lowest_free_slot)
        internals->lowest_free_slot = slot;
    *unit = (sim_unit){0};
}

void world_renumber(game_world *world, sim_unit *unit)
{
    unit_id old_id = unit->id;
    world_touch(world, unit);
    /* An id that nobody has been told of passes on the one that it replaced itself. */
    if (!(world->internals->marks[slot_of(world, unit)] & MARK_FRESH))
        unit->replaces = old_id;
    world->internals->slot_of_id[old_id] = 0;
    unit->id = ++world->last_unit_id;
    world_register(world, unit);

    size_t entry = world->changes.touched_count - 1;
    while (world->changes.touched[entry] != old_id)
        entry--;
    world->changes.touched[entry] = unit->id;
    append_touched(&world->changes, old_id);
}

void world_emit(game_world *world, world_event event)
{
    world_changes *changes = &world->changes;
    if (changes->event_count == EVENT_LIMIT)
        return;
    changes->events = memory_grow(changes->events, &changes->event_capacity, changes->event_count + 1, sizeof event);
    changes->events[changes->event_count++] = event;
}

world_event event_about(const game_world *world, event_kind kind, const sim_unit *unit)
{
    point at = unit_position(world, unit);
    return (world_event){.kind = kind,
                         .player = unit->owner,
                         .unit = unit->id,
                         .code = unit_type_of(world, unit)->code,
                         .at = at,
                         .to = at};
}

void world_tell(game_world *world, event_kind kind, const sim_unit *unit, unit_id other, int32_t amount)
{
    world_event event = event_about(world, kind, unit);
    event.other = other;
    event.amount = amount;
    world_emit(world, event);
}

void world_show_effect(game_world *world, effect_kind effect, uint8_t player, point at, fixed radius)
{
    world_emit(
        world,
        (world_event){
            .kind = EVENT_EFFECT, .player = player, .amount = (int32_t)effect, .radius = radius, .at = at, .to = at});
}
