/* The quests in the Quests window. */
#include "script/api/api.h"
#include "script/api/arguments.h"

static int create_quest(lua_State *lua)
{
    check_world(lua);
    map_script *script = script_of(lua);
    if (script->quest_count == SCRIPT_MOST_QUESTS)
        sandbox_fail(lua, "a map has at most %d quests", SCRIPT_MOST_QUESTS);
    script->quests[script->quest_count] = (quest){.required = true, .discovered = true};
    script->quests_changed = true;
    handle_push(lua, HANDLE_QUEST, (uint32_t)script->quest_count++);
    return 1;
}

static quest *check_quest(lua_State *lua)
{
    uint32_t number = handle_check(lua, 1, HANDLE_QUEST);
    luaL_argcheck(lua, number < script_of(lua)->quest_count, 1, "there is no such quest");
    return &script_of(lua)->quests[number];
}

static quest *change_quest(lua_State *lua)
{
    script_of(lua)->quests_changed = true;
    return check_quest(lua);
}

static int set_title(lua_State *lua)
{
    copy_text_argument(lua, 2, change_quest(lua)->title, QUEST_TITLE_SIZE);
    return 0;
}

static int set_description(lua_State *lua)
{
    copy_text_argument(lua, 2, change_quest(lua)->description, SCRIPT_TEXT_SIZE);
    return 0;
}

static int set_required(lua_State *lua)
{
    change_quest(lua)->required = check_boolean(lua, 2);
    return 0;
}

static int set_discovered(lua_State *lua)
{
    change_quest(lua)->discovered = check_boolean(lua, 2);
    return 0;
}

static int set_status(lua_State *lua, quest_status status)
{
    quest *changed = change_quest(lua);
    if (check_boolean(lua, 2))
        changed->status = status;
    else if (changed->status == status)
        changed->status = QUEST_OPEN;
    return 0;
}

static int set_completed(lua_State *lua)
{
    return set_status(lua, QUEST_COMPLETED);
}

static int set_failed(lua_State *lua)
{
    return set_status(lua, QUEST_FAILED);
}

static int is_completed(lua_State *lua)
{
    lua_pushboolean(lua, check_quest(lua)->status == QUEST_COMPLETED);
    return 1;
}

static int is_failed(lua_State *lua)
{
    lua_pushboolean(lua, check_quest(lua)->status == QUEST_FAILED);
    return 1;
}

static const luaL_Reg functions[] = {
    {"CreateQuest", create_quest},
    {"QuestSetTitle", set_title},
    {"QuestSetDescription", set_description},
    {"QuestSetRequired", set_required},
    {"QuestSetDiscovered", set_discovered},
    {"QuestSetCompleted", set_completed},
    {"QuestSetFailed", set_failed},
    {"IsQuestCompleted", is_completed},
    {"IsQuestFailed", is_failed},
    {NULL, NULL},
};

const api_subject api_quests = {functions, NULL};
