#include "server/archive/replay_report.h"

#include "base/memory.h"
#include "base/text.h"
#include "server/archive/replay_file.h"
#include "server/archive/stream_state.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

/* A replay of version 1 has no figures, but its idle-worker button tells this one. */
typedef struct {
    uint32_t count, since_tick;
    uint64_t worker_ticks;
} idle_tally;

bool replay_report_applies(const char *path)
{
    archive_summary summary;
    return text_ends(path, replay_format.suffix) || archive_peek(path, &replay_format, &summary, NULL);
}

static void tally_idle(idle_tally *tally, const player_stream *stream, uint32_t tick, muster_item *items)
{
    tally->worker_ticks += (uint64_t)tally->count * (tick - tally->since_tick);
    tally->since_tick = tick;
    tally->count = 0;
    for (size_t i = stream_hud(stream, items, STREAM_MOST_ITEMS); i-- > 0;)
        if (stream_item_is_idle_button(&items[i]))
            tally->count = items[i].frame.badge;
}

static void add_controls(cJSON *json, const control_figures *figures, uint32_t ticks)
{
    cJSON_AddNumberToObject(json, "apm", figure_per_minute(figures->actions, ticks));
    cJSON_AddNumberToObject(json, "actions", figures->actions);
    cJSON *recalls = cJSON_AddArrayToObject(json, "recalls");
    for (size_t digit = 0; digit < COUNTED_GROUPS; digit++)
        cJSON_AddItemToArray(recalls, cJSON_CreateNumber(figures->recalls[digit]));
    cJSON_AddNumberToObject(json, "idle_worker_seconds", figures->idle_worker_seconds);
    cJSON_AddNumberToObject(json, "idle_production_seconds", figures->idle_building_seconds);
    cJSON_AddNumberToObject(json, "unspent_skill_seconds", figures->unspent_skill_seconds);
    cJSON_AddNumberToObject(json, "out_of_food_seconds", figures->out_of_food_seconds);
    cJSON_AddNumberToObject(json, "alerts", figures->alerts);
    cJSON_AddNumberToObject(json, "answered_alerts", figures->answers);
    uint32_t mean_ms = figures->answers ? figures->answer_ms / figures->answers : 0;
    cJSON_AddItemToObject(json, "mean_answer_ms", figures->answers ? cJSON_CreateNumber(mean_ms) : cJSON_CreateNull());
}

static cJSON *describe_player(const player_stream *stream, uint8_t player, const idle_tally *idle, uint32_t ticks)
{
    static const char *const outcomes[VIEW_OUTCOME_COUNT] = {[VIEW_VICTORY] = "victory", [VIEW_DEFEAT] = "defeat"};
    const world_view *view = &stream->feed.view;
    const char *outcome = outcomes[view->status.outcome];
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "player", player);
    cJSON_AddStringToObject(json, "name", view->map.slots[player].name);
    cJSON_AddBoolToObject(json, "computer", view->map.slots[player].kind == SLOT_COMPUTER);
    cJSON_AddItemToObject(json, "outcome", outcome ? cJSON_CreateString(outcome) : cJSON_CreateNull());
    cJSON_AddBoolToObject(json, "counted", stream->has_controls);
    control_figures uncounted = {.idle_worker_seconds = (uint32_t)(idle->worker_ticks / TICKS_PER_SECOND)};
    add_controls(json, stream->has_controls ? &stream->controls : &uncounted, ticks);
    return json;
}

static char *describe(const recording *tape)
{
    stream_state state = {.description = &tape->description};
    idle_tally idle[PLAYER_SLOTS] = {0};
    muster_item *items = memory_allocate(STREAM_MOST_ITEMS, sizeof *items);
    recording_cursor cursor = {0};
    server_message message;
    for (recorded_message next; recording_peek(tape, &cursor, &next); recording_pass(&cursor))
        if (stream_state_take(&state, &next, &message) && message.kind == SERVER_CONTROLS &&
            !state.players[next.player]->has_controls)
            tally_idle(&idle[next.player], state.players[next.player], state.tick, items);

    const char *map_name = "";
    cJSON *json = cJSON_CreateObject();
    cJSON *players = cJSON_CreateArray();
    for (uint8_t player = 0; player < PLAYER_SLOTS; player++) {
        const player_stream *stream = state.players[player];
        if (!stream)
            continue;
        tally_idle(&idle[player], stream, tape->last_tick, items);
        cJSON_AddItemToArray(players, describe_player(stream, player, &idle[player], tape->last_tick));
        map_name = stream->feed.view.map.name;
    }
    cJSON_AddStringToObject(json, "map", map_name);
    cJSON_AddNumberToObject(json, "seconds", (double)tape->last_tick / (double)TICKS_PER_SECOND);
    cJSON_AddBoolToObject(json, "sealed", tape->sealed);
    cJSON_AddBoolToObject(json, "damaged", tape->damaged);
    cJSON_AddItemToObject(json, "players", players);
    char *line = cJSON_PrintUnformatted(json);
    cJSON_Delete(json);
    writer_free(&cursor.content);
    free(items);
    stream_state_clear(&state);
    return line;
}

char *replay_report(const char *path, error_message *error)
{
    recording tape;
    if (!replay_file_read(&tape, path, error))
        return NULL;
    char *line = describe(&tape);
    recording_free(&tape);
    return line;
}
