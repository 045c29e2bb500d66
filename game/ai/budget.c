#include "ai/budget.h"

#include "ai/labour.h"
#include "ai/layout.h"
#include "sim/orders/check.h"
#include "sim/units/hero.h"

enum {
    NO_SITE_TICKS = 10 * TICKS_PER_SECOND,
    NO_HALL_SITE_TICKS = 120 * TICKS_PER_SECOND,
    UNSAFE_REACH = FIXED(900)
};

bool set_aside(budget *purse, price cost)
{
    bool has_gold = cost.gold == 0 || purse->gold >= cost.gold;
    bool has_lumber = cost.lumber == 0 || purse->lumber >= cost.lumber;
    /* Gold that would only lie waiting for lumber is better spent. */
    purse->gold = max_i32(purse->gold - (has_lumber ? cost.gold : 0), -RESOURCE_LIMIT);
    purse->lumber = max_i32(purse->lumber - cost.lumber, -RESOURCE_LIMIT);
    return has_gold && has_lumber;
}

static bool can_pay_for(const turn *now, budget *purse, const unit_type *type)
{
    return type && now->workers.count > 0 && player_lacks(now->world, now->mind->player, &type->requires) == 0 &&
           set_aside(purse, type->cost);
}

static bool start_building(const turn *now, const unit_type *type, point site)
{
    const sighting *worker = spare_worker(now, site);
    return worker && !squad_nearest(&now->enemies, site, UNSAFE_REACH) &&
           command(now, worker, (unit_order){.kind = ORDER_BUILD, .code = type->code, .target = target_point(site)});
}

bool buy_building(const turn *now, budget *purse, building_role role)
{
    const unit_type *type = type_for_role(now, role);
    if (now->world->tick < now->mind->build_tick || !can_pay_for(now, purse, type))
        return false;
    point site;
    if (find_town_site(now, type, &site))
        return start_building(now, type, site);
    now->mind->build_tick = now->world->tick + NO_SITE_TICKS;
    return false;
}

bool buy_hall(const turn *now, budget *purse, landmark *mine)
{
    const unit_type *type = type_for_role(now, ROLE_HALL);
    if (!can_pay_for(now, purse, type))
        return false;
    point site;
    if (find_hall_site(now, type, mine->at, &site) && start_building(now, type, site))
        return true;
    mine->shunned_until = now->world->tick + NO_HALL_SITE_TICKS;
    return false;
}

bool is_free_to_produce(const turn *now, const sighting *building)
{
    const production_queue *queue = &building->unit->production;
    return is_finished(building) &&
           (queue->count == 0 ||
            (queue->count == 1 && queue->entries[0].ticks - queue->ticks_done <= (int32_t)now->temper->turn_ticks));
}

bool could_produce(const turn *now, const sighting *building, rawcode code)
{
    refusal reason = order_available(now->world, building->unit, ORDER_TRAIN, code);
    return reason == REFUSAL_NONE || reason == REFUSAL_GOLD || reason == REFUSAL_LUMBER;
}

static bool has_food_for(const turn *now, price cost)
{
    return player_can_afford(now->self, (price){.food = cost.food}) == REFUSAL_NONE;
}

bool buy_production(const turn *now, budget *purse, const sighting *building, rawcode code)
{
    if (!is_free_to_produce(now, building) || !could_produce(now, building, code))
        return false;
    price cost = player_price_of(now->world, now->mind->player, code);
    return has_food_for(now, cost) && set_aside(purse, cost) &&
           command(now, building, (unit_order){.kind = ORDER_TRAIN, .code = code});
}

bool buy_revival(const turn *now, budget *purse, const sighting *altar, const sighting *hero)
{
    price cost = hero_revival_price(now->world, hero->unit);
    return is_free_to_produce(now, altar) && has_food_for(now, cost) && set_aside(purse, cost) &&
           command(now, altar, (unit_order){.kind = ORDER_REVIVE, .target = target_unit(hero->unit->id)});
}
