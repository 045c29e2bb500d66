/* A script in a saved game: its source, which is run again to define the functions, and then its data. */
#include "base/text.h"
#include "script/plain_data.h"
#include "script/state.h"

#include <stdlib.h>
#include <string.h>

/* The state and the table can be read only into the script that the source has made. */
typedef struct {
    byte_reader name, source, state, table;
} saved_script;

static const field script_list[] = {
    FIELD_BYTES(1, saved_script, name),
    FIELD_BYTES(2, saved_script, source),
    FIELD_BYTES(3, saved_script, state),
    FIELD_BYTES(4, saved_script, table),
};
static const field_table script_fields = FIELD_TABLE(saved_script, script_list);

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
    FIELD_BLOCK(3, write_quests, read_quests),   FIELD_RECORD(4, map_script, lasting, lasting_requests_fields),
    FIELD_BLOCK(5, write_backlog, read_backlog),
};
static const field_table state_fields = FIELD_TABLE(map_script, state_list);

bool script_save(map_script *script, byte_writer *writer, error_message *error)
{
    byte_writer state = {0}, table = {0};
    fields_write(&state, &state_fields, script);
    script_allow_setup(script);
    bool plain = sandbox_run(&script->box, write_saved_table, &table, error);
    saved_script saved = {reader_over(script->name, strlen(script->name)),
                          reader_over(script->source, strlen(script->source)), reader_of(&state), reader_of(&table)};
    if (plain)
        fields_write(writer, &script_fields, &saved);
    writer_free(&state);
    writer_free(&table);
    return plain || error_prefix(error, "%s", script->name);
}

static map_script *run_source(const saved_script *saved, error_message *error)
{
    char *name = text_of_bytes(saved->name.data, saved->name.size);
    char *source = text_of_bytes(saved->source.data, saved->source.size);
    /* What the top level printed was printed when the match began. */
    map_script *script = script_create(name, source, (script_host){0}, error);
    free(name);
    free(source);
    return script;
}

static bool read_data(map_script *script, saved_script *saved)
{
    script->box.random.state = 0;
    script->lasting = (lasting_requests){.unsent = true};
    if (saved->state.size > 0)
        fields_read(&saved->state, &state_fields, script);
    script_allow_setup(script);
    return (saved->table.size == 0 || sandbox_run(&script->box, read_saved_table, &saved->table, NULL)) &&
           reader_finished(&saved->state) && reader_finished(&saved->table);
}

map_script *script_restore(byte_reader *reader, const game_map *map, game_world *world, script_host host,
                           error_message *error)
{
    saved_script saved = {0};
    fields_read(reader, &script_fields, &saved);
    map_script *script = run_source(&saved, error);
    if (!script)
        return NULL;
    if (!reader_require(reader, map == world->map && read_data(script, &saved))) {
        script_free(script);
        error_set(error, "the data of the map's script is damaged");
        return NULL;
    }
    script->host = host;
    script->world = world;
    return script;
}
