/* A saved Lua state, of which the input changes some bytes. Whatever loads must be safe to run, and must save again. */
#include "os/system.h"
#include "script/heap/built_ins.h"
#include "script/heap/heap_reader.h"
#include "script/heap/heap_writer.h"
#include "script/sandbox/chunk.h"
#include "script/sandbox/library.h"
#include "script/sandbox/sandbox.h"

#include <stdlib.h>

static const sandbox_budget generous = {.instructions = INT32_MAX, .processor_ms = INT32_MAX};
static const sandbox_budget brief = {.instructions = 20000, .processor_ms = INT32_MAX};

static const char source[] =
    "local n, t = 0.5, setmetatable({1, nil, 3}, {__index = string}) "
    "t[t], math.e, utf8 = load('return ...'), ipairs({}) "
    "return {('a b'):gmatch('%a'), pairs({x = 1, y = true}), t[t], "
    "function() n = n + #t return function() return n end end, function() return t:rep(n) end}";
static const char use[] = "for i = 1, 5 do pcall(Root[i]) pcall(Root[i]) end";

static int open_library(lua_State *lua)
{
    library_open(lua);
    built_ins_record(lua);
    return 0;
}

static int write_sample(lua_State *lua)
{
    chunk_run(lua, "sample", source, 1);
    heap_write(lua, -1, lua_touserdata(lua, 1));
    return 0;
}

static int read_image(lua_State *lua)
{
    const heap_image *image = lua_touserdata(lua, 1);
    byte_reader chunks = reader_of(&image->chunks), values = reader_of(&image->values);
    heap_read(lua, &chunks, &values);
    if (!reader_finished(&chunks) || !reader_finished(&values))
        sandbox_fail(lua, "it is damaged");
    lua_setglobal(lua, "Root");
    return 0;
}

static int run_functions(lua_State *lua)
{
    chunk_run(lua, "use", use, 0);
    return 0;
}

static int write_again(lua_State *lua)
{
    lua_pushnil(lua);
    heap_write(lua, -1, lua_touserdata(lua, 1));
    return 0;
}

static void open_sandbox(sandbox *box)
{
    sandbox_open(box, this_system.processor_ms);
    if (!sandbox_run(box, generous, open_library, NULL, NULL))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static heap_image sample;
    sandbox box;
    if (!sample.values.size) {
        open_sandbox(&box);
        if (!sandbox_run(&box, generous, write_sample, &sample, NULL))
            abort();
        sandbox_close(&box);
    }
    heap_image images[2] = {0};
    write_bytes(&images[0].chunks, sample.chunks.data, sample.chunks.size);
    write_bytes(&images[0].values, sample.values.data, sample.values.size);
    for (byte_reader changes = reader_over(data, size); reader_left(&changes) >= 3;) {
        uint16_t choice = read_u16(&changes);
        byte_writer *part = choice % 4 ? &images[0].values : &images[0].chunks;
        part->data[choice / 4 % part->size] = read_u8(&changes);
    }
    open_sandbox(&box);
    bool loaded = sandbox_run(&box, brief, read_image, &images[0], NULL);
    if (loaded)
        sandbox_run(&box, brief, run_functions, NULL, NULL);
    if (loaded ? !sandbox_run(&box, generous, write_again, &images[1], NULL) : size < 3)
        abort();
    sandbox_close(&box);
    for (int i = 0; i < 2; i++) {
        writer_free(&images[i].chunks);
        writer_free(&images[i].values);
    }
    return 0;
}
