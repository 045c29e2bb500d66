/* Checks and converts the arguments of the functions that maps call. Each raises an error that names a bad one. */
#ifndef SCRIPT_API_ARGUMENTS_H
#define SCRIPT_API_ARGUMENTS_H

#include "content/rules.h"
#include "script/sandbox/handle.h"
#include "script/state/state.h"
#include "sim/state/items.h"
#include "sim/state/order.h"

enum {
    /* South, towards the viewer. */
    DEFAULT_FACING = 270
};

/* Refuses to go on before the match has started. */
game_world *check_world(lua_State *lua);
/* NULL for a unit that has been removed: as in Warcraft III, its handle does nothing. */
sim_unit *check_unit(lua_State *lua, int index);
/* Likewise, and also for the nil of an empty slot. */
sim_item *check_item(lua_State *lua, int index);
uint8_t check_player(lua_State *lua, int index);
/* A player, or SCRIPT_ALL_PLAYERS for nil. */
int32_t check_audience(lua_State *lua, int index);

bool check_boolean(lua_State *lua, int index);
bool optional_boolean(lua_State *lua, int index, bool otherwise);
int32_t check_between(lua_State *lua, int index, int32_t low, int32_t high);
/* Any finite number. */
double check_real(lua_State *lua, int index);
fixed check_fixed(lua_State *lua, int index);
/* Two arguments, moved to the nearest point of the map. */
point check_point(lua_State *lua, int index);
/* Not negative. Anything larger than a map is cut down to that. */
fixed check_radius(lua_State *lua, int index);
/* In degrees. */
angle optional_angle(lua_State *lua, int index, int32_t otherwise);
/* In seconds. */
uint32_t optional_duration_ms(lua_State *lua, int index, uint32_t otherwise);

/* FourCC's number, or the four characters themselves. */
rawcode check_rawcode(lua_State *lua, int index);
const unit_type *check_unit_type(lua_State *lua, int index, const game_rules *rules);
/* An item that the rules lack gives the stand-in, and a line on the console. With no rules, any will do. */
rawcode check_item_type(lua_State *lua, int index, const game_rules *rules);
const ability_type *check_ability(lua_State *lua, int index);

/* As valid UTF-8 with no control characters but line ends and tabs. The text lasts until the function returns. */
const char *check_text(lua_State *lua, int index);
/* The same without Warcraft III's colour codes, and cut to fit. */
void copy_text_argument(lua_State *lua, int index, char *text, size_t capacity);

/* Pushes true, or false and the reason, and returns how many values that is. */
int push_refusal(lua_State *lua, refusal reason);
/* Pushes nil for 0. */
void push_unit(lua_State *lua, unit_id id);

#endif
