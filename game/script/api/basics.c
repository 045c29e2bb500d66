/* Printing, libraries, rawcodes, handles, the clock and the fog. */
#include "base/text.h"
#include "script/api/api.h"
#include "script/api/arguments.h"
#include "script/sandbox/chunk.h"
#include "script/sandbox/value_text.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINE_COST = 500,
    MOST_LIBRARY_BYTES = 1 << 20
};

static int print(lua_State *lua)
{
    int count = lua_gettop(lua);
    luaL_Buffer joined;
    luaL_buffinit(lua, &joined);
    for (int i = 1; i <= count; i++) {
        if (i > 1)
            luaL_addchar(&joined, '\t');
        value_push_text(lua, i);
        luaL_addvalue(&joined);
    }
    luaL_pushresult(&joined);
    const script_host *host = &script_of(lua)->requests.host;
    for (const char *rest = check_text(lua, lua_gettop(lua));; rest++) {
        size_t size = strcspn(rest, "\n");
        sandbox_charge(lua, LINE_COST);
        const char *line = lua_pushlstring(lua, rest, size);
        if (host->print)
            host->print(host->context, line, false);
        lua_pop(lua, 1);
        rest += size;
        if (!*rest)
            return 0;
    }
}

static int run_library(lua_State *lua)
{
    chunk_run(lua, lua_tostring(lua, 1), lua_touserdata(lua, 2), 1);
    return 1;
}

static int require_library(lua_State *lua)
{
    if (script_of(lua)->world)
        sandbox_fail(lua, "a running match reads no file; call require from config or the top level");
    const char *name = luaL_checkstring(lua, 1);
    lua_pushcfunction(lua, run_library);
    lua_pushfstring(lua, "%s.lua", name);
    const file_source *files = script_of(lua)->requests.host.system->files;
    char relative[PATH_SIZE], path[PATH_SIZE];
    bool found = !name[strspn(name, "abcdefghijklmnopqrstuvwxyz")] &&
                 text_format(relative, sizeof relative, "scripts/%s.lua", name) &&
                 files->path_in_data(path, relative, NULL);
    char *source = found ? source_read_text(files, path, MOST_LIBRARY_BYTES, NULL) : NULL;
    if (!source)
        sandbox_fail(lua, "there is no library \"%.40s\"", name);
    lua_pushlightuserdata(lua, source);
    int status = lua_pcall(lua, 2, 1, 0);
    free(source);
    return status == LUA_OK ? 1 : lua_error(lua);
}

static int four_cc(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TSTRING);
    lua_pushinteger(lua, check_rawcode(lua, 1));
    return 1;
}

static int get_object_name(lua_State *lua)
{
    const game_rules *rules = check_world(lua)->rules;
    rawcode code = check_rawcode(lua, 1);
    const unit_type *type = rules_type(rules, code);
    const ability_type *ability = rules_ability(rules, code);
    const upgrade_type *upgrade = rules_upgrade(rules, code);
    const item_type *item = rules_item(rules, code);
    const button_face *face = type      ? &type->face
                              : ability ? &ability->face
                              : upgrade ? &upgrade->face
                              : item    ? &item->face
                                        : NULL;
    lua_pushstring(lua, face ? face->name : "");
    return 1;
}

static int get_handle_id(lua_State *lua)
{
    luaL_argexpected(lua, lua_islightuserdata(lua, 1), 1, "handle");
    lua_pushinteger(lua, handle_at(lua, 1).number);
    return 1;
}

static int get_match_time(lua_State *lua)
{
    lua_pushnumber(lua, (lua_Number)check_world(lua)->tick / (lua_Number)TICKS_PER_SECOND);
    return 1;
}

static int fog_enable(lua_State *lua)
{
    world_set_fog(check_world(lua), check_boolean(lua, 1));
    return 0;
}

static const luaL_Reg functions[] = {
    {"print", print},
    {"require", require_library},
    {"FourCC", four_cc},
    {"GetObjectName", get_object_name},
    {"GetHandleId", get_handle_id},
    {"GetMatchTime", get_match_time},
    {"FogEnable", fog_enable},
    {NULL, NULL},
};

const api_subject api_basics = {functions, NULL};
