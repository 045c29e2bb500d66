/* Lua's API cannot reach a function inside a chunk without running it, so this cuts up what lua_dump writes. */
#include "script/sandbox/chunk.h"

#include "base/bytes.h"
#include "script/sandbox/sandbox.h"

#include <assert.h>
#include <string.h>

static_assert(LUA_VERSION_NUM == 504, "the layout of a dump is that of ldump.c in Lua 5.4");

enum {
    /* The signature, versions and sizes, a test integer and float, and the number of upvalues. */
    DUMP_HEADER_SIZE = 15 + sizeof(lua_Integer) + sizeof(lua_Number) + 1,
    INSTRUCTION_SIZE = 4,
    UPVALUE_SIZE = 3,
    /* A size has seven bits a byte, highest first, and this bit marks the last. */
    SIZE_BITS = 7,
    SIZE_END = 1 << SIZE_BITS,
    /* A constant's tag has its type in these bits. The tag of an integer is the type alone. */
    TYPE_MASK = 0x0f,
    DUMP_BYTES_PER_INSTRUCTION = 64
};

/* Offsets in a dump. A function begins with the name of its source, which `start` lies after. */
typedef struct {
    size_t name, start, upvalues, children, end;
} dumped_function;

/* Both arrays are on the Lua stack. */
typedef struct {
    const char *bytes;
    dumped_function *functions;
    size_t count;
} chunk_dump;

static size_t read_size(byte_reader *dump)
{
    size_t size = 0;
    for (uint8_t byte = 0; !(byte & SIZE_END) && !dump->failed;) {
        byte = read_u8(dump);
        size = size << SIZE_BITS | (byte & (SIZE_END - 1));
    }
    return size;
}

static void add_size(luaL_Buffer *dump, size_t size)
{
    int shift = 0;
    while (size >> shift >= SIZE_END)
        shift += SIZE_BITS;
    for (; shift >= 0; shift -= SIZE_BITS)
        luaL_addchar(dump, (char)((size >> shift & (SIZE_END - 1)) | (shift ? 0 : SIZE_END)));
}

/* The size of a text counts a terminator that is not there, and 0 stands for no text. */
static void skip_text(byte_reader *dump)
{
    size_t size = read_size(dump);
    read_bytes(dump, size ? size - 1 : 0);
}

static void skip_constant(byte_reader *dump)
{
    uint8_t tag = read_u8(dump);
    if ((tag & TYPE_MASK) == LUA_TNUMBER)
        read_bytes(dump, tag == LUA_TNUMBER ? sizeof(lua_Integer) : sizeof(lua_Number));
    else if ((tag & TYPE_MASK) == LUA_TSTRING)
        skip_text(dump);
}

static void skip_two_sizes(byte_reader *dump)
{
    read_size(dump);
    read_size(dump);
}

static void skip_local(byte_reader *dump)
{
    skip_text(dump);
    skip_two_sizes(dump);
}

static void skip_list(byte_reader *dump, void (*skip_item)(byte_reader *dump))
{
    for (size_t left = read_size(dump); left && !dump->failed; left--)
        skip_item(dump);
}

/* Counts the function and those within it, and describes them if there is an array for that. */
static void read_function(byte_reader *dump, chunk_dump *chunk)
{
    size_t place = chunk->count++;
    dumped_function function = {.name = dump->at};
    skip_text(dump);
    function.start = dump->at;
    skip_two_sizes(dump); /* the first and last lines */
    read_bytes(dump, 3);  /* parameters, whether there are more, and registers */
    read_bytes(dump, read_size(dump) * INSTRUCTION_SIZE);
    skip_list(dump, skip_constant);
    size_t upvalue_count = read_size(dump);
    function.upvalues = dump->at;
    read_bytes(dump, upvalue_count * UPVALUE_SIZE);
    function.children = dump->at;
    for (size_t left = read_size(dump); left && !dump->failed; left--)
        read_function(dump, chunk);
    read_bytes(dump, read_size(dump)); /* relative and absolute lines, then the names of locals and upvalues */
    skip_list(dump, skip_two_sizes);
    skip_list(dump, skip_local);
    skip_list(dump, skip_text);
    function.end = dump->at;
    if (chunk->functions)
        chunk->functions[place] = function;
}

/* lua_dump wants the function on top of the stack, where a buffer puts its own value, so that begins only here. */
static int add_piece(lua_State *lua, const void *piece, size_t size, void *context)
{
    luaL_Buffer *dump = context;
    if (!dump->L)
        luaL_buffinit(lua, dump);
    luaL_addlstring(dump, piece, size);
    return 0;
}

/* Dumps the function on top of the stack, and pushes two values that keep the result alive. */
static chunk_dump push_dump(lua_State *lua, bool stripped)
{
    luaL_Buffer pieces;
    pieces.L = NULL;
    lua_dump(lua, add_piece, &pieces, stripped);
    luaL_pushresult(&pieces);
    chunk_dump chunk = {.bytes = lua_tostring(lua, -1)};
    byte_reader whole = reader_over(chunk.bytes, (size_t)lua_rawlen(lua, -1));
    sandbox_charge(lua, (int64_t)whole.size / DUMP_BYTES_PER_INSTRUCTION);
    read_bytes(&whole, DUMP_HEADER_SIZE);
    byte_reader counted = whole;
    read_function(&counted, &chunk);
    assert(reader_finished(&counted));
    chunk.functions = lua_newuserdatauv(lua, chunk.count * sizeof *chunk.functions, 0);
    chunk.count = 0;
    read_function(&whole, &chunk);
    return chunk;
}

static void add_span(luaL_Buffer *to, const chunk_dump *chunk, size_t start, size_t end)
{
    luaL_addlstring(to, chunk->bytes + start, end - start);
}

/* Begins a copy of the dump whose source is named by the origin. Errors show such a name only up to its zero. */
static void begin_copy(lua_State *lua, luaL_Buffer *copy, const chunk_dump *chunk, int origin)
{
    size_t size = 0;
    const char *name = lua_tolstring(lua, origin, &size);
    luaL_buffinit(lua, copy);
    add_span(copy, chunk, 0, DUMP_HEADER_SIZE);
    add_size(copy, size + 1);
    luaL_addlstring(copy, name, size);
}

/* It closes the buffer, since lua_settop in Lua 5.4.4 can corrupt the stack when it drops an open one. */
static void load_buffer(lua_State *lua, luaL_Buffer *buffer, const char *mode)
{
    luaL_pushresult(buffer);
    if (luaL_loadbufferx(lua, lua_tostring(lua, -1), (size_t)lua_rawlen(lua, -1), "=chunk", mode) != LUA_OK)
        lua_error(lua);
}

/* Ends the copy with the dump from that offset on, and leaves the function that it describes at index `result`. */
static void load_copy(lua_State *lua, luaL_Buffer *copy, const chunk_dump *chunk, size_t rest, int result)
{
    add_span(copy, chunk, rest, chunk->functions[0].end);
    load_buffer(lua, copy, "b");
    lua_replace(lua, result);
    lua_settop(lua, result);
}

bool chunk_compile(lua_State *lua, const char *chunk_name, const char *text, size_t size)
{
    if (luaL_loadbufferx(lua, text, size, chunk_name, "t") != LUA_OK)
        return false;
    int result = lua_gettop(lua);
    chunk_dump chunk = push_dump(lua, false);
    lua_Debug function;
    lua_pushvalue(lua, result);
    lua_getinfo(lua, ">S", &function);
    lua_pushliteral(lua, "=");
    lua_pushlstring(lua, function.short_src, strlen(function.short_src) + 1);
    lua_pushlstring(lua, text, size);
    lua_concat(lua, 3);
    luaL_Buffer copy;
    begin_copy(lua, &copy, &chunk, -1);
    load_copy(lua, &copy, &chunk, chunk.functions[0].start, result);
    return true;
}

void chunk_run(lua_State *lua, const char *file_name, const char *text, int results)
{
    if (!chunk_compile(lua, lua_pushfstring(lua, "@%s", file_name), text, strlen(text))) {
        const char *cause = lua_tostring(lua, -1);
        if (!sandbox_names_place(cause))
            lua_pushfstring(lua, "%s:1: %s", file_name, cause);
        lua_error(lua);
    }
    lua_remove(lua, -2);
    lua_call(lua, 0, results);
}

const char *chunk_origin(lua_State *lua, int function, size_t *size)
{
    lua_Debug found;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">S", &found);
    *size = found.srclen;
    return found.source;
}

/* Where the function finds its upvalues is left out, since a maker changes that. */
static void push_shape(lua_State *lua, const chunk_dump *chunk, dumped_function function)
{
    luaL_Buffer shape;
    luaL_buffinit(lua, &shape);
    add_span(&shape, chunk, function.start, function.upvalues);
    add_span(&shape, chunk, function.children, function.end);
    luaL_pushresult(&shape);
}

void chunk_push_shape(lua_State *lua, int function)
{
    lua_pushvalue(lua, function);
    int result = lua_gettop(lua);
    chunk_dump chunk = push_dump(lua, true);
    push_shape(lua, &chunk, chunk.functions[0]);
    lua_replace(lua, result);
    lua_settop(lua, result);
}

static chunk_dump push_fresh_dump(lua_State *lua, int origin, bool stripped)
{
    size_t size = 0;
    const char *name = lua_tolstring(lua, origin, &size);
    size_t name_size = strlen(name) + 1;
    if (name[0] != '=' || name_size > size)
        sandbox_fail(lua, "a function has no source");
    sandbox_charge(lua, (int64_t)size);
    if (luaL_loadbufferx(lua, name + name_size, size - name_size, name, "t") != LUA_OK)
        lua_error(lua);
    return push_dump(lua, stripped);
}

void chunk_push_places(lua_State *lua, int origin)
{
    origin = lua_absindex(lua, origin);
    lua_newtable(lua);
    int places = lua_gettop(lua);
    chunk_dump chunk = push_fresh_dump(lua, origin, true);
    for (size_t place = 0; place < chunk.count; place++) {
        push_shape(lua, &chunk, chunk.functions[place]);
        lua_pushinteger(lua, (lua_Integer)place);
        lua_rawset(lua, places);
    }
    lua_settop(lua, places);
}

/* A chunk that returns that many makers. Its functions 2, 4, 6 and so on are the ones that they make. */
static chunk_dump push_maker_dump(lua_State *lua, size_t count)
{
    luaL_Buffer text;
    luaL_buffinit(lua, &text);
    luaL_addstring(&text, "return {");
    for (size_t i = 0; i < count; i++)
        luaL_addstring(&text, "function() return function() return _ENV end end,");
    luaL_addstring(&text, "}");
    load_buffer(lua, &text, "t");
    return push_dump(lua, true);
}

/* Zeros make each of its upvalues the maker's only one, which is always there. */
static void add_made_function(luaL_Buffer *copy, const chunk_dump *chunk, dumped_function function)
{
    add_size(copy, 0);
    add_span(copy, chunk, function.start, function.upvalues);
    for (size_t at = function.upvalues; at < function.children; at++)
        luaL_addchar(copy, 0);
    add_span(copy, chunk, function.children, function.end);
}

void chunk_push_makers(lua_State *lua, int origin, int places)
{
    origin = lua_absindex(lua, origin);
    places = lua_absindex(lua, places);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    int result = lua_gettop(lua) + 1;
    size_t count = (size_t)lua_rawlen(lua, places);
    chunk_dump chunk = push_fresh_dump(lua, origin, false), makers = push_maker_dump(lua, count);
    assert(makers.count == 2 * count + 1);
    luaL_Buffer copy;
    begin_copy(lua, &copy, &makers, origin);
    size_t copied = makers.functions[0].start;
    for (size_t i = 1; i <= count; i++) {
        lua_rawgeti(lua, places, (lua_Integer)i);
        lua_Unsigned place = (lua_Unsigned)lua_tointeger(lua, -1);
        lua_pop(lua, 1);
        if (place >= chunk.count)
            sandbox_fail(lua, "a function is not in its source");
        add_span(&copy, &makers, copied, makers.functions[2 * i].name);
        add_made_function(&copy, &chunk, chunk.functions[place]);
        copied = makers.functions[2 * i].end;
    }
    load_copy(lua, &copy, &makers, copied, result);
    lua_call(lua, 0, 1);
}
