/*
 * A text, table or function gets a number where it first appears, and only what is needed to create it is written
 * there. The contents follow later, in the order of the numbers, so that no depth of nesting needs recursion.
 */
#include "script/heap/heap_writer.h"

#include "script/heap/built_ins.h"
#include "script/heap/values.h"
#include "script/sandbox/chunk.h"
#include "script/sandbox/key_order.h"
#include "script/sandbox/library.h"
#include "script/sandbox/sandbox.h"
#include "script/sandbox/watcher.h"

#include <assert.h>

/* Two tables on the stack: a list of values, and the number of each. */
typedef struct {
    int list, numbers;
} numbering;

typedef struct {
    lua_State *lua;
    byte_writer *values;
    numbering objects;
    /* Of upvalues, by their addresses, and of origins. */
    numbering upvalues, origins;
    /* Stack indices of tables. A long origin is slow to look up, so the first has its number under its address. */
    int origin_numbers;
    /* For each origin's number: the place of each shape, and the two tables that number the places in use. */
    int places, used_lists, used_numbers;
} heap_walk;

static int push_table(lua_State *lua)
{
    lua_newtable(lua);
    return lua_gettop(lua);
}

static numbering push_numbering(lua_State *lua)
{
    int list = push_table(lua);
    return (numbering){list, push_table(lua)};
}

/* Pops a value and gives its number, from 1. Returns whether it had none before. */
static bool take_number(lua_State *lua, numbering known, lua_Integer *number)
{
    lua_pushvalue(lua, -1);
    bool is_new = lua_rawget(lua, known.numbers) == LUA_TNIL;
    *number = is_new ? (lua_Integer)lua_rawlen(lua, known.list) + 1 : lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    if (is_new) {
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, known.list, *number);
        lua_pushinteger(lua, *number);
        lua_rawset(lua, known.numbers);
    } else {
        lua_pop(lua, 1);
    }
    return is_new;
}

static lua_Integer number_chunk(const heap_walk *walk, int function)
{
    lua_State *lua = walk->lua;
    size_t size = 0;
    const char *origin = chunk_origin(lua, function, &size);
    lua_rawgetp(lua, walk->origin_numbers, origin);
    lua_Integer chunk = lua_tointeger(lua, -1);
    if (chunk)
        return chunk;
    lua_pushlstring(lua, origin, size);
    lua_pushvalue(lua, -1);
    if (take_number(lua, walk->origins, &chunk)) {
        chunk_push_places(lua, -1);
        lua_rawseti(lua, walk->places, chunk);
        push_numbering(lua);
        lua_rawseti(lua, walk->used_numbers, chunk);
        lua_rawseti(lua, walk->used_lists, chunk);
    }
    lua_pushinteger(lua, chunk);
    lua_rawsetp(lua, walk->origin_numbers, origin);
    return chunk;
}

static void write_closure(const heap_walk *walk, int function)
{
    lua_State *lua = walk->lua;
    lua_Integer chunk = number_chunk(walk, function), maker = 0;
    lua_rawgeti(lua, walk->used_lists, chunk);
    lua_rawgeti(lua, walk->used_numbers, chunk);
    numbering used = {lua_gettop(lua) - 1, lua_gettop(lua)};
    lua_rawgeti(lua, walk->places, chunk);
    chunk_push_shape(lua, function);
    lua_rawget(lua, -2);
    assert(lua_isinteger(lua, -1) && "the same text compiles to the same functions");
    take_number(lua, used, &maker);
    write_u8(walk->values, VALUE_CLOSURE);
    write_varint(walk->values, (uint64_t)chunk);
    write_varint(walk->values, (uint64_t)maker);
}

static void write_iterator(const heap_walk *walk, int function)
{
    size_t kind = 0;
    while (kind < LIBRARY_ITERATORS && library_iterators[kind].step != lua_tocfunction(walk->lua, function))
        kind++;
    assert(kind < LIBRARY_ITERATORS && "every other C function is built in");
    write_u8(walk->values, VALUE_ITERATOR);
    write_varint(walk->values, kind);
}

/* The length of a list with holes follows from how its table is laid out, so a list that is not too sparse keeps it. */
static void write_table_size(const heap_walk *walk, int table)
{
    lua_State *lua = walk->lua;
    uint64_t length = lua_rawlen(lua, table), listed = 0, count = 0;
    for (lua_pushnil(lua); lua_next(lua, table); count++) {
        lua_pop(lua, 1);
        listed += lua_isinteger(lua, -1) && (uint64_t)lua_tointeger(lua, -1) - 1 < length;
    }
    if (length > longest_saved_list(listed))
        length = listed = 0;
    write_u8(walk->values, VALUE_TABLE);
    write_varint(walk->values, listed);
    write_varint(walk->values, length);
    write_varint(walk->values, count - listed);
}

/* Pops the value. */
static void write_value(const heap_walk *walk)
{
    lua_State *lua = walk->lua;
    int value = lua_gettop(lua), type = lua_type(lua, value);
    bool has_contents = type == LUA_TTABLE || type == LUA_TFUNCTION;
    lua_Integer number = 0;
    lua_pushvalue(lua, value);
    if ((has_contents || type == LUA_TSTRING) && !take_number(lua, walk->objects, &number)) {
        write_u8(walk->values, VALUE_EARLIER);
        write_varint(walk->values, (uint64_t)number);
    } else if (!has_contents) {
        value_write_simple(lua, value, walk->values);
    } else if (built_in_push_name(lua, value)) {
        write_u8(walk->values, VALUE_BUILT_IN);
        write_text(walk->values, lua_tostring(lua, -1));
    } else if (type == LUA_TTABLE) {
        write_table_size(walk, value);
    } else {
        (lua_iscfunction(lua, value) ? write_iterator : write_closure)(walk, value);
    }
    lua_settop(lua, value - 1);
}

/* Adds to `changed` each key of the first table that has another value in the second, or a table that may differ. */
static void mark_differences(lua_State *lua, int first, int second, int changed)
{
    for (lua_pushnil(lua); lua_next(lua, first);) {
        lua_pushvalue(lua, -2);
        lua_rawget(lua, second);
        bool same =
            !lua_istable(lua, -1) && lua_rawequal(lua, -1, -2) && lua_isinteger(lua, -1) == lua_isinteger(lua, -2);
        lua_pop(lua, 2);
        if (!same) {
            lua_pushvalue(lua, -1);
            lua_pushboolean(lua, true);
            lua_rawset(lua, changed);
        }
    }
}

static void write_table_contents(const heap_walk *walk, int table)
{
    lua_State *lua = walk->lua;
    watcher_push_metatable(lua, table);
    write_value(walk);
    int wanted = table;
    if (built_in_push_original(lua, table)) {
        int original = lua_gettop(lua);
        wanted = push_table(lua);
        mark_differences(lua, table, original, wanted);
        mark_differences(lua, original, table, wanted);
    }
    uint32_t count = keys_push_ordered(lua, wanted, key_at);
    write_varint(walk->values, count);
    for (uint32_t i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        lua_pushvalue(lua, -1);
        write_value(walk);
        lua_rawget(lua, table);
        write_value(walk);
    }
}

/* Closures share upvalues, so each has a number, and its value follows the first use of that. */
static void write_upvalues(const heap_walk *walk, int function)
{
    lua_State *lua = walk->lua;
    if (built_in_push_name(lua, function))
        return;
    int count = value_count_upvalues(lua, function);
    write_varint(walk->values, (uint64_t)count);
    for (int i = 1; i <= count; i++) {
        if (!lua_iscfunction(lua, function)) {
            lua_Integer number = 0;
            lua_pushlightuserdata(lua, lua_upvalueid(lua, function, i));
            bool is_new = take_number(lua, walk->upvalues, &number);
            write_varint(walk->values, is_new ? 0 : (uint64_t)number);
            if (!is_new)
                continue;
        }
        lua_getupvalue(lua, function, i);
        write_value(walk);
    }
}

static void write_chunks(const heap_walk *walk, byte_writer *chunks)
{
    lua_State *lua = walk->lua;
    for (lua_Integer chunk = 1; lua_rawgeti(lua, walk->origins.list, chunk) != LUA_TNIL; chunk++) {
        write_block(chunks, lua_tostring(lua, -1), (size_t)lua_rawlen(lua, -1));
        lua_rawgeti(lua, walk->used_lists, chunk);
        write_varint(chunks, lua_rawlen(lua, -1));
        for (lua_Integer maker = 1; lua_rawgeti(lua, -1, maker) != LUA_TNIL; maker++) {
            write_varint(chunks, (uint64_t)lua_tointeger(lua, -1));
            lua_pop(lua, 1);
        }
        lua_pop(lua, 3);
    }
}

void heap_write(lua_State *lua, int root, heap_image *image)
{
    root = lua_absindex(lua, root);
    int top = lua_gettop(lua);
    luaL_checkstack(lua, 3 * LUA_MINSTACK, NULL);
    heap_walk walk = {.lua = lua, .values = &image->values};
    walk.objects = push_numbering(lua);
    walk.upvalues = push_numbering(lua);
    walk.origins = push_numbering(lua);
    walk.origin_numbers = push_table(lua);
    walk.places = push_table(lua);
    walk.used_lists = push_table(lua);
    walk.used_numbers = push_table(lua);

    lua_pushvalue(lua, root);
    write_value(&walk);
    lua_pushglobaltable(lua);
    write_value(&walk);
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    write_value(&walk);
    int object = lua_gettop(lua) + 1;
    for (lua_Integer number = 1; lua_rawgeti(lua, walk.objects.list, number) != LUA_TNIL; number++) {
        if (lua_istable(lua, object))
            write_table_contents(&walk, object);
        else if (lua_isfunction(lua, object))
            write_upvalues(&walk, object);
        lua_settop(lua, object - 1);
    }
    write_chunks(&walk, &image->chunks);
    lua_settop(lua, top);
}
