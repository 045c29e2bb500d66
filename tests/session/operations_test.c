/* Loading, connecting and waiting, as operations that no frame blocks on. */
#include "base/memory.h"
#include "base/text.h"
#include "net/udp.h"
#include "protocol/world_view.h"
#include "session/session.h"
#include "tests/base/scratch.h"
#include "tests/base/testing.h"

#include <stdlib.h>

#define MEADOW SOURCE_FOLDER "/tests/server/archives/meadow.lua"

enum {
    FRAME_MS = 10,
    MOST_FRAMES = 100000
};

/* A session with a window, whose real clock the test moves. */
typedef struct {
    void *scratch;
    session *play;
    game_client *client;
    uint64_t now_ms;
    char printed[8192];
} stage;

static void print(void *context, const char *line)
{
    stage *s = context;
    text_append(s->printed, sizeof s->printed, "%s|", line);
}

static uint64_t real_ms(void *context)
{
    return ((stage *)context)->now_ms;
}

static int set_up(void **state)
{
    stage *s = *state = memory_allocate(1, sizeof *s);
    scratch_create(&s->scratch);
    const char *folder = ((scratch *)s->scratch)->folder;
    session_options options = {.config_folder = folder,
                               .user_folder = folder,
                               .size = {800, 600},
                               .delay = {.lag_ms = 100},
                               .program = {.context = s, .print = print, .real_ms = real_ms}};
    s->play = session_create(&options, NULL);
    s->client = session_client(s->play);
    return 0;
}

static int tear_down(void **state)
{
    stage *s = *state;
    session_destroy(s->play);
    scratch_remove(&s->scratch);
    free(s);
    return 0;
}

static void run_frames(stage *s, int count)
{
    for (; count > 0; count--) {
        s->now_ms += FRAME_MS;
        session_run_frame(s->play);
    }
}

static void run_to_the_end(stage *s, const char *line)
{
    client_run(s->client, line);
    for (int frames = 0; client_is_awaiting(s->client); frames++) {
        assert_true(frames < MOST_FRAMES);
        run_frames(s, 1);
    }
}

static bool shows(stage *s, const char *text)
{
    byte_writer json = {0};
    client_write_state(s->client, NULL, &json);
    write_u8(&json, 0);
    bool found = strstr((const char *)json.data, text);
    writer_free(&json);
    return found;
}

static operation_result start(stage *s, request_kind kind, const char *name)
{
    match_request request;
    assert_true(match_request_begin(&request, kind, name, "", NULL));
    session_start(s->play, &request);
    for (int frames = 0; session_start_result(s->play)->outcome == OPERATION_PENDING; frames++) {
        assert_true(frames < MOST_FRAMES);
        run_frames(s, 1);
    }
    return *session_start_result(s->play);
}

static void a_wait_returns_at_once_and_the_rest_of_its_line_runs_when_it_is_over(void **state)
{
    stage *s = *state;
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
    stage *s = *state;
    scratch_write(s->scratch, "inner.cfg", "echo 2\nmap nowhere\nkey J\necho 4\n");
    run_to_the_end(s, "bind J \"wait 20; echo 3\"; echo 1; exec inner; echo 5; load none; echo never");
    assert_contains(s->printed, "1|2|error: inner.cfg:2: ");
    assert_contains(s->printed, "|3|4|5|error: ");
    assert_null(strstr(s->printed, "never"));
    assert_int_equal(client_error_count(s->client), 2);
}

static void a_file_that_runs_itself_after_a_wait_is_still_bounded(void **state)
{
    stage *s = *state;
    scratch_write(s->scratch, "loop.cfg", "wait 0\nexec loop\n");
    run_to_the_end(s, "exec loop");
    assert_contains(s->printed, "more than 16 deep");
}

static void a_setting_of_the_command_line_is_not_saved_even_after_a_wait(void **state)
{
    stage *s = *state;
    client_run_unsaved(s->client, "wait 10; set s_volume 11");
    run_frames(s, 3);
    assert_int_equal(client_setting(s->client, "s_volume"), 11);
    client_run(s->client, "writeconfig");
    assert_false(file_exists(scratch_path(s->scratch, "config.cfg")));
}

static void a_long_wait_shows_its_progress_and_cancelling_drops_what_was_to_follow(void **state)
{
    stage *s = *state;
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
    stage *s = *state;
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
    stage *s = *state;
    client_run(s->client, "map skirmish; echo never");
    run_frames(s, 3);
    run_to_the_end(s, "map tutorial; echo ready");
    assert_true(client_match_ready(s->client) && !client_view(s->client)->map.melee);
    assert_string_equal(s->printed, "ready|");
}

static void each_way_of_ending_has_its_own_outcome(void **state)
{
    stage *s = *state;
    assert_int_equal(start(s, REQUEST_MAP, MEADOW).outcome, OPERATION_DONE);
    operation_result result = start(s, REQUEST_SAVE, "none");
    assert_int_equal(result.outcome, OPERATION_FAILED);
    assert_contains(result.cause.text, "none.save");
    assert_true(client_match_ready(s->client));

    udp_listener *silent = udp_listen(&(udp_listen_options){.version = PROTOCOL_VERSION}, NULL);
    result = start(s, REQUEST_SERVER, udp_listener_address(silent));
    assert_int_equal(result.outcome, OPERATION_DISCONNECTED);
    assert_contains(result.cause.text, udp_listener_address(silent));

    match_request request;
    assert_true(match_request_begin(&request, REQUEST_SERVER, udp_listener_address(silent), "", NULL));
    session_start(s->play, &request);
    run_frames(s, 5);
    assert_true(shows(s, "\"joining\""));
    client_run(s->client, "key ESCAPE");
    run_frames(s, 1);
    assert_int_equal(session_start_result(s->play)->outcome, OPERATION_CANCELLED);
    assert_string_equal(s->printed, "");
    udp_listener_free(silent);
}

static void a_server_that_is_given_by_name_is_looked_up_between_frames(void **state)
{
    stage *s = *state;
    udp_listener *silent = udp_listen(&(udp_listen_options){.version = PROTOCOL_VERSION}, NULL);
    char line[64];
    text_format(line, sizeof line, "connect localhost%s", strchr(udp_listener_address(silent), ':'));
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
    udp_listener_free(silent);
}

static void a_failure_of_what_a_menu_began_opens_a_window(void **state)
{
    stage *s = *state;
    assert_true(folder_create(scratch_path(s->scratch, "saves"), NULL));
    scratch_write(s->scratch, "saves/broken.save", "MUSTSAVE");
    run_to_the_end(s, "window load; press open");
    assert_true(shows(s, "\"message\""));
    assert_string_equal(s->printed, "");
}

#define STAGED(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_wait_returns_at_once_and_the_rest_of_its_line_runs_when_it_is_over),
        STAGED(files_and_binds_go_on_in_order_and_a_late_failure_has_its_place),
        STAGED(a_file_that_runs_itself_after_a_wait_is_still_bounded),
        STAGED(a_setting_of_the_command_line_is_not_saved_even_after_a_wait),
        STAGED(a_long_wait_shows_its_progress_and_cancelling_drops_what_was_to_follow),
        STAGED(loading_is_shown_for_a_frame_first_and_cancelling_it_leaves_the_match_alone),
        STAGED(a_second_request_takes_the_place_of_the_first),
        STAGED(each_way_of_ending_has_its_own_outcome),
        STAGED(a_server_that_is_given_by_name_is_looked_up_between_frames),
        STAGED(a_failure_of_what_a_menu_began_opens_a_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
