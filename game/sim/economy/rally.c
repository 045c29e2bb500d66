#include "sim/economy/rally.h"

#include "sim/ground/knowledge.h"
#include "sim/state/items.h"

#include <assert.h>
#include <string.h>

static size_t waypoint_count(const production_queue *queue)
{
    size_t count = 0;
    while (count < RALLY_LIMIT - 1 && queue->waypoints[count].kind != TARGET_NONE)
        count++;
    return count;
}

bool rally_set(sim_unit *building, order_target target, bool further)
{
    production_queue *queue = &building->production;
    if (!further || queue->rally.kind == TARGET_NONE) {
        queue->rally = target.kind == TARGET_UNIT && target.id == building->id ? (order_target){0} : target;
        memset(queue->waypoints, 0, sizeof queue->waypoints);
        return true;
    }
    size_t count = waypoint_count(queue);
    if (count < RALLY_LIMIT - 1)
        queue->waypoints[count] = target;
    return count < RALLY_LIMIT - 1;
}

void rally_drop_last(sim_unit *building)
{
    size_t count = waypoint_count(&building->production);
    assert(count > 0);
    building->production.waypoints[count - 1] = (order_target){0};
}

/* A unit or an item that is gone, or that may have moved in the fog, is only the place where it was. */
static order_target as_known(const game_world *world, uint8_t player, order_target target)
{
    if (target.kind == TARGET_ITEM) {
        const sim_item *item = world_item(world, target.id);
        return item && !item->holder && player_sees(world, player, item->at) ? target : target_point(target.at);
    }
    if (target.kind != TARGET_UNIT)
        return target;
    const sim_unit *unit = world_unit(world, target.id);
    if (unit && unit_is_seen_by(world, unit, player))
        return (order_target){TARGET_UNIT, target.id, unit_position(world, unit)};
    return building_is_remembered(world, player, target.id) ? target : target_point(target.at);
}

size_t production_rally_stops(const game_world *world, const sim_unit *building, order_target stops[RALLY_LIMIT])
{
    const production_queue *queue = &building->production;
    size_t count = queue->rally.kind == TARGET_NONE ? 0 : 1 + waypoint_count(queue);
    for (size_t i = 0; i < count; i++)
        stops[i] = as_known(world, building->owner, i ? queue->waypoints[i - 1] : queue->rally);
    return count;
}
