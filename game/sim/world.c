#include "sim/internals.h"

#include "base/memory.h"
#include "base/sorted.h"
#include "sim/knowledge.h"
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
    internals->knowledge = knowledge_create();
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
    knowledge_destroy(internals->knowledge);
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

bool player_can_walk(const game_world *world, uint8_t player, point from, point to, fixed range)
{
    return nav_can_reach(chart_of(world, player), from, to, range);
}

void world_hide_ids(game_world *world, uint64_t secret)
{
    if (!world->id_secret)
        world->id_secret = secret;
}

uint32_t world_birth_order(const game_world *world, unit_id id)
{
    return unit_id_birth(world->id_secret, id);
}

void world_sort_by_birth(const game_world *world, unit_id *ids, size_t count)
{
    /* The lowest bit of a key says which kind of id it came from, as a match may have both. */
    for (size_t i = 0; i < count; i++)
        ids[i] = 2 * world_birth_order(world, ids[i]) + (ids[i] > BIRTH_LIMIT);
    sort_keys(ids, count);
    for (size_t i = 0; i < count; i++)
        ids[i] = unit_id_of_birth(ids[i] % 2 ? world->id_secret : 0, ids[i] / 2);
}

sim_unit *world_unit(const game_world *world, unit_id id)
{
    const world_internals *internals = world->internals;
    for (uint16_t link = internals->first_with_id[id % ID_CHAINS]; link; link = internals->next_with_id[link - 1])
        if (world->units[link - 1].id == id)
            return &world->units[link - 1];
    return NULL;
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
    uint32_t slot = slot_of(world, unit);
    internals->next_with_id[slot] = internals->first_with_id[unit->id % ID_CHAINS];
    internals->first_with_id[unit->id % ID_CHAINS] = (uint16_t)(slot + 1);
    internals->marks[slot] |= MARK_FRESH;
    internals->unit_count++;
}

static void unregister(game_world *world, const sim_unit *unit)
{
    world_internals *internals = world->internals;
    uint32_t slot = slot_of(world, unit);
    uint16_t *link = &internals->first_with_id[unit->id % ID_CHAINS];
    while (*link != slot + 1)
        link = &internals->next_with_id[*link - 1];
    *link = internals->next_with_id[slot];
    internals->unit_count--;
}

bool world_has_room(const game_world *world, uint32_t count)
{
    return world->internals->unit_count + count <= UNIT_LIMIT && world->births + count <= BIRTH_LIMIT;
}

sim_unit *world_add_unit(game_world *world)
{
    if (!world_has_room(world, 1))
        return NULL;
    uint32_t *slot = &world->internals->lowest_free_slot;
    while (*slot < world->slot_count && world->units[*slot].id)
        ++*slot;
    if (*slot == world->slot_count)
        world->slot_count++;
    sim_unit *unit = &world->units[*slot];
    *unit = (sim_unit){.id = unit_id_of_birth(world->id_secret, ++world->births)};
    world_register(world, unit);
    world_touch(world, unit);
    return unit;
}

void world_free_unit(game_world *world, sim_unit *unit)
{
    world_internals *internals = world->internals;
    uint32_t slot = slot_of(world, unit);
    world_touch(world, unit);
    unregister(world, unit);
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
    unregister(world, unit);
    unit->id = unit_id_of_birth(world->id_secret, ++world->births);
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
