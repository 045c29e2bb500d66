/* Players: alliances, goods, upgrades, and the end of the match. */
#include "script/api/api.h"
#include "script/api/arguments.h"

typedef enum {
    STATE_GOLD,
    STATE_LUMBER,
    STATE_FOOD_CEILING,
    STATE_HERO_LIMIT,
    /* These follow from the player's units. */
    STATE_FOOD_USED,
    STATE_FOOD_CAP
} player_state;

static int get_player(lua_State *lua)
{
    handle_push(lua, HANDLE_PLAYER, (uint32_t)check_between(lua, 1, 0, PLAYER_COUNT - 1));
    return 1;
}

static int get_player_id(lua_State *lua)
{
    lua_pushinteger(lua, check_player(lua, 1));
    return 1;
}

/* The neutral players have none of their own. */
static const map_slot *check_slot(lua_State *lua)
{
    static const map_slot neutral = {.name = "Neutral", .kind = SLOT_EMPTY};
    uint8_t player = check_player(lua, 1);
    return player < PLAYER_SLOTS ? &check_world(lua)->map->slots[player] : &neutral;
}

static int get_player_name(lua_State *lua)
{
    lua_pushstring(lua, check_slot(lua)->name);
    return 1;
}

static int is_player_in_match(lua_State *lua)
{
    lua_pushboolean(lua, check_slot(lua)->kind != SLOT_EMPTY);
    return 1;
}

static int set_player_alliance(lua_State *lua)
{
    uint8_t giver = check_player(lua, 1), receiver = check_player(lua, 2);
    alliance_kind kind = (alliance_kind)check_between(lua, 3, 0, ALLIANCE_KIND_COUNT - 1);
    player_set_alliance(check_world(lua), giver, receiver, kind, check_boolean(lua, 4));
    return 0;
}

static int get_player_alliance(lua_State *lua)
{
    uint8_t giver = check_player(lua, 1), receiver = check_player(lua, 2);
    alliance_kind kind = (alliance_kind)check_between(lua, 3, 0, ALLIANCE_KIND_COUNT - 1);
    lua_pushboolean(lua, player_grants(check_world(lua), giver, receiver, kind));
    return 1;
}

static int get_player_state(lua_State *lua)
{
    const sim_player *player = &check_world(lua)->players[check_player(lua, 1)];
    const int32_t states[] = {player->gold,       player->lumber,    player->food_limit,
                              player->hero_limit, player->food_used, player_food_cap(player)};
    lua_pushinteger(lua, states[check_between(lua, 2, STATE_GOLD, STATE_FOOD_CAP)]);
    return 1;
}

static int set_player_state(lua_State *lua)
{
    sim_player *player = &check_world(lua)->players[check_player(lua, 1)];
    int32_t *const states[] = {&player->gold, &player->lumber, &player->food_limit, &player->hero_limit};
    int32_t which = check_between(lua, 2, STATE_GOLD, STATE_FOOD_CAP);
    luaL_argcheck(lua, which <= STATE_HERO_LIMIT, 2, "this state can only be read");
    *states[which] = clamp_i32(check_between(lua, 3, INT32_MIN, INT32_MAX), 0, RESOURCE_LIMIT);
    return 0;
}

static const upgrade_type *check_upgrade(lua_State *lua, int index)
{
    rawcode code = check_rawcode(lua, index);
    const upgrade_type *upgrade = rules_upgrade(check_world(lua)->rules, code);
    if (!upgrade)
        sandbox_fail(lua, "there is no upgrade \"%s\"", rawcode_name(code).text);
    return upgrade;
}

static int set_player_tech_researched(lua_State *lua)
{
    uint8_t player = check_player(lua, 1);
    const upgrade_type *upgrade = check_upgrade(lua, 2);
    player_set_upgrade_level(check_world(lua), player, upgrade, check_between(lua, 3, 0, upgrade->levels));
    return 0;
}

static int get_player_tech_count(lua_State *lua)
{
    uint8_t player = check_player(lua, 1);
    lua_pushinteger(lua, player_upgrade_level(check_world(lua), player, check_upgrade(lua, 2)));
    return 1;
}

static int end_match(lua_State *lua, match_outcome outcome)
{
    uint8_t player = check_player(lua, 1);
    luaL_argcheck(lua, player < PLAYER_SLOTS, 1, "a neutral player neither wins nor loses");
    char reason[SCRIPT_TEXT_SIZE] = "";
    if (lua_type(lua, 2) == LUA_TSTRING)
        copy_text_argument(lua, 2, reason, sizeof reason);
    requests_end_match(&script_of(lua)->requests, check_world(lua), player, outcome, reason);
    return 0;
}

static int custom_victory(lua_State *lua)
{
    return end_match(lua, OUTCOME_VICTORY);
}

static int custom_defeat(lua_State *lua)
{
    return end_match(lua, OUTCOME_DEFEAT);
}

static const luaL_Reg functions[] = {
    {"Player", get_player},
    {"GetPlayerId", get_player_id},
    {"GetPlayerName", get_player_name},
    {"IsPlayerInMatch", is_player_in_match},
    {"SetPlayerAlliance", set_player_alliance},
    {"GetPlayerAlliance", get_player_alliance},
    {"GetPlayerState", get_player_state},
    {"SetPlayerState", set_player_state},
    {"SetPlayerTechResearched", set_player_tech_researched},
    {"GetPlayerTechCount", get_player_tech_count},
    {"CustomVictoryBJ", custom_victory},
    {"CustomDefeatBJ", custom_defeat},
    {NULL, NULL},
};

static const api_constant constants[] = {
    {"PLAYER_NEUTRAL_AGGRESSIVE", PLAYER_NEUTRAL_AGGRESSIVE},
    {"PLAYER_NEUTRAL_PASSIVE", PLAYER_NEUTRAL_PASSIVE},
    {"ALLIANCE_PASSIVE", ALLIANCE_PASSIVE},
    {"ALLIANCE_SHARED_VISION", ALLIANCE_SHARED_VISION},
    {"ALLIANCE_SHARED_CONTROL", ALLIANCE_SHARED_CONTROL},
    {"PLAYER_STATE_RESOURCE_GOLD", STATE_GOLD},
    {"PLAYER_STATE_RESOURCE_LUMBER", STATE_LUMBER},
    {"PLAYER_STATE_FOOD_CAP_CEILING", STATE_FOOD_CEILING},
    {"PLAYER_STATE_HERO_LIMIT", STATE_HERO_LIMIT},
    {"PLAYER_STATE_RESOURCE_FOOD_USED", STATE_FOOD_USED},
    {"PLAYER_STATE_RESOURCE_FOOD_CAP", STATE_FOOD_CAP},
    {NULL, 0},
};

const api_subject api_players = {functions, constants};
