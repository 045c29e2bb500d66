#include "sim/presence.h"

#include "sim/knowledge.h"
#include "sim/stats.h"

enum {
    UNFINISHED_SIGHT = FIXED(4 * TILE_SIZE)
};

static body_shape shape_of(const game_world *world, const sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    body_kind mobile_kind = type->flies ? BODY_FLYER : BODY_WALKER;
    return (body_shape){.kind = type->building ? BODY_STRUCTURE : mobile_kind,
                        .owner = unit->owner,
                        .radius = type->radius,
                        .speed = stats_speed(world, unit),
                        .width = (uint8_t)type->footprint,
                        .height = (uint8_t)type->footprint};
}

/* Neutrals need no sight of their own. A miner keeps its sight, so that the mine does not blink. */
static void update_sight(game_world *world, const sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    if (unit->owner >= PLAYER_SLOTS || unit_has(unit, UNIT_ABSENT & ~UNIT_IN_MINE)) {
        fog_remove_viewer(world->internals->fog, slot_of(world, unit));
        return;
    }
    fixed sight = unit_has(unit, UNIT_UNFINISHED) ? min_i32(type->sight, UNFINISHED_SIGHT) : type->sight;
    fog_viewer viewer = {.at = unit_position(world, unit), .sight = sight, .owner = unit->owner, .flying = type->flies};
    fog_set_viewer(world->internals->fog, slot_of(world, unit), viewer);
}

void presence_restore_sight(game_world *world, const sim_unit *unit)
{
    if (!fog_has_viewer(world->internals->fog, slot_of(world, unit)))
        update_sight(world, unit);
}

void presence_lift_building(game_world *world, const sim_unit *unit)
{
    if (!body_is_structure(bodies_of(world), slot_of(world, unit)))
        return;
    body_remove(bodies_of(world), slot_of(world, unit));
    knowledge_note_building(world, unit, false);
}

static void settle(game_world *world, sim_unit *unit)
{
    if (!unit_is_present(unit)) {
        presence_lift_building(world, unit);
        body_remove(bodies_of(world), slot_of(world, unit));
    }
    knowledge_note_owner(world, unit->owner);
    update_sight(world, unit);
    world_touch(world, unit);
    world_note_idleness(world, unit);
}

static void settle_at(game_world *world, sim_unit *unit, point at)
{
    unit->task.walking = false;
    if (unit->order.kind == ORDER_NONE)
        unit->post = at;
    settle(world, unit);
}

void presence_place(game_world *world, sim_unit *unit, point at, angle facing)
{
    at = map_clamp(world->map, at);
    presence_lift_building(world, unit);
    point free_place = body_place(bodies_of(world), slot_of(world, unit), shape_of(world, unit), at, facing);
    if (unit_type_of(world, unit)->building) {
        free_place = unit->post = at;
        knowledge_note_building(world, unit, true);
    }
    settle_at(world, unit, free_place);
}

void presence_place_beside(game_world *world, sim_unit *unit, const sim_unit *host, point towards)
{
    if (!unit_is_present(host) || unit_type_of(world, unit)->building)
        presence_place(world, unit, unit_position(world, host), unit_facing(world, host));
    else
        settle_at(world, unit,
                  body_place_beside(bodies_of(world), slot_of(world, unit), shape_of(world, unit), slot_of(world, host),
                                    map_clamp(world->map, towards)));
}

void presence_place_passing(game_world *world, sim_unit *unit, const sim_unit *host, point towards)
{
    settle_at(world, unit,
              body_place_passing(bodies_of(world), slot_of(world, unit), shape_of(world, unit), slot_of(world, host),
                                 towards));
}

void presence_update(game_world *world, sim_unit *unit)
{
    if (unit_is_present(unit) && !body_is_placed(bodies_of(world), slot_of(world, unit))) {
        presence_place(world, unit, unit_position(world, unit), unit_facing(world, unit));
        return;
    }
    body_set_owner(bodies_of(world), slot_of(world, unit), unit->owner);
    settle(world, unit);
}
