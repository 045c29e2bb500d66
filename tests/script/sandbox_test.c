#include "base/memory.h"
#include "base/text.h"
#include "script/sandbox/chunk.h"
#include "script/state/state.h"
#include "tests/base/testing.h"
#include "tests/script/stage.h"

#define assert_prints(code, output) assert_string_equal(stage_lua(*state, code), output)
#define assert_fails(code, cause)                                                                                      \
    do {                                                                                                               \
        const char *printed = stage_lua(*state, code);                                                                 \
        assert_contains(printed, "error: console:1: ");                                                                \
        assert_contains(printed, cause);                                                                               \
    } while (0)

static int set_up(void **state)
{
    *state = stage_create();
    return !stage_start_source(*state, "");
}

static int tear_down(void **state)
{
    stage_destroy(*state);
    return 0;
}

static void nothing_leads_outside(void **state)
{
    assert_prints("print(io, os, debug, package, coroutine, dofile, loadfile, collectgarbage, string.dump, ('').dump)",
                  "nil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil");
    assert_prints("print(load('return 1 + 1')(), load('return x', 'c', 't', {x = 3})())", "2\t3");
    assert_contains(stage_lua(*state, "print(load('\\27Lua', 'c', 'b'))"), "nil\tattempt to load a binary chunk");
    assert_fails("\033Lua", "binary chunk");
    assert_fails("require('landscape')", "a running match reads no file");
}

static int run_text(lua_State *lua)
{
    chunk_run(lua, "loop", lua_touserdata(lua, 1), 0);
    return 0;
}

static void no_loop_outlasts_the_budget(void **state)
{
    static char loops[][160] = {
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "while true do xpcall(function() while true do end end, function() while true do end end) end",
        "local x <close> = setmetatable({}, {__close = function() while true do end end}) while true do end",
        "table.sort(setmetatable({}, {__len = function() return 1e9 // 1 end, __index = rawlen, __newindex = rawlen}))",
        "table.move({}, 1, 1e7, 2)",
        "table.insert(setmetatable({}, {__len = function() return 1e7 // 1 end}), 1, 0)",
        "return ('a'):rep(5000):find(('a-'):rep(5) .. 'b')",
        "return ('a'):rep(40):match(('a?'):rep(40) .. ('a'):rep(40))",
        "return ('('):rep(1e5):gsub('%b()', '')",
        "return ('a'):rep(1e5):find(('a'):rep(5e4) .. 'b', 1, true)",
        "for _ in ('a'):rep(1e5):gmatch('[' .. ('b'):rep(1e5) .. ']') do end",
        "load(math.random)",
        "local s = ('x'):rep(1e5) while true do local t = s .. 'y' end",
    };
    for (size_t i = 0; i < COUNT_OF(loops); i++) {
        error_message error;
        sandbox_budget budget = {.instructions = 100000, .processor_ms = 60000};
        assert_false(sandbox_run(&((stage *)*state)->script->box, budget, run_text, loops[i], &error));
        assert_contains(error.text, "loop:1: the script ran past its instruction budget");
    }
    assert_fails("while true do end", "instruction budget");
    assert_prints("print('still here')", "still here");
}

static void no_library_call_runs_for_ever(void **state)
{
    assert_fails("return (''):rep(math.maxinteger)", "limit");
    assert_fails("table.move({}, 1, math.maxinteger - 1, 2)", "elements");
    assert_fails("table.insert(setmetatable({}, {__len = function() return 2^53 // 1 end}), 1, 0)", "elements");
    assert_fails("setmetatable({}, {__gc = function() while true do end end})", "__gc");
    assert_prints("print(('  to  me '):match('^%s*(.-)%s*$'), select(2, ('a line\\n'):rep(9000):gsub('[^\\n]+', '')))",
                  "to  me\t9000");
}

static void ordinary_lua_runs(void **state)
{
    assert_prints("local key, value = ('title = ' .. ('word '):rep(4000)):match('^%s*(%w+)%s*=%s*(.-)%s*$') "
                  "print(key, #value, ('a,b,c,d,e,'):rep(99):match('(.-),(.-),(.-),(.-),(.-),'))",
                  "title\t19999\ta\tb\tc\td\te");
    assert_prints("print(#('x'):rep(1e5):gsub('y', ('z'):rep(1e4)), #('x'):rep(1e7), "
                  "('x'):rep(1e6):find(('y'):rep(1e5), 1, true))",
                  "100000\t10000000\tnil");
    assert_prints("local data = {} local t = setmetatable({}, {__index = data, __newindex = data, "
                  "__len = function() return #data end}) table.insert(t, 'b') table.insert(t, 1, 'a') "
                  "table.insert(t, 'c') print(table.remove(t, 2), table.concat(t, '-'), table.unpack(t))",
                  "b\ta-c\ta\tc");
    assert_prints("local parts = {'1', ' + ', 'return 2'} print(load(function() return table.remove(parts) end)())",
                  "3");
    assert_prints("local a, b = math.randomseed() local first = math.random(0) math.randomseed(a, b) "
                  "print(math.type(first), first == math.random(0), first == math.random(0))",
                  "integer\ttrue\tfalse");
    assert_prints("local function draw(...) math.randomseed(...) return math.random(0) end "
                  "print(draw(1.5) == draw(1.5), draw(1.5) == draw(1.25), draw(7.0) == draw(7), draw(7, 1) == draw(7))",
                  "true\tfalse\ttrue\tfalse");
}

static void a_long_chunk_loads_however_full_the_stack_is(void **state)
{
    assert_prints("local text = 'return 7 --' .. ('x'):rep(5000) "
                  "local function at(depth) return depth == 0 and load(text)() or at(depth - 1) + 0 end "
                  "for depth = 0, 150 do assert(at(depth) == 7) end",
                  "");
}

static void next_takes_time_in_proportion_to_the_table(void **state)
{
    assert_prints("function Big(metatable) local t = {} for i = 1, 30000 do t['k' .. i] = i end "
                  "return setmetatable(t, metatable) end "
                  "local n = 0 for _ in next, Big() do n = n + 1 end for _ in next, Big({}) do n = n + 1 end print(n)",
                  "60000");
    assert_prints("local t, n = Big(), 0 while next(t) do t[next(t)], n = nil, n + 1 end print(n)", "30000");
    assert_prints("local t, n = Big(), 0 for key, value in next, t do t[key] = nil end print(next(t), getmetatable(t))",
                  "nil\tnil");
    assert_prints("local t = Big() for i = 1, 30000 do t[next(t)], t['z' .. i] = nil, i end print(next(t))", "z1\t1");
    assert_prints("local t, n = Big({__index = {pop = function(t) t[next(t)] = nil end}}), 0 "
                  "while next(t) do t:pop() n = n + 1 end print(n)",
                  "30000");
}

static void next_gives_a_key_as_the_table_keeps_it(void **state)
{
    assert_prints("local t = {} for i = 1, 40 do t['k' .. i] = i end next(t) "
                  "t[10 / 2], t['7'] = 1, 2 rawset(t, 6.0, 3) pcall(rawset, t, 0 / 0, 4) t[6.5] = 5 "
                  "print(next(t), next(t, 5), next(t, 6), type((next(t, 6.5))))",
                  "5\t6\t6.5\tstring");
}

static void a_traversal_leaves_room_for_deep_recursion_through_a_metamethod(void **state)
{
    assert_prints("local f = setmetatable({}, {__call = function(f, n) return n > 0 and 1 + f(n - 1) or 0 end}) "
                  "for i = 1, 100 do f['k' .. i] = i end "
                  "for round = 1, 50 do next(f) for k in next, f do end end print(f(1000))",
                  "1000");
}

/* Each result is taken from a table that `next` has indexed and from one that it has not. */
static void a_metatable_acts_the_same_after_next(void **state)
{
    assert_prints(
        "local uses = {'t.absent', '#t', 't(1, 2)', '-t', '~t', 't == {}', '{} == t', 'tostring(t)', "
        "  '(\"%s\"):format(t)', '\"1\" + t', 'pairs(t) == 1', 'getmetatable(t) == meta', "
        "  'setmetatable(t, meta) == t', 'table.concat({table.unpack(t, 40, 41)})', 't + other', 'other + t', "
        "  '(function() t.new = 1 return rawget(t, \"new\"), rawget(meta.__newindex or {}, \"new\") end)()', "
        "  '(function() local closed <close> = t end)()'} "
        "for operator in ('+ - * / // % ^ & | ~ << >> .. < <= > >='):gmatch('%S+') do "
        "  uses[#uses + 1] = 't ' .. operator .. ' 1' uses[#uses + 1] = '1 ' .. operator .. ' t' end "
        "local function result(use, events, indexed) "
        "  local t, meta = {}, {} for i = 1, 40 do t[i] = i end setmetatable(t, meta) "
        "  for i = 1, indexed and 40 or 0 do next(t) end "
        "  for event in events:gmatch('%S+') do meta['__' .. event] = function(a, b, c) "
        "    return event == 'len' and 3 or event .. type(a) .. type(b) .. type(c) end end "
        "  if events == 'tables' then meta.__index, meta.__newindex = {absent = 1, [41] = 2}, {} end "
        "  local other = setmetatable({}, {__add = function() return 'other' end}) "
        "  local worked, a, b = pcall(load('local t, meta, other = ... return ' .. use), t, meta, other) "
        "  return worked and tostring(a) .. tostring(b) end "
        "for _, events in ipairs{'', 'tables', 'index newindex len call unm bnot eq lt le tostring pairs metatable "
        "close add sub mul div idiv mod pow band bor bxor shl shr concat'} do "
        "  for _, use in ipairs(uses) do "
        "    if result(use, events, true) ~= result(use, events, false) then print(use, events) end end end",
        "");
}

/* `pairs` sorts afresh, and so is the oracle for the index that `next` keeps. */
static void next_agrees_with_pairs_however_the_table_changes(void **state)
{
    assert_prints(
        "local t = {} "
        "local function key() local n = math.random(60) "
        "  return ({n, n + 0.5, 'k' .. n, n % 2 == 0, Player(n % 12)})[math.random(5)] end "
        "local changes = {function() t[key()] = 1 end, function() t[key()] = 2 end, "
        "  function() t[key()] = nil end, function() rawset(t, key(), 3) end, "
        "  function() t[next(t) or 1] = nil end, function() next(t, key()) end, "
        "  function() if math.random(9) == 1 then setmetatable(t, math.random(3) == 1 and {} or nil) end end} "
        "for round = 1, 600 do "
        "  for i = 1, math.random(9) do changes[math.random(#changes)]() end "
        "  local at, value "
        "  for k, v in pairs(t) do at, value = next(t, at) assert(at == k and value == v) end "
        "  assert(next(t, at) == nil) "
        "end print(next({[math.maxinteger] = 1, [2^63] = 2}, math.maxinteger))",
        "9.2233720368548e+18\t2");
}

static void memory_is_bounded_and_can_be_given_back(void **state)
{
    assert_fails("local s = 'x' while true do s = s .. s end", "memory budget");
    assert_fails("Hoard = {} for i = 1, 1e6 do Hoard[i] = ('x'):rep(1000) .. i end", "memory budget");
    assert_prints("Hoard = nil", "");
    assert_prints("print(#('xy'):rep(1e6))", "2000000");
    assert_fails("local function f() return 1 + f() end f()", "");
}

static void keys_come_in_one_order(void **state)
{
    assert_prints("T = {b = 1, a = 1, [2.5] = 1, [10] = 1, [-1] = 1, [true] = 1, ab = 1, [Player(1)] = 1} "
                  "local s = '' for k in pairs(T) do s = s .. tostring(k) .. ',' T.ab = nil end print(s)",
                  "true,-1,2.5,10,a,b,player 1,");
    assert_prints("local s = '' for k in next, T do s = s .. tostring(k) .. ',' end print(s, next({}))",
                  "true,-1,2.5,10,a,b,player 1,\tnil");
    assert_fails("for k in pairs({[{}] = 1}) do end", "no fixed order");
    assert_prints("print({}, print, ('%s %s'):format({}, Player(2)))", "table\tfunction\ttable player 2");
    assert_fails("return ('%p'):format('')", "%p");
}

static void sorting_keeps_equals_in_order(void **state)
{
    assert_prints("local t = {} for i = 1, 333 do t[i] = {key = math.random(5), i = i} end "
                  "table.sort(t, function(a, b) return a.key < b.key end) "
                  "for i = 2, #t do assert(t[i - 1].key * 1000 + t[i - 1].i < t[i].key * 1000 + t[i].i) end "
                  "local u = {3, 1, 2} table.sort(u) print(#t, table.concat(u))",
                  "333\t123");
}

static void random_numbers_follow_the_seed(void **state)
{
    char draws[3][64];
    for (int i = 0; i < 3; i++) {
        assert_true(stage_load(*state, "sandbox", i == 2 ? 8 : 7));
        stage_start(*state);
        text_copy(draws[i], sizeof draws[i], stage_lua(*state, "print(math.random(1e9 // 1), math.random())"));
    }
    assert_string_equal(draws[0], draws[1]);
    assert_string_not_equal(draws[0], draws[2]);
    assert_prints("print(math.random(4, 4))", "4");
}

static void errors_name_file_and_line(void **state)
{
    static const char *const cases[][2] = {
        {"\n\nx = = 1", "test.lua:3: "},
        {"\nerror({})", "test.lua:2: the script raised a table"},
        {"\nerror('a\\nb', 0)", "test.lua:2: a b"},
        {"\nCreateUnit(Player(0), 'hfoo', 0, 0)", "test.lua:2: the match has not started"},
        {"config = nil", "test.lua: there is no function config"},
        {"function config()\nDefineMap('x', 9000, 8) end", "test.lua:2: bad argument #2 to 'DefineMap'"},
        {"function config() DefineMap('x', 8, 8)\nPlaceTree(600, 0) end", "test.lua:2: 600, 0 is outside the map"},
        {"function config()\nrequire('../maps/sandbox') end", "test.lua:2: there is no library"},
    };
    stage *play = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(stage_start_source(play, cases[i][0]));
        assert_contains(play->error.text, cases[i][1]);
    }
    assert_true(stage_start_source(play, "function main()\nKillUnit(Player(0)) end"));
    assert_string_equal(play->printed,
                        "error: test.lua:2: bad argument #1 to 'KillUnit' (unit expected, got player)\n");
    assert_prints("print(xpcall(error, function(e) return e .. '!' end, 'x', 0))", "false\tx!");
}

static void what_is_printed_is_clean_text(void **state)
{
    assert_prints("print('a\\27[2J\\0b\\255\\nc%s\\u{e9}')", "a?[2J?b?\nc%s\xc3\xa9");
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(nothing_leads_outside),
        TEST(no_loop_outlasts_the_budget),
        TEST(no_library_call_runs_for_ever),
        TEST(memory_is_bounded_and_can_be_given_back),
        TEST(keys_come_in_one_order),
        TEST(sorting_keeps_equals_in_order),
        TEST(random_numbers_follow_the_seed),
        TEST(errors_name_file_and_line),
        TEST(ordinary_lua_runs),
        TEST(a_long_chunk_loads_however_full_the_stack_is),
        TEST(next_takes_time_in_proportion_to_the_table),
        TEST(next_gives_a_key_as_the_table_keeps_it),
        TEST(a_traversal_leaves_room_for_deep_recursion_through_a_metamethod),
        TEST(a_metatable_acts_the_same_after_next),
        TEST(next_agrees_with_pairs_however_the_table_changes),
        TEST(what_is_printed_is_clean_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
