#include "sim/ground/presence.h"

#include "sim/fog/fog.h"
#include "sim/ground/knowledge.h"
#include "sim/move/place.h"
#include "sim/move/settle.h"
#include "sim/nav/rooms.h"
#include "sim/state/idleness.h"
#include "sim/state/stats.h"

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
        fog_remove_viewer(world->fog, slot_of(world, unit));
        return;
    }
    fixed sight = unit_has(unit, UNIT_UNFINISHED) ? min_i32(type->sight, UNFINISHED_SIGHT) : type->sight;
    fog_viewer viewer = {.at = unit_position(world, unit), .sight = sight, .owner = unit->owner, .flying = type->flies};
    fog_set_viewer(world->fog, slot_of(world, unit), viewer);
}

void presence_restore_sight(game_world *world, const sim_unit *unit)
{
    if (!fog_has_viewer(world->fog, slot_of(world, unit)))
        update_sight(world, unit);
}

void presence_lift_building(game_world *world, const sim_unit *unit)
{
    if (!body_is_structure(world->bodies, slot_of(world, unit)))
        return;
    body_remove(world->bodies, slot_of(world, unit));
    knowledge_note_building(world, unit, false);
}

static void settle(game_world *world, sim_unit *unit)
{
    if (!unit_is_present(unit)) {
        presence_lift_building(world, unit);
        body_remove(world->bodies, slot_of(world, unit));
    }
    knowledge_note_owner(world, unit->owner);
    update_sight(world, unit);
    world_touch(world, unit);
    world_note_idleness(world, unit);
}

static void settle_at(game_world *world, sim_unit *unit, point at)
{
    unit->task.walking = false;
    unit->task.gate = 0;
    if (unit->order.kind == ORDER_NONE)
        unit->post = at;
    settle(world, unit);
}

/* An item under a building could be neither seen nor reached. */
static void push_items_aside(game_world *world, const sim_unit *building)
{
    box site = footprint_box(world->nav, building_footprint(world, building));
    for (uint32_t i = 0; i < world->item_count; i++) {
        sim_item *item = &world->items[i];
        if (!item->holder && point_equal(item->at, box_clamp(site, item->at)))
            rooms_nearest_open(world->nav, item->at, &item->at);
    }
}

void presence_place(game_world *world, sim_unit *unit, point at, angle facing)
{
    at = map_clamp(world->map, at);
    presence_lift_building(world, unit);
    point free_place = body_place(world->bodies, slot_of(world, unit), shape_of(world, unit), at, facing);
    if (unit_type_of(world, unit)->building) {
        free_place = unit->post = at;
        knowledge_note_building(world, unit, true);
        push_items_aside(world, unit);
    }
    settle_at(world, unit, free_place);
}

void presence_place_beside(game_world *world, sim_unit *unit, const sim_unit *host, point towards)
{
    if (!unit_is_present(host) || unit_type_of(world, unit)->building)
        presence_place(world, unit, unit_position(world, host), unit_facing(world, host));
    else
        settle_at(world, unit,
                  body_place_beside(world->bodies, slot_of(world, unit), shape_of(world, unit), slot_of(world, host),
                                    map_clamp(world->map, towards)));
}

void presence_place_passing(game_world *world, sim_unit *unit, const sim_unit *host, point towards)
{
    settle_at(
        world, unit,
        body_place_passing(world->bodies, slot_of(world, unit), shape_of(world, unit), slot_of(world, host), towards));
}

void presence_update(game_world *world, sim_unit *unit)
{
    if (unit_is_present(unit) && !body_is_placed(world->bodies, slot_of(world, unit))) {
        presence_place(world, unit, unit_position(world, unit), unit_facing(world, unit));
        return;
    }
    body_set_owner(world->bodies, slot_of(world, unit), unit->owner);
    settle(world, unit);
}

void presence_leave_mine(game_world *world, sim_unit *worker)
{
    if (!unit_has(worker, UNIT_IN_MINE))
        return;
    sim_unit *mine = world_unit(world, worker->container);
    const sim_unit *depot = world_unit(world, worker->task.depot);
    point towards = unit_position(world, depot ? depot : worker);
    worker->flags &= ~(uint32_t)UNIT_IN_MINE;
    worker->container = 0;
    if (mine && unit_is_present(mine)) {
        mine->miner = 0;
        unit_set_activity(world, mine, ACTIVITY_STAND);
        presence_place_passing(world, worker, mine, towards);
    } else {
        presence_update(world, worker);
    }
}
