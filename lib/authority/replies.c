/* Tells each seat what it has yet to hear. */
#include "authority/authority.h"

void mst_greet(muster_authority *authority, player_state *player)
{
    player_set self = player_bit(player->index);
    player->outbox.size = 0;
    put_number(&player->outbox, RECORD_HELLO);
    put_number(&player->outbox, WIRE_VERSION);
    put_number(&player->outbox, authority->epoch);
    put_number(&player->outbox, player->index);
    player->last_serial = player->told_selection.count = 0;
    player->told_aim.text[0] = '\0';
    player->refused = 0;
    for (uint32_t i = 0; i < AUTHORITY_LAYER_COUNT; i++)
        mst_layer_mark_unsent(&player->layers[i]);
    authority->stale_status |= self;
    authority->stale_shortcuts |= self;
}

void mst_notify(muster_authority *authority, player_set players, notice news)
{
    authority->has_news |= players;
    while (players) {
        player_state *player = &authority->players[take_player(&players)];
        if (player->notice_count < authority->config.max_notices)
            player->notices[player->notice_count++] = news;
        else if (has_player(authority->connected, player->index))
            authority->notices_lost = true;
    }
}

static bool same_aim(const aim *a, const aim *b)
{
    return a->text[0] ? a->repeats == b->repeats && strcmp(a->text, b->text) == 0 : !b->text[0];
}

/* `serial` is that of the request that caused the changes, or 0. */
static void write_changes(player_state *player, uint32_t serial)
{
    wire_writer *out = &player->outbox;
    if (!ids_equal(&player->selection, &player->told_selection)) {
        put_number(out, RECORD_SELECTION);
        mst_put_ids(out, &player->selection);
        ids_copy(&player->told_selection, &player->selection);
    }
    if (!same_aim(&player->aimed, &player->told_aim)) {
        put_number(out, RECORD_AIM);
        put_number(out, player->aimed.repeats);
        mst_put_text(out, player->aimed.text);
        player->told_aim = player->aimed;
    }
    if (player->has_focus) {
        put_number(out, RECORD_FOCUS);
        put_number(out, serial);
        mst_put_target(out, player->focus);
    }
    if (player->refused) {
        put_number(out, RECORD_REFUSED);
        put_number(out, player->refused);
    }
    player->has_focus = false;
    player->refused = 0;
}

void mst_open_answer(muster_authority *authority, player_state *player, uint32_t serial)
{
    mst_close_answer(authority);
    mst_settle_selection(authority, player);
    write_changes(player, 0);
    player->last_serial = serial;
    authority->answering = player;
    authority->answer_selects = false;
    authority->has_news |= player_bit(player->index);
}

void mst_close_answer(muster_authority *authority)
{
    player_state *player = authority->answering;
    if (!player)
        return;
    write_changes(player, player->last_serial);
    put_number(&player->outbox, RECORD_ANSWER);
    put_number(&player->outbox, player->last_serial);
    put_number(&player->outbox, authority->answer_selects);
    authority->answering = NULL;
}

static void write_notices(wire_writer *out, player_state *player)
{
    for (uint32_t i = 0; i < player->notice_count; i++) {
        const notice *news = &player->notices[i];
        put_number(out, news->tag);
        put_number(out, news->id);
        if (news->tag == RECORD_BORN)
            put_number(out, news->type);
        if (news->tag != RECORD_GONE)
            put_number(out, news->other);
    }
    player->notice_count = 0;
}

static void write_status(wire_writer *out, const muster_authority *authority, const player_state *player)
{
    put_number(out, RECORD_STATUS);
    put_number(out, authority->selection_limit);
    put_number(out, player->cinematic);
    put_number(out, player->controls);
}

muster_bytes muster_authority_send(muster_authority *authority, uint32_t player)
{
    player_state *state = find_player(authority, player);
    player_set due =
        authority->has_news | authority->stale_shortcuts | authority->stale_status | authority->stale_selections;
    if (!state || !has_player(due & authority->connected, player))
        return (muster_bytes){0};
    mst_close_answer(authority);
    if (has_player(authority->stale_selections, player))
        mst_settle_selection(authority, state);
    write_changes(state, 0);
    if (has_player(authority->stale_status, player))
        write_status(&state->outbox, authority, state);
    if (has_player(authority->stale_shortcuts, player))
        mst_lay_out_shortcuts(authority, state);

    wire_writer out = {.data = authority->message, .capacity = authority->message_capacity};
    mst_put_bytes(&out, state->outbox.data, state->outbox.size);
    state->outbox.size = 0;
    write_notices(&out, state);
    for (uint32_t i = 0; i < AUTHORITY_LAYER_COUNT; i++) {
        if (state->layers[i].changed) {
            put_number(&out, RECORD_LAYER + i);
            mst_layer_write_changes(&out, &state->layers[i]);
        }
    }
    authority->has_news &= ~player_bit(player);
    authority->stale_shortcuts &= ~player_bit(player);
    authority->stale_status &= ~player_bit(player);
    return (muster_bytes){out.data, out.size};
}
