/* What a script asks of the server that runs it, and the quests that it shows. */
#ifndef SCRIPT_STATE_HOST_H
#define SCRIPT_STATE_HOST_H

#include "base/system_access.h"
#include "content/map.h"
#include "content/unit_type.h"

enum {
    SCRIPT_ALL_PLAYERS = -1,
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
    /* It was made before the game was saved, so the player's log has it. */
    bool resumed;
    uint32_t unit, count, duration_ms;
    rawcode type;
    point at;
    const char *text, *speaker;
} script_request;

/* Any function may be NULL. None may call back into the script, except script_quests. */
typedef struct {
    /* Required. */
    const system_access *system;
    void *context;
    /* One line for the console. An error begins with its file and line, and has no "error:" before it. */
    void (*print)(void *context, const char *line, bool is_error);
    void (*request)(void *context, const script_request *request);
    /* The authority's selection, for the caller to free. */
    uint32_t *(*selection)(void *context, int32_t player, size_t *count);
    /* The key of a button, such as "hfoo" or "CmdAttack", on the player's card for that type. It is 0 for none. */
    uint8_t (*button_key)(void *context, int32_t player, const unit_type *type, const char *button);
    /* Gives the best score on that map until now, if there is one. It then keeps `score`, unless that is NULL. */
    bool (*best_score)(void *context, const char *map, const int32_t *score, int32_t *best);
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

#endif
