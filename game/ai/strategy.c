#include "ai/strategy.h"

#include "ai/economy.h"
#include "ai/ferries.h"
#include "ai/intelligence.h"
#include "ai/layout.h"
#include "ai/shopping.h"
#include "sim/ground/gates.h"

/* Odds are its own strength in hundredths of the other side's. */
enum {
    SECOND = TICKS_PER_SECOND,
    THREAT_REACH = FIXED(1100),
    BATTLE_REACH = FIXED(1300),
    ARRIVAL_REACH = FIXED(500),
    HOME_GROUND = FIXED(1400),
    CAMPING_REACH = FIXED(8500),
    EXPLORING_REACH = FIXED(5600),
    PROGRESS = FIXED(256),
    STUCK_TICKS = 40 * SECOND,
    FERRY_WAIT_TICKS = 120 * SECOND,
    SHUN_TICKS = 150 * SECOND,
    SHOPPING_TICKS = 3 * SECOND,
    SHOPPED_TICKS = 300 * SECOND,
    CAMP_ODDS = 170,
    ATTACK_ODDS = 125,
    ENGAGING_ODDS = 95,
    RETREAT_ODDS = 60,
    /* An army that is out on an attack comes home only for a threat of this many hundredths of its strength. */
    SERIOUS_THREAT = 30,
    /* It sets out only when this many hundredths of its strength are together. */
    TOGETHER = 70,
    EXPLORING_ARMY = 7,
    /* This near its food limit, waiting gains nothing. */
    FULL_FOOD = 8
};

static bool has_odds(int32_t own, int32_t other, int32_t odds)
{
    return (int64_t)own * 100 >= (int64_t)other * odds;
}

main_body find_main_body(const turn *now)
{
    main_body army = {.centre = now->mind->home};
    const sighting *middle = NULL;
    int32_t densest = 0;
    for (size_t i = 0; i < now->soldiers.count; i++) {
        const sighting *soldier = &now->soldiers.members[i];
        int32_t density = squad_strength_near(&now->soldiers, soldier->at, MAIN_BODY_REACH / 2);
        army.whole_strength += soldier->strength;
        /* A flyer may be over a place from which no walk leads anywhere. */
        density = soldier->type->flies ? 1 : density;
        if (density > densest) {
            densest = density;
            middle = soldier;
        }
    }
    if (middle) {
        army.centre = middle->at;
        army.is_stranded = is_stranded(now, middle);
    }
    army.strength = squad_strength_near(&now->soldiers, army.centre, MAIN_BODY_REACH);
    for (size_t i = 0; i < now->soldiers.count; i++) {
        const sighting *soldier = &now->soldiers.members[i];
        bool belongs = point_within(soldier->at, army.centre, MAIN_BODY_REACH);
        army.is_fighting |= belongs && soldier->unit->activity == ACTIVITY_ATTACK;
        army.takes_gate |= belongs && soldier->unit->task.gate;
    }
    return army;
}

static void set_mission(const turn *now, mission_kind kind, point goal)
{
    army_mission *mission = &now->mind->mission;
    if (mission->kind != kind || !point_within(mission->goal, goal, ARRIVAL_REACH))
        *mission = (army_mission){(uint8_t)kind, goal, now->world->tick, ANYWHERE};
    mission->goal = goal;
}

static int32_t opposition_near(const turn *now, point at)
{
    return squad_strength_near(&now->enemies, at, BATTLE_REACH) +
           squad_strength_near(&now->guards, at, BATTLE_REACH / 2) +
           landmark_worth_near(now, LANDMARK_ENEMY_BUILDING, at, THREAT_REACH);
}

/* The strongest force that is at a building of its own, or at an ally's. Returns its strength. */
static int32_t find_threat(const turn *now, point *at)
{
    int32_t greatest = 0;
    const squad *raiders[] = {&now->enemies, &now->enemy_buildings, &now->guards};
    for (size_t kind = 0; kind < sizeof raiders / sizeof raiders[0]; kind++)
        for (size_t i = 0; i < raiders[kind]->count; i++) {
            const sighting *raider = &raiders[kind]->members[i];
            if (raiders[kind] == &now->guards && raider->unit->activity != ACTIVITY_ATTACK)
                continue;
            bool at_own = squad_nearest(&now->buildings, raider->at, THREAT_REACH) != NULL;
            if (!at_own && (raiders[kind] != &now->enemies ||
                            !squad_nearest(&now->friendly_buildings, raider->at, THREAT_REACH / 2)))
                continue;
            int32_t strength = 1 + squad_strength_near(raiders[kind], raider->at, THREAT_REACH) / (at_own ? 1 : 2);
            if (strength > greatest && (raider->strength > 0 || !raider->type->flies) &&
                player_can_walk(now->world, now->mind->player, now->mind->home, raider->at, ARRIVAL_REACH)) {
                greatest = strength;
                *at = raider->at;
            }
        }
    return greatest;
}

static bool defend(const turn *now, const main_body *army)
{
    point at;
    int32_t threat = find_threat(now, &at);
    if (threat == 0 ||
        (now->mind->mission.kind == MISSION_ATTACK && !has_odds(threat, army->whole_strength, SERIOUS_THREAT)))
        return false;
    bool is_hopeless =
        !has_odds(army->whole_strength + squad_strength_near(&now->friends, at, BATTLE_REACH), threat, RETREAT_ODDS);
    if (is_hopeless && now->temper->retreats && !point_within(at, now->mind->home, HOME_GROUND))
        set_mission(now, MISSION_MUSTER, point_towards(now->mind->home, at, ARRIVAL_REACH));
    else
        set_mission(now, MISSION_DEFEND, at);
    return true;
}

static void fall_back(const turn *now, mission_kind kind)
{
    now->mind->rested_tick = now->world->tick + now->temper->rest_ticks;
    set_mission(now, kind, muster_point(now));
}

static bool is_losing(const turn *now, const main_body *army)
{
    int32_t own = army->strength + squad_strength_near(&now->friends, army->centre, BATTLE_REACH);
    /* Leaving a battle costs lives, so it takes worse odds than declining one. */
    return now->temper->retreats &&
           !has_odds(own, opposition_near(now, army->centre), army->is_fighting ? RETREAT_ODDS : ENGAGING_ODDS);
}

static bool is_stuck(const turn *now, const main_body *army)
{
    army_mission *mission = &now->mind->mission;
    fixed distance = point_distance(army->centre, mission->goal);
    bool is_marching = false;
    for (size_t i = 0; i < now->soldiers.count; i++)
        is_marching |= now->soldiers.members[i].unit->activity == ACTIVITY_WALK &&
                       point_equal(now->soldiers.members[i].at, army->centre);
    if (army->is_fighting || (army->is_stranded && now->ferries.count > 0) || distance < mission->nearest - PROGRESS) {
        mission->nearest = min_i32(mission->nearest, distance);
        mission->progress_tick = now->world->tick;
    }
    if (army->is_stranded)
        return now->world->tick - mission->progress_tick > FERRY_WAIT_TICKS;
    /* A way round a lake may lead away from the goal for a long time. */
    return now->world->tick - mission->progress_tick > (is_marching ? 2 * STUCK_TICKS : STUCK_TICKS / 4);
}

static void attack(const turn *now, const main_body *army)
{
    const landmark *building = nearest_landmark(now, LANDMARK_ENEMY_BUILDING, army->centre, ANYWHERE);
    const army_mission *mission = &now->mind->mission;
    point goal = mission->goal;
    bool is_searching = mission->kind == MISSION_ATTACK && !player_sees(now->world, now->mind->player, goal);
    if (building)
        set_mission(now, MISSION_ATTACK, building->at);
    else if (is_searching || find_unseen_start(now, army->centre, &goal) ||
             find_place_to_explore(now, army->centre, ANYWHERE, true, &goal))
        set_mission(now, MISSION_ATTACK, goal);
    else
        fall_back(now, MISSION_MUSTER);
}

static bool has_income(const turn *now)
{
    for (size_t i = 0; i < now->workers.count; i++)
        if (now->workers.members[i].unit->workplace.kind == TARGET_UNIT &&
            now->workers.members[i].unit->order.kind != ORDER_NONE)
            return true;
    return false;
}

static bool is_ready_to_attack(const turn *now, const main_body *army)
{
    if (now->world->tick < now->temper->first_attack_tick)
        return false;
    bool cannot_grow =
        !has_income(now) || (now->self->food_limit > 0 && now->self->food_used + FULL_FOOD > now->self->food_limit);
    return cannot_grow || (army_food(now) >= now->temper->attacking_army &&
                           has_odds(army->whole_strength, now->mind->enemy_strength, ATTACK_ODDS));
}

static bool can_clear(const turn *now, const main_body *army, const landmark *camp)
{
    return camp->kind == LANDMARK_CAMP && camp->shunned_until <= now->world->tick &&
           has_odds(army->strength, camp->worth, CAMP_ODDS) &&
           !nearest_landmark(now, LANDMARK_ENEMY_BUILDING, camp->at, 2 * THREAT_REACH) &&
           player_can_walk(now->world, now->mind->player, army->centre, camp->at, ARRIVAL_REACH / 2);
}

static const landmark *camp_at_next_mine(const turn *now, const main_body *army)
{
    const landmark *mine = wants_another_mine(now) ? next_mine(now) : NULL;
    const landmark *camp = mine ? nearest_landmark(now, LANDMARK_CAMP, mine->at, MINE_REACH) : NULL;
    return camp && can_clear(now, army, camp) ? camp : NULL;
}

static const landmark *nearest_easy_camp(const turn *now, const main_body *army)
{
    const landmark *best = NULL;
    for (uint32_t i = 0; i < now->mind->landmark_count; i++) {
        const landmark *camp = &now->mind->landmarks[i];
        if (point_within(camp->at, now->mind->home, CAMPING_REACH) &&
            (!best ||
             point_distance_squared(camp->at, army->centre) < point_distance_squared(best->at, army->centre)) &&
            can_clear(now, army, camp))
            best = camp;
    }
    return best;
}

static void choose_afresh(const turn *now, const main_body *army)
{
    if (now->world->tick < now->mind->rested_tick || army->strength == 0 ||
        !has_odds(army->strength, army->whole_strength, TOGETHER)) {
        set_mission(now, MISSION_MUSTER, muster_point(now));
        return;
    }
    const landmark *camp = camp_at_next_mine(now, army);
    const landmark *shop = shop_to_visit(now, army->centre);
    point place;
    if (shop)
        set_mission(now, MISSION_SHOP, shop->at);
    else if (!camp && is_ready_to_attack(now, army))
        attack(now, army);
    else if (camp || (camp = nearest_easy_camp(now, army)))
        set_mission(now, MISSION_CLEAR_CAMP, camp->at);
    else if (army_food(now) >= EXPLORING_ARMY &&
             find_place_to_explore(now, army->centre, next_mine(now) ? EXPLORING_REACH : 2 * EXPLORING_REACH, false,
                                   &place))
        set_mission(now, MISSION_EXPLORE, place);
    else
        set_mission(now, MISSION_MUSTER, muster_point(now));
}

static bool is_accomplished(const turn *now, const main_body *army)
{
    const army_mission *mission = &now->mind->mission;
    switch ((mission_kind)mission->kind) {
    case MISSION_EXPLORE:
        return player_sees(now->world, now->mind->player, mission->goal) ||
               nearest_landmark(now, LANDMARK_CAMP, mission->goal, THREAT_REACH);
    case MISSION_CLEAR_CAMP:
        return !nearest_landmark(now, LANDMARK_CAMP, mission->goal, ARRIVAL_REACH);
    case MISSION_SHOP:
        /* It stays a moment, since it buys one thing in a turn. */
        return point_within(army->centre, mission->goal, ARRIVAL_REACH) &&
               now->world->tick - mission->progress_tick > SHOPPING_TICKS;
    case MISSION_RETREAT:
        return point_within(army->centre, mission->goal, HOME_GROUND) || opposition_near(now, army->centre) == 0;
    case MISSION_ATTACK:
        return false;
    default:
        return true;
    }
}

void strategy_choose(const turn *now, const main_body *army)
{
    const army_mission *mission = &now->mind->mission;
    if (defend(now, army))
        return;
    now->mind->needs_ferries |= army->is_stranded;
    bool is_abroad = mission->kind == MISSION_SHOP || mission->kind == MISSION_EXPLORE ||
                     mission->kind == MISSION_CLEAR_CAMP || mission->kind == MISSION_ATTACK;
    if (is_abroad && (army->strength == 0 || is_losing(now, army))) {
        if (mission->kind != MISSION_ATTACK)
            shun_place(now, mission->goal, SHUN_TICKS);
        fall_back(now, MISSION_RETREAT);
    } else if (is_abroad && is_stuck(now, army)) {
        shun_place(now, mission->goal, SHUN_TICKS);
        set_mission(now, MISSION_MUSTER, muster_point(now));
    } else if (is_accomplished(now, army)) {
        if (mission->kind == MISSION_EXPLORE || mission->kind == MISSION_SHOP)
            shun_place(now, mission->goal, mission->kind == MISSION_SHOP ? SHOPPED_TICKS : 0);
        choose_afresh(now, army);
    } else if (mission->kind == MISSION_ATTACK) {
        if (army_food(now) * 3 < now->temper->attacking_army && has_income(now))
            fall_back(now, MISSION_RETREAT);
        else
            attack(now, army);
    }
}
