#include "script/plain_data.h"

#include "base/text.h"
#include "content/map.h"
#include "script/handle.h"
#include "script/library.h"
#include "script/ordering.h"
#include "script/sandbox.h"

#include <math.h>
#include <string.h>

enum {
    DEEPEST_TABLE = 100,
    STACK_PER_TABLE = 12,
    TRAIL_SIZE = 128
};

/* Saved games hold these numbers. */
typedef enum {
    VALUE_NIL,
    VALUE_FALSE,
    VALUE_TRUE,
    VALUE_INTEGER,
    VALUE_REAL,
    VALUE_TEXT,
    VALUE_HANDLE,
    VALUE_TABLE,
    VALUE_EARLIER_TABLE,
    VALUE_TAGS
} value_tag;

typedef struct {
    lua_State *lua;
    /* The stack index of a table that links the tables met so far with their numbers. */
    int known;
    uint32_t table_count;
    int depth;
    /* Where the value in hand lies, such as "Saved.waves.3". */
    char trail[TRAIL_SIZE];
} data_walk;

static void write_value(data_walk *walk, int index, byte_writer *writer);
static void read_value(data_walk *walk, byte_reader *reader);

static void write_pairs(data_walk *walk, int table, byte_writer *writer)
{
    lua_State *lua = walk->lua;
    size_t trail_size = strlen(walk->trail);
    lua_Integer count = push_ordered_keys(lua, table);
    int keys = lua_gettop(lua);
    write_varint(writer, (uint64_t)count);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, keys, i);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, table);
        text_append(walk->trail, TRAIL_SIZE, ".%s", library_push_text(lua, keys + 1));
        write_value(walk, keys + 1, writer);
        write_value(walk, keys + 2, writer);
        walk->trail[trail_size] = '\0';
        lua_settop(lua, keys);
    }
    lua_pop(lua, 1);
}

static void write_table(data_walk *walk, int table, byte_writer *writer)
{
    lua_State *lua = walk->lua;
    luaL_checkstack(lua, STACK_PER_TABLE, NULL);
    lua_pushvalue(lua, table);
    lua_rawget(lua, walk->known);
    lua_Integer earlier = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    write_u8(writer, earlier ? VALUE_EARLIER_TABLE : VALUE_TABLE);
    if (earlier) {
        write_varint(writer, (uint64_t)earlier);
        return;
    }
    if (lua_getmetatable(lua, table))
        sandbox_fail(lua, "%s has a metatable, which cannot be saved", walk->trail);
    if (++walk->depth > DEEPEST_TABLE)
        sandbox_fail(lua, "tables are nested more than %d deep in %s", DEEPEST_TABLE, walk->trail);
    lua_pushvalue(lua, table);
    lua_pushinteger(lua, ++walk->table_count);
    lua_rawset(lua, walk->known);
    write_pairs(walk, table, writer);
    walk->depth--;
}

static void write_number(lua_State *lua, int index, byte_writer *writer)
{
    if (lua_isinteger(lua, index)) {
        write_u8(writer, VALUE_INTEGER);
        write_signed(writer, lua_tointeger(lua, index));
        return;
    }
    double real = lua_tonumber(lua, index);
    uint64_t bits = 0;
    memcpy(&bits, &real, sizeof bits);
    write_u8(writer, VALUE_REAL);
    write_u64(writer, bits);
}

static void write_value(data_walk *walk, int index, byte_writer *writer)
{
    lua_State *lua = walk->lua;
    switch (lua_type(lua, index)) {
    case LUA_TNIL:
        write_u8(writer, VALUE_NIL);
        break;
    case LUA_TBOOLEAN:
        write_u8(writer, lua_toboolean(lua, index) ? VALUE_TRUE : VALUE_FALSE);
        break;
    case LUA_TNUMBER:
        write_number(lua, index, writer);
        break;
    case LUA_TSTRING:
        /* One text may be in the table many times over. */
        sandbox_charge(lua, (int64_t)lua_rawlen(lua, index));
        write_u8(writer, VALUE_TEXT);
        write_block(writer, lua_tostring(lua, index), lua_rawlen(lua, index));
        break;
    case LUA_TLIGHTUSERDATA:
        write_u8(writer, VALUE_HANDLE);
        write_varint(writer, handle_at(lua, index).kind);
        write_varint(writer, handle_at(lua, index).number);
        break;
    case LUA_TTABLE:
        write_table(walk, index, writer);
        break;
    default:
        sandbox_fail(lua, "%s is a %s, which cannot be saved", walk->trail, luaL_typename(lua, index));
    }
}

void plain_data_write(lua_State *lua, int index, const char *name, byte_writer *writer)
{
    index = lua_absindex(lua, index);
    lua_newtable(lua);
    data_walk walk = {.lua = lua, .known = lua_gettop(lua)};
    text_copy(walk.trail, TRAIL_SIZE, name);
    write_value(&walk, index, writer);
    lua_pop(lua, 1);
}

static void read_table(data_walk *walk, byte_reader *reader)
{
    lua_State *lua = walk->lua;
    luaL_checkstack(lua, STACK_PER_TABLE, NULL);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, walk->known, ++walk->table_count);
    reader_require(reader, ++walk->depth <= DEEPEST_TABLE);
    for (uint32_t left = read_count(reader, UINT32_MAX); left && !reader->failed; left--) {
        read_value(walk, reader);
        read_value(walk, reader);
        bool not_a_number = lua_type(lua, -2) == LUA_TNUMBER && isnan(lua_tonumber(lua, -2));
        if (reader_require(reader, !lua_isnoneornil(lua, -2) && !lua_istable(lua, -2) && !not_a_number))
            lua_rawset(lua, -3);
        else
            lua_pop(lua, 2);
    }
    walk->depth--;
}

static void read_value(data_walk *walk, byte_reader *reader)
{
    lua_State *lua = walk->lua;
    value_tag tag = (value_tag)read_at_most(reader, VALUE_TAGS - 1);
    if (tag == VALUE_FALSE || tag == VALUE_TRUE) {
        lua_pushboolean(lua, tag == VALUE_TRUE);
    } else if (tag == VALUE_INTEGER) {
        lua_pushinteger(lua, read_signed(reader));
    } else if (tag == VALUE_REAL) {
        uint64_t bits = read_u64(reader);
        double real = 0;
        memcpy(&real, &bits, sizeof real);
        lua_pushnumber(lua, real);
    } else if (tag == VALUE_TEXT) {
        byte_reader text = read_block(reader);
        lua_pushlstring(lua, (const char *)text.data, reader_left(&text));
    } else if (tag == VALUE_HANDLE) {
        handle_kind kind = (handle_kind)read_at_most(reader, HANDLE_KINDS - 1);
        handle_push(lua, kind, read_at_most(reader, kind == HANDLE_PLAYER ? PLAYER_COUNT - 1 : UINT32_MAX));
    } else if (tag == VALUE_TABLE) {
        read_table(walk, reader);
    } else if (tag == VALUE_EARLIER_TABLE) {
        reader_require(reader, lua_rawgeti(lua, walk->known, read_at_most(reader, UINT32_MAX)) == LUA_TTABLE);
    } else {
        lua_pushnil(lua);
    }
}

void plain_data_read(lua_State *lua, byte_reader *reader)
{
    lua_newtable(lua);
    data_walk walk = {.lua = lua, .known = lua_gettop(lua)};
    read_value(&walk, reader);
    lua_remove(lua, walk.known);
}
