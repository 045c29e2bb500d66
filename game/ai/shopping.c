#include "ai/shopping.h"

#include "ai/economy.h"
#include "ai/intelligence.h"
#include "sim/ground/gates.h"
#include "sim/items/inventory.h"
#include "sim/items/shop.h"

enum {
    DETOUR_REACH = FIXED(2400),
    GUARDED_REACH = FIXED(700),
    COLLECTING_REACH = FIXED(1100),
    DANGER_REACH = FIXED(600),
    WALKING_SLACK = FIXED(48),
    SPENDING_GOLD = 380,
    /* The army, in food, that makes a visit worth while. */
    SHOPPING_ARMY = 14
};

static computer_tactic tactic_of(const game_rules *rules, const item_type *type)
{
    const ability_type *ability = rules_ability(rules, type->ability);
    return ability ? ability->behaviour.tactic : TACTIC_NONE;
}

static bool carries(const turn *now, const sim_unit *unit, computer_tactic tactic)
{
    for (uint32_t slot = 0; slot < INVENTORY_SIZE; slot++) {
        const sim_item *item = unit_item(now->world, unit, slot);
        if (item && tactic_of(now->world->rules, item_type_of(now->world, item)) == tactic)
            return true;
    }
    return false;
}

/* Each Hero wants a potion for an emergency, and the army wants one way home. */
static bool wants_item(const turn *now, const sim_unit *hero, const item_type *type)
{
    computer_tactic tactic = tactic_of(now->world->rules, type);
    if (tactic == TACTIC_IN_DANGER)
        return !carries(now, hero, tactic);
    for (size_t i = 0; tactic == TACTIC_RETREATING && i < now->soldiers.count; i++)
        if (carries(now, now->soldiers.members[i].unit, tactic))
            return false;
    return tactic == TACTIC_RETREATING && army_food(now) >= SHOPPING_ARMY;
}

static bool wants_ware(const turn *now, const sim_unit *customer, rawcode code, shopping_list list)
{
    const item_type *item = rules_item(now->world->rules, code);
    if (item)
        return wants_item(now, customer, item);
    const unit_type *type = rules_type(now->world->rules, code);
    return type_is_hero(type) ? list.hero : list.soldiers && type->weapon.enabled && type->weapon.kind != ATTACK_SIEGE;
}

/* A tavern asks twice an altar's price, which is worth it only with gold to spare. */
static void revive_at(const turn *now, budget *purse, const sighting *shop)
{
    for (size_t i = 0; i < now->dead_heroes.count; i++) {
        sim_unit *hero = world_unit(now->world, now->dead_heroes.members[i].unit->id);
        price cost = shop_revival_price(now->world, hero);
        if (cost.gold <= purse->gold && shop_revive(now->world, now->mind->player, shop->unit, hero) == REFUSAL_NONE)
            set_aside(purse, cost);
    }
}

/* One that does nothing, or else the cheapest of a full inventory, to make room. It may be NULL. */
static const sim_item *item_to_sell(const game_world *world, const sim_unit *hero)
{
    const sim_item *cheapest = NULL;
    for (uint32_t slot = 0; slot < INVENTORY_SIZE; slot++) {
        const sim_item *item = unit_item(world, hero, slot);
        if (item && item->code == ITEM_STAND_IN)
            return item;
        computer_tactic tactic = item ? tactic_of(world->rules, item_type_of(world, item)) : TACTIC_NONE;
        if (item && tactic != TACTIC_IN_DANGER && tactic != TACTIC_RETREATING &&
            (!cheapest || item_sale_price(world, item).gold < item_sale_price(world, cheapest).gold))
            cheapest = item;
    }
    return unit_item_slot(hero, 0) == INVENTORY_SIZE ? cheapest : NULL;
}

static void sell_at(const turn *now, const sighting *shop)
{
    const sim_unit *customer = shop_customer(now->world, now->mind->player, shop->unit, 0, 0);
    const sighting *hero = customer ? squad_find(&now->soldiers, customer->id) : NULL;
    const sim_item *item = hero && !is_on_errand(hero) ? item_to_sell(now->world, customer) : NULL;
    if (item && !nearest_foe(now, hero->at, DANGER_REACH))
        command(now, hero,
                (unit_order){.kind = ORDER_DROP_ITEM, .code = item->id, .target = target_unit(shop->unit->id)});
}

/* Buys one thing at most, because that changes what it wants. */
static void buy_at(const turn *now, budget *purse, const sighting *shop, shopping_list list)
{
    uint8_t player = now->mind->player;
    shop_ware wares[SHOP_WARE_LIMIT];
    for (size_t i = 0, count = shop_wares(now->world, shop->unit, wares); i < count; i++) {
        const shop_ware *ware = &wares[(i + now->mind->hero_choice) % count];
        if (ware->price.gold > purse->gold ||
            shop_check(now->world, player, shop->unit, ware->code, 0) != REFUSAL_NONE ||
            !wants_ware(now, shop_customer(now->world, player, shop->unit, ware->code, 0), ware->code, list))
            continue;
        set_aside(purse, ware->price);
        shop_buy(now->world, player, world_unit(now->world, shop->unit->id), ware->code, 0);
        return;
    }
}

void shopping_spend(const turn *now, budget *purse, shopping_list list)
{
    for (const sighting *shop = now->shops.members; shop < now->shops.members + now->shops.count; shop++) {
        if (!squad_nearest(&now->soldiers, shop->at, 2 * SHOP_REACH))
            continue;
        revive_at(now, purse, shop);
        sell_at(now, shop);
        buy_at(now, purse, shop, list);
    }
    if (now->mind->mission.kind == MISSION_SHOP)
        set_aside(purse, (price){.gold = SPENDING_GOLD});
}

const landmark *shop_to_visit(const turn *now, point from)
{
    if (!now->temper->shops || army_food(now) < SHOPPING_ARMY)
        return NULL;
    const landmark *shop = nearest_landmark(now, LANDMARK_SHOP, from, DETOUR_REACH);
    return shop && landmark_worth_near(now, LANDMARK_CAMP, shop->at, GUARDED_REACH) == 0 &&
                   player_can_walk(now->world, now->mind->player, from, shop->at, SHOP_REACH)
               ? shop
               : NULL;
}

static const sim_item *item_to_collect(const turn *now, const sighting *hero)
{
    const game_world *world = now->world;
    uint8_t player = now->mind->player;
    const sim_item *nearest = NULL;
    fixed within = COLLECTING_REACH;
    for (uint32_t i = 0; i < world->item_count; i++) {
        const sim_item *item = &world->items[i];
        if (item->holder || !point_within(item->at, hero->at, within) || !player_sees(world, player, item->at) ||
            inventory_check_room(world, hero->unit, item_type_of(world, item)) != REFUSAL_NONE ||
            nearest_foe(now, item->at, DANGER_REACH) ||
            !player_can_walk(world, player, hero->at, item->at, WALKING_SLACK))
            continue;
        nearest = item;
        within = point_distance(item->at, hero->at);
    }
    return nearest;
}

void shopping_collect(const turn *now)
{
    for (size_t i = 0; now->world->item_count > 0 && i < now->soldiers.count; i++) {
        const sighting *hero = &now->soldiers.members[i];
        if (!type_is_hero(hero->type) || is_on_errand(hero) || now->mind->mission.kind == MISSION_RETREAT ||
            nearest_foe(now, hero->at, DANGER_REACH))
            continue;
        const sim_item *item = item_to_collect(now, hero);
        if (item)
            command(now, hero, (unit_order){.kind = ORDER_PICK_UP, .target = target_item(item->id)});
    }
}
