#include "base/memory.h"
#include "base/text.h"
#include "tests/base/testing.h"
#include "tests/script/stage.h"

#include <string.h>

static int set_up(void **state)
{
    *state = stage_create();
    return 0;
}

static int tear_down(void **state)
{
    stage_destroy(*state);
    return 0;
}

/* The function Report of that source must print the same with no save, and with one after every call of Step. */
static void assert_survives(stage *play, const char *source, const char *expected)
{
    for (int saves = 0; saves < 2; saves++) {
        if (!stage_start_source(play, source))
            fail_msg("%s", play->error.text);
        for (int step = 0; step < 3; step++) {
            assert_string_equal(stage_lua(play, "if Step then Step() end"), "");
            stage_run(play, 1);
            assert_string_equal(play->printed, "");
            if (saves && !stage_reload(play))
                fail_msg("%s", play->error.text);
        }
        assert_string_equal(stage_lua(play, "print(Report())"), expected);
    }
}

static void globals_and_top_level_locals_survive(void **state)
{
    assert_survives(*state,
                    "Count = 0 local S, total, fixed <const> = Saved, 0.5, 2 "
                    "function Step() Count, total, S.n = Count + 1, total * fixed, (S.n or 0) + 1 end "
                    "function Report() return Count, total, Saved.n, S == Saved, math.type(Count) end",
                    "3\t4.0\t3\ttrue\tinteger");
}

static void closures_share_exactly_the_upvalues_that_they_shared(void **state)
{
    assert_survives(*state,
                    "local function counter() local n = 0 "
                    "  return function() n = n + 1 end, function() return n end, "
                    "    function() return function() n = n + 10 end end end "
                    "local add, get, later = counter() local _, other = counter() local each = {} "
                    "for i = 1, 3 do each[i] = function() i = i * 2 return i end end "
                    "local function fact(n) return n < 2 and 1 or n * fact(n - 1) end "
                    "function Step() add() later()() each[2]() end "
                    "function Report() return get(), other(), each[1](), each[2](), fact(5), each[1] == each[2] end",
                    "33\t0\t2\t32\t120\tfalse");
}

static void anonymous_handlers_and_those_defined_in_main_go_on(void **state)
{
    assert_survives(*state,
                    "function main() local beats, links = 0, 0 "
                    "  local function link() links = links + 1 After(0, link) end After(0, link) "
                    "  Every(0, function() beats = beats + 1 end) "
                    "  function Named() Calls = (Calls or 0) + 1 end Every(0, 'Named') "
                    "  function Report() return beats, links, Calls end end",
                    "3\t3\t3");
}

static void metatables_cycles_and_every_kind_of_key_survive(void **state)
{
    assert_survives(
        *state,
        "local Wave = {__metatable = 'locked'} Wave.__index = Wave "
        "function Wave:grow() self.size = self.size + 1 end Wave.__tostring = function(w) return 'wave' .. w.size end "
        "local w, f = setmetatable({size = 0}, Wave), function() end w.self = w "
        "function main() U = CreateUnit(Player(0), 'hfoo', 0, 0) "
        "  Keys = {[w] = 1, [f] = 2, [U] = 3, [print] = 4, [0.5] = 5, [false] = 6, ['a\\0'] = 7} end "
        "function Step() w.self:grow() end "
        "function Report() return w, getmetatable(w), Keys[w], Keys[f], Keys[U], Keys[print], Keys[0.5], Keys[false], "
        "  Keys['a\\0'], UnitAlive(U) end",
        "wave3\tlocked\t1\t2\t3\t4\t5\t6\t7\ttrue");
    assert_survives(*state,
                    "local n = {0 / 0, -0.0, math.huge, math.mininteger} "
                    "function Report() return n[1] ~= n[1], n[2], n[3], n[4] end",
                    "true\t-0.0\tinf\t-9223372036854775808");
}

static void library_functions_and_changes_to_the_library_survive(void **state)
{
    assert_survives(
        *state,
        "local floor, rep, kill, gone, add = math.floor, string.rep, KillUnit, utf8, getmetatable('').__add "
        "function main() function string:twice() return rep(self, 2) end "
        "  math.floor, math.pi, utf8, table.unpack, EVENT_UNIT_DEATH = math.ceil, 3, nil, nil, 'x' "
        "  getmetatable('').__mod = string.format "
        "  setmetatable(_G, {__index = function(_, name) return name == 'Anything' and 1 or nil end}) end "
        "function Report() return ('a'):twice(), floor(1.5), math.floor(1.5), math.pi, utf8, gone.char(65), "
        "  table.unpack, kill == KillUnit, '<%d>' % 4, Anything, add('1', 2), EVENT_UNIT_DEATH end",
        "aa\t1\t2\t3\tnil\tA\tnil\ttrue\t<4>\t1\t3\tx");
}

static void iterators_go_on_where_they_were(void **state)
{
    assert_survives(*state,
                    "local big = {} for i = 1, 99 do big[i] = i end "
                    "local words, keys = ('a bb c dd e'):gmatch('%a*'), pairs({v = 1, w = 2, x = 3, y = 4}) "
                    "local count, codes, lax, at = ipairs({}), utf8.codes(''), (utf8.codes('', true)) "
                    "function Step() words() keys() at = next(big, at) big[at + 0.5] = at < 2 or nil end "
                    "function Report() return words(), keys(), count({7}, 0), codes('A', 0), lax == codes, "
                    "  next(big, at), getmetatable(big) end",
                    "dd\ty\t1\t1\tfalse\t3\tnil");
}

static void a_list_with_holes_keeps_its_length(void **state)
{
    assert_survives(*state,
                    "local a, b, c = {1, nil, nil, nil, 5}, {nil, nil, 3, x = 1}, {[2] = 1} "
                    "function Report() return #a, #b, #c end",
                    "5\t3\t0");
}

static void loaded_and_required_functions_survive_and_keep_their_names(void **state)
{
    assert_survives(*state,
                    "local draw = config function config() draw() Land = require('landscape') end "
                    "local env = {n = 0} local bump = load('n = n + 1 return function() return n end', 'c', 't', env) "
                    "local one, two = load('return 1'), load('return 2') "
                    "local fail = load('local here = 1\\nreturn function() return here.x end', '@named.lua')() "
                    "function Step() Get = bump() end "
                    "function Report() return Get(), env.n, n, one(), two(), type(Land.circle(0, 0, 2)), "
                    "  select(2, pcall(fail)) end",
                    "3\t3\tnil\t1\t2\ttable\tnamed.lua:2: attempt to index a number value (upvalue 'here')");
}

static void what_the_console_made_survives(void **state)
{
    stage *play = *state;
    assert_true(stage_start_source(play, "print('top level') function main() print('main') end"));
    stage_lua(play, "local n = 0 Every(0, function() n = n + 1 end) function Beats() return n end");
    stage_lua(play, "function Twice() return 2 * Beats() end");
    for (int i = 0; i < 2; i++) {
        assert_true(stage_reload(play));
        stage_run(play, 2);
    }
    assert_string_equal(play->printed, "");
    assert_string_equal(stage_lua(play, "print(Twice())"), "8");
}

static void what_was_running_goes_on_for_the_time_that_it_had_left(void **state)
{
    stage *play = *state;
    assert_true(stage_start_source(play, ""));
    stage_lua(play,
              "local you = Player(1) "
              "DisplayTimedTextToPlayer(you, 0, 0, 60, 'cleared') Speak(nil, '', 'cleared', 60) ClearTextMessages() "
              "DisplayTimedTextToPlayer(you, 0, 0, 30, 'stays') "
              "for i = 1, 20 do DisplayTimedTextToPlayer(you, 0, 0, 1, 'ends') end "
              "Speak('Hpal', 'A', 'long', 20) Speak(nil, 'B', 'short', 1, Player(0)) "
              "PanCameraToTimed(500, 0, 10) SetCameraPosition(0, 0, Player(0))");
    stage_run(play, 2 * TICKS_PER_SECOND - 1);
    assert_true(stage_reload(play) && stage_reload(play));
    memset(play->request_counts, 0, sizeof play->request_counts);
    stage_run(play, 3);
    const script_request *text = &play->requests[SCRIPT_SHOW_TEXT], *speech = &play->requests[SCRIPT_SPEAK],
                         *pan = &play->requests[SCRIPT_MOVE_CAMERA];
    assert_int_equal(play->request_counts[SCRIPT_SHOW_TEXT], 1);
    assert_true(text->player == 1 && text->duration_ms == 28000 && text->resumed);
    assert_int_equal(play->request_counts[SCRIPT_SPEAK], PLAYER_SLOTS - 1);
    assert_true(speech->type == rawcode_of("Hpal") && speech->duration_ms == 18000);
    assert_int_equal(play->request_counts[SCRIPT_MOVE_CAMERA], PLAYER_SLOTS - 1);
    assert_true(pan->at.x == FIXED(500) && pan->duration_ms == 8000);
}

static void long_chains_and_many_closures_survive(void **state)
{
    assert_survives(*state,
                    "local list, f, text = nil, function() return 0 end, ('x'):rep(1e6) "
                    "for i = 1, 5000 do local inner = f list, f = {list, text}, function() return inner() end end "
                    "function Report() local n = 0 while list do list, n = list[1], n + 1 end return n, f() end",
                    "5000\t0");
}

static void a_late_finaliser_stays_without_effect(void **state)
{
    assert_survives(*state,
                    "local late = {} First, Second = late, {setmetatable({}, late)} "
                    "late.__gc = function() while true do end end "
                    "function Report() Second = nil return type(late.__gc) end",
                    "function");
}

static byte_writer saved_bytes(stage *play)
{
    byte_writer bytes = {0};
    assert_true(script_save(play->script, &bytes, &play->error));
    return bytes;
}

static void a_save_holds_source_only_while_it_is_needed_and_never_bytecode(void **state)
{
    stage *play = *state;
    assert_true(stage_start_source(play, "Kept = load('return 123456') load('return 654321')()"));
    byte_writer first = saved_bytes(play);
    assert_non_null(memmem(first.data, first.size, "\0return 123456", 14));
    assert_null(memmem(first.data, first.size, "\0return 654321", 14));
    assert_null(memmem(first.data, first.size, "\033Lua", 4));
    assert_true(stage_reload(play));
    byte_writer second = saved_bytes(play);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.data, second.data, first.size);

    memcpy((char *)memmem(first.data, first.size, "\0return 123456", 14) + 1, "\033Lua", 4);
    byte_reader changed = reader_of(&first);
    assert_null(script_restore(&changed, &play->map, play->world, stage_host(play), &play->error));
    assert_contains(play->error.text, "attempt to load a binary chunk");
    writer_free(&first);
    writer_free(&second);
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(globals_and_top_level_locals_survive),
        TEST(closures_share_exactly_the_upvalues_that_they_shared),
        TEST(anonymous_handlers_and_those_defined_in_main_go_on),
        TEST(metatables_cycles_and_every_kind_of_key_survive),
        TEST(library_functions_and_changes_to_the_library_survive),
        TEST(iterators_go_on_where_they_were),
        TEST(a_list_with_holes_keeps_its_length),
        TEST(loaded_and_required_functions_survive_and_keep_their_names),
        TEST(what_the_console_made_survives),
        TEST(what_was_running_goes_on_for_the_time_that_it_had_left),
        TEST(long_chains_and_many_closures_survive),
        TEST(a_late_finaliser_stays_without_effect),
        TEST(a_save_holds_source_only_while_it_is_needed_and_never_bytecode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
