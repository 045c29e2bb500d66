/* A map's Lua script: it sets the match up, reacts to the world each tick, and reaches the server through a host. */
#ifndef SCRIPT_SCRIPT_H
#define SCRIPT_SCRIPT_H

#include "base/error.h"
#include "content/map.h"

typedef struct game_world game_world;
typedef struct map_script map_script;

enum {
    SCRIPT_ALL_PLAYERS = -1,
    SCRIPT_MOST_SELECTED = 64,
    SCRIPT_MOST_QUESTS = 32,
    SCRIPT_TEXT_SIZE = 512,
    QUEST_TITLE_SIZE = 64
};

typedef enum {
    /* `on` is false while a cinematic has the interface; `duration_ms` is the fade. */
    SCRIPT_SHOW_INTERFACE,
    /* Centres the view on `at`, gliding for `duration_ms`. */
    SCRIPT_MOVE_CAMERA,
    /* Adds `unit` to the selection if `on`, else drops it. The result passes the gate. */
    SCRIPT_SELECT_UNIT,
    SCRIPT_CLEAR_SELECTION,
    SCRIPT_RESERVE_HERO_BUTTONS, /* `count` */
    /* `text` on screen for `duration_ms`, and in the log. */
    SCRIPT_SHOW_TEXT,
    SCRIPT_CLEAR_TEXT,
    /* `speaker` says `text` for `duration_ms`, as a subtitle in a cinematic. `type` is the speaker's, or 0. */
    SCRIPT_SPEAK,
    /*
     * `text` stays on screen, under the title `speaker`, until the next hint; an empty one removes it. In texts of
     * every kind, {command} stands for the key that is bound to that command, such as {group assign 1}.
     */
    SCRIPT_SHOW_HINT,
    SCRIPT_PING, /* `at`, on the minimap and in the world */
    /* The list that script_quests gives has changed. */
    SCRIPT_QUESTS_CHANGED,
    /* The match is over for the player: won if `on`. `text` may say why. It comes once for each player. */
    SCRIPT_END_MATCH,
    /* While `on`, the map wants script_player_did for what the client does on its own. */
    SCRIPT_WATCH_CONTROLS
} script_request_kind;

/* The texts are UTF-8, never NULL, shorter than SCRIPT_TEXT_SIZE, and last only for the call. */
typedef struct {
    script_request_kind kind;
    /* A player below PLAYER_SLOTS, or SCRIPT_ALL_PLAYERS. */
    int32_t player;
    bool on;
    uint32_t unit, count, duration_ms;
    rawcode type;
    point at;
    const char *text, *speaker;
} script_request;

/* Any function may be NULL. None may call back into the script, except script_quests. */
typedef struct {
    void *context;
    /* One line for the console. An error begins with its file and line, and has no "error:" before it. */
    void (*print)(void *context, const char *line, bool is_error);
    void (*request)(void *context, const script_request *request);
    /* Writes the authority's selection and returns its size. */
    size_t (*selection)(void *context, int32_t player, uint32_t units[SCRIPT_MOST_SELECTED]);
} script_host;

typedef enum {
    QUEST_OPEN,
    QUEST_COMPLETED,
    QUEST_FAILED
} quest_status;

typedef struct {
    char title[QUEST_TITLE_SIZE];
    char description[SCRIPT_TEXT_SIZE];
    quest_status status;
    bool required, discovered;
} quest;

void script_free(map_script *script);

/*
 * Makes the teams' alliances, creates the placements and a melee map's halls and workers, and runs the map's `main`.
 * The map's slots must by now say who plays. Map and world must outlive the script. A fault in `main` goes to `print`.
 */
void script_start(map_script *script, const game_map *map, game_world *world);
/* Call after each tick of the world, while that tick's events are still there. */
void script_tick(map_script *script);
/* Runs console code. Its failure is returned and not printed. */
bool script_evaluate(map_script *script, const char *code, error_message *error);

/*
 * What a player did: a `cmd` that the server accepted, a use of the controls that the authority reported, or the TEXT
 * of a watched client's `cmd did TEXT`. The handlers run in the next script_tick.
 */
void script_player_did(map_script *script, int32_t player, const char *text);
/* The player asked to skip the cinematic. */
void script_skip_cinematic(map_script *script, int32_t player);
/* The player gave up or left for good: they are defeated, and on a melee map the others may have won. */
void script_surrender(map_script *script, int32_t player);

/* Show only those that are discovered. */
const quest *script_quests(const map_script *script, size_t *count);

/* Source, saved table, triggers, timers, quests and random state. It fails if the saved table is not plain data. */
bool script_save(map_script *script, byte_writer *writer, error_message *error);
/* For a world that was restored too, in place of map_load and script_start. NULL on failure. */
map_script *script_restore(byte_reader *reader, const game_map *map, game_world *world, script_host host,
                           error_message *error);

#endif
