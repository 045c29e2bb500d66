#include "sim/state/world.h"

#include "base/memory.h"
#include "base/sorted.h"
#include "sim/fog/fog.h"
#include "sim/move/nearby.h"
#include "sim/state/unit_ids.h"

#include <assert.h>
#include <string.h>

enum {
    ID_CHAINS = 1 << 15
};

typedef enum {
    MARK_TOUCHED = 1 << 0,
    /* It has appeared since the changes were last cleared. */
    MARK_FRESH = 1 << 1
} slot_mark;

struct unit_index {
    /* Chains of the units whose ids end in the same bits. A link is a slot plus one, or 0. */
    uint16_t first_with_id[ID_CHAINS], next_with_id[UNIT_LIMIT];
    uint32_t unit_count, lowest_free_slot;
    /* By slot. A unit that is not awake has nothing to do in a tick. */
    bool awake[UNIT_LIMIT];
    uint8_t marks[UNIT_LIMIT];
};

unit_index *unit_index_create(void)
{
    return memory_allocate(1, sizeof(unit_index));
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
    const unit_index *index = world->index;
    for (uint16_t link = index->first_with_id[id % ID_CHAINS]; link; link = index->next_with_id[link - 1])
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

sim_unit *world_next_awake(const game_world *world, const sim_unit *after)
{
    const bool *awake = world->index->awake;
    uint32_t first = after ? slot_of(world, after) + 1 : 0;
    const bool *next = memchr(awake + first, true, world->slot_count - first);
    return next ? &world->units[next - awake] : NULL;
}

bool world_is_awake(const game_world *world, const sim_unit *unit)
{
    return world->index->awake[slot_of(world, unit)];
}

void world_wake(game_world *world, const sim_unit *unit)
{
    world->index->awake[slot_of(world, unit)] = true;
}

void world_let_sleep(game_world *world, const sim_unit *unit)
{
    world->index->awake[slot_of(world, unit)] = false;
}

size_t world_find_units(const game_world *world, uint16_t owners, point centre, fixed radius, sim_unit **found,
                        size_t capacity)
{
    size_t count = 0;
    const uint32_t *slots = nearby_find(world->bodies, (nearby_query){centre, radius, owners}, &count);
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
    uint8_t *marks = &world->index->marks[slot_of(world, unit)];
    if (!(*marks & MARK_TOUCHED))
        append_touched(&world->changes, unit->id);
    *marks |= MARK_TOUCHED;
}

void world_clear_changes(game_world *world)
{
    for (size_t i = 0; i < world->changes.touched_count; i++) {
        const sim_unit *unit = world_unit(world, world->changes.touched[i]);
        if (unit)
            world->index->marks[slot_of(world, unit)] = 0;
    }
    world->changes.touched_count = 0;
    world->changes.event_count = 0;
}

void world_register(game_world *world, sim_unit *unit)
{
    unit_index *index = world->index;
    assert(unit->id && !world_unit(world, unit->id));
    uint32_t slot = slot_of(world, unit);
    index->next_with_id[slot] = index->first_with_id[unit->id % ID_CHAINS];
    index->first_with_id[unit->id % ID_CHAINS] = (uint16_t)(slot + 1);
    index->marks[slot] |= MARK_FRESH;
    index->unit_count++;
}

static void unregister(game_world *world, const sim_unit *unit)
{
    unit_index *index = world->index;
    uint32_t slot = slot_of(world, unit);
    uint16_t *link = &index->first_with_id[unit->id % ID_CHAINS];
    while (*link != slot + 1)
        link = &index->next_with_id[*link - 1];
    *link = index->next_with_id[slot];
    index->unit_count--;
}

bool world_has_room(const game_world *world, uint32_t count)
{
    return world->index->unit_count + count <= UNIT_LIMIT && world->births + count <= BIRTH_LIMIT;
}

sim_unit *world_add_unit(game_world *world)
{
    if (!world_has_room(world, 1))
        return NULL;
    uint32_t *slot = &world->index->lowest_free_slot;
    while (*slot < world->slot_count && world->units[*slot].id)
        ++*slot;
    if (*slot == world->slot_count)
        world->slot_count++;
    assert(*slot < UNIT_LIMIT);
    sim_unit *unit = &world->units[*slot];
    *unit = (sim_unit){.id = unit_id_of_birth(world->id_secret, ++world->births)};
    world_register(world, unit);
    world_touch(world, unit);
    return unit;
}

void world_free_unit(game_world *world, sim_unit *unit)
{
    unit_index *index = world->index;
    uint32_t slot = slot_of(world, unit);
    world_touch(world, unit);
    unregister(world, unit);
    index->marks[slot] = 0;
    index->awake[slot] = false;
    if (slot < index->lowest_free_slot)
        index->lowest_free_slot = slot;
    *unit = (sim_unit){0};
}

void world_renumber(game_world *world, sim_unit *unit)
{
    assert(world->births < BIRTH_LIMIT);
    unit_id old_id = unit->id;
    world_touch(world, unit);
    /* An id that nobody has been told of passes on the one that it replaced itself. */
    if (!(world->index->marks[slot_of(world, unit)] & MARK_FRESH))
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

bool world_index_is_valid(const game_world *world)
{
    const unit_index *index = world->index;
    uint32_t units = 0, links = 0;
    for (uint32_t slot = 0; slot < world->slot_count; slot++) {
        const sim_unit *unit = &world->units[slot];
        if (unit->id ? world_unit(world, unit->id) != unit : slot < index->lowest_free_slot)
            return false;
        units += unit->id != 0;
    }
    for (size_t chain = 0; chain < ID_CHAINS; chain++)
        for (uint16_t link = index->first_with_id[chain]; link; link = index->next_with_id[link - 1])
            links++;
    return units == index->unit_count && links == units;
}

void world_set_fog(game_world *world, bool enabled)
{
    world->fog_disabled = !enabled;
    fog_enable(world->fog, enabled);
}
