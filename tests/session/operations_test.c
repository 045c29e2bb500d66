/* Loading, connecting and waiting, as operations that no frame blocks on. */
#include "base/text.h"
#include "net/remote/listener.h"
#include "tests/session/booth.h"

static operation_result start(booth *s, request_kind kind, const char *name)
{
    match_request request;
    assert_true(match_request_begin(&request, kind, name, "", NULL));
    session_start(s->play, &request);
    for (int frames = 0; session_start_result(s->play)->outcome == OPERATION_PENDING; frames++) {
        assert_true(frames < MOST_FRAMES_WAITED);
        run_frames(s, 1);
    }
    return *session_start_result(s->play);
}

static void a_wait_returns_at_once_and_the_rest_of_its_line_runs_when_it_is_over(void **state)
{
    booth *s = *state;
    client_run(s->client, "echo a; wait 100; echo d");
    client_run(s->client, "wait 50; echo c");
    client_run(s->client, "echo b");
    run_frames(s, 10);
    assert_string_equal(s->printed, "a|b|c|");
    run_frames(s, 1);
    assert_string_equal(s->printed, "a|b|c|d|");
    assert_false(client_is_awaiting(s->client));
}

static void files_and_binds_go_on_in_order_and_a_late_failure_has_its_place(void **state)
{
    booth *s = *state;
    scratch_write(s->scratch, "inner.cfg", "echo 2\nmap nowhere\nkey J\necho 4\n");
    run_to_the_end(s, "bind J \"wait 20; echo 3\"; echo 1; exec inner; echo 5; load none; echo never");
    assert_contains(s->printed, "1|2|error: inner.cfg:2: ");
    assert_contains(s->printed, "|3|4|5|error: ");
    assert_null(strstr(s->printed, "never"));
    assert_int_equal(client_error_count(s->client), 2);
}

static void a_file_that_runs_itself_after_a_wait_is_still_bounded(void **state)
{
    booth *s = *state;
    scratch_write(s->scratch, "loop.cfg", "wait 0\nexec loop\n");
    run_to_the_end(s, "exec loop");
    assert_contains(s->printed, "more than 16 deep");
}

static void a_setting_of_the_command_line_is_not_saved_even_after_a_wait(void **state)
{
    booth *s = *state;
    client_run_unsaved(s->client, "wait 10; set s_volume 11");
    run_frames(s, 3);
    assert_int_equal(client_setting(s->client, "s_volume"), 11);
    client_run(s->client, "writeconfig");
    assert_false(file_exists(scratch_path(s->scratch, "config.cfg")));
}

static void a_long_wait_shows_its_progress_and_cancelling_drops_what_was_to_follow(void **state)
{
    booth *s = *state;
    client_run(s->client, "wait 5000; echo never");
    run_frames(s, 2);
    assert_true(shows(s, "\"abort\""));
    client_run(s->client, "click 520 50");
    run_frames(s, 1);
    assert_false(client_is_awaiting(s->client) || shows(s, "\"abort\""));
    run_frames(s, 600);
    assert_string_equal(s->printed, "");
}

static void loading_is_shown_for_a_frame_first_and_cancelling_it_leaves_the_match_alone(void **state)
{
    booth *s = *state;
    run_to_the_end(s, "map " MEADOW);
    uint32_t epoch = client_view(s->client)->epoch;
    client_run(s->client, "map skirmish; echo never");
    run_frames(s, 1);
    assert_true(session_is_about_to_load(s->play) && shows(s, "\"abort\""));
    run_to_the_end(s, "abort");
    run_frames(s, 30);
    assert_true(client_match_ready(s->client) && client_view(s->client)->epoch == epoch);
    assert_string_equal(s->printed, "");
}

static void a_second_request_takes_the_place_of_the_first(void **state)
{
    booth *s = *state;
    client_run(s->client, "map skirmish; echo never");
    run_frames(s, 3);
    run_to_the_end(s, "map tutorial; echo ready");
    assert_true(client_match_ready(s->client) && !client_view(s->client)->map.melee);
    assert_string_equal(s->printed, "ready|");
}

static void each_way_of_ending_has_its_own_outcome(void **state)
{
    booth *s = *state;
    assert_int_equal(start(s, REQUEST_MAP, MEADOW).outcome, OPERATION_DONE);
    operation_result result = start(s, REQUEST_SAVE, "none");
    assert_int_equal(result.outcome, OPERATION_FAILED);
    assert_contains(result.cause.text, "none.save");
    assert_true(client_match_ready(s->client));

    net_listener *silent = listener_open(&(listener_options){.version = PROTOCOL_VERSION}, NULL);
    result = start(s, REQUEST_SERVER, listener_address(silent));
    assert_int_equal(result.outcome, OPERATION_DISCONNECTED);
    assert_contains(result.cause.text, listener_address(silent));

    match_request request;
    assert_true(match_request_begin(&request, REQUEST_SERVER, listener_address(silent), "", NULL));
    session_start(s->play, &request);
    run_frames(s, 5);
    assert_true(shows(s, "\"joining\""));
    client_run(s->client, "key ESCAPE");
    run_frames(s, 1);
    assert_int_equal(session_start_result(s->play)->outcome, OPERATION_CANCELLED);
    assert_string_equal(s->printed, "");
    listener_free(silent);
}

static void a_server_that_is_given_by_name_is_looked_up_between_frames(void **state)
{
    booth *s = *state;
    net_listener *silent = listener_open(&(listener_options){.version = PROTOCOL_VERSION}, NULL);
    char line[64];
    text_format(line, sizeof line, "connect localhost%s", strchr(listener_address(silent), ':'));
    for (int attempt = 0; attempt < 2; attempt++) {
        client_run(s->client, line);
        run_frames(s, 1);
        assert_true(shows(s, "\"abort\"") && !client_link(s->client));
        while (attempt == 1 && !client_link(s->client) && client_is_awaiting(s->client))
            run_frames(s, 1);
        run_to_the_end(s, "abort");
        assert_null(client_link(s->client));
    }
    assert_string_equal(s->printed, "");
    listener_free(silent);
}

static void a_far_seek_shows_its_progress_and_cancelling_it_leaves_the_replay_where_it_was(void **state)
{
    booth *s = *state;
    run_to_the_end(s, "map " MEADOW);
    while (client_view(s->client)->tick < 9000) {
        s->now_ms += 400;
        run_frames(s, 1);
    }
    run_to_the_end(s, "leave; window replays; press open; pause");
    uint32_t tick = client_view(s->client)->tick;
    client_run(s->client, "seek 440; echo never");
    run_frames(s, 1);
    assert_true(shows(s, "\"abort\""));
    run_to_the_end(s, "abort");
    assert_int_equal(client_view(s->client)->tick, tick);
    run_to_the_end(s, "seek 440; echo there");
    assert_int_equal(client_view(s->client)->tick, 8800);
    assert_string_equal(s->printed, "there|");
}

static void a_failure_of_what_a_menu_began_opens_a_window(void **state)
{
    booth *s = *state;
    assert_true(folder_create(scratch_path(s->scratch, "saves"), NULL));
    scratch_write(s->scratch, "saves/broken.save", "MUSTSAVE");
    run_to_the_end(s, "window load; press open");
    assert_true(shows(s, "\"message\""));
    run_to_the_end(s, "press back; window join; type 1:2:3; press join; wait 50");
    assert_true(shows(s, "\"window\":\"message\""));
    assert_string_equal(s->printed, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        booth_test(a_wait_returns_at_once_and_the_rest_of_its_line_runs_when_it_is_over),
        booth_test(files_and_binds_go_on_in_order_and_a_late_failure_has_its_place),
        booth_test(a_file_that_runs_itself_after_a_wait_is_still_bounded),
        booth_test(a_setting_of_the_command_line_is_not_saved_even_after_a_wait),
        booth_test(a_long_wait_shows_its_progress_and_cancelling_drops_what_was_to_follow),
        booth_test(loading_is_shown_for_a_frame_first_and_cancelling_it_leaves_the_match_alone),
        booth_test(a_second_request_takes_the_place_of_the_first),
        booth_test(each_way_of_ending_has_its_own_outcome),
        booth_test(a_server_that_is_given_by_name_is_looked_up_between_frames),
        booth_test(a_far_seek_shows_its_progress_and_cancelling_it_leaves_the_replay_where_it_was),
        booth_test(a_failure_of_what_a_menu_began_opens_a_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
