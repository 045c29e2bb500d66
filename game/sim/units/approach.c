#include "sim/units/approach.h"

#include "sim/ground/gates.h"
#include "sim/ground/knowledge.h"
#include "sim/move/goal.h"
#include "sim/move/nearby.h"

enum {
    WALK_ATTEMPTS = 4,
    /* The one whom a unit follows may have gone through a gate. */
    FOLLOWER_PLANNING_TICKS = TICKS_PER_SECOND,
    ELBOW_REACH = FIXED(64),
    SEEKING_REACH = FIXED(TILE_SIZE)
};

void task_halt(game_world *world, sim_unit *unit)
{
    if (unit->task.walking)
        body_stop(world->bodies, slot_of(world, unit));
    unit->task.walking = false;
    unit->task.gate = 0;
}

bool task_gives_up(sim_unit *unit)
{
    return ++unit->task.failures >= WALK_ATTEMPTS;
}

static bool shares_its_work(const sim_unit *unit, const sim_unit *other)
{
    const order_target *own = &unit->order.target, *others = &other->order.target;
    if (unit->task.foe)
        return other->task.foe != 0;
    return own->kind == others->kind &&
           (own->kind == TARGET_POINT ? point_equal(own->at, others->at) : own->id == others->id);
}

/* It got stuck on the way to what it was sent to, and none of those beside it is there for the same. */
static bool is_hemmed_in(game_world *world, const sim_unit *unit)
{
    order_kind kind = unit->order.kind;
    bool marches =
        unit->order.target.kind != TARGET_UNIT && (kind == ORDER_MOVE || kind == ORDER_ATTACK || kind == ORDER_PATROL);
    if (unit->task.failures == 0 || marches)
        return false;
    size_t count = 0;
    nearby_query query = {unit_position(world, unit), unit_type_of(world, unit)->radius + ELBOW_REACH,
                          player_bit(unit->owner)};
    const uint32_t *slots = nearby_find(world->bodies, query, &count);
    for (size_t i = 0; i < count; i++)
        if (&world->units[slots[i]] != unit && shares_its_work(unit, &world->units[slots[i]]))
            return false;
    return true;
}

static void set_out(game_world *world, sim_unit *unit)
{
    body_set_insistent(world->bodies, slot_of(world, unit), is_hemmed_in(world, unit));
    unit->task.walking = true;
}

/* WALK_UNDER_WAY means that the body should be given its goal. */
static walk_state judge_walk(game_world *world, sim_unit *unit, bool in_range)
{
    bool blocked = unit->task.walking && body_status_of(world->bodies, slot_of(world, unit)) == BODY_BLOCKED;
    if (!in_range && !blocked && type_moves(unit_type_of(world, unit))) {
        if (!unit->task.walking)
            set_out(world, unit);
        return WALK_UNDER_WAY;
    }
    task_halt(world, unit);
    return in_range ? WALK_THERE : WALK_STUCK;
}

/* Nobody leaves for a fight that was not ordered, and the neutrals keep to their ground. */
static bool may_take_gates(const game_world *world, const sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    bool strays = unit->task.foe && (unit->order.kind != ORDER_ATTACK || unit->order.target.kind != TARGET_UNIT);
    return unit->owner < PLAYER_SLOTS && unit->order.kind != ORDER_NONE && !strays && type_moves(type) && !type->flies;
}

/* The walk stops at the gate, or on seeing that it is gone, and so is planned afresh in the next tick. */
static walk_state walk_to_gate(game_world *world, sim_unit *unit)
{
    const sim_unit *way_gate = world_unit(world, unit->task.gate);
    body_status status = body_status_of(world->bodies, slot_of(world, unit));
    bool is_open = gate_is_open(world, way_gate);
    if (status == BODY_MOVING && (is_open || building_is_remembered(world, unit->owner, unit->task.gate)))
        return WALK_UNDER_WAY;
    task_halt(world, unit);
    knowledge_feel(world, unit);
    if (!is_open || unit_gap(world, unit, way_gate) > GATE_REACH + FIXED_ONE)
        return status == BODY_BLOCKED ? WALK_STUCK : WALK_UNDER_WAY;
    gate_pass(world, way_gate, unit);
    return WALK_UNDER_WAY;
}

/* WALK_THERE means that the rest of the way is on foot. */
static walk_state walk_by_gates(game_world *world, sim_unit *unit, box goal, fixed range, bool goal_moves)
{
    unit_task *task = &unit->task;
    if (task->gate)
        return walk_to_gate(world, unit);
    if ((task->walking && !(goal_moves && world->tick % FOLLOWER_PLANNING_TICKS == 0)) || !may_take_gates(world, unit))
        return WALK_THERE;
    known_gate first;
    planned_walk walk = {unit_position(world, unit), goal, range + unit_type_of(world, unit)->radius};
    if (!gates_choose(world, unit->owner, walk, &first))
        return task->walking ? WALK_THERE : WALK_UNDER_WAY;
    if (!first.id)
        return WALK_THERE;
    task->gate = first.id;
    set_out(world, unit);
    body_go_to_footprint(world->bodies, slot_of(world, unit), first.area, GATE_REACH);
    return WALK_UNDER_WAY;
}

walk_state task_walk_to_point(game_world *world, sim_unit *unit, point to, fixed range)
{
    body_set *bodies = world->bodies;
    uint32_t slot = slot_of(world, unit);
    body_status status = unit->task.walking && !unit->task.gate ? body_status_of(bodies, slot) : BODY_STANDING;
    if (status == BODY_MOVING)
        return WALK_UNDER_WAY;
    to = map_clamp(world->map, to);
    bool in_range = status == BODY_ARRIVED || (range && body_gap_to_point(bodies, slot, to) <= range);
    walk_state state = world->gates && !in_range ? walk_by_gates(world, unit, (box){to, to}, range, false) : WALK_THERE;
    if (state != WALK_THERE)
        return state;
    state = judge_walk(world, unit, in_range);
    if (state == WALK_UNDER_WAY)
        body_go_to_point(bodies, slot, to, range);
    return state;
}

static box ground_under(const game_world *world, const sim_unit *unit)
{
    const unit_type *type = unit_type_of(world, unit);
    return type->building ? footprint_box(world->nav, building_footprint(world, unit))
                          : box_around(unit_position(world, unit), 0);
}

walk_state task_walk_to_unit(game_world *world, sim_unit *unit, const sim_unit *target, fixed range)
{
    bool in_range = unit_gap(world, unit, target) <= range;
    walk_state state = world->gates && !in_range ? walk_by_gates(world, unit, ground_under(world, target), range,
                                                                 type_moves(unit_type_of(world, target)))
                                                 : WALK_THERE;
    if (state != WALK_THERE)
        return state;
    state = judge_walk(world, unit, in_range);
    if (state == WALK_UNDER_WAY)
        body_go_to_body(world->bodies, slot_of(world, unit), slot_of(world, target), range);
    return state;
}

walk_state task_walk_to_footprint(game_world *world, sim_unit *unit, footprint area, fixed range)
{
    bool in_range = body_gap_to_footprint(world->bodies, slot_of(world, unit), area) <= range;
    walk_state state = world->gates && !in_range
                           ? walk_by_gates(world, unit, footprint_box(world->nav, area), range, false)
                           : WALK_THERE;
    if (state != WALK_THERE)
        return state;
    state = judge_walk(world, unit, in_range);
    if (state == WALK_UNDER_WAY)
        body_go_to_footprint(world->bodies, slot_of(world, unit), area, range);
    return state;
}

walk_state task_seek_building(game_world *world, sim_unit *unit, order_target target)
{
    sim_unit memory;
    if (target.kind != TARGET_UNIT || player_sees(world, unit->owner, target.at) ||
        unit_as_known(world, unit->owner, target.id, &memory) != &memory)
        return WALK_THERE;
    footprint area = building_footprint(world, &memory);
    /* One that is blind goes on by touch. */
    if (body_gap_to_footprint(world->bodies, slot_of(world, unit), area) <= SEEKING_REACH)
        return WALK_THERE;
    return task_walk_to_footprint(world, unit, area, SEEKING_REACH);
}

void task_face(game_world *world, sim_unit *unit, point target)
{
    point towards = point_subtract(target, unit_position(world, unit));
    if ((towards.x || towards.y) && !unit_type_of(world, unit)->building)
        unit_set_facing(world, unit, vector_angle(towards));
}
