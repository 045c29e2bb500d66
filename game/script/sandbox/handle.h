/* Units, players and the like as Lua values. A handle is only a kind and a number, so it compares, sorts and saves. */
#ifndef SCRIPT_SANDBOX_HANDLE_H
#define SCRIPT_SANDBOX_HANDLE_H

#include <lua.h>
#include <stdbool.h>
#include <stdint.h>

/* Saved games hold these numbers: add only at the end. */
typedef enum {
    HANDLE_UNIT,
    HANDLE_PLAYER,
    HANDLE_TRIGGER,
    HANDLE_QUEST,
    HANDLE_ITEM,
    HANDLE_KINDS
} handle_kind;

typedef struct {
    handle_kind kind;
    uint32_t number;
} handle;

void handle_push(lua_State *lua, handle_kind kind, uint32_t number);
/* The value must be light userdata. */
handle handle_at(lua_State *lua, int index);
/* Raises an error for an argument of any other kind. */
uint32_t handle_check(lua_State *lua, int index, handle_kind kind);
/* Such as "unit 7". */
const char *handle_push_name(lua_State *lua, int index);

#endif
