/* Profiles, config files and the saving of changes. */
#include "base/memory.h"
#include "base/text.h"
#include "tests/base/testing.h"
#include "tests/client/desk.h"

#include <stdlib.h>
#include <sys/stat.h>

static void k9_the_profile_then_the_config_then_the_command_line(void **state)
{
    desk *d = *state;
    scratch_write(d->folder, "config.cfg", "bind F1 \"echo mine\"\nbind F2 \"echo mine\"\nset s_volume 10\n");
    desk_restart(d, "starcraft2");
    client_run_unsaved(d->client, "bind F2 \"echo once\"; set s_volume 20");
    assert_string_equal(desk_bound(d, "F3"), "cmd herokey 0");
    assert_string_equal(desk_bound(d, "F1"), "echo mine");
    assert_string_equal(desk_bound(d, "F2"), "echo once");
    assert_int_equal(client_setting(d->client, "s_volume"), 20);
    desk_run(d, "set vid_grab 0");

    desk_restart(d, NULL);
    assert_string_equal(desk_config(d),
                        "bind F1 \"echo mine\"\nbind F2 \"echo mine\"\nset s_volume 10\nset vid_grab 0\n");
    assert_string_equal(desk_bound(d, "F3"), "cmd herokey 2");
}

static void k1_each_profile_loads_without_a_fault(void **state)
{
    desk *d = *state;
    static const char *const expected[][4] = {{"warcraft3", "GRAVE", "toggleconsole", "24"},
                                              {"Classic", "GRAVE", "cmd idleworker", "12"},
                                              {"starcraft2", "ALT+SHIFT+4", "group addsteal 4", "64"},
                                              {"wow", "0", "cmd action 0", "24"}};
    for (size_t i = 0; i < 4; i++) {
        desk_restart(d, expected[i][0]);
        assert_string_equal(d->printed, "");
        assert_string_equal(desk_bound(d, expected[i][1]), expected[i][2]);
        assert_string_equal(settings_value(&d->client->settings, "wc3_selection_limit").text, expected[i][3]);
    }
    desk_restart(d, "clasic");
    assert_null(d->client);
    assert_string_equal(d->printed, "unknown profile \"clasic\"; did you mean \"classic\"?\n");
}

static void k2_a_fault_names_its_file_and_line_and_the_rest_runs(void **state)
{
    desk *d = *state;
    desk_configure(d, "// mine\nbind CTLR+1 x\n\nbnid J x; set s_volum 3\nset s_volume 900\necho \"open\nbind J quit");
    assert_string_equal(d->printed, "error: config.cfg:2: unknown key \"CTLR+1\"; did you mean \"CTRL+1\"?\n"
                                    "error: config.cfg:4: unknown command \"bnid\"; did you mean \"bind\"?\n"
                                    "error: config.cfg:4: unknown setting \"s_volum\"; did you mean \"s_volume\"?\n"
                                    "error: config.cfg:5: s_volume takes a whole number from 0 to 100, not \"900\"\n"
                                    "error: config.cfg:6: a quotation mark is not closed\n");
    assert_string_equal(desk_bound(d, "J"), "quit");
}

static void a_config_works_however_it_was_saved(void **state)
{
    desk *d = *state;
    desk_configure(d, "\xef\xbb\xbf\tBIND\tshift+ctrl+j\t\"GROUP 1\" \r\n\r\nSET  S_Volume 5\rExec WOW.CFG");
    assert_string_equal(d->printed, "");
    assert_int_equal(client_setting(d->client, "s_volume"), 5);
    assert_string_equal(desk_bound(d, "1"), "cmd action 1");
}

static void other_bytes_are_a_fault_only_in_a_value(void **state)
{
    desk *d = *state;
    scratch_write(d->folder, "more.cfg", "\nbind K \"say \xe4\xe0\" // \xe4\n");
    desk_configure(d, "// \xcf\xf0\xe8\nbind J quit // \xe2\xe5\xf2\nname Zo\xeb\nexec more");
    assert_string_equal(d->printed, "error: config.cfg:3: \"Zo?\" is not UTF-8; save the file as UTF-8\n"
                                    "error: more.cfg:2: \"say ??\" is not UTF-8; save the file as UTF-8\n");
    assert_string_equal(desk_bound(d, "J"), "quit");
    scratch_write(d->folder, "wide.cfg", "\xff\xfe\x14\x04");
    assert_false(client_run(d->client, "exec wide"));
    assert_contains(d->printed, "wide.cfg: it is saved as UTF-16; save it as UTF-8");
}

static void a_utf16_config_becomes_utf8_once(void **state)
{
    desk *d = *state;
    static const char wide[] = "\xff\xfep\0r\0o\0f\0i\0l\0e\0 \0w\0o\0w\0\n\0n\0a\0m\0e\0 \0\xc5\0s\0a\0\r\0\n\0";
    assert_true(file_replace(scratch_path(d->folder, "config.cfg"), wide, sizeof wide - 1, NULL));
    for (int start = 0; start < 2; start++) {
        desk_restart(d, NULL);
        assert_string_equal(d->printed, "");
        assert_string_equal(desk_run(d, "name"), "\u00c5sa\n");
        assert_string_equal(desk_bound(d, "0"), "cmd action 0");
        assert_string_equal(desk_config(d), "profile wow\nname \u00c5sa\n");
    }
}

static void a_utf16_config_keeps_pairs_and_loses_only_the_half_of_one(void **state)
{
    desk *d = *state;
    static const char paired[] = "\0n\0a\0m\0e\0 \xd8\x3d\xde\x42\0\n!";
    assert_true(file_replace(scratch_path(d->folder, "config.cfg"), paired, sizeof paired - 1, NULL));
    desk_restart(d, NULL);
    assert_string_equal(desk_config(d), "name \U0001F642\n");

    static const char halved[] = "\xfe\xff\0#\xd8\x3d\0!\xde\x42\0\n\0n\0a\0m\0e\0 \0Z\0\n\0#\xd8\x3d";
    assert_true(file_replace(scratch_path(d->folder, "config.cfg"), halved, sizeof halved - 1, NULL));
    desk_restart(d, NULL);
    assert_string_equal(d->printed, "");
    assert_string_equal(desk_run(d, "name"), "Z\n");
    assert_string_equal(desk_config(d), "#\ufffd!\ufffd\nname Z\n#\ufffd");
}

static void a_utf32_config_is_named_and_left_alone(void **state)
{
    desk *d = *state;
    static const char files[][9] = {"\xff\xfe\0\0#\0\0", "\0\0\xfe\xff\0\0\0#", "#\0\0\0\n\0\0", "\0\0\0#\0\0\0\n"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_true(file_replace(scratch_path(d->folder, "config.cfg"), files[i], sizeof files[i] - 1, NULL));
        desk_restart(d, NULL);
        assert_contains(d->printed, "config.cfg: it is saved as UTF-32; save it as UTF-8");
        assert_contains(desk_try(d, "s_volume 5; writeconfig"), "your settings were not saved");
        byte_writer kept = {0};
        assert_true(file_read(scratch_path(d->folder, "config.cfg"), sizeof files, &kept, NULL));
        assert_int_equal(kept.size, sizeof files[i] - 1);
        assert_memory_equal(kept.data, files[i], kept.size);
        writer_free(&kept);
    }
}

static void saving_changes_only_the_lines_that_changed(void **state)
{
    desk *d = *state;
    desk_configure(d, "# keys\nfrom_the_future 3\n  BIND ctrl+j \"group 1\" // jump\nbind F1 quit; set s_volume 5\n"
                      "bind F2 quit\nbind NOKEY x\nset vid_grab 0; bind F3 quit");
    desk_run(d, "bind CTRL+J \"echo \\\"a;b\\\"\"; bind F1 \"cmd herokey 0\"; bind F2 cmd herokey 1; unbind F8");
    desk_run(d, "bind F3 cmd herokey 2; cardkey hpea z");
    desk_restart(d, NULL);
    assert_string_equal(desk_config(d), "# keys\nfrom_the_future 3\n  bind CTRL+J \"echo \\\"a;b\\\"\" // jump\n"
                                        "set s_volume 5\nbind NOKEY x\nset vid_grab 0\nunbind F8\ncardkey hpea Z\n");
    assert_string_equal(desk_bound(d, "CTRL+J"), "echo \"a;b\"");
    assert_string_equal(desk_bound(d, "F8"), "");
}

static void nothing_is_written_without_a_change(void **state)
{
    desk *d = *state;
    desk_run(d, "bind F1 quit; bind F1 \"cmd herokey 0\"; writeconfig");
    desk_restart(d, "wow");
    desk_restart(d, NULL);
    assert_false(file_exists(scratch_path(d->folder, "config.cfg")));
}

static void a_change_outlasts_a_file_that_the_config_runs(void **state)
{
    desk *d = *state;
    scratch_write(d->folder, "extra.cfg", "bind F1 quit\nbind F2 quit\n");
    desk_configure(d, "bind F2 clear\nexec extra\n");
    desk_run(d, "bind F1 \"cmd herokey 0\"; bind F2 help");
    desk_restart(d, NULL);
    assert_string_equal(desk_bound(d, "F1"), "cmd herokey 0");
    assert_string_equal(desk_bound(d, "F2"), "help");
}

static void an_edit_made_while_the_game_runs_is_kept(void **state)
{
    desk *d = *state;
    desk_configure(d, "bind J quit\n");
    scratch_write(d->folder, "config.cfg", "bind J clear\n");
    desk_run(d, "set s_volume 1; writeconfig");
    assert_string_equal(desk_config(d), "bind J clear\nset s_volume 1\n");
}

static void a_config_that_cannot_be_read_is_never_replaced(void **state)
{
    desk *d = *state;
    char *huge = calloc(MOST_CONFIG_BYTES + 2, 1);
    memset(huge, ' ', MOST_CONFIG_BYTES + 1);
    desk_configure(d, huge);
    free(huge);
    assert_contains(d->printed, "config.cfg");
    assert_contains(desk_try(d, "set s_volume 1; writeconfig"), "error: your settings were not saved");
    struct stat status;
    assert_int_equal(stat(scratch_path(d->folder, "config.cfg"), &status), 0);
    assert_int_equal(status.st_size, MOST_CONFIG_BYTES + 1);

    scratch_write(d->folder, "config.cfg", "");
    desk_run(d, "writeconfig");
    assert_string_equal(desk_config(d), "set s_volume 1\n");
}

static void a_new_profile_goes_under_the_users_binds(void **state)
{
    desk *d = *state;
    desk_configure(d, "echo hello\nbind F1 quit\n");
    assert_string_equal(desk_run(d, "bind F2 clear; profile starcraft2"), "");
    for (int run = 0; run < 2; run++) {
        assert_string_equal(desk_bound(d, "F1"), "quit");
        assert_string_equal(desk_bound(d, "F2"), "clear");
        assert_string_equal(desk_bound(d, "F3"), "cmd herokey 0");
        desk_restart(d, NULL);
    }
    assert_string_equal(desk_config(d), "echo hello\nbind F1 quit\nbind F2 \"clear\"\nprofile starcraft2\n");
    desk_run(d, "resetkeys; writeconfig");
    assert_string_equal(desk_config(d), "echo hello\nprofile starcraft2\n");
    desk_restart(d, "wow");
    assert_string_equal(desk_run(d, "profile"), "wow\n");
}

static void exec_keeps_to_the_config_folder(void **state)
{
    desk *d = *state;
    assert_contains(desk_try(d, "exec ../config.cfg"), "error: exec reads only");
    assert_contains(desk_try(d, "exec /mine.cfg"), "error: exec reads only");
    assert_contains(desk_try(d, "exec mine"), "error: there is no profile or file \"mine\"");
}

static void files_and_binds_that_run_themselves_end_with_one_error(void **state)
{
    desk *d = *state;
    scratch_write(d->folder, "loop.cfg", "exec loop\nexec loop\nexec loop\n");
    assert_string_equal(desk_try(d, "exec loop"),
                        "error: loop.cfg:1: files and binds run each other more than 16 deep\n");
    assert_string_equal(desk_try(d, "bind J \"key J; key J\"; key J"),
                        "error: files and binds run each other more than 16 deep\n");
    assert_string_equal(desk_run(d, "echo well"), "well\n");
}

static void a_file_that_is_no_config_shows_only_its_first_faults(void **state)
{
    desk *d = *state;
    char text[1024] = "";
    for (int i = 0; i < 200; i++)
        text_append(text, sizeof text, "%%s\n");
    desk_configure(d, text);
    assert_int_equal(client_error_count(d->client), MOST_FILE_FAULTS + 1);
    assert_contains(d->printed, "config.cfg:51: more than 50 faults");
}

static void saving_leaves_the_bytes_of_other_lines_alone(void **state)
{
    desk *d = *state;
#define BYTES(literal)                                                                                                 \
    {                                                                                                                  \
        (const uint8_t *)(literal), sizeof(literal) - 1, 0, false                                                      \
    }
    static const byte_reader cases[][2] = {
        {BYTES("\xef\xbb\xbf# a\r\n# b"), BYTES("\xef\xbb\xbf# a\r\n# b\r\nunbind F8\r\n")},
        {BYTES("# a\r"), BYTES("# a\runbind F8\r")},
        {BYTES(""), BYTES("unbind F8\n")},
        {BYTES("\xef\xbb\xbf"
               "bind F8 quit\r\n# \xcf\xf0\0\n# b\r"),
         BYTES("\xef\xbb\xbfunbind F8\r\n# \xcf\xf0\0\n# b\r")},
        {BYTES("bind F8 a\r\nname \xc8; bind F8 b\r\nbind F8 c\r\n#"), BYTES("unbind F8\r\nname \xc8\r\n#")},
        {BYTES("\xff\xfe#\0\x3d\xd8\x00\xde\r\0\n\0"), BYTES("\xef\xbb\xbf#\U0001f600\r\nunbind F8\r\n")},
        {BYTES("\0#\0\n"), BYTES("#\nunbind F8\n")}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(file_replace(scratch_path(d->folder, "config.cfg"), cases[i][0].data, cases[i][0].size, NULL));
        desk_restart(d, NULL);
        desk_run(d, "unbind F8; writeconfig");
        byte_writer saved = {0};
        assert_true(file_read(scratch_path(d->folder, "config.cfg"), 100, &saved, NULL));
        assert_int_equal(saved.size, cases[i][1].size);
        assert_memory_equal(saved.data, cases[i][1].data, saved.size);
        writer_free(&saved);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(k9_the_profile_then_the_config_then_the_command_line),
        desk_test(k1_each_profile_loads_without_a_fault),
        desk_test(k2_a_fault_names_its_file_and_line_and_the_rest_runs),
        desk_test(a_config_works_however_it_was_saved),
        desk_test(other_bytes_are_a_fault_only_in_a_value),
        desk_test(a_utf16_config_becomes_utf8_once),
        desk_test(a_utf16_config_keeps_pairs_and_loses_only_the_half_of_one),
        desk_test(a_utf32_config_is_named_and_left_alone),
        desk_test(saving_changes_only_the_lines_that_changed),
        desk_test(nothing_is_written_without_a_change),
        desk_test(a_change_outlasts_a_file_that_the_config_runs),
        desk_test(an_edit_made_while_the_game_runs_is_kept),
        desk_test(a_config_that_cannot_be_read_is_never_replaced),
        desk_test(a_new_profile_goes_under_the_users_binds),
        desk_test(exec_keeps_to_the_config_folder),
        desk_test(files_and_binds_that_run_themselves_end_with_one_error),
        desk_test(a_file_that_is_no_config_shows_only_its_first_faults),
        desk_test(saving_leaves_the_bytes_of_other_lines_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
