/* A script in a saved game: its source, which is run again to define the functions, and then its data. */
#include "script/plain_data.h"
#include "script/state.h"

#include <string.h>

enum {
    SCRIPT_FORMAT = 1
};

static int write_saved_table(lua_State *lua)
{
    lua_getglobal(lua, SAVED_TABLE);
    plain_data_write(lua, -1, SAVED_TABLE, lua_touserdata(lua, 1));
    return 0;
}

static int read_saved_table(lua_State *lua)
{
    plain_data_read(lua, lua_touserdata(lua, 1));
    lua_setglobal(lua, SAVED_TABLE);
    return 0;
}

static void write_quests(const map_script *script, byte_writer *writer)
{
    write_varint(writer, script->quest_count);
    for (const quest *item = script->quests; item < script->quests + script->quest_count; item++) {
        write_text(writer, item->title);
        write_text(writer, item->description);
        write_varint(writer, item->status);
        write_varint(writer, item->required);
        write_varint(writer, item->discovered);
    }
}

static void read_quests(map_script *script, byte_reader *reader)
{
    script->quest_count = read_count(reader, SCRIPT_MOST_QUESTS);
    for (quest *item = script->quests; item < script->quests + script->quest_count; item++) {
        read_text(reader, item->title, sizeof item->title);
        read_text(reader, item->description, sizeof item->description);
        item->status = (quest_status)read_at_most(reader, QUEST_FAILED);
        item->required = read_at_most(reader, true);
        item->discovered = read_at_most(reader, true);
    }
}

bool script_save(map_script *script, byte_writer *writer, error_message *error)
{
    size_t start = writer->size;
    write_varint(writer, SCRIPT_FORMAT);
    write_block(writer, script->name, strlen(script->name) + 1);
    write_block(writer, script->source, strlen(script->source) + 1);
    write_u64(writer, script->box.random.state);
    triggers_write(&script->triggers, writer);
    write_quests(script, writer);
    requests_write(&script->lasting, writer);
    script_allow_setup(script);
    if (sandbox_run(&script->box, write_saved_table, writer, error))
        return true;
    writer->size = start;
    return error_prefix(error, "%s", script->name);
}

/* Points into the reader's data. */
static const char *read_terminated(byte_reader *reader)
{
    byte_reader block = read_block(reader);
    size_t size = reader_left(&block);
    return reader_require(reader, size > 0 && block.data[size - 1] == 0) ? (const char *)block.data : "";
}

map_script *script_restore(byte_reader *reader, const game_map *map, game_world *world, script_host host,
                           error_message *error)
{
    reader_require(reader, read_varint(reader) == SCRIPT_FORMAT && map == world->map);
    const char *name = read_terminated(reader);
    const char *source = read_terminated(reader);
    /* What the top level printed was printed when the match began. */
    map_script *script = script_create(name, source, (script_host){0}, error);
    if (!script)
        return NULL;
    script->box.random.state = read_u64(reader);
    triggers_read(&script->triggers, reader);
    read_quests(script, reader);
    requests_read(&script->lasting, reader);
    script_allow_setup(script);
    if (!sandbox_run(&script->box, read_saved_table, reader, NULL) || reader->failed) {
        script_free(script);
        error_set(error, "the data of the map's script is damaged");
        return NULL;
    }
    script->host = host;
    script->world = world;
    return script;
}
