#include "script/dispatch.h"

#include "base/text.h"
#include "script/arguments.h"

#include <stdlib.h>
#include <string.h>

enum {
    HANDLER_COST = 100,
    /* No unit crosses a tile in this many ticks. */
    AREA_CHECK_TICKS = 4
};

/* A copy of all that a handler needs, since it may change the trigger list and the world's events. */
typedef struct {
    trigger_cause cause;
    uint32_t trigger;
    char handler[HANDLER_NAME_SIZE];
    world_event event;
    const char *text;
} handler_call;

static void push_arguments(lua_State *lua, const handler_call *call)
{
    const world_event *event = &call->event;
    switch (call->cause) {
    case CAUSE_TIMER:
        handle_push(lua, HANDLE_TRIGGER, call->trigger);
        break;
    case CAUSE_PLAYER_DID:
    case CAUSE_CINEMATIC_SKIPPED:
        handle_push(lua, HANDLE_PLAYER, event->player);
        lua_pushstring(lua, call->text);
        break;
    case CAUSE_MATCH_END:
        handle_push(lua, HANDLE_PLAYER, event->player);
        lua_pushboolean(lua, event->amount == OUTCOME_VICTORY);
        break;
    case CAUSE_LEVEL_UP:
        push_unit(lua, event->unit);
        lua_pushinteger(lua, event->amount);
        break;
    case CAUSE_RESEARCHED:
    case CAUSE_SKILL_LEARNED:
    case CAUSE_CAST:
        push_unit(lua, event->unit);
        lua_pushinteger(lua, event->code);
        push_unit(lua, event->other);
        break;
    default:
        push_unit(lua, event->unit);
        push_unit(lua, event->other);
        if (call->cause == CAUSE_DAMAGE)
            lua_pushnumber(lua, fixed_to_real(event->amount));
    }
}

static int run_handler(lua_State *lua)
{
    const handler_call *call = lua_touserdata(lua, 1);
    sandbox_charge(lua, HANDLER_COST);
    if (lua_getglobal(lua, call->handler) != LUA_TFUNCTION)
        sandbox_fail(lua, "%s: the handler %s is no longer a function", script_of(lua)->name, call->handler);
    int function = lua_gettop(lua);
    push_arguments(lua, call);
    lua_call(lua, lua_gettop(lua) - function, 0);
    return 0;
}

static void fire(map_script *script, uint32_t id, handler_call call)
{
    const trigger *fired = triggers_find(&script->triggers, id);
    if (!fired || sandbox_spent(&script->box))
        return;
    call.trigger = id;
    call.cause = fired->cause;
    memcpy(call.handler, fired->handler, sizeof call.handler);
    if (fired->cause == CAUSE_TIMER && !fired->period_ticks)
        triggers_remove(&script->triggers, id);
    error_message fault;
    if (sandbox_run(&script->box, run_handler, &call, &fault))
        return;
    /* It would otherwise stall every tick from now on. */
    if (sandbox_spent(&script->box) && triggers_find(&script->triggers, id)) {
        triggers_remove(&script->triggers, id);
        text_append(fault.text, sizeof fault.text, " The trigger for %s was destroyed.", call.handler);
    }
    script_report_fault(script, &fault);
}

/* The next trigger with that cause after `*id`, leaving out any that are newer than `newest`. */
static trigger *next_trigger(map_script *script, trigger_cause cause, uint32_t *id, uint32_t newest)
{
    const trigger_list *list = &script->triggers;
    trigger *found = sandbox_spent(&script->box) ? NULL : triggers_from(list, *id + 1);
    for (; found && found < list->items + list->count && found->id <= newest; found++) {
        if (found->cause == cause) {
            *id = found->id;
            return found;
        }
    }
    return NULL;
}

static void fire_all(map_script *script, trigger_cause cause, handler_call call)
{
    for (uint32_t id = 0, newest = script->triggers.last_id; next_trigger(script, cause, &id, newest);)
        fire(script, id, call);
}

static void fire_timers(map_script *script)
{
    uint32_t id = 0, newest = script->triggers.last_id;
    for (trigger *timer; (timer = next_trigger(script, CAUSE_TIMER, &id, newest));) {
        if (timer->due_tick > script->world->tick)
            continue;
        timer->due_tick = script->world->tick + timer->period_ticks;
        fire(script, id, (handler_call){0});
    }
}

static void fire_entries(map_script *script, trigger *area)
{
    uint32_t id = area->id;
    unit_set before = area->inside, now = units_in_circle(script->world, area->centre, area->radius);
    area->inside = (unit_set){0};
    for (size_t i = 0, earlier = 0; i < now.count; i++) {
        while (earlier < before.count && before.ids[earlier] < now.ids[i])
            earlier++;
        if (earlier == before.count || before.ids[earlier] != now.ids[i])
            fire(script, id, (handler_call){.event.unit = now.ids[i]});
    }
    free(before.ids);
    area = triggers_find(&script->triggers, id);
    if (area)
        area->inside = now;
    else
        free(now.ids);
}

void dispatch_triggers(map_script *script)
{
    trigger_list *list = &script->triggers;
    for (const player_act *act = list->acts; act < list->acts + list->act_count; act++)
        fire_all(script, act->cause, (handler_call){.event.player = act->player, .text = act->text});
    list->act_count = 0;
    fire_timers(script);
    if (script->world->tick % AREA_CHECK_TICKS == 0) {
        uint32_t id = 0, newest = list->last_id;
        for (trigger *area; (area = next_trigger(script, CAUSE_ENTRY, &id, newest));)
            fire_entries(script, area);
    }
    for (uint32_t i = 0; i < script->backlog.count; i++)
        fire_all(script, script->backlog.entries[i].cause, (handler_call){.event = script->backlog.entries[i].event});
    backlog_clear(&script->backlog);
    /* Events that handlers cause join the list, and are handled in this same tick. */
    const world_changes *changes = &script->world->changes;
    for (size_t i = 0; list->count && i < changes->event_count; i++) {
        trigger_cause cause = cause_of_event(changes->events[i].kind);
        if (cause != CAUSE_TIMER)
            fire_all(script, cause, (handler_call){.event = changes->events[i]});
    }
}
