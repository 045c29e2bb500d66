/*
 * Plays the same input into two matches, one over the in-process link and one over ENet on a bad line.
 *
 * The input is seeded. MUSTER_TRACES in the environment may name a folder of recorded input to play as well, with lines
 * of "MS pick ID...", "MS recall N", and "MS assign|add|reset N ID..." where the ids are the group afterwards.
 */
#include "base/random.h"
#include "base/text.h"
#include "net/remote/dial.h"
#include "net/remote/listener.h"
#include "os/file.h"
#include "tests/base/testing.h"
#include "tests/lib/oracle.h"
#include "tests/server/party.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEP_MS = 10,
    LONGEST_GAP_MS = 1000,
    LONGEST_SETTLING_MS = 20000,
    MOST_UNITS = 2048,
    TRACE_LIMIT = 1 << 24,
    LINE_SIZE = 1024
};

typedef struct {
    party *direct, *lossy;
    muster_id units[MOST_UNITS]; /* by their number in the input */
} twin_matches;

static void pass_time(party *company, uint32_t duration_ms)
{
    for (uint64_t end_ms = company->now_ms + duration_ms; company->now_ms < end_ms;) {
        company->now_ms += end_ms - company->now_ms < STEP_MS ? end_ms - company->now_ms : STEP_MS;
        link_update(company->visitors[0].link, company->now_ms);
        party_exchange(company);
    }
}

static muster_seat *seat_of(const party *company)
{
    return company->visitors[0].seat;
}

static void settle(party *company)
{
    for (uint32_t waited_ms = 0; waited_ms < LONGEST_SETTLING_MS; waited_ms += STEP_MS) {
        muster_seat_status status = muster_seat_get_status(seat_of(company));
        if (status.connected && status.pending == 0)
            return;
        pass_time(company, STEP_MS);
    }
    fail_msg("no answer came: %s", company->visitors[0].link->reason);
}

static void join_over_enet(party *company)
{
    net_listener *listener = listener_open(&(listener_options){.version = PROTOCOL_VERSION}, NULL);
    line_quality quality = {.lag_ms = 300, .jitter_ms = 50, .loss_percent = 10, .seed = 1};
    visitor *guest = party_connect(company, false);
    link_free(guest->link);
    guest->link = dial_server(&(dial_options){listener_address(listener), NULL, PROTOCOL_VERSION, quality}, NULL);
    while (guest->link->state == LINK_CONNECTING) {
        pass_time(company, STEP_MS);
        net_link *accepted = listener_accept(listener, company->now_ms);
        if (accepted)
            server_accept(company->server, accepted, false);
    }
    listener_free(listener);
    party_send(company, guest, &(client_message){.kind = CLIENT_HELLO, .hello = {PROTOCOL_VERSION, "Far"}});
}

static void begin(twin_matches *twins)
{
    *twins = (twin_matches){party_create("sandbox", 1), party_create("sandbox", 1)};
    party_join(twins->direct, "Near");
    join_over_enet(twins->lossy);
    settle(twins->direct);
    settle(twins->lossy);
}

static void assert_alike(const twin_matches *twins)
{
    assert_true(ids_equal(muster_seat_selection(seat_of(twins->direct)), muster_seat_selection(seat_of(twins->lossy))));
    for (uint32_t digit = 0; digit < MUSTER_GROUP_COUNT; digit++)
        assert_true(ids_equal(muster_seat_group(seat_of(twins->direct), digit),
                              muster_seat_group(seat_of(twins->lossy), digit)));
}

static void end(twin_matches *twins)
{
    settle(twins->lossy);
    assert_alike(twins);
    assert_true(ids_equal(muster_authority_selection(server_match(twins->lossy->server)->authority, 0),
                          muster_seat_selection(seat_of(twins->direct))));
    party_free(twins->direct);
    party_free(twins->lossy);
}

static muster_id unit_numbered(twin_matches *twins, size_t number)
{
    assert_true(number < MOST_UNITS);
    if (!twins->units[number]) {
        int32_t x = (int32_t)(number % 32) * 128, y = (int32_t)(number / 32) * 128;
        twins->units[number] = party_spawn(twins->direct, "hfoo", 0, x, y)->id;
        assert_int_equal(party_spawn(twins->lossy, "hfoo", 0, x, y)->id, twins->units[number]);
    }
    return twins->units[number];
}

static void command(twin_matches *twins, const char *line)
{
    party_command(twins->direct, twins->direct->visitors, line);
    party_command(twins->lossy, twins->lossy->visitors, line);
    assert_alike(twins);
}

static void pick(twin_matches *twins, const id_list *units)
{
    char line[LINE_SIZE] = "select";
    for (size_t i = 0; i < units->count; i++)
        text_append(line, sizeof line, " %" PRIu64, units->ids[i]);
    command(twins, line);
}

static void use_group(twin_matches *twins, const char *verb, uint32_t digit)
{
    char line[LINE_SIZE];
    text_format(line, sizeof line, "group %s %u", verb, digit);
    command(twins, line);
}

static void wait_in_both(twin_matches *twins, uint32_t duration_ms)
{
    pass_time(twins->direct, duration_ms);
    pass_time(twins->lossy, duration_ms);
    assert_alike(twins);
}

static void s10_seeded_input_gives_the_same_groups_over_a_bad_line(void **state)
{
    (void)state;
    static const char *const verbs[] = {"", "", "", "", "assign", "add"};
    twin_matches twins;
    random_state random = {1};
    begin(&twins);
    for (int step = 0; step < 600; step++) {
        id_list units = {.count = 0};
        for (uint32_t count = random_below(&random, 3) ? 0 : 1 + random_below(&random, 12); count > 0; count--)
            list_append(&units, unit_numbered(&twins, random_below(&random, 40)));
        if (units.count)
            pick(&twins, &units);
        else
            use_group(&twins, verbs[random_below(&random, 6)], random_below(&random, 4));
        wait_in_both(&twins, random_below(&random, 500));
    }
    end(&twins);
}

static uint32_t next_number(char **rest)
{
    int64_t number = 0;
    assert_true(*rest && text_to_integer(strsep(rest, " "), 0, UINT32_MAX, &number));
    return (uint32_t)number;
}

static void play_event(twin_matches *twins, char *rest)
{
    const char *verb = strsep(&rest, " ");
    uint32_t digit = strcasecmp(verb, "pick") == 0 ? 0 : next_number(&rest);
    id_list units = {.count = 0};
    while (rest)
        list_append(&units, unit_numbered(twins, next_number(&rest)));
    if (strcasecmp(verb, "pick") == 0 || strcasecmp(verb, "reset") == 0)
        pick(twins, &units);
    if (strcasecmp(verb, "pick") == 0)
        return;
    use_group(twins, strcasecmp(verb, "recall") == 0 ? "" : strcasecmp(verb, "add") == 0 ? "add" : "assign", digit);
    muster_ids members = muster_seat_group(seat_of(twins->lossy), digit);
    for (size_t i = 0; strcasecmp(verb, "recall") != 0 && i < units.count; i++)
        assert_true(members.count == units.count && ids_contain(members, units.ids[i]));
}

static void play_trace(const char *path)
{
    twin_matches twins;
    char *text = file_read_text(path, TRACE_LIMIT, NULL), *rest = text;
    assert_non_null(text);
    begin(&twins);
    uint32_t last_ms = 0, events = 0;
    for (char *line; (line = strsep(&rest, "\n")) && *(line = text_trim(line)); events++) {
        uint32_t at_ms = next_number(&line);
        wait_in_both(&twins, at_ms - last_ms < LONGEST_GAP_MS ? at_ms - last_ms : LONGEST_GAP_MS);
        last_ms = at_ms;
        play_event(&twins, line);
    }
    end(&twins);
    print_message("%s: %u events alike\n", path_name(path), events);
    free(text);
}

static void s10_recorded_input_gives_the_same_groups_over_a_bad_line(void **state)
{
    (void)state;
    const char *folder = getenv("MUSTER_TRACES");
    folder_listing traces;
    if (!folder)
        skip();
    assert_true(folder_list(folder, &traces, NULL) && traces.count > 0);
    for (size_t i = 0; i < traces.count; i++) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", folder, traces.names[i]);
        play_trace(path);
    }
    folder_listing_free(&traces);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(s10_seeded_input_gives_the_same_groups_over_a_bad_line),
        cmocka_unit_test(s10_recorded_input_gives_the_same_groups_over_a_bad_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
