/*
 * Numbers that files hold, and that no tag protects. Each enum is pinned by the member that was its last in version 1,
 * which moves if one is put in or taken out before it.
 */
#include "ai/mind.h"
#include "protocol/messages.h"
#include "protocol/snapshot.h"
#include "protocol/unit_delta.h"
#include "script/sandbox/handle.h"
#include "script/state/host.h"
#include "script/state/triggers.h"
#include "sim/move/state.h"
#include "tests/base/testing.h"
#include "ui/style.h"

static void the_words_of_both_formats_keep_their_numbers(void **state)
{
    assert_int_equal(GROUND_SNOW, 7);
    assert_int_equal(WATER_DEEP, 2);
    assert_int_equal(CELL_NO_FLY, 4);
    assert_int_equal(TREE_DEAD, 3);
    assert_int_equal(SCENERY_CAMPFIRE, 7);
    assert_int_equal(SLOT_SCRIPTED, 3);
    assert_int_equal(ACTIVITY_DEAD, 5);
    assert_int_equal(MISSILE_ROCK, 9);
    assert_int_equal(EFFECT_SHIELD_HIT, 12);
    assert_int_equal(RESOURCE_LUMBER, 2);
    assert_int_equal(USE_TOGGLE, 4);
    assert_int_equal(WHEN_REPAIRING, 5);
    assert_int_equal(AUTOCAST_ON, 2);
    assert_int_equal(TACTIC_ON_WHEN_HURT, 9);
    assert_int_equal(TARGETS_WITH_MANA, 128);
    assert_int_equal(STAT_INVULNERABILITY, 8);
    assert_int_equal(ATTRIBUTE_INTELLECT, 3);
    assert_int_equal(ATTACK_CHAOS, 6);
    assert_int_equal(ARMOUR_HERO, 5);
    assert_int_equal(CARD_REVIVE, 12);
    assert_int_equal(TARGETS_STRUCTURE, 4);
    assert_int_equal(CLASS_SUMMONED, 4);
}

static void the_words_of_a_saved_game_keep_their_numbers(void **state)
{
    assert_int_equal(TARGET_TREE, 3);
    assert_int_equal(ORDER_RALLY, 21);
    assert_int_equal(UNIT_RETREATING, 512);
    assert_int_equal(ALLIANCE_SHARED_CONTROL, 2);
    assert_int_equal(OUTCOME_DEFEAT, 2);
    assert_int_equal(BODY_STRUCTURE, 2);
    assert_int_equal(BODY_BLOCKED, 3);
    assert_int_equal(GOAL_FOOTPRINT, 2);
    assert_int_equal(STRENGTH_HARD, 2);
    assert_int_equal(COMPUTER_HARD, 2);
    assert_int_equal(LANDMARK_ENEMY_BUILDING, 2);
    assert_int_equal(MISSION_RETREAT, 5);
    assert_int_equal(CAUSE_REPLACED, 15);
    assert_int_equal(QUEST_FAILED, 2);
    assert_int_equal(HANDLE_QUEST, 3);
}

static void the_words_of_a_replay_keep_their_numbers(void **state)
{
    assert_int_equal(SERVER_PLAN, 10);
    assert_int_equal(SERVER_FIGURES, 16);
    assert_int_equal(SEAT_PRESS_IDLE_WORKER, 6);
    assert_int_equal(PART_PLAYERS, 6);
    assert_int_equal(NOTICE_CLEAR, 10);
    assert_int_equal(SCORE_TOTAL, 8);
    assert_int_equal(VIEW_REMEMBERED, 128);
    assert_int_equal(VIEW_EVENT_ORDERED, 6);
    assert_int_equal(VIEW_DEFEAT, 2);
    assert_int_equal(MARK_WORK, 3);
    assert_int_equal(STANCE_OWN, 4);
    assert_int_equal(STYLE_CAN_AUTOCAST, 23);
}

static void the_measures_keep_their_sizes(void **state)
{
    assert_int_equal(FIXED_ONE, 256);
    assert_int_equal(FULL_TURN, 65536);
    assert_int_equal(TICKS_PER_SECOND, 20);
    assert_int_equal(TILE_SIZE, 128);
    assert_int_equal(CELL_SIZE, 32);
    assert_int_equal(PLAYER_NEUTRAL_AGGRESSIVE, 12);
    assert_int_equal(PLAYER_NEUTRAL_PASSIVE, 13);
    assert_int_equal(PLACE_STEP, 64);
    assert_int_equal(FACING_STEP, 1024);
    assert_int_equal(PROGRESS_FULL, 255);
    assert_int_equal(SIGHT_RUN, 8);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_words_of_both_formats_keep_their_numbers),
        cmocka_unit_test(the_words_of_a_saved_game_keep_their_numbers),
        cmocka_unit_test(the_words_of_a_replay_keep_their_numbers),
        cmocka_unit_test(the_measures_keep_their_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
