#include "server/report/plans.h"

#include "base/text.h"
#include "content/placement.h"
#include "sim/economy/rally.h"
#include "sim/ground/knowledge.h"
#include "sim/state/items.h"
#include "sim/state/skills.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ROUTES = 8,
    LONGEST_REACH = FIXED(2 * MAP_REACH),
    /* Units whose routes end this near to each other march in one formation, and are shown one route. */
    FORMATION_REACH = FIXED(6 * TILE_SIZE)
};

typedef struct {
    order_mark mark;
    /* The sum of the places that `shares` units are bound for. */
    int64_t x, y, shares;
} route_stop;

/* The last stop comes first, so that those who are ahead of their group still line up with it. */
typedef struct {
    unit_id hindmost;
    size_t count;
    route_stop stops[1 + ORDER_QUEUE_SIZE];
} route;

typedef struct {
    route routes[MOST_ROUTES];
    size_t count;
} route_list;

order_mark mark_of_order(order_kind kind)
{
    static const order_mark marks[ORDER_KIND_COUNT] = {
        [ORDER_MOVE] = MARK_MOVE,       [ORDER_PATROL] = MARK_MOVE,
        [ORDER_RALLY] = MARK_MOVE,      [ORDER_UNLOAD] = MARK_MOVE,
        [ORDER_ATTACK] = MARK_ATTACK,   [ORDER_CAST] = MARK_ATTACK,
        [ORDER_HARVEST] = MARK_WORK,    [ORDER_RETURN] = MARK_WORK,
        [ORDER_BUILD] = MARK_WORK,      [ORDER_ATTACK_GROUND] = MARK_ATTACK,
        [ORDER_USE_ITEM] = MARK_ATTACK, [ORDER_PICK_UP] = MARK_WORK,
        [ORDER_DROP_ITEM] = MARK_WORK,  [ORDER_ENTER_GATE] = MARK_MOVE,
        [ORDER_REPAIR] = MARK_WORK,     [ORDER_BOARD] = MARK_WORK,
        [ORDER_LOAD] = MARK_WORK};
    return marks[kind];
}

/* From 0, the present order, to queued_count. */
static const unit_order *order_at(const sim_unit *unit, size_t index)
{
    return index == 0 ? &unit->order : &unit->queued[index - 1];
}

static const sim_unit *commanded_unit(const game_world *world, uint8_t player, unit_id id)
{
    const sim_unit *unit = world_unit(world, id);
    return unit && player_controls(world, player, unit) ? unit : NULL;
}

/* A unit in the fog has no place that the player may know, unless it is a building that they remember. */
static bool find_place(const game_world *world, uint8_t player, order_target target, point *at)
{
    *at = target.at;
    if (target.kind != TARGET_UNIT)
        return target.kind != TARGET_NONE;
    const sim_unit *other = world_unit(world, target.id);
    if (!other || !unit_is_seen_by(world, other, player))
        return building_is_remembered(world, player, target.id);
    *at = unit_position(world, other);
    return true;
}

static route route_of(const game_world *world, uint8_t player, const sim_unit *unit)
{
    route found = {.hindmost = unit->id};
    for (size_t i = 1 + (size_t)unit->queued_count; i-- > 0;) {
        const unit_order *order = order_at(unit, i);
        point at;
        if (find_place(world, player, order->target, &at))
            found.stops[found.count++] = (route_stop){mark_of_order(order->kind), at.x, at.y, 1};
    }
    return found;
}

static point place_of(const route_stop *stop)
{
    return (point){(fixed)(stop->x / stop->shares), (fixed)(stop->y / stop->shares)};
}

static bool run_together(const route *one, const route *other)
{
    for (size_t i = 0; i < one->count && i < other->count; i++)
        if (one->stops[i].mark != other->stops[i].mark ||
            !point_within(place_of(&one->stops[i]), place_of(&other->stops[i]), FORMATION_REACH))
            return false;
    return true;
}

static void merge(route *into, const route *own)
{
    for (size_t i = 0; i < own->count; i++) {
        route_stop *stop = &into->stops[i];
        *stop =
            (route_stop){own->stops[i].mark, stop->x + own->stops[i].x, stop->y + own->stops[i].y, stop->shares + 1};
    }
    if (own->count > into->count) {
        into->count = own->count;
        into->hindmost = own->hindmost;
    }
}

static void add_route(route_list *list, const route *own)
{
    size_t index = 0;
    while (index < list->count && !run_together(&list->routes[index], own))
        index++;
    if (index < list->count)
        merge(&list->routes[index], own);
    else if (index < MOST_ROUTES && own->count > 0)
        list->routes[list->count++] = *own;
}

static void add_waypoints(view_plan *plan, const route *shown)
{
    for (size_t i = shown->count; i-- > 0 && plan->waypoint_count < MOST_WAYPOINTS;)
        plan->waypoints[plan->waypoint_count++] =
            (waypoint){i + 1 == shown->count ? shown->hindmost : 0, shown->stops[i].mark, place_of(&shown->stops[i])};
}

static route rally_of(const game_world *world, const sim_unit *building)
{
    static_assert((int)RALLY_LIMIT <= 1 + ORDER_QUEUE_SIZE, "a rally fits a route");
    order_target stops[RALLY_LIMIT];
    route found = {.hindmost = building->id};
    for (size_t i = production_rally_stops(world, building, stops); i-- > 0;)
        found.stops[found.count++] = (route_stop){MARK_MOVE, stops[i].at.x, stops[i].at.y, 1};
    return found;
}

/* A lone order needs no route: its marker has said it all. */
static void plan_routes(const game_world *world, uint8_t player, muster_ids selection, view_plan *plan)
{
    route_list list = {0};
    for (size_t i = 0; i < selection.count; i++) {
        const sim_unit *unit = commanded_unit(world, player, (unit_id)selection.ids[i]);
        bool rallies = unit && unit->production.rally.kind != TARGET_NONE;
        if (!unit || (!rallies && unit->queued_count == 0))
            continue;
        route own = rallies ? rally_of(world, unit) : route_of(world, player, unit);
        if (!rallies || own.count > 1)
            add_route(&list, &own);
    }
    for (size_t i = 0; i < list.count; i++)
        add_waypoints(plan, &list.routes[i]);
}

static bool means_to_build(const sim_unit *unit)
{
    for (size_t i = 0; unit && i <= unit->queued_count; i++)
        if (order_at(unit, i)->kind == ORDER_BUILD)
            return true;
    return false;
}

static void note_builder(plan_state *state, unit_id id)
{
    for (size_t i = 0; i < state->builder_count; i++)
        if (state->builders[i] == id)
            return;
    if (state->builder_count < MOST_PLANNED_SITES)
        state->builders[state->builder_count++] = id;
}

static void update_builders(const game_world *world, uint8_t player, muster_ids selection, plan_state *state)
{
    size_t kept = 0;
    for (size_t i = 0; i < state->builder_count; i++)
        if (means_to_build(commanded_unit(world, player, state->builders[i])))
            state->builders[kept++] = state->builders[i];
    state->builder_count = kept;
    for (size_t i = 0; i < selection.count; i++)
        if (means_to_build(commanded_unit(world, player, (unit_id)selection.ids[i])))
            note_builder(state, (unit_id)selection.ids[i]);
}

static void add_sites(view_plan *plan, const sim_unit *builder)
{
    for (size_t i = 0; i <= builder->queued_count && plan->site_count < MOST_PLANNED_SITES; i++) {
        const unit_order *order = order_at(builder, i);
        if (order->kind == ORDER_BUILD)
            plan->sites[plan->site_count++] = (planned_site){order->code, order->target.at, builder->id};
    }
}

static void add_reach(view_plan *plan, const game_world *world, const sim_unit *caster, const char *command,
                      fixed range, fixed area)
{
    if (plan->reach_count == MOST_REACHES)
        return;
    aim_reach *reach = &plan->reaches[plan->reach_count++];
    text_copy(reach->command, sizeof reach->command, command);
    reach->caster = caster->id;
    reach->range = range > 0 ? min_i32(range + type_extent(unit_type_of(world, caster)), LONGEST_REACH) : 0;
    reach->area = clamp_i32(area, 0, LONGEST_REACH);
}

static void plan_reaches(const game_world *world, const unit_band *card, view_plan *plan)
{
    if (card->count == 0)
        return;
    const sim_unit *leader = world_unit(world, card->ids[0]);
    const weapon_type *weapon = &unit_type_of(world, leader)->weapon;
    if (weapon->enabled)
        add_reach(plan, world, leader, "attack", weapon->range, 0);
    if (weapon->enabled && weapon->splash_radius > 0)
        add_reach(plan, world, leader, "attackground", weapon->range, weapon->splash_radius);
    for (const unit_ability *own = leader->abilities; own < leader->abilities + UNIT_ABILITY_LIMIT; own++) {
        const ability_type *ability = own->level > 0 ? rules_ability(world->rules, own->code) : NULL;
        const sim_unit *caster = NULL;
        if (!ability || !ability_is_aimed(ability) ||
            band_available(world, card, ORDER_CAST, own->code, &caster) != REFUSAL_NONE)
            continue;
        unit_skill skill = skill_of_code(world, caster, own->code);
        char command[AIM_COMMAND_SIZE];
        text_format(command, sizeof command, "cast %s", rawcode_name(own->code).text);
        add_reach(plan, world, caster, command, skill_range(skill), skill_area(skill));
    }
    for (uint32_t slot = 0; slot < INVENTORY_SIZE; slot++) {
        unit_skill skill = item_skill(world, leader, unit_item(world, leader, slot));
        char command[AIM_COMMAND_SIZE];
        text_format(command, sizeof command, "item %u", slot);
        if (skill.type && ability_is_aimed(skill.type))
            add_reach(plan, world, leader, command, skill_range(skill), skill_area(skill));
    }
}

bool plans_update(plan_state *state, const game_world *world, uint8_t player, muster_ids selection,
                  const unit_band *card)
{
    view_plan plan = {0};
    plan_routes(world, player, selection, &plan);
    plan_reaches(world, card, &plan);
    update_builders(world, player, selection, state);
    for (size_t i = 0; i < state->builder_count; i++)
        add_sites(&plan, world_unit(world, state->builders[i]));
    if (memcmp(&plan, &state->told, sizeof plan) == 0)
        return false;
    state->told = plan;
    return true;
}

void plans_restart(plan_state *state, const game_world *world, uint8_t player)
{
    state->told = (view_plan){0};
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        if (unit->owner == player && means_to_build(unit))
            note_builder(state, unit->id);
}

static bool sites_overlap(const game_rules *rules, unit_order one, unit_order other)
{
    const unit_type *first = rules_type(rules, one.code), *second = rules_type(rules, other.code);
    if (one.kind != ORDER_BUILD || other.kind != ORDER_BUILD || !first || !second)
        return false;
    point gap = point_subtract(placement_snap(one.target.at), placement_snap(other.target.at));
    fixed reach = type_extent(first) + type_extent(second);
    return abs(gap.x) < reach && abs(gap.y) < reach;
}

bool plans_take_site(const plan_state *state, const game_world *world, uint8_t player, unit_order build,
                     unit_id excepted)
{
    for (size_t i = 0; i < state->builder_count; i++) {
        const sim_unit *builder = commanded_unit(world, player, state->builders[i]);
        for (size_t place = 0; builder && builder->id != excepted && place <= builder->queued_count; place++)
            if (sites_overlap(world->rules, build, *order_at(builder, place)))
                return true;
    }
    return false;
}
