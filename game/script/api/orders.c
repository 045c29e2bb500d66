/* Orders. Each function that gives one returns whether the unit took the order, and if not, why. */
#include "script/api/api.h"
#include "script/api/arguments.h"
#include "sim/ground/trees.h"
#include "sim/orders/give.h"
#include "sim/orders/names.h"

enum {
    TREE_SEARCH_RADIUS = FIXED(4 * TILE_SIZE)
};

static unit_order check_order(lua_State *lua)
{
    handle_check(lua, 1, HANDLE_UNIT);
    const char *name = check_text(lua, 2);
    unit_order order = {0};
    if (!order_from_name(check_world(lua), name, &order))
        sandbox_fail(lua, "there is no order \"%.40s\"", name);
    return order;
}

static int give(lua_State *lua, unit_order order)
{
    sim_unit *unit = check_unit(lua, 1);
    return push_refusal(lua, unit ? order_give(check_world(lua), unit, order, false) : REFUSAL_UNABLE);
}

static int issue_immediate_order(lua_State *lua)
{
    return give(lua, check_order(lua));
}

static int issue_point_order(lua_State *lua)
{
    unit_order order = check_order(lua);
    order.target = target_point(check_point(lua, 3));
    uint32_t tree = 0;
    if (order.kind == ORDER_HARVEST && world_nearest_tree(check_world(lua), order.target.at, TREE_SEARCH_RADIUS, &tree))
        order.target = target_tree(tree);
    return give(lua, order);
}

static int issue_target_order(lua_State *lua)
{
    unit_order order = check_order(lua);
    bool is_item = lua_islightuserdata(lua, 3) && handle_at(lua, 3).kind == HANDLE_ITEM;
    order.target = is_item ? target_item(handle_at(lua, 3).number) : target_unit(handle_check(lua, 3, HANDLE_UNIT));
    return give(lua, order);
}

static int issue_training_order(lua_State *lua)
{
    const game_rules *rules = check_world(lua)->rules;
    rawcode code = check_rawcode(lua, 2);
    if (!rules_upgrade(rules, code))
        check_unit_type(lua, 2, rules);
    return give(lua, (unit_order){.kind = ORDER_TRAIN, .code = code});
}

static int issue_build_order(lua_State *lua)
{
    unit_order order = {.kind = ORDER_BUILD, .code = check_unit_type(lua, 2, check_world(lua)->rules)->code};
    order.target = target_point(check_point(lua, 3));
    return give(lua, order);
}

static int give_item_order(lua_State *lua, order_kind kind, order_target target)
{
    const sim_item *item = check_item(lua, 2);
    return give(lua, (unit_order){.kind = kind, .code = item ? item->id : 0, .target = target});
}

static int use_item(lua_State *lua)
{
    return give_item_order(lua, ORDER_USE_ITEM, (order_target){0});
}

static int use_item_at_point(lua_State *lua)
{
    return give_item_order(lua, ORDER_USE_ITEM, target_point(check_point(lua, 3)));
}

static int use_item_on_unit(lua_State *lua)
{
    return give_item_order(lua, ORDER_USE_ITEM, target_unit(handle_check(lua, 3, HANDLE_UNIT)));
}

static int hand_item_over(lua_State *lua)
{
    return give_item_order(lua, ORDER_DROP_ITEM, target_unit(handle_check(lua, 3, HANDLE_UNIT)));
}

static int get_current_order(lua_State *lua)
{
    static const char *const names[] = {"holdposition",    "move",   "attack", "patrol", "harvest",
                                        "returnresources", "repair", "board",  "load",   "unloadall"};
    const game_world *world = check_world(lua);
    const sim_unit *unit = check_unit(lua, 1);
    order_kind kind = unit ? unit->order.kind : ORDER_NONE;
    const ability_type *spell = kind == ORDER_CAST ? rules_ability(world->rules, unit->order.code) : NULL;
    const char *name = spell ? spell->order : kind == ORDER_BUILD ? "build" : kind == ORDER_NONE ? NULL : "smart";
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        unit_order order = {0};
        if (order_from_name(world, names[i], &order) && order.kind == kind)
            name = names[i];
    }
    lua_pushstring(lua, name);
    return 1;
}

static int get_order_count(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    lua_pushinteger(lua, unit ? (unit->order.kind != ORDER_NONE) + unit->queued_count : 0);
    return 1;
}

static int get_training_count(lua_State *lua)
{
    const sim_unit *building = check_unit(lua, 1);
    lua_pushinteger(lua, building ? building->production.count : 0);
    return 1;
}

static const luaL_Reg functions[] = {
    {"IssueImmediateOrder", issue_immediate_order},
    {"IssuePointOrder", issue_point_order},
    {"IssueTargetOrder", issue_target_order},
    {"IssueImmediateOrderById", issue_training_order},
    {"IssueBuildOrderById", issue_build_order},
    {"UnitUseItem", use_item},
    {"UnitUseItemPoint", use_item_at_point},
    {"UnitUseItemTarget", use_item_on_unit},
    {"UnitDropItemTarget", hand_item_over},
    {"GetUnitCurrentOrder", get_current_order},
    {"GetUnitOrderCount", get_order_count},
    {"GetTrainingCount", get_training_count},
    {NULL, NULL},
};

const api_subject api_orders = {functions, NULL};
