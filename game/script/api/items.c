/* Items, shops and way gates. */
#include "script/api/api.h"
#include "script/api/arguments.h"
#include "sim/ground/gates.h"
#include "sim/items/inventory.h"
#include "sim/items/shop.h"
#include "sim/units/belongings.h"

static int push_item(lua_State *lua, item_id id)
{
    if (id)
        handle_push(lua, HANDLE_ITEM, id);
    else
        lua_pushnil(lua);
    return 1;
}

static sim_item *make_item(lua_State *lua, int code_index, point at)
{
    game_world *world = check_world(lua);
    sim_item *item = item_create(world, check_item_type(lua, code_index, world->rules), at);
    if (!item)
        sandbox_fail(lua, "the match holds as many items as it can");
    return item;
}

static int create_item(lua_State *lua)
{
    return push_item(lua, make_item(lua, 1, check_point(lua, 2))->id);
}

/* As in Warcraft III, the item lies at the feet of a unit that has no room for it. */
static int add_item_by_id(lua_State *lua)
{
    game_world *world = check_world(lua);
    sim_unit *unit = check_unit(lua, 1);
    if (!unit)
        return push_item(lua, 0);
    sim_item *item = make_item(lua, 2, unit_position(world, unit));
    item_id id = item->id;
    item_give(world, item, unit);
    return push_item(lua, id);
}

static int add_item(lua_State *lua)
{
    sim_unit *unit = check_unit(lua, 1);
    sim_item *item = check_item(lua, 2);
    lua_pushboolean(lua, unit && item && (item->holder == unit->id || item_give(check_world(lua), item, unit)));
    return 1;
}

static int take_item_away(lua_State *lua)
{
    game_world *world = check_world(lua);
    const sim_unit *unit = check_unit(lua, 1);
    sim_item *item = check_item(lua, 2);
    if (unit && item && item->holder == unit->id) {
        item_put_down(world, item, unit_position(world, unit));
        item_tell(world, EVENT_ITEM_DROPPED, unit, item, 0);
    }
    return 0;
}

static int remove_item(lua_State *lua)
{
    sim_item *item = check_item(lua, 1);
    if (item)
        item_remove(check_world(lua), item);
    return 0;
}

static int item_in_slot(lua_State *lua)
{
    const sim_unit *unit = check_unit(lua, 1);
    uint32_t slot = (uint32_t)check_between(lua, 2, 0, INVENTORY_SIZE - 1);
    const sim_item *item = unit ? unit_item(check_world(lua), unit, slot) : NULL;
    return push_item(lua, item ? item->id : 0);
}

static int get_type_id(lua_State *lua)
{
    const sim_item *item = check_item(lua, 1);
    lua_pushinteger(lua, item ? item->code : 0);
    return 1;
}

static int get_charges(lua_State *lua)
{
    const sim_item *item = check_item(lua, 1);
    lua_pushinteger(lua, item ? item->charges : 0);
    return 1;
}

static point place_of(lua_State *lua)
{
    const game_world *world = check_world(lua);
    const sim_item *item = check_item(lua, 1);
    const sim_unit *holder = item ? world_unit(world, item->holder) : NULL;
    return holder ? unit_position(world, holder) : item ? item->at : (point){0};
}

static int get_x(lua_State *lua)
{
    lua_pushnumber(lua, fixed_to_real(place_of(lua).x));
    return 1;
}

static int get_y(lua_State *lua)
{
    lua_pushnumber(lua, fixed_to_real(place_of(lua).y));
    return 1;
}

static int set_position(lua_State *lua)
{
    sim_item *item = check_item(lua, 1);
    point at = check_point(lua, 2);
    if (item)
        item_put_down(check_world(lua), item, at);
    return 0;
}

static int choose_random(lua_State *lua)
{
    item_class wanted = (item_class)check_between(lua, 1, 0, ITEM_CLASS_COUNT);
    lua_pushinteger(lua, item_random(check_world(lua), wanted, check_between(lua, 2, 0, UINT8_MAX)));
    return 1;
}

static int add_drop(lua_State *lua)
{
    game_world *world = check_world(lua);
    sim_unit *unit = check_unit(lua, 1);
    rawcode code = check_item_type(lua, 2, world->rules);
    lua_pushboolean(lua, unit && unit_add_drop(world, unit, code));
    return 1;
}

static int buy(lua_State *lua)
{
    uint8_t player = check_player(lua, 1);
    sim_unit *shop = check_unit(lua, 2);
    rawcode code = check_rawcode(lua, 3);
    return push_refusal(lua, shop ? shop_buy(check_world(lua), player, shop, code, 0) : REFUSAL_UNABLE);
}

static int link_gate(lua_State *lua)
{
    sim_unit *gate = check_unit(lua, 1);
    point destination = check_point(lua, 2);
    if (gate)
        gate_link(check_world(lua), gate, destination);
    return 0;
}

static int get_items_in_range(lua_State *lua)
{
    const game_world *world = check_world(lua);
    point centre = check_point(lua, 1);
    fixed radius = check_radius(lua, 3);
    sandbox_charge(lua, world->item_count);
    lua_newtable(lua);
    lua_Integer count = 0;
    for (uint32_t i = 0; i < world->item_count; i++) {
        if (world->items[i].holder || !point_within(world->items[i].at, centre, radius))
            continue;
        push_item(lua, world->items[i].id);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

static const luaL_Reg functions[] = {
    {"CreateItem", create_item},
    {"RemoveItem", remove_item},
    {"UnitAddItemById", add_item_by_id},
    {"UnitAddItem", add_item},
    {"UnitRemoveItem", take_item_away},
    {"UnitItemInSlot", item_in_slot},
    {"GetItemTypeId", get_type_id},
    {"GetItemCharges", get_charges},
    {"GetItemX", get_x},
    {"GetItemY", get_y},
    {"GetItemsInRange", get_items_in_range},
    {"SetItemPosition", set_position},
    {"ChooseRandomItemEx", choose_random},
    {"UnitAddDrop", add_drop},
    {"IssueNeutralImmediateOrderById", buy},
    {"WaygateSetDestination", link_gate},
    {NULL, NULL},
};

static const api_constant constants[] = {
    {"ITEM_TYPE_PERMANENT", ITEM_PERMANENT}, {"ITEM_TYPE_CHARGED", ITEM_CHARGED},
    {"ITEM_TYPE_POWERUP", ITEM_POWER_UP},    {"ITEM_TYPE_PURCHASABLE", ITEM_PURCHASABLE},
    {"ITEM_TYPE_ANY", ITEM_CLASS_COUNT},     {NULL, 0},
};

const api_subject api_items = {functions, constants};
