#include "tests/sim/mayhem.h"
#include "sim/orders/give.h"
#include "sim/orders/group.h"
#include "sim/state/skills.h"
#include "sim/units/hero.h"
#include "sim/units/lifecycle.h"

#include "base/memory.h"
#include "sim/ground/gates.h"
#include "sim/items/inventory.h"
#include "sim/items/shop.h"
#include "sim/units/belongings.h"
#include "tests/sim/arena.h"

static void found_base(game_world *world, uint8_t player, int32_t x)
{
    static const char *const buildings[] = {"htow", "hbar", "halt", "hlum", "hgtw"};
    static const char *const units[] = {"hpea", "hpea", "hpea", "hpea", "hpea", "hfoo", "hrif", "hkni", "hmtm",
                                        "nzep", "Hpal", "Hmkg", "Hblm", "Hamg", "Nngs", "hmpr", "hsor", "hgry"};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(buildings); i++)
        spawn(world, player, buildings[i], x, 1500 - 600 * i);
    sim_unit *mine = spawn(world, PLAYER_NEUTRAL_PASSIVE, "ngol", x, 2400);
    unit_set_gold(world, mine, 400);
    for (int32_t i = 0; i < (int32_t)COUNT_OF(units); i++) {
        sim_unit *unit = spawn(world, player, units[i], x * 2 / 3, 1500 - 150 * i);
        hero_set_level(world, unit, 6);
        for (size_t skill = 0; skill < UNIT_ABILITY_LIMIT; skill++)
            order_give(world, unit, (unit_order){.kind = ORDER_LEARN, .code = unit->abilities[skill].code}, false);
        for (int32_t held = 0; unit_has_inventory(world, unit) && held < 4; held++)
            item_give(world, item_create(world, item_random(world, ITEM_CHARGED, 2 + (i + held) % 5), at(x, 0)), unit);
        instruct(world, unit, ORDER_HARVEST, i % 2 ? target_tree(2) : target_unit(mine->id));
    }
}

void mayhem_populate(game_world *world)
{
    found_base(world, 0, -1500);
    found_base(world, 1, 1500);
    static const char *const creeps[] = {"nomg", "nspd", "nftt"}, *const shops[] = {"ngme", "nmrk", "ntav", "nwgt"};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(creeps); i++)
        unit_add_drop(world, spawn(world, PLAYER_NEUTRAL_AGGRESSIVE, creeps[i], 100 * i, -1500),
                      item_random(world, ITEM_CLASS_COUNT, i));
    for (int32_t i = 0; i < (int32_t)COUNT_OF(shops); i++) {
        gate_link(world, spawn(world, PLAYER_NEUTRAL_PASSIVE, shops[i], 0, 600 * i - 600), at(0, -2400));
        item_create(world, item_random(world, i % 2 ? ITEM_POWER_UP : ITEM_PERMANENT, i), at(300, 600 * i - 600));
    }
}

static sim_unit *any_unit(game_world *world, random_state *random)
{
    sim_unit *unit = world->slot_count ? &world->units[random_below(random, world->slot_count)] : NULL;
    return unit && unit->id ? unit : NULL;
}

static point any_point(random_state *random)
{
    int32_t reach = random_below(random, 20) ? 2500 : 9000;
    int32_t x = random_between(random, -reach, reach);
    return at(x, random_between(random, -reach, reach));
}

static rawcode any_type(const game_world *world, random_state *random)
{
    return world->rules->type_count ? world->rules->types[random_below(random, world->rules->type_count)].code : 0;
}

static rawcode any_code(const game_world *world, const sim_unit *unit, random_state *random)
{
    const unit_type *type = unit_type_of(world, unit);
    uint32_t place = random_below(random, 6);
    const rawcode codes[] = {unit->abilities[place % 4].code,
                             type->builds.codes[place],
                             type->trains.codes[place],
                             type->researches.codes[place],
                             type->upgrades_to.codes[0],
                             unit->items[place],
                             place};
    return codes[random_below(random, COUNT_OF(codes))];
}

static unit_order any_order(game_world *world, const sim_unit *unit, random_state *random)
{
    unit_order order = {.kind = (order_kind)random_below(random, ORDER_KIND_COUNT + 1)};
    order.code = any_code(world, unit, random);
    order.target.kind = (target_kind)random_below(random, TARGET_KIND_COUNT);
    uint32_t ids = order.target.kind == TARGET_TREE   ? world->tree_count
                   : order.target.kind == TARGET_UNIT ? world->births
                                                      : world->items_made;
    order.target.id = random_below(random, ids + 2);
    order.target.at = any_point(random);
    return order;
}

/* Most random orders make no sense, so it tries until one does. Kinds that always do are mostly passed over. */
static void give_any_order(game_world *world, sim_unit *unit, random_state *random)
{
    for (int attempt = 0; attempt < 200; attempt++) {
        unit_order order = any_order(world, unit, random);
        bool easy = order.kind <= ORDER_PATROL || order.kind == ORDER_RALLY || order.kind == ORDER_SKIP ||
                    order.kind == ORDER_ATTACK_GROUND || order.kind == ORDER_CANCEL;
        if (easy && random_below(random, 20))
            continue;
        unit_id ids[] = {unit->id, unit->id + 1, unit->id + 2, unit->id};
        size_t count = 1 + random_below(random, COUNT_OF(ids));
        point line[] = {map_clamp(world->map, any_point(random)), map_clamp(world->map, order.target.at)};
        uint32_t roll = random_below(random, 32);
        order_manner manner = {
            .queued = roll % 4 == 0, .formation = roll & 4, .line = line, .line_count = roll < 4 ? 2 : 0};
        if (order_group(world, unit->owner, ids, count, order, manner) == REFUSAL_NONE)
            return;
    }
}

static void meddle(game_world *world, sim_unit *unit, random_state *random)
{
    point place = any_point(random);
    rawcode type = any_type(world, random);
    uint8_t player = (uint8_t)random_below(random, 3);
    bool on = random_below(random, 4) == 0;
    switch (random_below(random, 12)) {
    case 0:
        unit_kill(world, unit, any_unit(world, random));
        break;
    case 1:
        unit_remove(world, unit);
        break;
    case 2:
        unit_show(world, unit, !on);
        break;
    case 3:
        unit_teleport(world, unit, place);
        break;
    case 4:
        unit_set_owner(world, unit, player, on);
        break;
    case 5:
        unit_replace(world, unit, type);
        break;
    case 6:
        hero_revive(world, unit, place, on);
        break;
    case 7:
        unit_set_flag(world, unit, player ? UNIT_PAUSED : UNIT_INVULNERABLE, on);
        break;
    case 8:
        (on ? unit_remove_ability : unit_add_ability)(world, unit, rawcode_of(player ? "Ahar" : "AHav"));
        break;
    case 9:
        player_set_alliance(world, unit->owner, player, (alliance_kind)random_below(random, ALLIANCE_KIND_COUNT), on);
        break;
    default:
        unit_create(world, player, type, place, 0);
    }
}

static void go_shopping(game_world *world, sim_unit *shop, random_state *random)
{
    shop_ware wares[SHOP_WARE_LIMIT];
    uint32_t count = (uint32_t)shop_wares(world, shop, wares);
    uint8_t player = (uint8_t)random_below(random, 2);
    shop_buy(world, player, shop, count ? wares[random_below(random, count)].code : 0, 0);
    shop_revive(world, player, shop, any_unit(world, random));
}

void mayhem_act(game_world *world, random_state *random)
{
    sim_unit *unit = any_unit(world, random);
    uint32_t roll = random_below(random, 40);
    if (unit && roll == 0)
        meddle(world, unit, random);
    else if (unit && roll < 10)
        give_any_order(world, unit, random);
    else if (unit && roll < 20)
        go_shopping(world, unit, random);
}
