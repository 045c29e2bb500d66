#include "tests/script/stage.h"
#include "content/rules_files.h"
#include "sim/creation.h"
#include "sim/save.h"
#include "sim/tick.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/file.h"
#include "os/system.h"
#include "script/state/state.h"

#include <stdlib.h>
#include <string.h>

static void print(void *context, const char *line, bool is_error)
{
    stage *play = context;
    text_append(play->printed, sizeof play->printed, "%s%s\n", is_error ? "error: " : "", line);
}

static void request(void *context, const script_request *asked)
{
    stage *play = context;
    play->requests[asked->kind] = *asked;
    play->requests[asked->kind].text = play->requests[asked->kind].speaker = NULL;
    play->request_counts[asked->kind]++;
    if (asked->text[0])
        text_copy(play->text, sizeof play->text, asked->text);
}

script_host stage_host(stage *play)
{
    return (script_host){.system = &this_system, .context = play, .print = print, .request = request};
}

stage *stage_create(void)
{
    stage *play = memory_allocate(1, sizeof *play);
    if (!rules_load(&play->rules, &disk_files, &play->error))
        abort();
    return play;
}

static void end_match(stage *play)
{
    script_free(play->script);
    if (play->world)
        world_destroy(play->world);
    map_free(&play->map);
    play->script = NULL;
    play->world = NULL;
    play->printed[0] = '\0';
    memset(play->request_counts, 0, sizeof play->request_counts);
}

void stage_destroy(stage *play)
{
    end_match(play);
    rules_free(&play->rules);
    free(play);
}

bool stage_load(stage *play, const char *map_name, uint64_t seed)
{
    end_match(play);
    map_request wanted = {.name = map_name, .rules = &play->rules, .seed = seed, .host = stage_host(play)};
    play->script = map_load(&wanted, &play->map, &play->error);
    return play->script != NULL;
}

void stage_start(stage *play)
{
    play->world = world_create(&play->rules, &play->map, 1);
    script_start(play->script, &play->map, play->world);
}

bool stage_start_source(stage *play, const char *source)
{
    end_match(play);
    static const char config[] = "function config() DefineMap('Test', 48, 48) AddPlayer('person', 0, 0) "
                                 "AddPlayer('scripted', 0, 0) AddPlayer('scripted', 0, 0, 0) end ";
    byte_writer whole = {0};
    write_bytes(&whole, config, strlen(config));
    write_bytes(&whole, source, strlen(source) + 1);
    play->script = script_create("test.lua", (const char *)whole.data, stage_host(play), &play->error);
    writer_free(&whole);
    if (!play->script || !script_configure(play->script, &play->map, &play->rules, &play->error))
        return false;
    stage_start(play);
    return true;
}

bool stage_reload(stage *play)
{
    byte_writer writer = {0};
    world_write(&writer, play->world);
    bool saved = script_save(play->script, &writer, &play->error);
    if (saved) {
        script_free(play->script);
        world_destroy(play->world);
        byte_reader reader = reader_of(&writer);
        play->world = world_read(&reader, &play->rules, &play->map);
        play->script = script_restore(&reader, &play->map, play->world, stage_host(play), &play->error);
        saved = play->script && reader_finished(&reader);
    }
    writer_free(&writer);
    return saved;
}

void stage_run(stage *play, int ticks)
{
    while (ticks--) {
        world_tick(play->world);
        script_tick(play->script);
        world_clear_changes(play->world);
    }
}

const char *stage_lua(stage *play, const char *code)
{
    play->printed[0] = '\0';
    if (!script_evaluate(play->script, code, &play->error))
        print(play, play->error.text, true);
    char *last = strrchr(play->printed, '\n');
    if (last)
        *last = '\0';
    return play->printed;
}
