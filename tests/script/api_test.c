#include "base/memory.h"
#include "base/text.h"
#include "os/file.h"
#include "script/state/state.h"
#include "tests/base/testing.h"
#include "tests/script/stage.h"

#include <stdlib.h>
#include <string.h>

#define assert_prints(code, output) assert_string_equal(stage_lua(*state, code), output)

static int set_up(void **state)
{
    *state = stage_create();
    return !stage_start_source(*state, "function Note(...) print(...) end function Spin() while true do end end\n"
                                       "function Count() Saved.count = Saved.count + math.random(100) end\n"
                                       "function Fail() error('again') end");
}

static int tear_down(void **state)
{
    stage_destroy(*state);
    return 0;
}

static const char *printed_during(stage *play, int ticks)
{
    play->printed[0] = '\0';
    stage_run(play, ticks);
    return play->printed;
}

static void a_hero_lives_dies_and_returns(void **state)
{
    assert_prints("H = CreateUnit(Player(0), FourCC('Hpal'), 100.5, -200, 90) "
                  "print(GetHandleId(H), GetUnitX(H), GetUnitY(H), GetUnitFacing(H), GetHeroSkillPoints(H))",
                  "1\t100.5\t-200.0\t90.0\t1");
    assert_prints(
        "SetUnitState(H, UNIT_STATE_LIFE, 300) UnitDamageTarget(H, H, 50, true, false) "
        "local life = GetUnitState(H, UNIT_STATE_LIFE) SetUnitInvulnerable(H, true) UnitDamageTarget(H, H, 50) "
        "print(life > 240 and life < 300, GetUnitState(H, UNIT_STATE_LIFE) == life)",
        "true\ttrue");
    assert_prints("print(SelectHeroSkill(H, 'AHhb'), SelectHeroSkill(H, 'AHad'), GetUnitAbilityLevel(H, 'AHhb'))",
                  "true\tfalse\t1");
    assert_prints("KillUnit(H) print(UnitAlive(H), ReviveHero(H, 0, 64, false), UnitAlive(H), GetUnitY(H))",
                  "false\ttrue\ttrue\t64.0");
    assert_prints(
        "SetUnitOwner(H, Player(1), true) print(GetOwningPlayer(H) == Player(1), #GetUnitsOfPlayer(Player(1)))",
        "true\t1");
    assert_prints("ShowUnit(H, false) print(GetUnitName(H), IsUnitHidden(H), IsUnitLoaded(H)) ShowUnit(H, true)",
                  "Warden\ttrue\tfalse");
    assert_prints("IssueTargetOrder(H, 'board', CreateUnit(Player(1), 'nzep', 0, 64))", "");
    stage_run(*state, 10);
    assert_prints("print(IsUnitHidden(H), IsUnitLoaded(H))", "false\ttrue");
}

static void a_removed_unit_does_nothing_and_a_wrong_argument_is_an_error(void **state)
{
    static const char *const cases[][2] = {
        {"CreateUnit(0, 'hfoo', 0, 0)", "#1 to 'CreateUnit' (player expected, got number)"},
        {"CreateUnit(Player(0), FourCC('zzzz'), 0, 0)", "no unit type \"zzzz\""},
        {"CreateUnit(Player(0), 'hfoo', 0 / 0, 0)", "#3 to 'CreateUnit' (the number is not finite)"},
        {"Player(14)", "14 is not from 0 to 13"},
        {"FourCC('hpe')", "four characters"},
        {"ShowUnit(U, 1)", "boolean expected"},
        {"KillUnit(nil)", "unit expected, got nil"},
        {"IssueImmediateOrder(U, 'dance')", "no order \"dance\""},
        {"GetUnitState(U, 9)", "#2 to 'GetUnitState'"},
        {"After(1, 'Nothing')", "no global function \"Nothing\""},
        {"After(-1, Note)", "negative"},
    };
    assert_prints("U = CreateUnit(Player(0), 'hfoo', 1e30, 0) print(GetUnitX(U) < 3072) RemoveUnit(U) "
                  "KillUnit(U) ShowUnit(U, true) print(UnitAlive(U), GetUnitX(U), (IssueImmediateOrder(U, 'stop')))",
                  "true\nfalse\t0.0\tfalse");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(stage_lua(*state, cases[i][0]), cases[i][1]);
    assert_int_equal(((stage *)*state)->world->births, 1);
}

static void every_function_survives_every_kind_of_argument(void **state)
{
    const char *printed = stage_lua(
        *state, "local hero, gone = CreateUnit(Player(0), 'Hpal', 0, 0), CreateUnit(Player(1), 'htow', 900, 0) "
                "RemoveUnit(gone) local names = {} for name, f in pairs(_G) do "
                "if type(f) == 'function' and name:find('^%u') and name ~= 'Spin' and name ~= 'Note' then "
                "names[#names + 1] = f end end "
                "local values = {hero, gone, Player(0), Player(13), CreateQuest(), CreateItem('wlsd', 0, 0), 'phea', "
                "0, 1, -1, 1e300, math.mininteger, "
                "true, 'hfoo', 'AHhb', 'attack', 'Count', {}} "
                "local function any() return values[math.random(#values + 1)] end "
                "for _, f in ipairs(names) do for i = 1, 150 do pcall(f, any(), any(), any(), any(), any()) end end "
                "print('survived', #names > 80)");
    assert_contains(printed, "survived\ttrue");
}

static void orders_are_carried_out_or_say_why_not(void **state)
{
    assert_prints("W = CreateUnit(Player(0), 'hpea', 0, 0) B = CreateUnit(Player(0), 'htow', 0, 1024) "
                  "print(IssuePointOrder(W, 'move', 500, 0), IssueImmediateOrderById(B, FourCC('hpea')))",
                  "true\tfalse\tNot enough gold.");
    stage_run(*state, 80);
    assert_prints("SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 999) "
                  "SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 999) "
                  "print(GetUnitX(W) > 480, IsUnitIdle(W), IssueBuildOrderById(W, 'hhou', 640, 0), IsUnitIdle(W))",
                  "true\ttrue\ttrue\tfalse");
    assert_prints("print(GetUnitCurrentOrder(W), GetUnitOrderCount(W), IssueImmediateOrder(W, 'holdposition'), "
                  "GetUnitCurrentOrder(W), GetUnitCurrentOrder(B), IssueImmediateOrderById(B, 'hpea'), "
                  "GetTrainingCount(B))",
                  "build\t1\ttrue\tholdposition\tnil\ttrue\t1");
}

static void items_are_made_carried_used_bought_and_heard_of(void **state)
{
    assert_prints(
        "H = CreateUnit(Player(0), 'Hpal', 0, 0) P = UnitAddItemById(H, FourCC('phea')) "
        "W = CreateItem('wlsd', 128, 0) OnEvent(EVENT_UNIT_USE_ITEM, function(unit, item, code) "
        "print(unit == H, item == P, GetObjectName(code)) end) SetUnitState(H, UNIT_STATE_LIFE, 100) "
        "print(UnitItemInSlot(H, 0) == P, GetItemTypeId(P) == FourCC('phea'), GetItemCharges(W), GetItemX(W))",
        "true\ttrue\t3\t128.0");
    assert_prints("print(#GetItemsInRange(0, 0, 100), #GetItemsInRange(0, 0, 200), GetItemsInRange(0, 0, 200)[1] == W)",
                  "0\t1\ttrue");
    assert_prints("print(UnitUseItem(H, P))", "true");
    assert_string_equal(printed_during(*state, 10), "true\ttrue\tHealing Draught\n");
    assert_prints("print(UnitItemInSlot(H, 0), GetItemTypeId(P), (UnitUseItem(H, P)), IssueTargetOrder(H, 'smart', W))",
                  "nil\t0\tfalse\ttrue");
    assert_prints(
        "E = UnitItemInSlot(H, 5) RemoveItem(E) print(GetItemTypeId(E), GetItemCharges(E), (UnitUseItem(H, E)))",
        "0\t0\tfalse");
    stage_run(*state, 20);
    assert_true(stage_reload(*state));
    assert_prints("for i = 1, 6 do Last = UnitAddItemById(H, 'rde1') end S = CreateUnit(Player(13), 'ngme', 0, 384) "
                  "SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 999) print(UnitItemInSlot(H, 0) == W, "
                  "UnitAddItem(H, Last), (IssueNeutralImmediateOrderById(Player(0), S, 'phea'))) "
                  "RemoveItem(W) print(UnitAddItem(H, Last), UnitItemInSlot(H, 0) == Last)",
                  "true\tfalse\tfalse\ntrue\ttrue");
    assert_prints("CreateItem('zzzz', 0, 0) print(GetObjectName(GetItemTypeId(CreateItem('zzzz', 0, 0))))",
                  "console:1: stand-in: Curio for zzzz\nCurio");
}

static void a_team_starts_at_peace_and_alliances_go_one_way(void **state)
{
    assert_prints("SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_CONTROL, true) "
                  "print(GetPlayerAlliance(Player(2), Player(0), ALLIANCE_PASSIVE), "
                  "GetPlayerAlliance(Player(1), Player(0), ALLIANCE_PASSIVE), "
                  "GetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_CONTROL), "
                  "GetPlayerAlliance(Player(1), Player(0), ALLIANCE_SHARED_CONTROL))",
                  "true\tfalse\ttrue\tfalse");
}

static void timers_run_on_their_tick_and_in_order(void **state)
{
    stage_lua(*state, "A = Every(0.1, Note) After(0.2, 'Note')");
    assert_string_equal(printed_during(*state, 1), "");
    assert_string_equal(printed_during(*state, 5), "trigger 1\ntrigger 1\ntrigger 2\ntrigger 1\n");
    assert_prints("print(TimerGetRemaining(A)) DestroyTrigger(A) DestroyTrigger(A)", "0.1");
    assert_string_equal(printed_during(*state, 5), "");
}

static void events_areas_and_players_reach_their_handlers(void **state)
{
    stage *play = *state;
    stage_lua(play, "A, B = CreateUnit(Player(0), 'hfoo', 0, 0), CreateUnit(Player(2), 'hfoo', 900, 0) "
                    "OnEvent(EVENT_UNIT_DEATH, Note) OnEvent(EVENT_PLAYER_DID, Note) OnEnter(0, 0, 200, Note)");
    assert_string_equal(printed_during(play, 8), "");
    stage_lua(play, "SetUnitPosition(B, 100, 0)");
    assert_string_equal(printed_during(play, 12), "unit 2\tnil\n");
    stage_lua(play, "UnitDamageTarget(A, B, 9999)");
    script_player_did(play->script, 2, "group 1");
    assert_string_equal(printed_during(play, 2), "player 2\tgroup 1\nunit 2\tunit 1\n");
}

static void a_faulty_handler_is_reported_once_and_the_others_go_on(void **state)
{
    stage_lua(*state, "F = Every(0, Fail)");
    assert_string_equal(printed_during(*state, 5), "error: test.lua:3: again\n");
    stage_lua(*state, "DestroyTrigger(F) Every(0, Spin) Every(0, 'Spin') After(0, Note)");
    const char *printed = printed_during(*state, 1);
    assert_contains(printed, "error: test.lua:1: the script ran past its instruction budget");
    assert_contains(printed, "The trigger for the function at test.lua:1 was destroyed.\n");
    assert_true(text_ends(printed, "The trigger for Spin was destroyed.\ntrigger 4\n"));
    assert_string_equal(printed_during(*state, 2), "");
}

static void heavy_handlers_cost_an_innocent_one_neither_its_trigger_nor_an_event(void **state)
{
    stage_lua(*state, "Heavy, Light, Deaths = 0, 0, 0 "
                      "local function work() Heavy = Heavy + 1 for i = 1, 9800000 do end end "
                      "After(0, work) Every(0, function() for i = 1, 900000 do end Light = Light + 1 end) "
                      "OnEvent(EVENT_UNIT_DEATH, work) OnEvent(EVENT_UNIT_DEATH, function() Deaths = Deaths + 1 end) "
                      "for i = 1, 8 do KillUnit(CreateUnit(Player(0), 'hfoo', 0, 0)) end");
    assert_string_equal(printed_during(*state, 1), "");
    assert_prints("print(Light, Heavy < 9)", "1\ttrue");
    world_clear_changes(((stage *)*state)->world);
    assert_true(stage_reload(*state));
    assert_string_equal(printed_during(*state, 7), "");
    assert_prints("print(Heavy, Light, Deaths)", "9\t8\t8");
}

static void an_endless_chain_of_events_destroys_the_trigger_that_feeds_it(void **state)
{
    stage_lua(*state, "U = CreateUnit(Player(0), 'htow', 0, 0) "
                      "OnEvent(EVENT_UNIT_DAMAGED, function() for i = 1, 15000 do end Heard = true end) "
                      "OnEvent(EVENT_UNIT_DAMAGED, load([[for i = 1, 10000 do end "
                      "SetUnitState(U, UNIT_STATE_LIFE, 500) UnitDamageTarget(U, U, 5)]], '=echo')) "
                      "UnitDamageTarget(U, U, 5)");
    assert_string_equal(printed_during(*state, 5),
                        "error: echo:0: the handler ran past its instruction budget; does it cause its own event for "
                        "ever? The trigger for the function at echo:0 was destroyed.\n");
    stage_lua(*state, "Heard = false UnitDamageTarget(U, U, 5)");
    stage_run(*state, 1);
    assert_prints("print(Heard)", "true");
}

static void a_trigger_that_answers_anothers_loop_with_events_of_its_own_is_kept(void **state)
{
    stage_lua(*state, "U, V, W = CreateUnit(Player(0), 'htow', 0, 0), CreateUnit(Player(0), 'htow', 900, 0), "
                      "  CreateUnit(Player(0), 'htow', 0, 900) "
                      "function Hurt(u, work) for i = 1, work do end "
                      "  SetUnitState(u, UNIT_STATE_LIFE, 500) UnitDamageTarget(u, u, 5) end "
                      "function Faulty(u) if u == U then Hurt(U, 10000) end end "
                      "function Innocent(u) if u ~= W then Hurt(u == U and V or W, 20000) end end "
                      "OnEvent(EVENT_UNIT_DAMAGED, 'Innocent') OnEvent(EVENT_UNIT_DAMAGED, 'Faulty') Hurt(U, 0)");
    const char *printed = printed_during(*state, 20);
    assert_contains(printed, "The trigger for Faulty was destroyed.");
    assert_null(strstr(printed, "Innocent"));
}

static void a_heavy_handler_of_many_events_is_no_loop(void **state)
{
    stage_lua(*state, "U, Deaths = CreateUnit(Player(0), 'htow', 0, 0), 0 "
                      "OnEvent(EVENT_UNIT_DEATH, function() for i = 1, 500000 do end "
                      "  Deaths = Deaths + 1 UnitDamageTarget(U, U, 1) end) "
                      "After(0, function() for i = 1, 30 do KillUnit(CreateUnit(Player(0), 'hfoo', 900, 0)) end end)");
    assert_string_equal(printed_during(*state, 20), "");
    assert_prints("print(Deaths)", "30");
}

static void a_loop_through_two_triggers_or_one_that_multiplies_is_ended(void **state)
{
    stage_lua(*state, "U = CreateUnit(Player(0), 'htow', 0, 0) "
                      "function Hurt(u, work) for i = 1, work do end "
                      "  SetUnitState(u, UNIT_STATE_LIFE, 500) UnitDamageTarget(u, u, 5) end "
                      "V = CreateUnit(Player(0), 'htow', 900, 0) "
                      "A = OnEvent(EVENT_UNIT_DAMAGED, function(u) if u == U then Hurt(V, 20000) end end) "
                      "B = OnEvent(EVENT_UNIT_DAMAGED, function(u) if u == V then Hurt(U, 20000) end end) Hurt(U, 0)");
    assert_contains(printed_during(*state, 20), "does it cause its own event for ever?");
    stage_lua(*state, "DestroyTrigger(A) DestroyTrigger(B) function Twice() Hurt(U, 5000) Hurt(U, 5000) end "
                      "OnEvent(EVENT_UNIT_DAMAGED, 'Twice') Hurt(U, 0)");
    assert_contains(printed_during(*state, 20), "The trigger for Twice was destroyed.");
}

static void a_loop_of_a_heavy_and_a_thin_trigger_is_ended_within_a_few_budgets(void **state)
{
    for (int heavy = 0; heavy < 2; heavy++) {
        char code[800];
        text_format(code, sizeof code,
                    "U, V, Calls = CreateUnit(Player(0), 'htow', 0, 0), CreateUnit(Player(0), 'htow', 900, 0), 0 "
                    "function Hurt(u, work) for i = 1, work do end Calls = Calls + 1 "
                    "  SetUnitState(u, UNIT_STATE_LIFE, 500) UnitDamageTarget(u, u, 5) end "
                    "local u, v = U, V "
                    "OnEvent(EVENT_UNIT_DAMAGED, function(w) if w == u then Hurt(v, %d) end end) "
                    "OnEvent(EVENT_UNIT_DAMAGED, function(w) if w == v then Hurt(u, %d) end end) Hurt(u, 0)",
                    heavy * 200000, !heavy * 200000);
        stage_lua(*state, code);
        stage_run(*state, 10);
        assert_prints("print(Calls > 8 and Calls < 200)", "true");
    }
}

static void an_item_that_leaves_a_hero_is_dropped(void **state)
{
    stage_lua(*state, "H, Drops = CreateUnit(Player(0), 'Hpal', 0, 0), 0 "
                      "OnEvent(EVENT_UNIT_DROP_ITEM, function() Drops = Drops + 1 end) "
                      "UnitRemoveItem(H, UnitAddItemById(H, 'phea'))");
    stage_run(*state, 2);
    assert_prints("print(Drops)", "1");
}

static void units_with_hidden_ids_still_come_in_order_of_creation(void **state)
{
    world_hide_ids(((stage *)*state)->world, 77);
    stage_lua(*state, "Made, Entries = {}, 0 OnEnter(0, 0, 2000, function() Entries = Entries + 1 end) "
                      "for i = 1, 9 do Made[CreateUnit(Player(0), 'hfoo', 0, 0)] = i end");
    stage_run(*state, 4);
    stage_lua(*state, "RemoveUnit(GetUnitsOfPlayer(Player(0))[4]) CreateUnit(Player(0), 'hfoo', 0, 0)");
    stage_run(*state, 8);
    assert_prints("local s = '' for _, i in pairs(Made) do s = s .. i end print(s, Entries)", "123456789\t10");
}

static void the_host_hears_of_texts_quests_and_the_end(void **state)
{
    stage *play = *state;
    stage_lua(play, "DisplayTextToPlayer(Player(1), 0, 0, '|cffffcc00Go|r %s') ShowInterface(false, 1.5)");
    assert_string_equal(play->text, "Go %s");
    assert_int_equal(play->requests[SCRIPT_SHOW_TEXT].player, 1);
    const script_request *fade = &play->requests[SCRIPT_SHOW_INTERFACE];
    assert_true(!fade->on && fade->duration_ms == 1500 && fade->player == SCRIPT_ALL_PLAYERS);
    stage_lua(play, "Q = CreateQuest() QuestSetTitle(Q, 'Win') QuestSetFailed(Q, true)");
    size_t count = 0;
    const quest *quests = script_quests(play->script, &count);
    assert_true(count == 1 && quests[0].status == QUEST_FAILED && play->request_counts[SCRIPT_QUESTS_CHANGED] == 1);
    stage_lua(play,
              "OnEvent(EVENT_PLAYER_END_MATCH, Note) CustomVictoryBJ(Player(0), 'Won') CustomDefeatBJ(Player(0))");
    assert_string_equal(printed_during(play, 2), "player 0\ttrue\n");
    assert_true(play->request_counts[SCRIPT_END_MATCH] == 1 && play->requests[SCRIPT_END_MATCH].on);
}

static void a_restored_script_goes_on_as_the_original_would(void **state)
{
    static const char setup[] =
        "Saved = {count = 0, unit = CreateUnit(Player(0), 'hfoo', 0, 0), real = 0.1, no = false}"
        "Saved.self, Saved.text = Saved, 'a\\0b' Every(0.15, Count) OnEnter(0, 0, 99, Fail) "
        "Saved.quest = CreateQuest() QuestSetCompleted(Saved.quest, true) ShowHint('T', 'Hint')";
    static const char report[] = "print(Saved.count, Saved.self.self.unit, Saved.real, Saved.no, #Saved.text, "
                                 "IsQuestCompleted(Saved.quest), After(1, Note))";
    stage *play = *state;
    void *twin = NULL;
    set_up(&twin);
    stage_lua(play, setup);
    stage_lua(twin, setup);
    stage_run(play, 10);
    stage_run(twin, 30);
    play->text[0] = '\0';
    assert_true(stage_reload(play));
    assert_string_equal(printed_during(play, 20), "");
    assert_string_equal(play->text, "Hint");
    assert_string_equal(stage_lua(play, report), stage_lua(twin, report));
    assert_contains(play->printed, "\tunit 1\t0.1\tfalse\t3\ttrue\ttrigger 3");
    tear_down(&twin);
}

static void what_happened_since_the_last_tick_reaches_a_restored_script_once(void **state)
{
    stage *play = *state;
    stage_lua(play, "A, B = CreateUnit(Player(0), 'hfoo', 0, 0), CreateUnit(Player(2), 'hfoo', 900, 0) "
                    "OnEvent(EVENT_UNIT_DEATH, Note) OnEvent(EVENT_PLAYER_DID, Note) UnitDamageTarget(A, B, 9999)");
    script_player_did(play->script, 2, "group 1");
    assert_true(stage_reload(play));
    assert_true(stage_reload(play));
    assert_string_equal(printed_during(play, 2), "player 2\tgroup 1\nunit 2\tunit 1\n");
    assert_true(stage_reload(play));
    assert_string_equal(printed_during(play, 2), "");
}

static void the_manual_names_every_function_and_constant(void **state)
{
    char *manual = file_read_text(SOURCE_FOLDER "/docs/map-scripts.md", 1 << 20, NULL);
    assert_non_null(manual);
    assert_true(stage_start_source(*state, ""));
    char *names =
        text_duplicate(stage_lua(*state, "for name in pairs(_G) do if name:find('^%u') then print(name) end end"));
    for (char *rest = names, *name; (name = strsep(&rest, "\n"));) {
        if (!strstr(manual, name))
            fail_msg("docs/map-scripts.md lacks %s", name);
    }
    free(names);
    free(manual);
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(a_hero_lives_dies_and_returns),
        TEST(a_removed_unit_does_nothing_and_a_wrong_argument_is_an_error),
        TEST(every_function_survives_every_kind_of_argument),
        TEST(orders_are_carried_out_or_say_why_not),
        TEST(items_are_made_carried_used_bought_and_heard_of),
        TEST(a_team_starts_at_peace_and_alliances_go_one_way),
        TEST(timers_run_on_their_tick_and_in_order),
        TEST(events_areas_and_players_reach_their_handlers),
        TEST(a_faulty_handler_is_reported_once_and_the_others_go_on),
        TEST(heavy_handlers_cost_an_innocent_one_neither_its_trigger_nor_an_event),
        TEST(an_endless_chain_of_events_destroys_the_trigger_that_feeds_it),
        TEST(a_trigger_that_answers_anothers_loop_with_events_of_its_own_is_kept),
        TEST(a_heavy_handler_of_many_events_is_no_loop),
        TEST(a_loop_through_two_triggers_or_one_that_multiplies_is_ended),
        TEST(a_loop_of_a_heavy_and_a_thin_trigger_is_ended_within_a_few_budgets),
        TEST(an_item_that_leaves_a_hero_is_dropped),
        TEST(units_with_hidden_ids_still_come_in_order_of_creation),
        TEST(the_host_hears_of_texts_quests_and_the_end),
        TEST(a_restored_script_goes_on_as_the_original_would),
        TEST(what_happened_since_the_last_tick_reaches_a_restored_script_once),
        TEST(the_manual_names_every_function_and_constant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
