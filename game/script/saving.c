#include "script/saving.h"

#include "base/text.h"
#include "script/heap/heap_reader.h"
#include "script/heap/heap_writer.h"
#include "script/heap/saved_table.h"
#include "script/interpreter.h"

#include <stdlib.h>
#include <string.h>

/* Enough for a script that fills its memory with the smallest of values. */
static const sandbox_budget saving_budget = {.instructions = 2000000000, .processor_ms = 60000, .spare_memory_mb = 448};

typedef struct {
    byte_reader name, state, chunks, values;
    /* Version 1 has these in place of the last two. */
    byte_reader source, table;
} saved_script;

static const field script_list[] = {
    FIELD_BYTES(1, saved_script, name),  FIELD_BYTES(2, saved_script, source), FIELD_BYTES(3, saved_script, state),
    FIELD_BYTES(4, saved_script, table), FIELD_BYTES(5, saved_script, chunks), FIELD_BYTES(6, saved_script, values),
};
static const field_table script_fields = FIELD_TABLE(saved_script, script_list);

static const field quest_list[] = {
    FIELD_TEXT(1, quest, title),    FIELD_TEXT(2, quest, description), FIELD_NUMBER(3, quest, status, 0, QUEST_FAILED),
    FIELD_BOOL(4, quest, required), FIELD_BOOL(5, quest, discovered),
};
static const field_table quest_fields = FIELD_TABLE(quest, quest_list);

static void write_quests(byte_writer *block, const void *item)
{
    const map_script *script = item;
    fields_write_list(block, &quest_fields, script->quests, script->quest_count);
}

static void read_quests(byte_reader *block, void *item)
{
    map_script *script = item;
    script->quest_count = fields_read_into(block, &quest_fields, script->quests, SCRIPT_MOST_QUESTS);
}

static void write_backlog(byte_writer *block, const void *item)
{
    const map_script *script = item;
    backlog_write(block, &script->backlog, script->world);
}

static void read_backlog(byte_reader *block, void *item)
{
    map_script *script = item;
    backlog_read(block, &script->backlog);
}

static const field state_list[] = {
    FIELD_U64(1, map_script, box.random.state),  FIELD_RECORD(2, map_script, triggers, trigger_list_fields),
    FIELD_BLOCK(3, write_quests, read_quests),   FIELD_RECORD(4, map_script, requests, lasting_requests_fields),
    FIELD_BLOCK(5, write_backlog, read_backlog), FIELD_RECORD(6, map_script, running, running_requests_fields),
};
static const field_table state_fields = FIELD_TABLE(map_script, state_list);

static int write_heap(lua_State *lua)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, HANDLERS_TABLE);
    heap_write(lua, -1, lua_touserdata(lua, 1));
    return 0;
}

bool saving_write(map_script *script, byte_writer *writer, error_message *error)
{
    byte_writer state = {0};
    heap_image heap = {0};
    fields_write(&state, &state_fields, script);
    bool written = sandbox_run(&script->box, saving_budget, write_heap, &heap, error);
    saved_script saved = {.name = reader_over(script->name, strlen(script->name)),
                          .state = reader_of(&state),
                          .chunks = reader_of(&heap.chunks),
                          .values = reader_of(&heap.values)};
    if (written)
        fields_write(writer, &script_fields, &saved);
    writer_free(&state);
    writer_free(&heap.chunks);
    writer_free(&heap.values);
    return written;
}

static int read_heap(lua_State *lua)
{
    saved_script *saved = lua_touserdata(lua, 1);
    heap_read(lua, &saved->chunks, &saved->values);
    if (reader_require(&saved->values, lua_istable(lua, -1)))
        lua_setfield(lua, LUA_REGISTRYINDEX, HANDLERS_TABLE);
    return 0;
}

static int read_saved_table(lua_State *lua)
{
    saved_table_read(lua, lua_touserdata(lua, 1));
    lua_setglobal(lua, SAVED_TABLE);
    return 0;
}

/* Version 1 runs the source's top level again to define the functions, and knows each handler by its name. */
static bool read_version_1(map_script *script, saved_script *saved, error_message *error)
{
    char *source = text_of_bytes(saved->source.data, saved->source.size);
    bool ran = interpreter_run_source(script, source, error);
    free(source);
    script->box.random.state = 0;
    return ran &&
           (!saved->table.size || sandbox_run(&script->box, setup_budget, read_saved_table, &saved->table, error));
}

static bool read_parts(map_script *script, saved_script *saved, error_message *error)
{
    if (saved->values.size ? !sandbox_run(&script->box, saving_budget, read_heap, saved, error)
                           : !read_version_1(script, saved, error))
        return error_prefix(error, "the map's script cannot be restored");
    script->requests.unsent = true;
    if (saved->state.size > 0)
        fields_read(&saved->state, &state_fields, script);
    return (reader_finished(&saved->state) && reader_finished(&saved->table) && reader_finished(&saved->chunks) &&
            reader_finished(&saved->values)) ||
           error_set(error, "the data of the map's script is damaged");
}

map_script *saving_read(byte_reader *reader, const system_access *system, error_message *error)
{
    saved_script saved = {0};
    fields_read(reader, &script_fields, &saved);
    saved.state.failed |= reader->failed;
    char *name = text_of_bytes(saved.name.data, saved.name.size);
    map_script *script = interpreter_create(name, system);
    free(name);
    if (reader_require(reader, read_parts(script, &saved, error)))
        return script;
    interpreter_free(script);
    return NULL;
}
