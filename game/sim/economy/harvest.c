#include "sim/economy/harvest.h"

#include "sim/ground/knowledge.h"
#include "sim/ground/presence.h"
#include "sim/ground/trees.h"
#include "sim/move/nearby.h"
#include "sim/state/modifiers.h"
#include "sim/state/skills.h"
#include "sim/units/approach.h"
#include "sim/units/belongings.h"
#include "sim/units/lifecycle.h"
#include "sim/units/task.h"

#include <assert.h>

enum {
    WORK_REACH = FIXED(24),
    MINING_TICKS = 22,
    /* For a whole load, however large. */
    CHOPPING_TICKS = 9 * TICKS_PER_SECOND,
    MINE_LOW_GOLD = 1500,
    NEXT_TREE_RADIUS = FIXED(1000),
    DEPOT_LEAN = FIXED(640),
    /* Those in the line at a mine look this often whether they can move up. */
    LINE_TICKS = 2,
    LINE_SPACING = FIXED(44),
    LINE_RADIUS = FIXED(512)
};

/* Saved games hold these numbers: add only at the end. */
typedef enum {
    HARVEST_STARTING,
    HARVEST_TO_SOURCE,
    /* In the mine's line, since `until_tick`. */
    HARVEST_WAITING,
    HARVEST_WORKING,
    HARVEST_TO_DEPOT
} harvest_step;

static bool is_working_mine(const game_world *world, const sim_unit *unit)
{
    return unit && type_is_mine(unit_type_of(world, unit)) && !unit_has(unit, UNIT_ABSENT | UNIT_UNFINISHED);
}

bool harvest_is_source(const game_world *world, uint8_t player, order_target target)
{
    sim_unit memory;
    if (target.kind == TARGET_UNIT)
        return is_working_mine(world, unit_as_known(world, player, target.id, &memory));
    return target.kind == TARGET_TREE && target.id < world->tree_count;
}

static bool accepts(const game_world *world, const sim_unit *building, resource_kind resource)
{
    return resource != RESOURCE_NONE && !unit_has(building, UNIT_ABSENT | UNIT_UNFINISHED) &&
           (unit_type_of(world, building)->accepts & 1U << resource);
}

bool harvest_is_depot(const game_world *world, const sim_unit *worker, const sim_unit *building)
{
    return building && building->owner == worker->owner && accepts(world, building, worker->carried);
}

typedef struct {
    const game_world *world;
    resource_kind resource;
} depot_search;

static fixed depot_penalty(const void *context, uint32_t slot)
{
    const depot_search *search = context;
    return accepts(search->world, &search->world->units[slot], search->resource) ? 0 : NEARBY_REFUSED;
}

static sim_unit *nearest_depot(const game_world *world, const sim_unit *worker, resource_kind resource)
{
    depot_search search = {world, resource};
    nearby_query query = {unit_position(world, worker), FIXED((world->map->width + world->map->height) * TILE_SIZE),
                          player_bit(worker->owner)};
    uint32_t slot = nearby_best(world->bodies, query, depot_penalty, &search);
    return slot == NO_BODY ? NULL : &world->units[slot];
}

sim_unit *harvest_nearest_depot(const game_world *world, const sim_unit *worker)
{
    return nearest_depot(world, worker, worker->carried);
}

static int32_t load_size(const game_world *world, const sim_unit *worker, resource_kind resource)
{
    unit_skill skill = skill_of_trigger(world, worker, WHEN_GATHERING);
    if (resource == RESOURCE_GOLD)
        return max_i32(1, fixed_floor(skill_power(skill)));
    return max_i32(1, fixed_floor(skill_extra(skill)) + fixed_floor(unit_modifier(world, worker, STAT_LUMBER)));
}

/* A worker drops a load of the other kind. */
static void pick_up(sim_unit *worker, resource_kind resource, int32_t amount)
{
    worker->carried_amount = (worker->carried == resource ? worker->carried_amount : 0) + amount;
    worker->carried = worker->carried_amount ? resource : RESOURCE_NONE;
}

static void hand_in(game_world *world, sim_unit *worker)
{
    sim_player *owner = &world->players[worker->owner];
    bool is_gold = worker->carried == RESOURCE_GOLD;
    int32_t amount = worker->carried_amount;
    player_add_goods(owner, is_gold ? amount : 0, is_gold ? 0 : amount);
    *(is_gold ? &owner->score.gold_gathered : &owner->score.lumber_gathered) += (uint32_t)amount;
    world_tell(world, is_gold ? EVENT_GOLD_DELIVERED : EVENT_LUMBER_DELIVERED, worker, worker->task.depot, amount);
    worker->carried = RESOURCE_NONE;
    worker->carried_amount = 0;
}

/* WALK_THERE once its hands are empty. */
static walk_state deliver(game_world *world, sim_unit *worker)
{
    if (worker->carried == RESOURCE_NONE)
        return WALK_THERE;
    const sim_unit *depot = world_unit(world, worker->task.depot);
    if (!harvest_is_depot(world, worker, depot)) {
        task_halt(world, worker);
        depot = harvest_nearest_depot(world, worker);
    }
    if (!depot) {
        task_fail(world, worker, REFUSAL_NO_DEPOT);
        return WALK_STUCK;
    }
    worker->task.depot = depot->id;
    walk_state walk = task_walk_to_unit(world, worker, depot, WORK_REACH);
    if (walk == WALK_THERE)
        hand_in(world, worker);
    if (walk == WALK_STUCK && !(task_gives_up(worker) && task_fail(world, worker, REFUSAL_UNREACHABLE)))
        return WALK_UNDER_WAY;
    return walk;
}

static bool waits_for(const game_world *world, const sim_unit *worker, const sim_unit *mine)
{
    return worker->order.kind == ORDER_HARVEST && worker->task.step == HARVEST_WAITING &&
           worker->workplace.id == mine->id && !unit_has(worker, UNIT_PAUSED) &&
           !(worker->buffs_held & world->modifier_sources[STAT_STUN].buffs);
}

static bool came_before(const game_world *world, const sim_unit *one, const sim_unit *other)
{
    if (one->task.until_tick != other->task.until_tick)
        return one->task.until_tick < other->task.until_tick;
    return world_birth_order(world, one->id) < world_birth_order(world, other->id);
}

/* Those who have waited longest are found once in a tick, for all who ask. */
static void find_line(game_world *world, sim_unit *mine)
{
    size_t count = 0;
    nearby_query query = {unit_position(world, mine), type_extent(unit_type_of(world, mine)) + LINE_RADIUS,
                          EVERY_OWNER};
    const uint32_t *slots = nearby_find(world->bodies, query, &count);
    mine_line *line = &mine->line;
    *line = (mine_line){.tick = world->tick};
    for (size_t i = 0; i < count; i++) {
        const sim_unit *worker = &world->units[slots[i]];
        if (!waits_for(world, worker, mine))
            continue;
        size_t place = line->count < LINE_PLACES ? line->count++ : LINE_PLACES;
        for (; place > 0 && came_before(world, worker, &world->units[line->slots[place - 1]]); place--)
            if (place < LINE_PLACES)
                line->slots[place] = line->slots[place - 1];
        if (place < LINE_PLACES)
            line->slots[place] = (uint16_t)slots[i];
    }
}

static uint8_t place_in_line(game_world *world, const sim_unit *worker, sim_unit *mine)
{
    if (mine->line.tick != world->tick)
        find_line(world, mine);
    uint8_t place = 0;
    for (size_t i = 0; i < mine->line.count; i++) {
        const sim_unit *other = &world->units[mine->line.slots[i]];
        if (other != worker && waits_for(world, other, mine) && came_before(world, other, worker))
            place++;
    }
    return place;
}

static void go_in(game_world *world, sim_unit *worker, sim_unit *mine)
{
    assert(!mine->miner);
    task_go_to_step(world, worker, HARVEST_WORKING);
    worker->task.until_tick = ticks_from_now(world, MINING_TICKS);
    worker->flags |= UNIT_IN_MINE;
    worker->container = mine->id;
    mine->miner = worker->id;
    unit_set_activity(world, mine, ACTIVITY_WORK);
    presence_update(world, worker);
}

static void dig(game_world *world, sim_unit *worker, sim_unit *mine)
{
    int32_t load = min_i32(load_size(world, worker, RESOURCE_GOLD), mine->gold);
    mine->gold -= load;
    pick_up(worker, RESOURCE_GOLD, load);
    const sim_unit *depot = harvest_nearest_depot(world, worker);
    task_go_to_step(world, worker, HARVEST_TO_DEPOT);
    worker->task.depot = depot ? depot->id : 0;
    presence_leave_mine(world, worker);

    if (mine->gold == 0 || (mine->gold < MINE_LOW_GOLD && mine->gold + load >= MINE_LOW_GOLD)) {
        world_event news = event_about(world, mine->gold ? EVENT_MINE_LOW : EVENT_MINE_EMPTY, mine);
        news.player = worker->owner;
        world_emit(world, news);
    }
    if (mine->gold == 0)
        unit_kill(world, mine, NULL);
}

static bool work_mine(game_world *world, sim_unit *worker)
{
    unit_task *task = &worker->task;
    walk_state walk =
        task->step == HARVEST_TO_SOURCE ? task_seek_building(world, worker, worker->workplace) : WALK_THERE;
    if (walk != WALK_THERE)
        return task_ends_stuck(world, worker, walk);
    sim_unit *mine = worker->workplace.kind == TARGET_UNIT ? world_unit(world, worker->workplace.id) : NULL;
    if (!is_working_mine(world, mine))
        return true;
    if (task->step == HARVEST_WORKING) {
        if (world->tick >= task->until_tick)
            dig(world, worker, mine);
        return false;
    }
    bool joins =
        task->step == HARVEST_TO_SOURCE && unit_gap(world, worker, mine) <= WORK_REACH + LINE_PLACES * LINE_SPACING;
    if (joins) {
        task->step = HARVEST_WAITING;
        task->until_tick = world->tick;
    }
    if (joins || (task->place_in_line && unit_turn_comes(world, worker, LINE_TICKS)))
        task->place_in_line = place_in_line(world, worker, mine);
    walk = task_walk_to_unit(world, worker, mine, WORK_REACH + task->place_in_line * LINE_SPACING);
    if (walk == WALK_THERE && !task->place_in_line && !mine->miner)
        go_in(world, worker, mine);
    return task_ends_stuck(world, worker, walk);
}

static bool choose_tree(game_world *world, sim_unit *worker, point near)
{
    uint32_t index = 0;
    if (!tree_choose(world, worker->owner, worker, near, NEXT_TREE_RADIUS, &index) &&
        !tree_choose(world, worker->owner, worker, unit_position(world, worker), NEXT_TREE_RADIUS, &index))
        return false;
    world->trees[index].feller = worker->id;
    worker->order.target = worker->workplace = (order_target){TARGET_TREE, index, world->trees[index].at};
    return true;
}

/* Leaning towards the depot takes a wood from its edge, where the nearest tree would bore a tunnel into it. */
static bool choose_next_tree(game_world *world, sim_unit *worker)
{
    const sim_unit *depot = nearest_depot(world, worker, RESOURCE_LUMBER);
    point stump = worker->workplace.at;
    return choose_tree(world, worker, depot ? point_towards(stump, unit_position(world, depot), DEPOT_LEAN) : stump);
}

static void chop(game_world *world, sim_unit *worker, sim_tree *tree)
{
    int32_t load = load_size(world, worker, RESOURCE_LUMBER);
    worker->task.until_tick = ticks_from_now(world, CHOPPING_TICKS / load);
    pick_up(worker, RESOURCE_LUMBER, 1);
    if (tree->lumber == 1) {
        world_fell_tree(world, worker->workplace.id);
        hoards_uncover(world, worker->workplace.id);
    } else {
        tree->lumber--;
    }
    if (worker->carried_amount >= load)
        task_go_to_step(world, worker, HARVEST_TO_DEPOT);
}

static bool work_tree(game_world *world, sim_unit *worker)
{
    uint32_t index = worker->workplace.id;
    bool at_work = worker->task.step == HARVEST_WORKING, is_gone = !tree_standing(world, index);
    if (at_work && is_gone)
        knowledge_feel(world, worker);
    if (is_gone && (at_work || !tree_seems_to_stand(world, worker->owner, index))) {
        bool goes_on = choose_next_tree(world, worker);
        task_go_to_step(world, worker, goes_on ? HARVEST_TO_SOURCE : HARVEST_TO_DEPOT);
        return !goes_on && worker->carried != RESOURCE_LUMBER;
    }
    sim_tree *tree = &world->trees[index];
    if (at_work) {
        if (world->tick >= worker->task.until_tick)
            chop(world, worker, tree);
        return false;
    }
    walk_state walk = task_walk_to_footprint(world, worker, tree_footprint(world, tree), WORK_REACH);
    if (walk == WALK_STUCK)
        return (task_gives_up(worker) || !choose_tree(world, worker, unit_position(world, worker))) &&
               task_fail(world, worker, REFUSAL_UNREACHABLE);
    if (walk == WALK_THERE) {
        task_go_to_step(world, worker, HARVEST_WORKING);
        worker->task.until_tick = ticks_from_now(world, CHOPPING_TICKS / load_size(world, worker, RESOURCE_LUMBER));
        task_face(world, worker, tree->at);
        unit_set_activity(world, worker, ACTIVITY_WORK);
    }
    return false;
}

bool harvest_gather(game_world *world, sim_unit *worker)
{
    if (!skill_of_trigger(world, worker, WHEN_GATHERING).type)
        return true;
    resource_kind resource = worker->order.target.kind == TARGET_TREE ? RESOURCE_LUMBER : RESOURCE_GOLD;
    if (worker->task.step == HARVEST_STARTING) {
        worker->workplace = worker->order.target;
        if (resource == RESOURCE_LUMBER)
            choose_tree(world, worker, worker->workplace.at);
        bool is_laden = worker->carried == resource && worker->carried_amount >= load_size(world, worker, resource);
        worker->task.step = is_laden ? HARVEST_TO_DEPOT : HARVEST_TO_SOURCE;
    }
    if (worker->task.step == HARVEST_TO_DEPOT) {
        walk_state walk = deliver(world, worker);
        if (walk != WALK_THERE)
            return walk == WALK_STUCK;
        if (worker->queued_count)
            return true;
        task_go_to_step(world, worker, HARVEST_TO_SOURCE);
    }
    return resource == RESOURCE_LUMBER ? work_tree(world, worker) : work_mine(world, worker);
}

bool harvest_return(game_world *world, sim_unit *worker)
{
    if (!worker->task.depot && worker->order.target.kind == TARGET_UNIT)
        worker->task.depot = worker->order.target.id;
    walk_state walk = deliver(world, worker);
    if (walk != WALK_THERE || worker->queued_count || !harvest_is_source(world, worker->owner, worker->workplace))
        return walk != WALK_UNDER_WAY;
    task_begin(world, worker, (unit_order){.kind = ORDER_HARVEST, .target = worker->workplace});
    return false;
}
