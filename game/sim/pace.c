#include "sim/pace.h"

#include "base/memory.h"
#include "sim/stats.h"

#include <stdlib.h>

/* A place in a hash table. An empty one has the formation 0. */
typedef struct {
    uint32_t formation;
    fixed slowest;
} formation_pace;

void pace_join(game_world *world, sim_unit *unit, uint32_t formation)
{
    unit->formation = formation;
    body_set_pace(bodies_of(world), slot_of(world, unit), 0);
}

/* One that fights, waits, has arrived or is stunned holds nobody back. */
static bool marches(const game_world *world, const sim_unit *unit)
{
    return unit->formation && unit->task.walking && !unit->task.foe && unit->order.target.kind == TARGET_POINT &&
           stats_speed(world, unit) > 0;
}

void pace_note(game_world *world, const sim_unit *unit)
{
    world->internals->marchers[world->internals->marcher_count++] = (uint16_t)slot_of(world, unit);
}

static formation_pace *find_pace(formation_pace *table, size_t size, uint32_t formation)
{
    size_t place = formation % size;
    while (table[place].formation && table[place].formation != formation)
        place = (place + 1) % size;
    return &table[place];
}

void pace_settle(game_world *world)
{
    world_internals *internals = world->internals;
    if (!internals->marcher_count)
        return;
    size_t size = 2 * (size_t)internals->marcher_count, count = 0;
    formation_pace *table = memory_allocate(size, sizeof *table);
    for (size_t i = 0; i < internals->marcher_count; i++) {
        const sim_unit *unit = &world->units[internals->marchers[i]];
        if (!marches(world, unit))
            continue;
        formation_pace *pace = find_pace(table, size, unit->formation);
        fixed speed = stats_speed(world, unit);
        *pace = (formation_pace){unit->formation, pace->formation ? min_i32(pace->slowest, speed) : speed};
        internals->marchers[count++] = internals->marchers[i];
    }
    for (size_t i = 0; i < count; i++)
        body_set_pace(internals->bodies, internals->marchers[i],
                      find_pace(table, size, world->units[internals->marchers[i]].formation)->slowest);
    internals->marcher_count = 0;
    free(table);
}
