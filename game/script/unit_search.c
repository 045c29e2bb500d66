#include "script/unit_search.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    FIRST_GUESS = 64
};

static int compare_ids(const void *first, const void *second)
{
    unit_id a = *(const unit_id *)first, b = *(const unit_id *)second;
    return (a > b) - (a < b);
}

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
    qsort(set.ids, set.count, sizeof *set.ids, compare_ids);
    return set;
}

unit_set units_of_player(const game_world *world, uint8_t player)
{
    unit_set set = {.ids = memory_allocate(world->slot_count, sizeof *set.ids)};
    for (const sim_unit *unit = NULL; (unit = world_next_unit(world, unit));) {
        if (unit->owner == player && (unit_is_alive(unit) || unit_is_hero(world, unit)))
            set.ids[set.count++] = unit->id;
    }
    qsort(set.ids, set.count, sizeof *set.ids, compare_ids);
    return set;
}
