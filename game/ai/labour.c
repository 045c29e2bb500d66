#include "ai/labour.h"

#include "ai/intelligence.h"
#include "ai/layout.h"
#include "sim/ground/trees.h"

enum {
    TREE_SEARCH = FIXED(6000),
    /* A miner is taken for another job only if that saves this much of a walk. */
    MINER_RELUCTANCE = FIXED(3000),
    DANGER_REACH = FIXED(700),
    REPAIR_PERCENT = 70,
    REPAIR_SAVINGS = 60,
    /* With less lumber than this and much more gold, it cannot do without woodcutters. */
    SCARCE_LUMBER = 100,
    PLENTY_OF_GOLD = 400,
    SCOUTING_WORKERS = 9,
    SCOUTING_REACH = FIXED(4800),
    MILITIA_REACH = FIXED(600),
    FLIGHT = FIXED(1000)
};

static bool is_gathering(const sim_unit *worker)
{
    return worker->order.kind == ORDER_HARVEST || worker->order.kind == ORDER_RETURN;
}

static bool works_at(const sim_unit *worker, target_kind kind)
{
    return is_gathering(worker) && worker->workplace.kind == kind;
}

const sighting *spare_worker(const turn *now, point at)
{
    const sighting *best = NULL;
    fixed least = INT32_MAX;
    for (size_t i = 0; i < now->workers.count; i++) {
        const sighting *worker = &now->workers.members[i];
        const sim_unit *unit = worker->unit;
        if (!unit_is_present(unit) || unit->id == now->mind->scout ||
            (unit->order.kind != ORDER_NONE && !is_gathering(unit)))
            continue;
        fixed cost = point_distance(worker->at, at) + (works_at(unit, TARGET_UNIT) ? MINER_RELUCTANCE : 0);
        if (cost < least) {
            least = cost;
            best = worker;
        }
    }
    return best;
}

bool mine_has_hall(const turn *now, point mine, bool finished)
{
    for (size_t i = 0; i < now->buildings.count; i++) {
        const sighting *hall = &now->buildings.members[i];
        if (hall->type->classes & CLASS_TOWN_HALL && point_within(hall->at, mine, MINE_REACH) &&
            (!finished || is_finished(hall)))
            return true;
    }
    return !finished && count_role_near(now, ROLE_HALL, mine, MINE_REACH) > 0;
}

static bool is_overrun(const turn *now, point at)
{
    int32_t raiders = squad_strength_near(&now->enemies, at, DANGER_REACH);
    return raiders > 0 && raiders > squad_strength_near(&now->soldiers, at, 2 * DANGER_REACH) +
                                        squad_strength_near(&now->workers, at, 2 * DANGER_REACH);
}

static int32_t count_miners(const turn *now, unit_id mine)
{
    int32_t count = 0;
    for (size_t i = 0; i < now->workers.count; i++)
        count +=
            works_at(now->workers.members[i].unit, TARGET_UNIT) && now->workers.members[i].unit->workplace.id == mine;
    return count;
}

/* With no mine by any hall, a long walk to another is better than no gold. */
static const landmark *understaffed_mine(const turn *now, point from)
{
    const landmark *best = NULL, *distant = NULL;
    bool has_own = false;
    for (uint32_t i = 0; i < now->mind->landmark_count; i++) {
        const landmark *mine = &now->mind->landmarks[i];
        if (mine->kind != LANDMARK_MINE)
            continue;
        bool is_own = mine_has_hall(now, mine->at, true);
        has_own |= is_own;
        if (is_overrun(now, mine->at))
            continue;
        const landmark **choice = is_own ? &best : &distant;
        if (is_own ? count_miners(now, mine->unit) >= now->temper->miners_per_mine
                   : landmark_worth_near(now, LANDMARK_CAMP, mine->at, MINE_REACH) > 0 ||
                         nearest_landmark(now, LANDMARK_ENEMY_BUILDING, mine->at, MINE_REACH))
            continue;
        point origin = is_own ? from : now->mind->home;
        if (!*choice || point_distance_squared(mine->at, origin) < point_distance_squared((*choice)->at, origin))
            *choice = mine;
    }
    if (has_own || !distant)
        return best;
    return count_miners(now, distant->unit) < 2 * now->temper->miners_per_mine ? distant : NULL;
}

static bool send_to_mine(const turn *now, const sighting *worker)
{
    const landmark *mine = understaffed_mine(now, worker->at);
    return mine && command(now, worker, (unit_order){.kind = ORDER_HARVEST, .target = target_unit(mine->unit)});
}

/* Returns false if there is no wood to go to. */
static bool send_to_trees(const turn *now, const sighting *worker)
{
    point depot = now->mind->home;
    for (size_t i = 0; i < now->buildings.count; i++)
        if (role_of(now->world->rules, now->buildings.members[i].type) == ROLE_MILL)
            depot = now->buildings.members[i].at;
    uint32_t tree;
    if (!player_nearest_tree(now->world, now->mind->player, depot, TREE_SEARCH, &tree) ||
        is_overrun(now, now->world->trees[tree].at))
        return false;
    if (!command(now, worker, (unit_order){.kind = ORDER_HARVEST, .target = target_tree(tree)}))
        command(now, worker, (unit_order){.kind = ORDER_MOVE, .target = target_point(now->world->trees[tree].at)});
    return true;
}

static void employ_gatherers(const turn *now)
{
    const sighting *woodcutter = NULL, *miner = NULL;
    int32_t woodcutters = 0;
    bool may_find_wood = true;
    for (size_t i = 0; i < now->workers.count; i++) {
        const sighting *worker = &now->workers.members[i];
        if (worker->unit->order.kind == ORDER_NONE && worker->unit->id != now->mind->scout &&
            !send_to_mine(now, worker) && may_find_wood)
            may_find_wood = send_to_trees(now, worker);
        woodcutters += works_at(worker->unit, TARGET_TREE);
        if (unit_is_present(worker->unit) && worker->unit->carried_amount == 0) {
            woodcutter = works_at(worker->unit, TARGET_TREE) ? worker : woodcutter;
            miner = works_at(worker->unit, TARGET_UNIT) ? worker : miner;
        }
    }
    /* A distant mine takes every hand, and without lumber there would never be a hall beside it. */
    bool hauls_far = miner && !mine_has_hall(now, miner->unit->workplace.at, true);
    const unit_type *hall = type_for_role(now, ROLE_HALL);
    bool is_scarce = now->self->lumber < SCARCE_LUMBER + (hauls_far && hall ? hall->cost.lumber : 0);
    bool lacks_lumber = is_scarce && (now->self->gold > PLENTY_OF_GOLD || hauls_far);
    if (woodcutter && woodcutters > (is_scarce ? 2 : 0))
        send_to_mine(now, woodcutter);
    else if (miner && lacks_lumber && woodcutters < 2)
        send_to_trees(now, miner);
}

static bool is_attended(const turn *now, const sighting *building)
{
    for (size_t i = 0; i < now->workers.count; i++) {
        const unit_order *order = &now->workers.members[i].unit->order;
        if ((order->kind == ORDER_REPAIR && order->target.id == building->unit->id) ||
            (order->kind == ORDER_BUILD && point_equal(order->target.at, building->at)))
            return true;
    }
    return false;
}

static void attend_buildings(const turn *now)
{
    bool has_savings = now->self->gold > REPAIR_SAVINGS && now->self->lumber > REPAIR_SAVINGS;
    for (size_t i = 0; i < now->buildings.count; i++) {
        const sighting *building = &now->buildings.members[i];
        if ((is_finished(building) && (life_percent(building) > REPAIR_PERCENT || !has_savings)) ||
            is_attended(now, building) || squad_nearest(&now->enemies, building->at, DANGER_REACH))
            continue;
        const sighting *worker = spare_worker(now, building->at);
        if (worker)
            command(now, worker, (unit_order){.kind = ORDER_REPAIR, .target = target_unit(building->unit->id)});
    }
}

/* One worker looks round the neighbourhood for mines and camps, once. */
static void direct_scout(const turn *now)
{
    computer_player *mind = now->mind;
    if (!mind->has_scouted && now->temper->scouts && now->workers.count >= SCOUTING_WORKERS) {
        const sighting *chosen = spare_worker(now, mind->home);
        mind->has_scouted = chosen != NULL;
        mind->scout = chosen ? chosen->unit->id : 0;
    }
    const sighting *scout = squad_find(&now->workers, mind->scout);
    if (!scout) {
        mind->scout = 0;
        return;
    }
    const unit_order *order = &scout->unit->order;
    if (order->kind == ORDER_MOVE) {
        if (!player_sees(now->world, mind->player, order->target.at))
            return;
        shun_place(now, order->target.at, 0);
    } else {
        shun_place(now, scout->at, 0);
    }
    point place;
    if (life_percent(scout) < REPAIR_PERCENT || !find_place_to_explore(now, scout->at, SCOUTING_REACH, false, &place)) {
        place = muster_point(now);
        mind->scout = 0;
    }
    command(now, scout, (unit_order){.kind = ORDER_MOVE, .target = target_point(place)});
}

/* Workers see off a raider that they are a match for when no soldier is there, and go back to work when it leaves. */
static void repel_raiders(const turn *now)
{
    for (size_t i = 0; i < now->workers.count; i++) {
        const sighting *worker = &now->workers.members[i];
        const sighting *raider = squad_nearest(&now->enemies, worker->at, MILITIA_REACH);
        bool fights = raider && !raider->type->flies && squad_nearest(&now->buildings, raider->at, MILITIA_REACH) &&
                      !squad_nearest(&now->soldiers, raider->at, 2 * MILITIA_REACH) &&
                      squad_strength_near(&now->workers, raider->at, 2 * MILITIA_REACH) >=
                          squad_strength_near(&now->enemies, raider->at, 2 * MILITIA_REACH);
        if (fights && raider->unit->activity == ACTIVITY_ATTACK && is_gathering(worker->unit))
            command(now, worker, (unit_order){.kind = ORDER_ATTACK, .target = target_unit(raider->unit->id)});
        else if (!fights && worker->unit->order.kind == ORDER_ATTACK)
            command(now, worker, (unit_order){.kind = ORDER_STOP});
    }
}

static void flee_from_armies(const turn *now)
{
    for (size_t i = 0; now->temper->retreats && i < now->workers.count; i++) {
        const sighting *worker = &now->workers.members[i];
        const sighting *raider = squad_nearest(&now->enemies, worker->at, MILITIA_REACH);
        if (!raider || !unit_is_present(worker->unit) || worker->unit->order.kind == ORDER_MOVE ||
            !is_overrun(now, worker->at))
            continue;
        point away = point_add(worker->at, point_with_length(point_subtract(worker->at, raider->at), FLIGHT));
        bool is_home_safe = !point_within(worker->at, now->mind->home, FLIGHT) && !is_overrun(now, now->mind->home);
        command(now, worker,
                (unit_order){.kind = ORDER_MOVE, .target = target_point(is_home_safe ? now->mind->home : away)});
    }
}

void labour_assign(const turn *now)
{
    repel_raiders(now);
    flee_from_armies(now);
    direct_scout(now);
    attend_buildings(now);
    if (count_role(now, ROLE_HALL) > 0)
        employ_gatherers(now);
}
