/* Timers, events and areas. */
#include "base/utf8.h"
#include "script/api/api.h"
#include "script/api/arguments.h"

#include <string.h>

/* The name of a global function, or "" for a function itself. */
static const char *check_handler(lua_State *lua, int index)
{
    if (lua_type(lua, index) != LUA_TSTRING) {
        luaL_checktype(lua, index, LUA_TFUNCTION);
        return "";
    }
    const char *name = lua_tostring(lua, index);
    luaL_argcheck(lua, name[0] && strlen(name) < HANDLER_NAME_SIZE && utf8_valid(name), index,
                  "the handler's name is too long or is not text");
    if (lua_getglobal(lua, name) != LUA_TFUNCTION)
        sandbox_fail(lua, "there is no global function \"%s\"", name);
    return name;
}

static trigger *push_trigger(lua_State *lua, trigger_cause cause, int handler_index)
{
    check_world(lua);
    const char *handler = check_handler(lua, handler_index);
    trigger *added = triggers_add(&script_of(lua)->triggers, cause, handler);
    if (!added)
        sandbox_fail(lua, "a map has at most %d triggers at a time", MOST_TRIGGERS);
    if (!handler[0]) {
        luaL_getsubtable(lua, LUA_REGISTRYINDEX, HANDLERS_TABLE);
        lua_pushvalue(lua, handler_index);
        lua_rawseti(lua, -2, added->id);
    }
    handle_push(lua, HANDLE_TRIGGER, added->id);
    return added;
}

static int start_timer(lua_State *lua, bool repeats)
{
    check_real(lua, 1);
    uint32_t ticks = (optional_duration_ms(lua, 1, 0) + TICK_MS - 1) / TICK_MS;
    ticks += ticks == 0;
    uint32_t now = check_world(lua)->tick;
    trigger *timer = push_trigger(lua, CAUSE_TIMER, 2);
    timer->due_tick = now + ticks;
    timer->period_ticks = repeats ? ticks : 0;
    return 1;
}

static int after(lua_State *lua)
{
    return start_timer(lua, false);
}

static int every(lua_State *lua)
{
    return start_timer(lua, true);
}

static int on_event(lua_State *lua)
{
    push_trigger(lua, (trigger_cause)check_between(lua, 1, CAUSE_PLAYER_DID, CAUSE_COUNT - 1), 2);
    return 1;
}

static int on_enter(lua_State *lua)
{
    const game_world *world = check_world(lua);
    point centre = check_point(lua, 1);
    fixed radius = check_radius(lua, 3);
    trigger *area = push_trigger(lua, CAUSE_ENTRY, 4);
    area->centre = centre;
    area->radius = radius;
    area->inside = units_in_circle(world, centre, radius);
    return 1;
}

static int destroy_trigger(lua_State *lua)
{
    script_destroy_trigger(lua, handle_check(lua, 1, HANDLE_TRIGGER));
    return 0;
}

static int timer_get_remaining(lua_State *lua)
{
    uint32_t now = check_world(lua)->tick;
    const trigger *timer = triggers_find(&script_of(lua)->triggers, handle_check(lua, 1, HANDLE_TRIGGER));
    lua_pushnumber(
        lua, timer && timer->due_tick > now ? (lua_Number)(timer->due_tick - now) / (lua_Number)TICKS_PER_SECOND : 0);
    return 1;
}

static const luaL_Reg functions[] = {
    {"After", after},
    {"Every", every},
    {"OnEvent", on_event},
    {"OnEnter", on_enter},
    {"DestroyTrigger", destroy_trigger},
    {"TimerGetRemaining", timer_get_remaining},
    {NULL, NULL},
};

static const api_constant constants[] = {
    {"EVENT_PLAYER_DID", CAUSE_PLAYER_DID},
    {"EVENT_PLAYER_END_CINEMATIC", CAUSE_CINEMATIC_SKIPPED},
    {"EVENT_PLAYER_END_MATCH", CAUSE_MATCH_END},
    {"EVENT_UNIT_DEATH", CAUSE_DEATH},
    {"EVENT_UNIT_DAMAGED", CAUSE_DAMAGE},
    {"EVENT_UNIT_TRAIN_FINISH", CAUSE_TRAINED},
    {"EVENT_UNIT_CONSTRUCT_START", CAUSE_CONSTRUCTION_BEGUN},
    {"EVENT_UNIT_CONSTRUCT_FINISH", CAUSE_BUILT},
    {"EVENT_UNIT_RESEARCH_FINISH", CAUSE_RESEARCHED},
    {"EVENT_UNIT_HERO_REVIVE_FINISH", CAUSE_REVIVED},
    {"EVENT_UNIT_HERO_LEVEL", CAUSE_LEVEL_UP},
    {"EVENT_UNIT_HERO_SKILL", CAUSE_SKILL_LEARNED},
    {"EVENT_UNIT_SPELL_EFFECT", CAUSE_CAST},
    {"EVENT_UNIT_REPLACED", CAUSE_REPLACED},
    {"EVENT_UNIT_PICKUP_ITEM", CAUSE_ITEM_TAKEN},
    {"EVENT_UNIT_USE_ITEM", CAUSE_ITEM_USED},
    {"EVENT_UNIT_DROP_ITEM", CAUSE_ITEM_DROPPED},
    {"EVENT_UNIT_PAWN_ITEM", CAUSE_ITEM_SOLD},
    {"EVENT_UNIT_BUY", CAUSE_BOUGHT},
    {NULL, 0},
};

const api_subject api_triggers = {functions, constants};
