#include "script/heap/values.h"

#include "content/map.h"
#include "script/sandbox/handle.h"

#include <assert.h>
#include <math.h>
#include <string.h>

int value_count_upvalues(lua_State *lua, int function)
{
    lua_Debug found;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">u", &found);
    return found.nups;
}

void value_write_simple(lua_State *lua, int index, byte_writer *writer)
{
    if (lua_isinteger(lua, index)) {
        write_u8(writer, VALUE_INTEGER);
        write_signed(writer, lua_tointeger(lua, index));
    } else if (lua_type(lua, index) == LUA_TNUMBER) {
        double real = lua_tonumber(lua, index);
        uint64_t bits = 0;
        memcpy(&bits, &real, sizeof bits);
        write_u8(writer, VALUE_REAL);
        write_u64(writer, bits);
    } else if (lua_isstring(lua, index)) {
        write_u8(writer, VALUE_TEXT);
        write_block(writer, lua_tostring(lua, index), (size_t)lua_rawlen(lua, index));
    } else if (lua_islightuserdata(lua, index)) {
        write_u8(writer, VALUE_HANDLE);
        write_varint(writer, handle_at(lua, index).kind);
        write_varint(writer, handle_at(lua, index).number);
    } else if (lua_isboolean(lua, index)) {
        write_u8(writer, lua_toboolean(lua, index) ? VALUE_TRUE : VALUE_FALSE);
    } else {
        assert(lua_isnil(lua, index));
        write_u8(writer, VALUE_NIL);
    }
}

void value_read_simple(lua_State *lua, value_tag tag, byte_reader *reader)
{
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
    } else {
        reader_require(reader, tag == VALUE_NIL);
        lua_pushnil(lua);
    }
}

void value_store_entry(lua_State *lua, int table, byte_reader *reader)
{
    bool not_a_number = lua_type(lua, -2) == LUA_TNUMBER && isnan(lua_tonumber(lua, -2));
    if (reader_require(reader, !lua_isnil(lua, -2) && !not_a_number))
        lua_rawset(lua, table);
    else
        lua_pop(lua, 2);
}
