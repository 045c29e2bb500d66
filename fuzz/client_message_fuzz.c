/*
 * A server takes any run of messages and commands from one guest. A message that it refuses changes nothing, and
 * nothing changes the other guest's selection or gives that guest's units an order.
 */
#include "base/text.h"
#include "sim/units/belongings.h"
#include "tests/server/party.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_STEPS = 6,
    RUNS_IN_MATCH = 1024,
    GUARD = 1
};

typedef enum {
    STEP_MESSAGE,
    STEP_COMMAND,
    STEP_ORDER,
    STEP_TICK,
    STEP_KINDS
} step_kind;

static void send_bytes(party *company, visitor *sender, byte_reader bytes)
{
    const match *game = server_match(company->server);
    client_message decoded;
    bool refused = !client_message_read(bytes, &decoded);
    size_t heard = sender->bytes_received;
    bool was_stale = game->views_stale || game->facts_stale;
    byte_writer message = {0};
    write_bytes(&message, bytes.data, bytes.size);
    link_send(sender->link, &message);
    writer_free(&message);
    /* A request that the seat did not write would put it out of step with the answer, so it joins again. */
    sender->deaf = !refused && decoded.kind == CLIENT_CONTROLS;
    party_exchange(company);
    sender->deaf = false;
    if (loopback_next_arrival_ms(sender->link) != UINT64_MAX)
        party_rejoin(company, sender);
    if (refused && (sender->bytes_received != heard || (game->views_stale || game->facts_stale) != was_stale))
        abort();
}

static void take_step(party *company, visitor *sender, byte_reader *input)
{
    step_kind kind = read_u8(input) % STEP_KINDS;
    byte_reader bytes = read_block(input);
    char text[MUSTER_COMMAND_SIZE] = "";
    text_format(text, sizeof text, "%.*s", (int)bytes.size, bytes.data ? (const char *)bytes.data : "");
    if (kind == STEP_MESSAGE && !bytes.failed) {
        send_bytes(company, sender, bytes);
    } else if (kind == STEP_COMMAND) {
        muster_seat_command(sender->seat, text, (uint32_t)company->now_ms);
    } else if (kind == STEP_ORDER) {
        muster_target target = {.unit = read_varint(input)};
        target.x = (float)read_signed(input);
        target.y = (float)read_signed(input);
        muster_seat_order(sender->seat, text, target, bytes.size % 2, (uint32_t)company->now_ms);
    }
    party_exchange(company);
    party_wait(company, kind == STEP_TICK ? TICK_MS : 0);
}

static party *open_match(void)
{
    static const char *const types[] = {"Hpal", "hpea", "halt", "nzep"};
    party *company = party_create(SOURCE_FOLDER "/fuzz/seeds/two-corners.lua", 2);
    party_join(company, "Sender");
    visitor *bystander = party_join(company, "Bystander");
    game_world *world = server_match(company->server)->world;
    /* The seeds name units by ids that count from 1. */
    world->id_secret = 0;
    party_spawn(company, "hfoo", 1, 900, 900);
    for (int32_t i = 0; i < 4; i++)
        party_spawn(company, types[i], 0, -800 + 200 * i, -800);
    party_spawn(company, "ngme", PLAYER_NEUTRAL_PASSIVE, -800, -500);
    party_spawn(company, "ntav", PLAYER_NEUTRAL_PASSIVE, -200, -450);
    item_create(world, rawcode_of("phea"), (point){FIXED(-700), FIXED(-900)});
    /* Whatever the sender's units do, the guard then has no cause to move or to leave a selection. */
    party_lua(company,
              "local guard = GetUnitsOfPlayer(Player(1))[1] SetUnitInvulnerable(guard, true) PauseUnit(guard, true)");
    party_command(company, bystander, "select 1");
    return company;
}

/* A match takes far longer to set up than a run does, so runs share one. A failure may need the runs before it. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static party *company;
    static uint32_t runs;
    if (runs++ % RUNS_IN_MATCH == 0) {
        if (company)
            party_free(company);
        company = open_match();
    }
    match *game = server_match(company->server);
    visitor *sender = &company->visitors[0];
    game->world->players[0].outcome = OUTCOME_NONE;
    byte_reader input = reader_over(data, size);
    for (int step = 0; step < MOST_STEPS && reader_left(&input); step++)
        take_step(company, sender, &input);
    muster_ids selection = muster_authority_selection(game->authority, 1);
    if (selection.count != 1 || selection.ids[0] != GUARD || world_unit(game->world, GUARD)->order.kind != ORDER_NONE ||
        company->visitors[1].link->state != LINK_OPEN)
        abort();
    return 0;
}
