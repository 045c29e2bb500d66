#include "sim/state/event.h"

#include "base/memory.h"
#include "sim/state/world.h"

enum {
    /* Only reached if nobody clears the changes. */
    EVENT_LIMIT = 1 << 18
};

void world_emit(game_world *world, world_event event)
{
    world_changes *changes = &world->changes;
    if (changes->event_count == EVENT_LIMIT || (event.kind == EVENT_EFFECT && event.amount == EFFECT_NONE))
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

void world_show_effect(game_world *world, uint8_t effect, uint8_t player, point at, fixed radius)
{
    world_emit(
        world,
        (world_event){.kind = EVENT_EFFECT, .player = player, .amount = effect, .radius = radius, .at = at, .to = at});
}
