/* What `config` draws a map with. */
#include "base/text.h"
#include "script/api/api.h"
#include "script/api/arguments.h"

enum {
    VARIANTS = UINT8_MAX + 1
};

static const char *const ground_names[GROUND_KINDS + 1] = {"grass", "dark grass", "dirt",   "road",
                                                           "rock",  "sand",       "leaves", "snow"};
static const char *const water_names[WATER_DEPTHS + 1] = {"none", "shallow", "deep"};
static const char *const tree_names[TREE_KINDS + 1] = {"broadleaf", "pine", "autumn", "dead", "barricade"};
static const char *const scenery_names[SCENERY_KINDS + 1] = {"rock",      "bush", "flowers", "reeds",
                                                             "mushrooms", "log",  "ruin",    "campfire"};
static const char *const slot_names[SLOT_KINDS + 1] = {"empty", "person", "computer", "scripted"};

static game_map *check_configuring(lua_State *lua)
{
    game_map *map = script_of(lua)->draft;
    if (!map)
        sandbox_fail(lua, "this works only within the function config");
    return map;
}

static game_map *check_draft(lua_State *lua)
{
    game_map *map = check_configuring(lua);
    if (!map->vertices)
        sandbox_fail(lua, "call DefineMap first");
    return map;
}

static point check_inside(lua_State *lua, int index)
{
    const game_map *map = check_draft(lua);
    point at = {.x = check_fixed(lua, index)};
    at.y = check_fixed(lua, index + 1);
    if (!map_contains(map, at))
        sandbox_fail(lua, "%d, %d is outside the map", fixed_round(at.x), fixed_round(at.y));
    return at;
}

/* The far edges have vertices too, so this allows half a tile beyond the map. */
static map_vertex *check_vertex(lua_State *lua)
{
    const game_map *map = check_draft(lua);
    fixed x = check_fixed(lua, 1), y = check_fixed(lua, 2), tile = FIXED(TILE_SIZE);
    int32_t column = floor_divide(x - map->origin.x + tile / 2, tile);
    int32_t row = floor_divide(y - map->origin.y + tile / 2, tile);
    if (column < 0 || row < 0 || column > map->width || row > map->height)
        sandbox_fail(lua, "%d, %d is outside the map", fixed_round(x), fixed_round(y));
    return map_vertex_at(map, column, row);
}

static int define_map(lua_State *lua)
{
    game_map *map = check_configuring(lua);
    if (map->vertices)
        sandbox_fail(lua, "the map is defined already");
    int32_t width = check_between(lua, 2, MAP_LEAST_TILES, MAP_MOST_TILES);
    map_create(map, width, check_between(lua, 3, MAP_LEAST_TILES, MAP_MOST_TILES));
    copy_text_argument(lua, 1, map->name, sizeof map->name);
    return 0;
}

static int set_map_author(lua_State *lua)
{
    copy_text_argument(lua, 1, check_draft(lua)->author, MAP_NAME_SIZE);
    return 0;
}

static int set_map_description(lua_State *lua)
{
    copy_text_argument(lua, 1, check_draft(lua)->description, MAP_DESCRIPTION_SIZE);
    return 0;
}

static int set_melee_rules(lua_State *lua)
{
    check_draft(lua)->melee = check_boolean(lua, 1);
    return 0;
}

static int add_player(lua_State *lua)
{
    game_map *map = check_draft(lua);
    if (map->slot_count == PLAYER_SLOTS)
        sandbox_fail(lua, "a map has at most %d players", PLAYER_SLOTS);
    map_slot slot = {.kind = (slot_kind)luaL_checkoption(lua, 1, NULL, slot_names), .team = map->slot_count};
    slot.start = check_inside(lua, 2);
    if (!lua_isnoneornil(lua, 4))
        slot.team = (uint8_t)check_between(lua, 4, 0, PLAYER_SLOTS - 1);
    if (lua_isnoneornil(lua, 5))
        text_format(slot.name, sizeof slot.name, "Player %d", map->slot_count + 1);
    else
        copy_text_argument(lua, 5, slot.name, sizeof slot.name);
    map->slots[map->slot_count] = slot;
    handle_push(lua, HANDLE_PLAYER, map->slot_count++);
    return 1;
}

static int set_ground(lua_State *lua)
{
    check_vertex(lua)->ground = (uint8_t)luaL_checkoption(lua, 3, NULL, ground_names);
    return 0;
}

static int set_cliff_level(lua_State *lua)
{
    check_vertex(lua)->level = (uint8_t)check_between(lua, 3, 0, MAP_HIGHEST_LEVEL);
    return 0;
}

static int set_water(lua_State *lua)
{
    check_vertex(lua)->water = (uint8_t)luaL_checkoption(lua, 3, NULL, water_names);
    return 0;
}

static int set_ramp(lua_State *lua)
{
    check_vertex(lua)->ramp = check_boolean(lua, 3);
    return 0;
}

static int place_tree(lua_State *lua)
{
    map_tree tree = {.at = check_inside(lua, 1)};
    tree.kind = (uint8_t)luaL_checkoption(lua, 3, tree_names[TREE_BROADLEAF], tree_names);
    tree.variant = (uint8_t)random_below(&sandbox_of(lua)->random, VARIANTS);
    if (!map_add_tree(check_draft(lua), tree))
        sandbox_fail(lua, "a map has at most %d trees", MAP_MOST_TREES);
    return 0;
}

static int place_scenery(lua_State *lua)
{
    map_scenery scenery = {.at = check_inside(lua, 1)};
    scenery.kind = (uint8_t)luaL_checkoption(lua, 3, NULL, scenery_names);
    scenery.variant = (uint8_t)random_below(&sandbox_of(lua)->random, VARIANTS);
    if (!map_add_scenery(check_draft(lua), scenery))
        sandbox_fail(lua, "a map has at most %d pieces of scenery", MAP_MOST_SCENERY);
    return 0;
}

static int place_unit(lua_State *lua)
{
    const game_rules *rules = script_of(lua)->draft_rules;
    map_placement unit = {.owner = check_player(lua, 1)};
    unit.type = rules ? check_unit_type(lua, 2, rules)->code : check_rawcode(lua, 2);
    unit.at = check_inside(lua, 3);
    unit.facing = optional_angle(lua, 5, DEFAULT_FACING);
    unit.gold = lua_isnoneornil(lua, 6) ? 0 : check_between(lua, 6, 1, RESOURCE_LIMIT);
    if (!map_add_placement(check_draft(lua), unit))
        sandbox_fail(lua, "a map places at most %d units", MAP_MOST_PLACEMENTS);
    return 0;
}

static map_placement *check_latest_placement(lua_State *lua)
{
    game_map *map = check_draft(lua);
    if (!map->placement_count)
        sandbox_fail(lua, "call PlaceUnit first");
    return &map->placements[map->placement_count - 1];
}

/* An item's rawcode, or a class and a level. */
static void add_drop(lua_State *lua, map_placement *placement, int index)
{
    map_drop drop = {.percent = 100, .begins_draw = true};
    if (lua_isnoneornil(lua, index + 1)) {
        drop.item = check_item_type(lua, index, script_of(lua)->draft_rules);
    } else {
        drop.item_class = (uint8_t)check_between(lua, index, 0, ITEM_CLASS_COUNT);
        drop.level = (uint8_t)check_between(lua, index + 1, 1, UINT8_MAX);
    }
    if (!map_add_drop(check_draft(lua), placement, drop))
        sandbox_fail(lua, "a map has at most %d drops", MAP_MOST_DROPS);
}

static int place_drop(lua_State *lua)
{
    add_drop(lua, check_latest_placement(lua), 1);
    return 0;
}

static int place_item(lua_State *lua)
{
    map_placement item = {.at = check_inside(lua, 1), .owner = PLAYER_NEUTRAL_PASSIVE};
    add_drop(lua, &item, 3);
    if (!map_add_placement(check_draft(lua), item))
        sandbox_fail(lua, "a map places at most %d units and items", MAP_MOST_PLACEMENTS);
    return 0;
}

static int place_destination(lua_State *lua)
{
    map_placement *gate = check_latest_placement(lua);
    gate->destination = check_inside(lua, 1);
    gate->has_destination = true;
    return 0;
}

static const luaL_Reg functions[] = {
    {"DefineMap", define_map},
    {"SetMapAuthor", set_map_author},
    {"SetMapDescription", set_map_description},
    {"SetMeleeRules", set_melee_rules},
    {"AddPlayer", add_player},
    {"SetGround", set_ground},
    {"SetCliffLevel", set_cliff_level},
    {"SetWater", set_water},
    {"SetRamp", set_ramp},
    {"PlaceTree", place_tree},
    {"PlaceScenery", place_scenery},
    {"PlaceUnit", place_unit},
    {"PlaceDrop", place_drop},
    {"PlaceItem", place_item},
    {"PlaceDestination", place_destination},
    {NULL, NULL},
};

const api_subject api_terrain = {functions, NULL};
