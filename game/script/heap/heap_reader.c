#include "script/heap/heap_reader.h"

#include "script/heap/built_ins.h"
#include "script/heap/values.h"
#include "script/sandbox/chunk.h"
#include "script/sandbox/library.h"
#include "script/sandbox/sandbox.h"

/* Each call gives a function with one new upvalue, which the closures that share it are joined to. */
static const char upvalue_maker[] = "local value return function() return value end";

typedef struct {
    lua_State *lua;
    byte_reader *values;
    /* Stack indices of three lists, the first of which has a list for each chunk, and of the compiled upvalue_maker. */
    int makers, objects, upvalues, make_upvalue;
} heap_rebuild;

/* Appends the value on top of the stack, and leaves it there. */
static void append(lua_State *lua, int list)
{
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, list, (lua_Integer)lua_rawlen(lua, list) + 1);
}

static void read_chunks(lua_State *lua, int makers, byte_reader *chunks)
{
    while (reader_left(chunks)) {
        value_read_simple(lua, VALUE_TEXT, chunks);
        lua_newtable(lua);
        for (uint32_t maker = 1, count = read_count(chunks, INT32_MAX); maker <= count; maker++) {
            lua_pushinteger(lua, read_at_most(chunks, UINT32_MAX));
            lua_rawseti(lua, -2, maker);
        }
        chunk_push_makers(lua, -2, -1);
        append(lua, makers);
        lua_pop(lua, 3);
    }
}

static void create_table(lua_State *lua, byte_reader *values)
{
    uint32_t listed = read_count(values, INT32_MAX), length = read_at_most(values, INT32_MAX);
    uint32_t others = read_count(values, INT32_MAX);
    if (reader_require(values, length <= longest_saved_list(listed)))
        lua_createtable(lua, (int)length, (int)others);
}

static void create_closure(const heap_rebuild *heap)
{
    lua_State *lua = heap->lua;
    uint32_t chunk = read_at_most(heap->values, UINT32_MAX), maker = read_at_most(heap->values, UINT32_MAX);
    if (reader_require(heap->values, lua_rawgeti(lua, heap->makers, chunk) == LUA_TTABLE &&
                                         lua_rawgeti(lua, -1, maker) == LUA_TFUNCTION))
        lua_call(lua, 0, 1);
}

static void create_iterator(lua_State *lua, byte_reader *values)
{
    library_iterator kind = library_iterators[read_at_most(values, LIBRARY_ITERATORS - 1)];
    lua_settop(lua, lua_gettop(lua) + kind.upvalue_count);
    lua_pushcclosure(lua, kind.step, kind.upvalue_count);
}

static void find_built_in(lua_State *lua, byte_reader *values)
{
    value_read_simple(lua, VALUE_TEXT, values);
    if (!built_in_push_value(lua, -1) && !values->failed)
        sandbox_fail(lua, "it needs a function that this version of the game lacks");
}

/* Pushes one value, which is nil once the reader has failed. */
static void read_value(const heap_rebuild *heap)
{
    lua_State *lua = heap->lua;
    int result = lua_gettop(lua) + 1;
    value_tag tag = (value_tag)read_at_most(heap->values, VALUE_TAGS - 1);
    if (tag == VALUE_EARLIER)
        reader_require(heap->values,
                       lua_rawgeti(lua, heap->objects, read_at_most(heap->values, UINT32_MAX)) != LUA_TNIL);
    else if (tag == VALUE_TABLE)
        create_table(lua, heap->values);
    else if (tag == VALUE_CLOSURE)
        create_closure(heap);
    else if (tag == VALUE_ITERATOR)
        create_iterator(lua, heap->values);
    else if (tag == VALUE_BUILT_IN)
        find_built_in(lua, heap->values);
    else
        value_read_simple(lua, tag, heap->values);
    if (heap->values->failed)
        lua_pushnil(lua);
    lua_copy(lua, -1, result);
    lua_settop(lua, result);
    if (tag != VALUE_EARLIER && lua_type(lua, result) >= LUA_TSTRING)
        append(lua, heap->objects);
}

/* A script can give a metatable its __gc after setting it. That made no finaliser, and neither may this. */
static void set_metatable(lua_State *lua, int table, int metatable)
{
    lua_pushliteral(lua, "__gc");
    lua_pushvalue(lua, -1);
    lua_rawget(lua, metatable);
    lua_pushvalue(lua, -2);
    lua_pushnil(lua);
    lua_rawset(lua, metatable);
    lua_pushvalue(lua, metatable);
    lua_setmetatable(lua, table);
    lua_rawset(lua, metatable);
}

static void read_table_contents(const heap_rebuild *heap, int table)
{
    lua_State *lua = heap->lua;
    read_value(heap);
    if (lua_istable(lua, -1))
        set_metatable(lua, table, lua_gettop(lua));
    else
        reader_require(heap->values, lua_isnil(lua, -1));
    for (uint32_t left = read_count(heap->values, UINT32_MAX); left && !heap->values->failed; left--) {
        sandbox_charge(lua, 1);
        read_value(heap);
        read_value(heap);
        value_store_entry(lua, table, heap->values);
    }
}

static void read_shared_upvalue(const heap_rebuild *heap, int function, int upvalue)
{
    lua_State *lua = heap->lua;
    uint32_t number = read_at_most(heap->values, UINT32_MAX);
    if (number) {
        lua_rawgeti(lua, heap->upvalues, number);
    } else {
        lua_pushvalue(lua, heap->make_upvalue);
        lua_call(lua, 0, 1);
        append(lua, heap->upvalues);
        read_value(heap);
        lua_setupvalue(lua, -2, 1);
    }
    if (reader_require(heap->values, lua_isfunction(lua, -1)))
        lua_upvaluejoin(lua, function, upvalue, -1, 1);
    lua_pop(lua, 1);
}

static void read_upvalues(const heap_rebuild *heap, int function)
{
    lua_State *lua = heap->lua;
    if (built_in_push_name(lua, function))
        return;
    int count = value_count_upvalues(lua, function);
    reader_require(heap->values, read_varint(heap->values) == (uint64_t)count);
    for (int i = 1; i <= count && !heap->values->failed; i++) {
        if (lua_iscfunction(lua, function)) {
            read_value(heap);
            lua_setupvalue(lua, function, i);
        } else {
            read_shared_upvalue(heap, function, i);
        }
    }
}

void heap_read(lua_State *lua, byte_reader *chunks, byte_reader *values)
{
    luaL_checkstack(lua, 2 * LUA_MINSTACK, NULL);
    int first = lua_gettop(lua) + 1;
    heap_rebuild heap = {lua, values, first, first + 1, first + 2, first + 3};
    while (lua_gettop(lua) < heap.upvalues)
        lua_newtable(lua);
    if (luaL_loadstring(lua, upvalue_maker) != LUA_OK)
        lua_error(lua);
    read_chunks(lua, heap.makers, chunks);

    /* The root, the globals and the metatable of strings. */
    int root = lua_gettop(lua) + 1, object = root + 3;
    while (lua_gettop(lua) + 1 < object)
        read_value(&heap);
    for (lua_Integer number = 1; !values->failed && lua_rawgeti(lua, heap.objects, number) != LUA_TNIL; number++) {
        if (lua_istable(lua, object))
            read_table_contents(&heap, object);
        else if (lua_isfunction(lua, object))
            read_upvalues(&heap, object);
        lua_settop(lua, object - 1);
    }
    lua_copy(lua, root, first);
    lua_settop(lua, first);
}
