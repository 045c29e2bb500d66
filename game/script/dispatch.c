#include "script/dispatch.h"

#include "base/text.h"
#include "script/api/arguments.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    HANDLER_INSTRUCTIONS = 10 * 1000 * 1000,
    HANDLER_PROCESSOR_MS = 2000,
    /* In one tick, for each of acts, timers, areas and events, so that none of these can starve another. */
    SHARE_INSTRUCTIONS = 50 * 1000 * 1000,
    /* For each call of a handler, and each event that it causes. */
    HANDLER_COST = 100,
    /* A handler may answer its own event a few times and then stop. */
    RETURNS_OF_A_LOOP = 8,
    /* No unit crosses a tile in this many ticks. */
    AREA_CHECK_TICKS = 4
};

static const sandbox_budget handler_budget = {.instructions = HANDLER_INSTRUCTIONS,
                                              .processor_ms = HANDLER_PROCESSOR_MS};

/* A copy of all that a handler needs, since it may change the trigger list and the world's events. */
typedef struct {
    trigger_cause cause;
    uint32_t trigger;
    char handler[HANDLER_NAME_SIZE];
    world_event event;
    const char *text;
    event_chain chain;
    /* The last is that of a timer that runs once. */
    bool is_last;
    /* Where the handler is defined. */
    char source[LUA_IDSIZE];
    int line;
} handler_call;

typedef struct {
    map_script *script;
    int64_t share_left;
} dispatcher;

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
    case CAUSE_ITEM_TAKEN:
    case CAUSE_ITEM_USED:
    case CAUSE_ITEM_DROPPED:
    case CAUSE_ITEM_SOLD:
    case CAUSE_BOUGHT:
        push_unit(lua, event->unit);
        handle_push(lua, rules_type(script_of(lua)->world->rules, event->code) ? HANDLE_UNIT : HANDLE_ITEM,
                    event->other);
        lua_pushinteger(lua, event->code);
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
    handler_call *call = lua_touserdata(lua, 1);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, HANDLERS_TABLE);
    lua_rawgeti(lua, -1, call->trigger);
    if (call->is_last)
        script_destroy_trigger(lua, call->trigger);
    if (call->handler[0])
        lua_getglobal(lua, call->handler);
    if (!lua_isfunction(lua, -1))
        sandbox_fail(lua, "%s: the handler %s is no longer a function", script_of(lua)->name, call->handler);
    int function = lua_gettop(lua);
    lua_pushvalue(lua, function);
    lua_Debug found;
    lua_getinfo(lua, ">S", &found);
    memcpy(call->source, found.short_src, sizeof call->source);
    call->line = found.linedefined;
    push_arguments(lua, call);
    lua_call(lua, lua_gettop(lua) - function, 0);
    return 0;
}

static int run_destruction(lua_State *lua)
{
    script_destroy_trigger(lua, ((const handler_call *)lua_touserdata(lua, 1))->trigger);
    return 0;
}

/* It would otherwise stall every tick from now on. */
static void destroy_runaway(map_script *script, handler_call *call, error_message *fault)
{
    sandbox_run(&script->box, handler_budget, run_destruction, call, NULL);
    if (call->handler[0])
        text_append(fault->text, sizeof fault->text, " The trigger for %s was destroyed.", call->handler);
    else
        text_append(fault->text, sizeof fault->text, " The trigger for the function at %s:%d was destroyed.",
                    call->source, call->line);
}

/*
 * Only a trigger that comes again within one chain is charged, so one that merely listens to a loop never is. It pays
 * for the whole way round.
 */
static bool feeds_a_loop(trigger *fired, event_chain chain, int64_t cost, const event_backlog *backlog)
{
    if (chain.watched != fired->id || !chain.returns)
        return false;
    fired->chain_instructions += cost;
    return fired->chain_instructions > HANDLER_INSTRUCTIONS &&
           (chain.returns >= RETURNS_OF_A_LOOP || backlog_is_full(backlog));
}

static void fire(dispatcher *round, const trigger *fired, handler_call call)
{
    map_script *script = round->script;
    call.trigger = fired->id;
    call.cause = fired->cause;
    call.is_last = fired->cause == CAUSE_TIMER && !fired->period_ticks;
    memcpy(call.handler, fired->handler, sizeof call.handler);
    size_t first_event = script->world->changes.event_count;
    error_message fault;
    bool failed = !sandbox_run(&script->box, handler_budget, run_handler, &call, &fault);
    bool ran_away = failed && sandbox_spent(&script->box);
    size_t events = script->world->changes.event_count - first_event;
    int64_t cost = sandbox_used(&script->box) + HANDLER_COST * (int64_t)(1 + events);
    round->share_left -= cost;
    event_chain chain = chain_extend(call.chain, call.trigger);
    int64_t way_round = chain.spent + cost;
    chain.spent = chain.watched == call.trigger ? 0 : (uint32_t)(way_round < UINT32_MAX ? way_round : UINT32_MAX);
    backlog_take(&script->backlog, script->world, first_event, chain);

    trigger *survivor = triggers_find(&script->triggers, call.trigger);
    if (survivor && !ran_away && events && feeds_a_loop(survivor, chain, way_round, &script->backlog)) {
        error_set(&fault, "%s:%d: the handler ran past its instruction budget; does it cause its own event for ever?",
                  call.source, call.line);
        failed = ran_away = true;
    }
    if (survivor && ran_away)
        destroy_runaway(script, &call, &fault);
    if (failed)
        requests_report_fault(&script->requests, &fault);
}

/* The next trigger with that cause after that id, leaving out any that are newer than `newest`. */
static trigger *next_trigger(const trigger_list *list, trigger_cause cause, uint32_t after, uint32_t newest)
{
    for (trigger *found = triggers_from(list, after + 1); found && found < list->items + list->count; found++) {
        if (found->cause == cause)
            return found->id <= newest ? found : NULL;
    }
    return NULL;
}

/* Goes on after the trigger `*heard_by`, and returns whether all of them have heard. */
static bool fire_all(dispatcher *round, trigger_cause cause, handler_call call, uint32_t *heard_by)
{
    const trigger_list *list = &round->script->triggers;
    uint32_t newest = list->last_id;
    for (const trigger *listener; (listener = next_trigger(list, cause, *heard_by, newest));) {
        if (round->share_left <= 0)
            return false;
        *heard_by = listener->id;
        fire(round, listener, call);
    }
    return true;
}

static void fire_acts(dispatcher *round)
{
    trigger_list *list = &round->script->triggers;
    player_act *act = list->acts;
    while (act < list->acts + list->act_count &&
           fire_all(round, act->cause, (handler_call){.event.player = act->player, .text = act->text}, &act->heard_by))
        act++;
    list->act_count -= (size_t)(act - list->acts);
    memmove(list->acts, act, list->act_count * sizeof *act);
}

static uint32_t earliest_due_tick(const trigger_list *list)
{
    uint32_t earliest = UINT32_MAX;
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].cause == CAUSE_TIMER && list->items[i].due_tick < earliest)
            earliest = list->items[i].due_tick;
    }
    return earliest;
}

/* Those that a busy tick left waiting come first. */
static void fire_timers(dispatcher *round)
{
    const trigger_list *list = &round->script->triggers;
    uint32_t now = round->script->world->tick;
    for (uint32_t due; round->share_left > 0 && (due = earliest_due_tick(list)) <= now && due < UINT32_MAX;) {
        uint32_t id = 0, newest = list->last_id;
        for (trigger *timer; round->share_left > 0 && (timer = next_trigger(list, CAUSE_TIMER, id, newest));) {
            id = timer->id;
            if (timer->due_tick != due)
                continue;
            timer->due_tick = now + timer->period_ticks;
            fire(round, timer, (handler_call){0});
        }
    }
}

/* A unit whose turn does not come in this tick is left out of the area's list, and so enters at the next check. */
static void fire_entries(dispatcher *round, trigger *area)
{
    const game_world *world = round->script->world;
    uint32_t id = area->id;
    unit_set before = area->inside, now = units_in_circle(world, area->centre, area->radius);
    area->inside = (unit_set){0};
    size_t kept = 0;
    for (size_t i = 0, earlier = 0; area && i < now.count; i++) {
        unit_id unit = now.ids[i];
        while (earlier < before.count && world_birth_order(world, before.ids[earlier]) < world_birth_order(world, unit))
            earlier++;
        bool entered = earlier == before.count || before.ids[earlier] != unit;
        if (entered && round->share_left <= 0)
            continue;
        now.ids[kept++] = unit;
        if (entered)
            fire(round, area, (handler_call){.event.unit = unit});
        area = triggers_find(&round->script->triggers, id);
    }
    free(before.ids);
    if (area)
        area->inside = (unit_set){now.ids, kept};
    else
        free(now.ids);
}

static void fire_areas(dispatcher *round)
{
    if (round->script->world->tick % AREA_CHECK_TICKS != 0)
        return;
    const trigger_list *list = &round->script->triggers;
    uint32_t id = 0, newest = list->last_id;
    for (trigger *area; (area = next_trigger(list, CAUSE_ENTRY, id, newest));) {
        id = area->id;
        fire_entries(round, area);
    }
}

/* Events that handlers cause join the backlog, and are handled in this same tick. */
static void fire_events(dispatcher *round)
{
    event_backlog *backlog = &round->script->backlog;
    size_t handled = 0;
    for (; handled < backlog->count; handled++) {
        backlog_entry entry = backlog->entries[handled];
        handler_call call = {.event = entry.event, .chain = entry.chain};
        if (!fire_all(round, entry.cause, call, &entry.heard_by)) {
            backlog->entries[handled] = entry;
            break;
        }
    }
    backlog_drop(backlog, handled);
    const trigger_list *list = &round->script->triggers;
    for (size_t i = 0; !backlog->count && i < list->count; i++)
        list->items[i].chain_instructions = 0;
}

void dispatch_triggers(map_script *script)
{
    static void (*const kinds[])(dispatcher *) = {fire_acts, fire_timers, fire_areas, fire_events};
    if (script->triggers.count)
        backlog_take(&script->backlog, script->world, 0, (event_chain){0});
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        kinds[i](&(dispatcher){script, SHARE_INSTRUCTIONS});
    assert(triggers_valid(&script->triggers));
}
