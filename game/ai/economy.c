#include "ai/economy.h"

#include "ai/budget.h"
#include "ai/intelligence.h"
#include "ai/labour.h"
#include "ai/layout.h"
#include "ai/shopping.h"
#include "sim/ground/gates.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND,
    /* A mine with less than this will not last while its successor's hall is built. */
    FAILING_MINE = 2500,
    SPARE_FOOD = 3,
    SPARE_FOOD_PER_BARRACKS = 3,
    /* The army, in food, that it wants before each of these.  */
    MILL_ARMY = 7,
    RESEARCH_ARMY = 20,
    TOWER_ARMY = 24,
    FERRY_ARMY = 44,
    MOST_FERRIES = 3,
    /* A guard of one point of strength puts it off a mine as much as this much of a walk. */
    GUARD_DETERRENCE = FIXED(5),
    /* With this much to spare it adds barracks, whatever its mines. */
    IDLE_GOLD = 450,
    RIVAL_REACH = FIXED(2200),
    GUARD_REACH = FIXED(1100),
    /* A weapon's range is at least this if it is not for close combat. */
    LONG_RANGE = FIXED(200)
};

static army_arm arm_of(const game_rules *rules, const unit_type *type)
{
    const ability_type *spell = type->mana > 0 ? rules_ability(rules, type->abilities.codes[0]) : NULL;
    if (spell)
        return spell->behaviour.targets & TARGETS_HURT ? ARM_HEALER : ARM_CASTER;
    if (type->flies)
        return ARM_AIR;
    if (type->weapon.kind == ATTACK_SIEGE)
        return ARM_SIEGE;
    if (type->weapon.range >= LONG_RANGE)
        return ARM_RANGED;
    return type->requires.codes[0] ? ARM_HEAVY : ARM_FOOT;
}

int32_t army_food(const turn *now)
{
    int32_t food = 0;
    for (size_t i = 0; i < now->soldiers.count; i++)
        food += now->soldiers.members[i].type->cost.food;
    return food;
}

static int32_t count_own_mines(const turn *now, int32_t least_gold)
{
    int32_t count = 0;
    for (uint32_t i = 0; i < now->mind->landmark_count; i++) {
        const landmark *mine = &now->mind->landmarks[i];
        count += mine->kind == LANDMARK_MINE && mine->worth >= least_gold && mine_has_hall(now, mine->at, false);
    }
    return count;
}

landmark *next_mine(const turn *now)
{
    landmark *best = NULL;
    int64_t least = INT64_MAX;
    point home = now->mind->home;
    for (uint32_t i = 0; i < now->mind->landmark_count; i++) {
        landmark *mine = &now->mind->landmarks[i];
        if (mine->kind != LANDMARK_MINE || mine->worth < FAILING_MINE || mine->shunned_until > now->world->tick)
            continue;
        int64_t cost = point_distance(mine->at, home) +
                       (int64_t)landmark_worth_near(now, LANDMARK_CAMP, mine->at, GUARD_REACH) * GUARD_DETERRENCE;
        if (cost < least && !mine_has_hall(now, mine->at, false) &&
            !squad_nearest(&now->friendly_buildings, mine->at, MINE_REACH) &&
            !nearest_landmark(now, LANDMARK_ENEMY_BUILDING, mine->at, RIVAL_REACH) &&
            player_can_walk(now->world, now->mind->player, home, mine->at, MINE_REACH / 2)) {
            least = cost;
            best = mine;
        }
    }
    return best;
}

bool wants_another_mine(const turn *now)
{
    int32_t mines = count_own_mines(now, FAILING_MINE);
    return mines == 0 || (mines < now->temper->mines &&
                          army_food(now) * 100 >= now->temper->army_per_mine * now->plan->mine_percent * mines &&
                          now->mind->mission.kind != MISSION_DEFEND);
}

static void buy_expansion(const turn *now, budget *purse)
{
    landmark *mine = wants_another_mine(now) ? next_mine(now) : NULL;
    if (mine && landmark_worth_near(now, LANDMARK_CAMP, mine->at, GUARD_REACH) == 0)
        buy_hall(now, purse, mine);
    else if (count_role(now, ROLE_HALL) == 0)
        buy_building(now, purse, ROLE_HALL);
}

static void buy_workers(const turn *now, budget *purse)
{
    int32_t missing = max_i32(count_own_mines(now, 1), 1) * now->temper->miners_per_mine + now->temper->woodcutters +
                      1 - (int32_t)(now->workers.count + now->militia.count);
    for (size_t i = 0; i < now->buildings.count; i++)
        if (now->buildings.members[i].type->classes & CLASS_TOWN_HALL)
            missing -= now->buildings.members[i].unit->production.count;
    for (size_t i = 0; i < now->buildings.count && missing > 0; i++)
        missing -= buy_production(now, purse, &now->buildings.members[i], now->mind->worker_type);
}

static void buy_food(const turn *now, budget *purse)
{
    int32_t coming = now->self->food_made;
    for (size_t i = 0; i < now->buildings.count; i++) {
        const sighting *building = &now->buildings.members[i];
        if (!is_finished(building) && !(building->type->classes & CLASS_TOWN_HALL))
            coming += building->type->food_made;
    }
    for (size_t i = 0; i < now->workers.count; i++) {
        const unit_type *planned = planned_building(now, &now->workers.members[i]);
        coming += planned && !(planned->classes & CLASS_TOWN_HALL) ? planned->food_made : 0;
    }
    int32_t wanted = now->self->food_used + SPARE_FOOD + SPARE_FOOD_PER_BARRACKS * count_role(now, ROLE_BARRACKS);
    if (coming < now->self->food_limit && coming < wanted)
        buy_building(now, purse, ROLE_FARM);
}

static void buy_up_to(const turn *now, budget *purse, building_role role, int32_t count)
{
    if (count_role(now, role) < count)
        buy_building(now, purse, role);
}

static bool wants_another_hero(const turn *now)
{
    int32_t heroes = (int32_t)now->dead_heroes.count;
    for (size_t i = 0; i < now->buildings.count; i++)
        heroes += now->buildings.members[i].type->revives ? now->buildings.members[i].unit->production.count : 0;
    for (size_t i = 0; i < now->soldiers.count; i++)
        heroes += type_is_hero(now->soldiers.members[i].type);
    return heroes < now->temper->heroes && army_food(now) >= heroes * now->temper->army_per_hero;
}

static void buy_hero(const turn *now, budget *purse, const sighting *altar)
{
    for (size_t i = 0; i < now->dead_heroes.count; i++)
        if (!unit_has(now->dead_heroes.members[i].unit, UNIT_REVIVING) &&
            !unit_is_alive(now->dead_heroes.members[i].unit)) {
            buy_revival(now, purse, altar, &now->dead_heroes.members[i]);
            return;
        }
    if (!wants_another_hero(now))
        return;
    uint32_t choices = code_list_count(&altar->type->trains);
    for (uint32_t i = 0; i < choices; i++) {
        rawcode code = altar->type->trains.codes[(now->mind->hero_choice + i) % choices];
        if (!could_produce(now, altar, code))
            continue;
        if (buy_production(now, purse, altar, code))
            now->mind->hero_choice = (uint8_t)random_below(&now->mind->random, choices);
        return;
    }
}

/* Trains for the arm that is furthest below its share. */
static void buy_soldier(const turn *now, budget *purse, const sighting *barracks)
{
    const game_rules *rules = now->world->rules;
    int32_t food[ARM_COUNT] = {0};
    for (size_t i = 0; i < now->soldiers.count; i++)
        if (!type_is_hero(now->soldiers.members[i].type))
            food[arm_of(rules, now->soldiers.members[i].type)] += now->soldiers.members[i].type->cost.food;
    for (size_t i = 0; i < now->buildings.count; i++) {
        const production_queue *queue = &now->buildings.members[i].unit->production;
        const unit_type *coming = queue->count ? rules_type(rules, queue->entries[0].code) : NULL;
        if (coming && role_of(rules, now->buildings.members[i].type) == ROLE_BARRACKS)
            food[arm_of(rules, coming)] += coming->cost.food;
    }
    const unit_type *best = NULL;
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < code_list_count(&barracks->type->trains); i++) {
        const unit_type *type = rules_type(rules, barracks->type->trains.codes[i]);
        if (!type || !type->weapon.enabled || type->cost.lumber > max_i32(purse->lumber, 0) ||
            !could_produce(now, barracks, type->code))
            continue;
        int32_t fullness =
            scale_i32(food[arm_of(rules, type)] + type->cost.food, 100, now->plan->shares[arm_of(rules, type)]);
        if (fullness < least) {
            least = fullness;
            best = type;
        }
    }
    if (best)
        buy_production(now, purse, barracks, best->code);
}

/* Each further level waits for a larger army to profit by it. */
static void buy_research(const turn *now, budget *purse, const sighting *building)
{
    rawcode best = 0;
    int32_t least = min_i32(now->temper->upgrade_levels, 2 * army_food(now) / RESEARCH_ARMY - 1);
    for (uint32_t i = 0; i < code_list_count(&building->type->researches); i++) {
        const upgrade_type *upgrade = rules_upgrade(now->world->rules, building->type->researches.codes[i]);
        if (!upgrade || !could_produce(now, building, upgrade->code))
            continue;
        int32_t level = player_upgrade_level(now->world, now->mind->player, upgrade);
        if (level < least) {
            least = level;
            best = upgrade->code;
        }
    }
    if (best)
        buy_production(now, purse, building, best);
}

/* One better hall is enough to allow what needs it. */
static void buy_tier(const turn *now, budget *purse, const sighting *hall)
{
    rawcode better = hall->type->upgrades_to.codes[0];
    for (size_t i = 0; i < now->buildings.count; i++) {
        const sighting *other = &now->buildings.members[i];
        const production_queue *queue = &other->unit->production;
        if (other->type->code == better || (queue->count && queue->entries[queue->count - 1].code == better))
            return;
    }
    if (better && point_equal(hall->at, now->mind->home))
        buy_production(now, purse, hall, better);
}

static void buy_ferry(const turn *now, budget *purse, const sighting *hall)
{
    int32_t wanted = now->mind->needs_ferries ? MOST_FERRIES : now->temper->scouts && army_food(now) >= FERRY_ARMY;
    if ((int32_t)now->ferries.count >= wanted || !point_equal(hall->at, now->mind->home) ||
        hall->unit->production.count)
        return;
    for (uint32_t i = 0; i < code_list_count(&hall->type->trains); i++) {
        const unit_type *type = rules_type(now->world->rules, hall->type->trains.codes[i]);
        if (type && type->seats > 0 && type->flies && buy_production(now, purse, hall, type->code))
            return;
    }
}

typedef void purchase(const turn *now, budget *purse, const sighting *building);

static void buy_at_each(const turn *now, budget *purse, building_role role, purchase *buy)
{
    for (size_t i = 0; i < now->buildings.count; i++)
        if (role_of(now->world->rules, now->buildings.members[i].type) == role &&
            is_free_to_produce(now, &now->buildings.members[i]))
            buy(now, purse, &now->buildings.members[i]);
}

static void set_rally_points(const turn *now)
{
    point muster = muster_point(now);
    for (size_t i = 0; i < now->buildings.count; i++) {
        const sighting *building = &now->buildings.members[i];
        building_role role = role_of(now->world->rules, building->type);
        if ((role == ROLE_BARRACKS || role == ROLE_ALTAR) && !point_equal(building->unit->production.rally.at, muster))
            command(now, building, (unit_order){.kind = ORDER_RALLY, .target = target_point(muster)});
    }
}

void economy_spend(const turn *now)
{
    const temperament *temper = now->temper;
    budget purse = {now->self->gold, now->self->lumber};
    int32_t army = army_food(now);
    bool wants_soldiers = army < temper->most_army + (int32_t)(now->world->tick / MINUTE);
    bool is_at_peace = now->mind->mission.kind != MISSION_DEFEND;
    buy_workers(now, &purse);
    buy_food(now, &purse);
    buy_expansion(now, &purse);
    buy_up_to(now, &purse, ROLE_ALTAR, army >= now->plan->altar_army);
    buy_up_to(now, &purse, ROLE_BARRACKS, 1);
    if (temper->shops)
        shopping_spend(now, &purse, (shopping_list){.hero = wants_another_hero(now), .soldiers = wants_soldiers});
    buy_at_each(now, &purse, ROLE_ALTAR, buy_hero);
    buy_up_to(now, &purse, ROLE_MILL, army >= MILL_ARMY);
    if (is_at_peace) {
        if (army * 100 >= temper->tier_army * now->plan->tier_percent)
            buy_at_each(now, &purse, ROLE_HALL, buy_tier);
        buy_at_each(now, &purse, ROLE_HALL, buy_ferry);
        buy_at_each(now, &purse, ROLE_MILL, buy_research);
    }
    if (wants_soldiers)
        buy_at_each(now, &purse, ROLE_BARRACKS, buy_soldier);
    if (!is_at_peace)
        return;
    if (purse.gold >= IDLE_GOLD || (army >= MILL_ARMY && count_role(now, ROLE_BARRACKS) <= count_own_mines(now, 1)))
        buy_up_to(now, &purse, ROLE_BARRACKS, temper->barracks);
    buy_up_to(now, &purse, ROLE_TOWER, min_i32(temper->towers, army / TOWER_ARMY));
    buy_at_each(now, &purse, ROLE_BARRACKS, buy_research);
    set_rally_points(now);
}
