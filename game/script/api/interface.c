/* What players see and hear of a script: texts, the camera, cinematics, the selection and personal bests. */
#include "script/api/api.h"
#include "script/api/arguments.h"

#include <string.h>

enum {
    /* Each request may become a message to every player. */
    REQUEST_COST = 2000,
    FILE_COST = 100000,
    LEAST_READING_MS = 5000,
    READING_MS_PER_BYTE = 60,
    MOST_RESERVED_BUTTONS = 64
};

static int send(lua_State *lua, script_request request)
{
    uint32_t tick = check_world(lua)->tick;
    sandbox_charge(lua, REQUEST_COST);
    running_note(&script_of(lua)->running, &request, tick);
    requests_send(&script_of(lua)->requests, request);
    return 0;
}

static uint32_t reading_time_ms(const char *text)
{
    return LEAST_READING_MS + READING_MS_PER_BYTE * (uint32_t)strlen(text);
}

static int show_interface(lua_State *lua)
{
    script_request request = {.kind = SCRIPT_SHOW_INTERFACE, .on = check_boolean(lua, 1)};
    request.duration_ms = optional_duration_ms(lua, 2, 0);
    request.player = check_audience(lua, 3);
    return send(lua, request);
}

static int set_reserved_hero_buttons(lua_State *lua)
{
    script_request request = {.kind = SCRIPT_RESERVE_HERO_BUTTONS};
    request.count = (uint32_t)check_between(lua, 1, 0, MOST_RESERVED_BUTTONS);
    request.player = check_audience(lua, 2);
    return send(lua, request);
}

static int select_unit(lua_State *lua)
{
    script_request request = {.kind = SCRIPT_SELECT_UNIT, .unit = handle_check(lua, 1, HANDLE_UNIT)};
    request.on = check_boolean(lua, 2);
    request.player = check_audience(lua, 3);
    return send(lua, request);
}

static int clear_selection(lua_State *lua)
{
    return send(lua, (script_request){.kind = SCRIPT_CLEAR_SELECTION, .player = check_audience(lua, 1)});
}

static int set_camera_position(lua_State *lua)
{
    script_request request = {.kind = SCRIPT_MOVE_CAMERA, .at = check_point(lua, 1)};
    request.player = check_audience(lua, 3);
    return send(lua, request);
}

static int pan_camera(lua_State *lua)
{
    script_request request = {.kind = SCRIPT_MOVE_CAMERA, .at = check_point(lua, 1)};
    request.duration_ms = optional_duration_ms(lua, 3, 0);
    request.player = check_audience(lua, 4);
    return send(lua, request);
}

static int ping_minimap(lua_State *lua)
{
    script_request request = {.kind = SCRIPT_PING, .at = check_point(lua, 1)};
    request.duration_ms = optional_duration_ms(lua, 3, 0);
    request.player = check_audience(lua, 4);
    return send(lua, request);
}

static int display_text(lua_State *lua, bool timed)
{
    char text[SCRIPT_TEXT_SIZE];
    script_request request = {.kind = SCRIPT_SHOW_TEXT, .player = check_audience(lua, 1), .text = text};
    check_real(lua, 2);
    check_real(lua, 3);
    copy_text_argument(lua, timed ? 5 : 4, text, sizeof text);
    request.duration_ms = timed ? optional_duration_ms(lua, 4, reading_time_ms(text)) : reading_time_ms(text);
    return send(lua, request);
}

static int display_text_to_player(lua_State *lua)
{
    return display_text(lua, false);
}

static int display_timed_text_to_player(lua_State *lua)
{
    return display_text(lua, true);
}

static int clear_text_messages(lua_State *lua)
{
    return send(lua, (script_request){.kind = SCRIPT_CLEAR_TEXT, .player = check_audience(lua, 1)});
}

static int speak(lua_State *lua)
{
    char speaker[QUEST_TITLE_SIZE], text[SCRIPT_TEXT_SIZE];
    script_request request = {.kind = SCRIPT_SPEAK, .speaker = speaker, .text = text};
    request.type = lua_isnoneornil(lua, 1) ? 0 : check_unit_type(lua, 1, check_world(lua)->rules)->code;
    copy_text_argument(lua, 2, speaker, sizeof speaker);
    copy_text_argument(lua, 3, text, sizeof text);
    request.duration_ms = optional_duration_ms(lua, 4, reading_time_ms(text));
    request.player = check_audience(lua, 5);
    return send(lua, request);
}

static int show_hint(lua_State *lua)
{
    char title[QUEST_TITLE_SIZE], text[SCRIPT_TEXT_SIZE];
    copy_text_argument(lua, 1, title, sizeof title);
    copy_text_argument(lua, 2, text, sizeof text);
    int32_t player = check_audience(lua, 3);
    return send(lua, (script_request){.kind = SCRIPT_SHOW_HINT, .player = player, .speaker = title, .text = text});
}

static int clear_hint(lua_State *lua)
{
    return send(lua, (script_request){.kind = SCRIPT_SHOW_HINT, .player = check_audience(lua, 1)});
}

static int watch_controls(lua_State *lua)
{
    script_request request = {.kind = SCRIPT_WATCH_CONTROLS, .on = check_boolean(lua, 1)};
    request.player = check_audience(lua, 2);
    return send(lua, request);
}

static int get_button_key(lua_State *lua)
{
    const script_host *host = &script_of(lua)->requests.host;
    uint8_t player = check_player(lua, 1);
    const unit_type *type = check_unit_type(lua, 2, check_world(lua)->rules);
    rawcode_text coded = lua_type(lua, 3) == LUA_TNUMBER ? rawcode_name(check_rawcode(lua, 3)) : (rawcode_text){0};
    const char *button = coded.text[0] ? coded.text : luaL_checkstring(lua, 3);
    sandbox_charge(lua, REQUEST_COST);
    uint8_t key = host->button_key && player < PLAYER_SLOTS ? host->button_key(host->context, player, type, button) : 0;
    lua_pushstring(lua, key == HOTKEY_ESCAPE ? "Esc" : (const char[]){(char)key, '\0'});
    return 1;
}

static int push_best_score(lua_State *lua, const int32_t *score)
{
    const map_script *script = script_of(lua);
    const script_host *host = &script->requests.host;
    check_world(lua);
    sandbox_charge(lua, FILE_COST);
    int32_t best = 0;
    if (host->best_score && host->best_score(host->context, script->name, score, &best))
        lua_pushinteger(lua, best);
    else
        lua_pushnil(lua);
    return 1;
}

static int get_best_score(lua_State *lua)
{
    return push_best_score(lua, NULL);
}

static int submit_score(lua_State *lua)
{
    return push_best_score(lua, &(int32_t){check_between(lua, 1, INT32_MIN, INT32_MAX)});
}

static const luaL_Reg functions[] = {
    {"ShowInterface", show_interface},
    {"SetReservedLocalHeroButtons", set_reserved_hero_buttons},
    {"SelectUnit", select_unit},
    {"ClearSelection", clear_selection},
    {"SetCameraPosition", set_camera_position},
    {"PanCameraToTimed", pan_camera},
    {"PingMinimap", ping_minimap},
    {"DisplayTextToPlayer", display_text_to_player},
    {"DisplayTimedTextToPlayer", display_timed_text_to_player},
    {"ClearTextMessages", clear_text_messages},
    {"Speak", speak},
    {"ShowHint", show_hint},
    {"ClearHint", clear_hint},
    {"WatchControls", watch_controls},
    {"GetButtonKey", get_button_key},
    {"GetBestScore", get_best_score},
    {"SubmitScore", submit_score},
    {NULL, NULL},
};

const api_subject api_interface = {functions, NULL};
