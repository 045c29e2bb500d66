/* The client's own windows, worked by name, by pointer, by keys and by pad. */
#include "base/memory.h"
#include "base/text.h"
#include "net/loopback.h"
#include "tests/base/testing.h"
#include "tests/client/desk.h"

#include <string.h>

static muster_item button(desk *d, const char *command)
{
    hud_items items = layers_collect(&d->client->items);
    for (size_t i = 0; i < items.count; i++)
        if (strcasecmp(items.items[i].frame.command, command) == 0)
            return items.items[i];
    fail_msg("there is no button \"%s\"", command);
    return (muster_item){0};
}

static void click(desk *d, const char *command)
{
    muster_rect rect = button(d, command).rect;
    char line[MUSTER_COMMAND_SIZE];
    text_format(line, sizeof line, "click %d %d", rect.x + rect.width / 2, rect.y + rect.height / 2);
    desk_run(d, line);
}

static void a_match_is_set_up_by_clicks(void **state)
{
    desk *d = *state;
    click(d, "press play");
    click(d, "press player 1");
    click(d, "press team 2");
    click(d, "press start");
    assert_string_equal(d->given, "skirmish");
    assert_int_equal(d->setup.slot_count, 3);
    assert_int_equal(d->setup.slots[0].kind, SLOT_PERSON);
    assert_int_equal(d->setup.slots[1].strength, STRENGTH_HARD);
    assert_int_equal(d->setup.slots[2].kind, SLOT_COMPUTER);
    assert_int_equal(d->setup.slots[2].team, 0);
}

static void a_colour_that_a_computer_wears_is_exchanged(void **state)
{
    desk *d = *state;
    desk_run(d, "press play; press colour 0; press player 1; press start");
    assert_int_equal(d->setup.slots[0].colour, 2);
    assert_int_equal(d->setup.slots[1].colour, 1);
}

static bool shows_text(desk *d, const char *part)
{
    hud_items items = layers_collect(&d->client->items);
    for (size_t i = 0; i < items.count; i++)
        if (strstr(items.items[i].frame.text, part))
            return true;
    return false;
}

static void the_controls_page_gives_the_figures_and_advises_with_the_players_own_keys(void **state)
{
    desk *d = *state;
    server_connection *connection = &d->client->connection;
    connection->scored = true;
    connection->score.ticks = 600 * TICKS_PER_SECOND;
    connection->feed.view.figures[0] = (player_figures){
        .present = true,
        .by_person = true,
        .controls = {.recalls = {[3] = 137}, .idle_worker_seconds = 912, .alerts = 4, .answers = 2, .answer_ms = 3000}};
    desk_run(d, "unbind F8; bind KP_9 \"cmd idleworker\"; window score; press tab Controls");
    static const char *const expected[] = {"137",           "912 s",         "2 of 4", "1.5 s", "Keep workers busy",
                                           "Press [Num 9]", "tap [F1] twice"};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_true(shows_text(d, expected[i]));
    assert_false(shows_text(d, "Use groups"));
    desk_run(d, "press tab Graphs");
    assert_true(shows_text(d, "too short"));
}

static void a_broken_map_or_one_with_no_enemy_cannot_start(void **state)
{
    desk *d = *state;
    desk_run(d, "press play; press player 1; press player 1; press team 2");
    assert_true(button(d, "press start").frame.flags & MUSTER_FRAME_DISABLED);
    desk_run(d, "press map 0; key ENTER");
    assert_string_equal(d->given, "");
    desk_run(d, "press map 2; key ENTER");
    assert_string_equal(d->given, "skerry");
}

static void k7_escape_closes_one_window_at_a_time(void **state)
{
    desk *d = *state;
    desk_run(d, "press options; press keys; key GRAVE");
    static const char *const windows[] = {"console", "keys", "options", "main", "main"};
    for (size_t i = 0; i < sizeof windows / sizeof *windows; i++) {
        assert_string_equal(desk_window(d), windows[i]);
        desk_run(d, "keydown ESCAPE; keyrepeat ESCAPE; keyup ESCAPE");
    }
}

static void enter_and_space_press_the_lit_button(void **state)
{
    desk *d = *state;
    desk_run(d, "pointer 0 0; key DOWN; key ENTER");
    assert_string_equal(desk_window(d), "play");
    desk_run(d, "key ESCAPE; pointer 0 0; key DOWN; key DOWN; keydown SPACE; keyrepeat SPACE; keyup SPACE");
    assert_string_equal(desk_window(d), "load");
    desk_run(d, "key ESCAPE");
    muster_rect rect = button(d, "press options").rect;
    client_input(d->client, &(input_event){.kind = INPUT_POINTER_MOVED, .pointer = {rect.x, rect.y}});
    desk_run(d, "key ENTER");
    assert_string_equal(desk_window(d), "options");
}

static void options_step_within_their_range_and_are_saved(void **state)
{
    desk *d = *state;
    desk_run(d, "set s_volume 85; press options; press s_volume more; press s_volume more; press s_volume more");
    desk_run(d, "press cl_hero_order less; press cl_group_bar; press back");
    assert_contains(desk_config(d), "\nset cl_group_bar 0\nset cl_hero_order created\nset s_volume 100\n");
}

static void x15_a_captured_key_works_after_a_restart(void **state)
{
    desk *d = *state;
    desk_run(d, "window keys; press tab Shortcuts");
    click(d, "press first 0");
    desk_run(d, "key CTRL+ALT+H");
    assert_string_equal(desk_window(d), "keys");
    assert_string_equal(button(d, "press first 0").frame.text, "Ctrl+Alt+H");
    desk_restart(d, NULL);
    assert_string_equal(desk_bound(d, "CTRL+ALT+H"), "cmd herokey 0");
    assert_string_equal(desk_bound(d, "F1"), "");
}

static void x15_a_conflict_is_shown_and_can_be_declined(void **state)
{
    desk *d = *state;
    desk_run(d, "window keys; press tab Camera; press first 0; key GRAVE");
    assert_string_equal(desk_window(d), "conflict");
    desk_run(d, "key ESCAPE; press first 0; key ESCAPE");
    assert_string_equal(desk_bound(d, "GRAVE"), "toggleconsole");
    assert_string_equal(desk_bound(d, "UP"), "+camnorth");

    desk_run(d, "press first 0; key W; press yes");
    assert_string_equal(desk_bound(d, "W"), "+camnorth");
    assert_string_equal(desk_bound(d, "SHIFT+W"), "+camnorth");
    assert_string_equal(desk_bound(d, "SHIFT+UP"), "");
    desk_run(d, "press reset; press yes");
    assert_string_equal(desk_bound(d, "W"), "hotkey");
    assert_null(strstr(desk_config(d), "bind"));
}

static void x15_a_stroke_that_reaches_the_card_through_any_is_a_conflict(void **state)
{
    desk *d = *state;
    desk_run(d, "window keys; press tab Shortcuts; press first 0; key SHIFT+A");
    assert_string_equal(desk_window(d), "conflict");
    desk_run(d, "press yes");
    assert_string_equal(desk_bound(d, "SHIFT+A"), "cmd herokey 0");
    assert_string_equal(desk_bound(d, "ANY+A"), "hotkey");
}

static void x15_a_pad_button_moves_with_both_shoulders(void **state)
{
    desk *d = *state;
    desk_run(d, "window keys; press pad 0; key PAD_GUIDE");
    assert_string_equal(desk_bound(d, "CTRL+SHIFT+PAD_GUIDE"), "+select");
    assert_string_equal(desk_bound(d, "CTRL+PAD_A"), "");
}

static void x15_the_menus_still_take_clicks_with_every_key_unbound(void **state)
{
    desk *d = *state;
    desk_run(d, "unbindall");
    click(d, "press options");
    click(d, "press keys");
    click(d, "press reset");
    click(d, "press yes");
    assert_string_equal(desk_bound(d, "MOUSE1"), "+select");
}

static void x15_a_card_letter_is_captured_and_kept(void **state)
{
    desk *d = *state;
    desk_run(d, "window cardkeys; press key CmdMove; key 5; key Z");
    desk_restart(d, NULL);
    assert_string_equal(desk_run(d, "cardkey"), "cardkey CmdMove Z\n");
    assert_string_equal(desk_run(d, "window cardkeys; press key CmdMove; press usual; cardkey"), "");
}

static void x14_the_pad_alone_walks_the_menus_and_types(void **state)
{
    desk *d = *state;
    desk_run(d, "pointer 0 0; key PAD_DOWN; key PAD_DOWN; key PAD_A");
    assert_string_equal(desk_window(d), "load");
    desk_run(d, "key PAD_B; window join; press address; pointer 0 0; key PAD_UP; key PAD_A; key PAD_DOWN; key PAD_A");
    assert_string_equal(desk_window(d), "keyboard");
    assert_string_equal(d->client->menus.stack.fields[FIELD_ADDRESS].text, "1q");
    desk_run(d, "key PAD_B; key PAD_B; window keys; press pad 3; key PAD_GUIDE");
    assert_string_equal(desk_bound(d, "PAD_GUIDE"), "cmd subgroup next");
}

static void tell(net_link *server, const server_message *message)
{
    byte_writer bytes = {0};
    server_message_write(&bytes, message);
    link_send(server, &bytes);
    writer_free(&bytes);
}

static client_message hear(net_link *server)
{
    byte_reader bytes;
    client_message message;
    assert_true(link_receive(server, &bytes));
    assert_true(client_message_read(bytes, &message));
    return message;
}

static void a_guest_readies_and_chats_in_the_lobby_until_the_server_closes(void **state)
{
    desk *d = *state;
    net_link *near, *server;
    loopback_create((loopback_delay){0}, &near, &server);
    desk_run(d, "name Ada");
    client_attach(d->client, near);
    assert_string_equal(hear(server).hello.name, "Ada");
    match_setup setup = {.slots = {{"Host", SLOT_PERSON}, {"Ada", SLOT_PERSON, 1}, {"", SLOT_COMPUTER}},
                         .slot_count = 3};
    tell(server, &(server_message){.kind = SERVER_LOBBY, .lobby = {"Ford", setup, .own_slot = 1}});
    link_send(server, &(byte_writer){.data = (uint8_t[]){UINT8_MAX}, .size = 1});
    client_update(d->client, 1);
    assert_string_equal(d->printed, "error: a malformed message from the server was ignored\n");
    assert_string_equal(desk_window(d), "lobby");
    assert_true(button(d, "press player 2").frame.flags & MUSTER_FRAME_DISABLED);

    desk_run(d, "press colour 1; press ready; type hello; key ENTER");
    assert_int_equal(hear(server).slot.slot.colour, 3);
    assert_true(hear(server).slot.slot.ready);
    assert_string_equal(hear(server).chat.text, "hello");
    link_close(server, "the host has left");
    client_update(d->client, 2);
    assert_string_equal(desk_window(d), "message");
    assert_string_equal(d->client->menus.stack.message.text, "The host has left.");
    link_free(server);
}

static void the_lobby_tells_the_unready_from_the_absent_and_offers_only_what_can_change(void **state)
{
    desk *d = *state;
    net_link *near, *server;
    loopback_create((loopback_delay){0}, &near, &server);
    client_attach(d->client, near);
    server_message told = {.kind = SERVER_LOBBY, .lobby.own_slot = 1};
    told.lobby.setup = (match_setup){
        .slots = {{"Bo", SLOT_PERSON}, {"Ada", SLOT_PERSON, .ready = true}, {"", SLOT_PERSON}}, .slot_count = 3};
    tell(server, &told);
    client_update(d->client, 1);
    assert_true(shows_text(d, "Bo  (not ready)") && shows_text(d, "Open") && shows_text(d, "Not Ready"));

    told.lobby.people = 3;
    told.lobby.resumed = true;
    tell(server, &told);
    client_update(d->client, 2);
    assert_true(shows_text(d, "Bo  (not back yet)") && shows_text(d, "The match begins when 3 players are here."));
    assert_false(shows_text(d, "Not Ready"));
    assert_true(button(d, "press team 1").frame.flags & MUSTER_FRAME_DISABLED);
    link_free(server);
}

static void every_window_stays_within_the_smallest_screen(void **state)
{
    desk *d = *state;
    client_input(d->client, &(input_event){.kind = INPUT_RESIZED, .size = {640, 480}});
    draw_list list = {0};
    for (screen_kind screen = SCREEN_MAIN; screen < SCREEN_COUNT; screen++) {
        stack_show_only(&d->client->menus.stack, screen);
        menus_lay_out(&d->client->menus);
        client_draw(d->client, &list, NULL);
        hud_items items = layers_collect(&d->client->items);
        assert_in_range(items.count, 2, 255);
        for (size_t i = 0; i < items.count; i++) {
            muster_rect rect = items.items[i].rect;
            assert_true(rect.x >= 0 && rect.y >= 0 && rect.x + rect.width <= 640 && rect.y + rect.height <= 480);
        }
    }
    draw_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desk_test(a_match_is_set_up_by_clicks),
        desk_test(a_colour_that_a_computer_wears_is_exchanged),
        desk_test(the_controls_page_gives_the_figures_and_advises_with_the_players_own_keys),
        desk_test(a_broken_map_or_one_with_no_enemy_cannot_start),
        desk_test(k7_escape_closes_one_window_at_a_time),
        desk_test(enter_and_space_press_the_lit_button),
        desk_test(options_step_within_their_range_and_are_saved),
        desk_test(x15_a_captured_key_works_after_a_restart),
        desk_test(x15_a_conflict_is_shown_and_can_be_declined),
        desk_test(x15_a_stroke_that_reaches_the_card_through_any_is_a_conflict),
        desk_test(x15_a_pad_button_moves_with_both_shoulders),
        desk_test(x15_the_menus_still_take_clicks_with_every_key_unbound),
        desk_test(x15_a_card_letter_is_captured_and_kept),
        desk_test(x14_the_pad_alone_walks_the_menus_and_types),
        desk_test(a_guest_readies_and_chats_in_the_lobby_until_the_server_closes),
        desk_test(the_lobby_tells_the_unready_from_the_absent_and_offers_only_what_can_change),
        desk_test(every_window_stays_within_the_smallest_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
