#include "script/heap/saved_table.h"

#include "script/heap/values.h"

#include <lauxlib.h>

enum {
    DEEPEST_TABLE = 100,
    STACK_PER_TABLE = 4
};

/* `tables` is the stack index of a list of those that were read so far. */
static void read_value(lua_State *lua, int tables, int depth, byte_reader *reader)
{
    value_tag tag = (value_tag)read_at_most(reader, VALUE_EARLIER);
    if (tag == VALUE_EARLIER) {
        reader_require(reader, lua_rawgeti(lua, tables, read_at_most(reader, UINT32_MAX)) == LUA_TTABLE);
        return;
    }
    if (tag != VALUE_TABLE) {
        value_read_simple(lua, tag, reader);
        return;
    }
    luaL_checkstack(lua, STACK_PER_TABLE, NULL);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, tables, (lua_Integer)lua_rawlen(lua, tables) + 1);
    reader_require(reader, depth < DEEPEST_TABLE);
    for (uint32_t left = read_count(reader, UINT32_MAX); left && !reader->failed; left--) {
        read_value(lua, tables, depth + 1, reader);
        read_value(lua, tables, depth + 1, reader);
        value_store_entry(lua, -3, reader);
    }
}

void saved_table_read(lua_State *lua, byte_reader *reader)
{
    lua_newtable(lua);
    read_value(lua, lua_gettop(lua), 0, reader);
    lua_remove(lua, -2);
}
