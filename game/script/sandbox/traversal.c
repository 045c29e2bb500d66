#include "script/sandbox/traversal.h"

#include "script/sandbox/key_order.h"
#include "script/sandbox/sandbox.h"
#include "script/sandbox/watcher.h"

#include <assert.h>
#include <math.h>
#include <string.h>

/* In the registry: the index of each table and its count of restarts, which go when the table does. */
#define INDEXES "indexes"
#define RESTARTS "restarts"

enum {
    /* Up to here, looking at every key is as quick. */
    MOST_UNINDEXED_KEYS = 32,
    /* A table that is asked for its first key this often in a row, within one run, is being emptied. */
    RESTARTS_OF_A_DRAIN = 32,
    /* Placing more new keys one by one would cost more than sorting again. */
    MOST_UNUSED_ADDITIONS = 1024,
    SLOTS_MOVED_PER_INSTRUCTION = 256,
    /* The arguments of `next`. */
    TABLE = 1,
    PREVIOUS
};

/* A userdata, whose user value is the list of keys. A key that has left the table stays until it is passed. */
typedef struct {
    uint64_t run;
    uint32_t listed, capacity, unused_additions;
    /* The place of the key that `next` gave last. */
    uint32_t cursor;
    uint32_t count;
    /* Places in the list. The last key comes first, so that taking the first key away moves nothing. */
    uint32_t slots[];
} key_index;

/* Pushes the list of keys, if the table has an index. */
static key_index *push_index(lua_State *lua, int table)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, INDEXES);
    lua_pushvalue(lua, table);
    lua_rawget(lua, -2);
    key_index *index = lua_touserdata(lua, -1);
    if (index) {
        lua_getiuservalue(lua, -1, 1);
        lua_insert(lua, -3);
    }
    lua_pop(lua, 2);
    return index;
}

/* Pops an index or nil, and makes it the table's. */
static void set_index(lua_State *lua, int table)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, INDEXES);
    lua_pushvalue(lua, table);
    lua_pushvalue(lua, -3);
    lua_rawset(lua, -3);
    lua_pop(lua, 2);
}

static void drop_index(lua_State *lua, int table)
{
    watcher_end(lua, table);
    lua_pushnil(lua);
    set_index(lua, table);
}

static void build_index(lua_State *lua, int table, bool watch)
{
    uint32_t count = keys_push_ordered(lua, table, key_check), capacity = 2 * count;
    key_index *index = lua_newuserdatauv(lua, sizeof *index + capacity * sizeof *index->slots, 1);
    *index = (key_index){.run = sandbox_of(lua)->run, .listed = count, .capacity = capacity, .count = count};
    for (uint32_t place = 0; place < count; place++)
        index->slots[place] = count - place;
    lua_insert(lua, -2);
    lua_setiuservalue(lua, -2, 1);
    set_index(lua, table);
    if (watch)
        watcher_begin(lua, table);
}

/* The list of keys is on top of the stack. */
static int compare_at(lua_State *lua, const key_index *index, uint32_t place, const ordered_key *key)
{
    lua_rawgeti(lua, -1, index->slots[place]);
    ordered_key found = key_at(lua, -1);
    lua_pop(lua, 1);
    return key_compare(&found, key);
}

static uint32_t count_later_keys(lua_State *lua, const key_index *index, const ordered_key *key)
{
    if (index->cursor < index->count && compare_at(lua, index, index->cursor, key) == 0)
        return index->cursor;
    uint32_t low = 0, high = index->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (compare_at(lua, index, middle, key) > 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Moves the slots from that place on. Returns what it cost, to be charged once the index is whole again. */
static int64_t move_tail(key_index *index, uint32_t from, uint32_t to)
{
    uint32_t moved = index->count - from;
    assert(from <= index->count && to + moved <= index->capacity);
    memmove(index->slots + to, index->slots + from, moved * sizeof *index->slots);
    index->count = to + moved;
    return moved / SLOTS_MOVED_PER_INSTRUCTION;
}

/* A table keeps the key 5.0 as 5. */
static void push_as_stored(lua_State *lua, int key)
{
    int is_whole = false;
    lua_Integer whole = lua_type(lua, key) == LUA_TNUMBER ? lua_tointegerx(lua, key, &is_whole) : 0;
    if (is_whole)
        lua_pushinteger(lua, whole);
    else
        lua_pushvalue(lua, key);
}

void traversal_note_key(lua_State *lua, int table, int key)
{
    /* The assignment will refuse NaN. */
    if (lua_type(lua, key) == LUA_TNUMBER && isnan(lua_tonumber(lua, key)))
        return;
    key_index *index = watcher_is_on(lua, table) ? push_index(lua, table) : NULL;
    if (!index)
        return;
    ordered_key added = key_at(lua, key);
    uint32_t place = count_later_keys(lua, index, &added);
    bool known = place < index->count && compare_at(lua, index, place, &added) == 0;
    if (!known && (added.rank == RANK_UNORDERED || index->listed == index->capacity ||
                   index->unused_additions++ == MOST_UNUSED_ADDITIONS)) {
        drop_index(lua, table);
    } else if (!known) {
        push_as_stored(lua, key);
        lua_rawseti(lua, -2, index->listed + 1);
        int64_t cost = move_tail(index, place, place + 1);
        index->slots[place] = ++index->listed;
        sandbox_charge(lua, cost);
    }
    lua_pop(lua, 1);
}

static int assign_watched(lua_State *lua)
{
    if (!lua_isnil(lua, 3))
        traversal_note_key(lua, 1, 2);
    lua_rawset(lua, 1);
    return 0;
}

void traversal_open(lua_State *lua)
{
    watcher_open(lua, assign_watched);
    sandbox_register_weak_table(lua, INDEXES);
    sandbox_register_weak_table(lua, RESTARTS);
}

/* Pushes the key of that slot and its value, unless the table no longer has it. */
static bool push_entry(lua_State *lua, int table, int keys, lua_Integer slot)
{
    lua_rawgeti(lua, keys, slot);
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, table) != LUA_TNIL)
        return true;
    lua_pop(lua, 2);
    return false;
}

static int next_by_index(lua_State *lua, key_index *index, const ordered_key *previous)
{
    int keys = lua_gettop(lua);
    uint32_t later = previous ? count_later_keys(lua, index, previous) : index->count, kept = later;
    while (kept > 0 && !push_entry(lua, TABLE, keys, index->slots[kept - 1]))
        kept--;
    index->cursor = kept - 1;
    index->unused_additions = 0;
    if (kept < later)
        sandbox_charge(lua, later - kept + move_tail(index, later, kept));
    if (kept > 0)
        return 2;
    lua_pushnil(lua);
    return 1;
}

/* Pushes the key that follows, or nil, and returns how many the table has. */
static int64_t search_every_key(lua_State *lua, const ordered_key *previous)
{
    lua_pushnil(lua);
    int following = lua_gettop(lua);
    ordered_key best = {.rank = RANK_UNORDERED};
    int64_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, TABLE); count++) {
        lua_pop(lua, 1);
        ordered_key key = key_check(lua, -1);
        if ((!previous || key_compare(previous, &key) < 0) && key_compare(&key, &best) < 0) {
            best = key;
            lua_copy(lua, -1, following);
        }
    }
    sandbox_charge(lua, count);
    return count;
}

/* Returns how often in a row this run has asked for the table's first key. */
static lua_Integer count_restarts(lua_State *lua, bool restarts)
{
    lua_Integer none = (lua_Integer)sandbox_of(lua)->run * (RESTARTS_OF_A_DRAIN + 1);
    lua_getfield(lua, LUA_REGISTRYINDEX, RESTARTS);
    lua_pushvalue(lua, TABLE);
    lua_rawget(lua, -2);
    lua_Integer before = lua_tointeger(lua, -1) - none, count = !restarts ? 0 : before > 0 ? before + 1 : 1;
    lua_pushvalue(lua, TABLE);
    lua_pushinteger(lua, none + count);
    lua_rawset(lua, -4);
    lua_pop(lua, 2);
    return count;
}

/* A watcher in front of the script's own metatable puts a C call before each metamethod, so only a drain gets one. */
static bool is_worth_watching(lua_State *lua, bool restarts)
{
    if (watcher_is_on(lua, TABLE) || !lua_getmetatable(lua, TABLE))
        return true;
    lua_pop(lua, 1);
    return count_restarts(lua, restarts) == RESTARTS_OF_A_DRAIN;
}

int traversal_next(lua_State *lua)
{
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, PREVIOUS);
    ordered_key given = lua_isnil(lua, PREVIOUS) ? (ordered_key){0} : key_check(lua, PREVIOUS);
    const ordered_key *previous = lua_isnil(lua, PREVIOUS) ? NULL : &given;
    key_index *index = push_index(lua, TABLE);
    if (index && (watcher_is_on(lua, TABLE) || (previous && index->run == sandbox_of(lua)->run)))
        return next_by_index(lua, index, previous);
    if (index)
        drop_index(lua, TABLE);
    if (search_every_key(lua, previous) > MOST_UNINDEXED_KEYS) {
        bool watch = is_worth_watching(lua, !previous);
        if (watch || previous)
            build_index(lua, TABLE, watch);
    }
    if (lua_isnil(lua, -1))
        return 1;
    lua_pushvalue(lua, -1);
    lua_rawget(lua, TABLE);
    return 2;
}

/* Its upvalues are the table, its keys, and how many of them were visited. */
int traversal_pairs_step(lua_State *lua)
{
    int table = lua_upvalueindex(1), keys = lua_upvalueindex(2), visited = lua_upvalueindex(3);
    lua_Integer count = lua_istable(lua, table) && lua_istable(lua, keys) ? (uint32_t)lua_rawlen(lua, keys) : 0;
    for (lua_Integer slot = lua_tointeger(lua, visited); slot < count;) {
        lua_pushinteger(lua, ++slot);
        lua_replace(lua, visited);
        if (push_entry(lua, table, keys, slot))
            return 2;
        sandbox_charge(lua, 1);
    }
    lua_pushnil(lua);
    return 1;
}

int traversal_pairs(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    if (watcher_push_metafield(lua, 1, "__pairs")) {
        lua_insert(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    keys_push_ordered(lua, 1, key_check);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, traversal_pairs_step, PAIRS_UPVALUES);
    return 1;
}
