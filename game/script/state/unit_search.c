#include "script/state/unit_search.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    FIRST_GUESS = 64
};

unit_set units_in_circle(const game_world *world, point centre, fixed radius)
{
    sim_unit **found = NULL;
    size_t count = 0, capacity = 0;
    while (count == capacity) {
        found = memory_grow(found, &capacity, capacity + FIRST_GUESS, sizeof(sim_unit *));
        count = world_units_near(world, centre, radius, found, capacity);
    }
    unit_set set = {.ids = memory_allocate(count, sizeof *set.ids), .count = count};
    for (size_t i = 0; i < count; i++)
        set.ids[i] = found[i]->id;
    free(found);
    world_sort_by_birth(world, set.ids, set.count);
    return set;
}

unit_set units_of_player(const game_world *world, uint8_t player)
{
    unit_set set = {.ids = memory_allocate(world->slot_count, sizeof *set.ids)};
    for (const sim_unit *unit = NULL; (unit = world_next_unit(world, unit));) {
        if (unit->owner == player && (unit_is_alive(unit) || unit_is_hero(world, unit)))
            set.ids[set.count++] = unit->id;
    }
    world_sort_by_birth(world, set.ids, set.count);
    return set;
}
