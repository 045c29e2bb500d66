#include "sim/orders/pace.h"

#include "base/memory.h"
#include "sim/move/bodies.h"
#include "sim/state/stats.h"
#include "sim/state/world.h"

#include <assert.h>
#include <stdlib.h>

/* A place in a hash table. An empty one has the formation 0. */
typedef struct {
    uint32_t formation;
    fixed slowest;
} formation_pace;

void pace_join(game_world *world, sim_unit *unit, uint32_t formation)
{
    unit->order.formation = formation;
    body_set_pace(world->bodies, slot_of(world, unit), 0);
}

/* One that fights, waits, has arrived or is stunned holds nobody back. */
static bool marches(const game_world *world, const sim_unit *unit)
{
    return unit->order.formation && unit->task.walking && !unit->task.foe && stats_speed(world, unit) > 0;
}

static formation_pace *find_pace(formation_pace *table, size_t size, uint32_t formation)
{
    size_t place = formation % size;
    while (table[place].formation && table[place].formation != formation)
        place = (place + 1) % size;
    return &table[place];
}

void pace_settle(game_world *world, size_t most_marchers)
{
    size_t size = 2 * most_marchers, count = 0;
    formation_pace *table = memory_allocate(size, sizeof *table);
    uint32_t *slots = memory_allocate(most_marchers, sizeof *slots);
    for (const sim_unit *unit = world_next_awake(world, NULL); unit; unit = world_next_awake(world, unit)) {
        if (!marches(world, unit))
            continue;
        assert(count < most_marchers);
        slots[count++] = slot_of(world, unit);
        formation_pace *pace = find_pace(table, size, unit->order.formation);
        fixed speed = stats_speed(world, unit);
        *pace = (formation_pace){unit->order.formation, pace->formation ? min_i32(pace->slowest, speed) : speed};
    }
    for (size_t i = 0; i < count; i++)
        body_set_pace(world->bodies, slots[i], find_pace(table, size, world->units[slots[i]].order.formation)->slowest);
    free(slots);
    free(table);
}
