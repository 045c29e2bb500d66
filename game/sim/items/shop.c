#include "sim/items/shop.h"

#include "base/hash.h"
#include "sim/economy/production.h"
#include "sim/ground/presence.h"
#include "sim/items/inventory.h"
#include "sim/move/nearby.h"
#include "sim/state/vitals.h"
#include "sim/units/belongings.h"
#include "sim/units/hero.h"
#include "sim/units/lifecycle.h"

enum {
    /* Wares that are sold by chance all change this often, and each can be bought once. */
    SEASON_TICKS = 180 * TICKS_PER_SECOND,
    REVIVAL_MARKUP = 2
};

static shop_ware listed_ware(const game_world *world, rawcode code, uint32_t full_tick)
{
    const item_type *item = rules_item(world->rules, code);
    const unit_type *type = item ? NULL : rules_type(world->rules, code);
    if (!item && (!type || type->building))
        return (shop_ware){0};
    stock_rule rule = item ? item->stock : type->stock;
    shop_ware ware = {.code = code, .price = item ? item->cost : type->cost, .stock = max_i32(rule.most, 1)};
    if (world->map->melee && world->tick < (uint32_t)rule.start_tick) {
        ware.stock = 0;
        ware.restock_tick = (uint32_t)rule.start_tick;
    } else if (full_tick > world->tick && rule.regain_ticks > 0) {
        uint32_t period = (uint32_t)rule.regain_ticks, missing = (full_tick - world->tick - 1) / period + 1;
        ware.stock = missing < (uint32_t)ware.stock ? ware.stock - (int32_t)missing : 0;
        ware.restock_tick = full_tick - (missing - 1) * period;
        ware.restock_start_tick = ware.restock_tick > period ? ware.restock_tick - period : 0;
    }
    return ware;
}

static bool comes_by_chance(const item_type *type)
{
    return type->item_class == ITEM_PERMANENT || type->item_class == ITEM_CHARGED;
}

/* The wares of a season are spread evenly over the items, from a place that chance picks, so none comes twice. */
static shop_ware chance_ware(const game_world *world, const sim_unit *shop, uint32_t place, uint32_t full_tick)
{
    const game_rules *rules = world->rules;
    uint32_t kinds = 0, places = (uint32_t)unit_type_of(world, shop)->chance_wares, season = world->tick / SEASON_TICKS;
    for (uint32_t i = 0; i < rules->item_count; i++)
        kinds += comes_by_chance(&rules->items[i]);
    if (place >= places || place >= kinds)
        return (shop_ware){0};
    uint64_t chance = hash_mix(hash_mix(world->seed + season) + world_birth_order(world, shop->id));
    uint32_t wanted = (uint32_t)((chance % kinds + (kinds > places ? place * kinds / places : place)) % kinds);
    const item_type *type = rules->items;
    while (!comes_by_chance(type) || wanted-- > 0)
        type++;
    if (full_tick > world->tick)
        return (shop_ware){type->code, type->cost, 0, season * SEASON_TICKS, full_tick};
    return (shop_ware){.code = type->code, .price = type->cost, .stock = 1};
}

/* Its code is 0 for a place that is empty. */
static shop_ware ware_at(const game_world *world, const sim_unit *shop, uint32_t place)
{
    const unit_type *type = unit_type_of(world, shop);
    uint32_t listed = code_list_count(&type->sells);
    if (!type_is_shop(type))
        return (shop_ware){0};
    return place < listed ? listed_ware(world, type->sells.codes[place], shop->restock_ticks[place])
                          : chance_ware(world, shop, place - listed, shop->restock_ticks[place]);
}

size_t shop_wares(const game_world *world, const sim_unit *shop, shop_ware wares[SHOP_WARE_LIMIT])
{
    size_t count = 0;
    for (uint32_t place = 0; place < SHOP_WARE_LIMIT; place++) {
        wares[count] = ware_at(world, shop, place);
        count += wares[count].code != 0;
    }
    return count;
}

/* SHOP_WARE_LIMIT if the shop does not sell it. */
static uint32_t place_of(const game_world *world, const sim_unit *shop, rawcode code)
{
    uint32_t place = code ? 0 : SHOP_WARE_LIMIT;
    while (place < SHOP_WARE_LIMIT && ware_at(world, shop, place).code != code)
        place++;
    return place;
}

sim_unit *shop_customer(const game_world *world, uint8_t player, const sim_unit *shop, rawcode code, unit_id preferred)
{
    const item_type *item = rules_item(world->rules, code);
    nearby_query query = {unit_position(world, shop), 2 * type_extent(unit_type_of(world, shop)) + SHOP_REACH,
                          player_bit(player)};
    size_t count = 0;
    const uint32_t *slots = nearby_find(world->bodies, query, &count);
    sim_unit *best = NULL;
    fixed least = INT32_MAX;
    for (size_t i = 0; i < count; i++) {
        sim_unit *unit = &world->units[slots[i]];
        bool carries = unit_has_inventory(world, unit);
        fixed gap = unit_gap(world, unit, shop);
        if (gap > SHOP_REACH || unit_type_of(world, unit)->building || (item && !carries))
            continue;
        bool falls_short = item ? inventory_check_room(world, unit, item) != REFUSAL_NONE : !carries;
        fixed measure = unit->id == preferred ? -1 : gap + (falls_short ? 2 * SHOP_REACH : 0);
        if (measure < least) {
            least = measure;
            best = unit;
        }
    }
    return best;
}

static bool is_open_to(const game_world *world, const sim_unit *shop, uint8_t player)
{
    return shop && player < PLAYER_COUNT && type_is_shop(unit_type_of(world, shop)) &&
           !unit_has(shop, UNIT_ABSENT | UNIT_UNFINISHED) && !player_is_hostile(world, shop->owner, player);
}

refusal shop_check(const game_world *world, uint8_t player, const sim_unit *shop, rawcode code, unit_id preferred)
{
    uint32_t place = is_open_to(world, shop, player) ? place_of(world, shop, code) : SHOP_WARE_LIMIT;
    if (place == SHOP_WARE_LIMIT)
        return REFUSAL_UNABLE;
    const item_type *item = rules_item(world->rules, code);
    const sim_unit *customer = shop_customer(world, player, shop, code, preferred);
    /* This comes first, so that one who is not there learns nothing of the stock by trying. */
    if (!customer)
        return item ? REFUSAL_NO_HERO_NEAR : REFUSAL_NO_UNIT_NEAR;
    shop_ware ware = ware_at(world, shop, place);
    if (ware.stock == 0)
        return REFUSAL_OUT_OF_STOCK;
    if (item && !item_can_be_made(world))
        return REFUSAL_TOO_MANY_ITEMS;
    refusal reason = item ? inventory_check_room(world, customer, item)
                          : production_check_limits(world, player, rules_type(world->rules, code));
    return reason != REFUSAL_NONE ? reason : player_can_afford(&world->players[player], ware.price);
}

static void take_from_stock(game_world *world, sim_unit *shop, uint32_t place, stock_rule rule)
{
    uint32_t *full_tick = &shop->restock_ticks[place];
    if (place >= code_list_count(&unit_type_of(world, shop)->sells))
        *full_tick = (world->tick / SEASON_TICKS + 1) * SEASON_TICKS;
    else
        *full_tick = (*full_tick > world->tick ? *full_tick : world->tick) + (uint32_t)rule.regain_ticks;
    world_touch(world, shop);
}

refusal shop_buy(game_world *world, uint8_t player, sim_unit *shop, rawcode code, unit_id preferred)
{
    refusal reason = shop_check(world, player, shop, code, preferred);
    if (reason != REFUSAL_NONE)
        return reason;
    const item_type *item = rules_item(world->rules, code);
    const unit_type *type = rules_type(world->rules, code);
    sim_unit *customer = shop_customer(world, player, shop, code, preferred);
    price cost = item ? item->cost : type->cost;
    player_add_goods(&world->players[player], -cost.gold, -cost.lumber);
    take_from_stock(world, shop, place_of(world, shop, code), item ? item->stock : type->stock);
    world_event news = event_about(world, EVENT_BOUGHT, customer);
    news.code = code;
    if (item) {
        sim_item *made = item_create(world, code, news.at);
        news.other = made->id;
        item_give(world, made, customer);
    } else {
        sim_unit *hired = lifecycle_spawn(world, player, type, 0);
        news.other = hired->id;
        presence_place_beside(world, hired, shop, news.at);
        world->players[player].score.units_trained++;
    }
    world_emit(world, news);
    return REFUSAL_NONE;
}

price shop_revival_price(const game_world *world, const sim_unit *hero)
{
    price cost = hero_revival_price(world, hero);
    cost.gold *= REVIVAL_MARKUP;
    return cost;
}

refusal shop_check_revival(const game_world *world, uint8_t player, const sim_unit *shop, const sim_unit *hero)
{
    if (!is_open_to(world, shop, player) || !unit_type_of(world, shop)->revives)
        return REFUSAL_UNABLE;
    if (!hero || hero->owner != player || unit_is_alive(hero) || !unit_is_hero(world, hero))
        return REFUSAL_BAD_TARGET;
    if (unit_has(hero, UNIT_REVIVING))
        return REFUSAL_ALREADY_HAVE;
    if (!shop_customer(world, player, shop, 0, 0))
        return REFUSAL_NO_UNIT_NEAR;
    return player_can_afford(&world->players[player], shop_revival_price(world, hero));
}

refusal shop_revive(game_world *world, uint8_t player, const sim_unit *shop, sim_unit *hero)
{
    refusal reason = shop_check_revival(world, player, shop, hero);
    if (reason != REFUSAL_NONE)
        return reason;
    player_add_goods(&world->players[player], -shop_revival_price(world, hero).gold, 0);
    point customer = unit_position(world, shop_customer(world, player, shop, 0, 0));
    hero_revive(world, hero, unit_position(world, shop), false);
    presence_place_beside(world, hero, shop, customer);
    unit_heal(world, hero, -hero->life / 2);
    unit_set_mana(world, hero, hero->mana / 2);
    world_tell(world, EVENT_EFFECT, hero, 0, EFFECT_REVIVE);
    return REFUSAL_NONE;
}
