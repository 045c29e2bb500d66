#include "script/sandbox/searches.h"

#include "script/sandbox/pattern.h"
#include "script/sandbox/sandbox.h"

#include <string.h>

enum {
    /* The third argument of gsub. */
    REPLACEMENT = 3,
    /* What it costs to hand a match to Lua. */
    STEPS_PER_RESULT = 16
};

typedef struct {
    size_t start, end;
} text_span;

static pattern_matcher check_matcher(lua_State *lua, int text, int pattern)
{
    pattern_matcher matcher = {.lua = lua};
    matcher.text = luaL_checklstring(lua, text, &matcher.text_size);
    matcher.pattern = luaL_checklstring(lua, pattern, &matcher.pattern_size);
    return matcher;
}

/* Takes a leading "^" off the pattern. */
static bool take_anchor(pattern_matcher *matcher)
{
    bool anchored = !matcher->plain && matcher->pattern[0] == '^';
    matcher->pattern += anchored;
    matcher->pattern_size -= anchored;
    return anchored;
}

/* The third argument, counted from zero. It is at most one past the text's end. */
static size_t optional_start(lua_State *lua, size_t text_size)
{
    lua_Integer position = luaL_optinteger(lua, 3, 1), size = (lua_Integer)text_size;
    if (position > 0)
        return (size_t)(position <= size + 1 ? position - 1 : size + 1);
    return position == 0 || position < -size ? 0 : (size_t)(size + position);
}

/* The first match from `start` on. One that ends where the previous one did is an empty repeat, and is passed over. */
static bool find_match(pattern_matcher *matcher, size_t start, bool anchored, size_t previous_end, text_span *match)
{
    size_t last = anchored && start < matcher->text_size ? start : matcher->text_size;
    for (; start <= last; start++) {
        *match = (text_span){start, pattern_match(matcher, start)};
        if (match->end != NO_MATCH && match->end != previous_end)
            return true;
    }
    return false;
}

/* In a pattern without captures, the whole match counts as the first. */
static void push_capture(pattern_matcher *matcher, int index, text_span match)
{
    if (index >= matcher->capture_count && index > 0)
        sandbox_fail(matcher->lua, "invalid capture index %%%d", index + 1);
    pattern_capture capture =
        matcher->capture_count ? matcher->captures[index] : (pattern_capture){CAPTURE_TEXT, match.start, match.end};
    if (capture.kind == CAPTURE_OPEN)
        sandbox_fail(matcher->lua, "unfinished capture");
    pattern_count(matcher, STEPS_PER_RESULT);
    if (capture.kind == CAPTURE_POSITION)
        lua_pushinteger(matcher->lua, (lua_Integer)capture.start + 1);
    else
        lua_pushlstring(matcher->lua, matcher->text + capture.start, capture.end - capture.start);
}

static int push_captures(pattern_matcher *matcher, int least, text_span match)
{
    int count = matcher->capture_count > least ? matcher->capture_count : least;
    luaL_checkstack(matcher->lua, count + LUA_MINSTACK, "too many captures");
    for (int i = 0; i < count; i++)
        push_capture(matcher, i, match);
    return count;
}

static bool has_special_characters(pattern_matcher *matcher)
{
    static const char special[] = "^$*+?.([%-";
    size_t ordinary = 0;
    while (ordinary < matcher->pattern_size && !memchr(special, matcher->pattern[ordinary], sizeof special - 1))
        ordinary++;
    pattern_count(matcher, ordinary);
    return ordinary < matcher->pattern_size;
}

static int search_once(lua_State *lua, bool wants_place)
{
    pattern_matcher matcher = check_matcher(lua, 1, 2);
    size_t start = optional_start(lua, matcher.text_size);
    matcher.plain = wants_place && (lua_toboolean(lua, 4) || !has_special_characters(&matcher));
    bool anchored = take_anchor(&matcher);
    text_span match;
    int results = 1;
    if (!find_match(&matcher, start, anchored, NO_MATCH, &match)) {
        lua_pushnil(lua);
    } else if (wants_place) {
        lua_pushinteger(lua, (lua_Integer)match.start + 1);
        lua_pushinteger(lua, (lua_Integer)match.end);
        results = 2 + push_captures(&matcher, 0, match);
    } else {
        results = push_captures(&matcher, 1, match);
    }
    pattern_pay(&matcher);
    return results;
}

int search_find(lua_State *lua)
{
    return search_once(lua, true);
}

int search_match(lua_State *lua)
{
    return search_once(lua, false);
}

/* Its upvalues are the text, the pattern, where to go on, and whether a match ended there. */
int search_gmatch_step(lua_State *lua)
{
    int place = lua_upvalueindex(3), has_matched = lua_upvalueindex(4);
    if (!lua_isstring(lua, lua_upvalueindex(1)) || !lua_isstring(lua, lua_upvalueindex(2)))
        return 0;
    pattern_matcher matcher = check_matcher(lua, lua_upvalueindex(1), lua_upvalueindex(2));
    size_t start = (size_t)lua_tointeger(lua, place);
    text_span match;
    int results = 0;
    if (find_match(&matcher, start, false, lua_toboolean(lua, has_matched) ? start : NO_MATCH, &match)) {
        lua_pushinteger(lua, (lua_Integer)match.end);
        lua_replace(lua, place);
        lua_pushboolean(lua, true);
        lua_replace(lua, has_matched);
        results = push_captures(&matcher, 1, match);
    }
    pattern_pay(&matcher);
    return results;
}

int search_gmatch(lua_State *lua)
{
    size_t start = optional_start(lua, check_matcher(lua, 1, 2).text_size);
    lua_settop(lua, 2);
    lua_pushinteger(lua, (lua_Integer)start);
    lua_pushboolean(lua, false);
    lua_pushcclosure(lua, search_gmatch_step, GMATCH_UPVALUES);
    return 1;
}

static void add_template(pattern_matcher *matcher, text_span match, luaL_Buffer *result)
{
    size_t size = 0;
    const char *template = lua_tolstring(matcher->lua, REPLACEMENT, &size);
    pattern_count(matcher, size);
    for (size_t at = 0; at < size; at++) {
        if (template[at] != '%' || template[++at] == '%') {
            luaL_addchar(result, template[at]);
        } else if (template[at] == '0') {
            luaL_addlstring(result, matcher->text + match.start, match.end - match.start);
        } else if (template[at] >= '1' && template[at] <= '9') {
            push_capture(matcher, template[at] - '1', match);
            luaL_addvalue(result);
        } else {
            sandbox_fail(matcher->lua, "invalid use of '%%' in replacement string");
        }
    }
}

/* By a table or a function. Where it gives nil or false, the match stays. */
static void add_looked_up(pattern_matcher *matcher, text_span match, luaL_Buffer *result)
{
    lua_State *lua = matcher->lua;
    if (lua_istable(lua, REPLACEMENT)) {
        push_capture(matcher, 0, match);
        lua_gettable(lua, REPLACEMENT);
    } else {
        lua_pushvalue(lua, REPLACEMENT);
        lua_call(lua, push_captures(matcher, 1, match), 1);
    }
    if (lua_isstring(lua, -1)) {
        luaL_addvalue(result);
        return;
    }
    if (lua_toboolean(lua, -1))
        sandbox_fail(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    lua_pop(lua, 1);
    luaL_addlstring(result, matcher->text + match.start, match.end - match.start);
}

int search_gsub(lua_State *lua)
{
    pattern_matcher matcher = check_matcher(lua, 1, 2);
    lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER), count = 0;
    bool is_template = lua_isstring(lua, REPLACEMENT), anchored = take_anchor(&matcher);
    luaL_argexpected(lua, is_template || lua_istable(lua, REPLACEMENT) || lua_isfunction(lua, REPLACEMENT), REPLACEMENT,
                     "string/function/table");
    if (anchored && most > 1)
        most = 1;
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    size_t copied = 0;
    for (text_span match; count < most && find_match(&matcher, copied, anchored, count ? copied : NO_MATCH, &match);
         count++) {
        luaL_addlstring(&result, matcher.text + copied, match.start - copied);
        (is_template ? add_template : add_looked_up)(&matcher, match, &result);
        copied = match.end;
    }
    luaL_addlstring(&result, matcher.text + copied, matcher.text_size - copied);
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    pattern_pay(&matcher);
    return 2;
}
