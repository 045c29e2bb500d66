#include "authority/replies.h"

#include "authority/roster.h"
#include "authority/selection.h"
#include "authority/shortcuts.h"
#include "common/layer_wire.h"

static uint64_t longest_changes(uint32_t capacity)
{
    return longest_selection_record(capacity) + MUSTER_BUTTON_COMMAND_SIZE + 12 * LONGEST_NUMBER;
}

uint64_t mst_longest_answer(uint32_t capacity)
{
    /* The changes that were waiting, the request's own, and a group rule. */
    return 2 * longest_changes(capacity) + 2 * longest_list_change(capacity);
}

uint64_t mst_longest_news(const muster_authority_config *config, uint32_t capacity)
{
    return longest_changes(capacity) + (2 * config->max_heroes + 16) * LONGEST_NUMBER +
           config->groups * (longest_list_change(capacity) + 2);
}

void mst_greet(muster_authority *authority, player_state *player)
{
    seat_requests *in = &player->in;
    in->visit++;
    in->next_number = 1;
    in->last_skipped = in->serial = in->staged.count = 0;
    mst_groups_empty(&in->groups);
    for (player_set followers = player->followers; followers;)
        authority->players[take_player(&followers)].out.followed_groups = all_groups(&in->groups);
    authority->has_news |= player->followers;

    seat_replies *out = &player->out;
    mst_told_forget(&out->told);
    end_aim(&out->told_aim);
    out->answered_is_told = true;
    out->told_observing = out->must_resend = false;
    out->refused = out->told_roster = out->told_idle_count = out->recall = 0;
    out->followed_groups = player->viewpoint != player->index ? all_groups(&in->groups) : 0;
    out->outbox.size = 0;
    const uint32_t hello[] = {RECORD_HELLO, WIRE_VERSION,     authority->epoch,   player->index,
                              in->visit,    in->groups.count, in->staged.capacity};
    for (size_t i = 0; i < COUNT_OF(hello); i++)
        put_number(&out->outbox, hello[i]);
    for (uint32_t i = 0; i < AUTHORITY_LAYER_COUNT; i++)
        mst_layer_mark_unsent(&player->layers[i]);
    out->touched_layers = ALL_AUTHORITY_LAYERS;
    authority->stale_status |= player_bit(player->index);
    authority->stale_shortcuts |= player_bit(player->index);
    authority->has_news |= player_bit(player->index);
}

muster_ids mst_answered_selection(const seat_replies *out)
{
    return ids_of(out->answered_is_told ? &out->told.now.selection : &out->answered);
}

static bool same_aim(const aim *a, const aim *b)
{
    return is_aiming(a) ? a->flags == b->flags && strcmp(a->text, b->text) == 0 : !is_aiming(b);
}

/* `serial` is that of the request that caused the changes, or 0. */
static void put_changes(wire_writer *writer, player_state *player, uint32_t serial)
{
    seat_replies *out = &player->out;
    if (out->answered_is_told && !ids_equal(&out->told.now.selection, &player->lists.selection)) {
        ids_copy(&out->answered, &out->told.now.selection);
        out->answered_is_told = false;
    }
    mst_put_selection(writer, &out->told, &player->lists, out->recall);
    if (!same_aim(&player->aimed, &out->told_aim)) {
        put_aim(writer, &player->aimed);
        out->told_aim = player->aimed;
    }
    if (out->has_focus) {
        put_number(writer, RECORD_FOCUS);
        put_number(writer, serial);
        mst_put_target(writer, out->focus);
    }
    if (out->refused) {
        put_number(writer, RECORD_REFUSED);
        put_number(writer, out->refused);
    }
    out->has_focus = false;
    out->refused = out->recall = 0;
}

void mst_open_answer(muster_authority *authority, player_state *player)
{
    assert(!authority->answer.player);
    settle_selection(authority, player);
    if (has_player(authority->has_news, player->index))
        put_changes(&player->out.outbox, player, 0);
    authority->answer.player = player;
    authority->answer.selects = false;
    authority->has_news |= player_bit(player->index);
}

void mst_write_answer(muster_authority *authority)
{
    player_state *player = authority->answer.player;
    wire_writer *outbox = &player->out.outbox;
    player->out.answered_is_told = false;
    put_changes(outbox, player, player->in.serial);
    player->out.answered_is_told = true;
    put_number(outbox, RECORD_ANSWER);
    put_number(outbox, player->in.next_number - 1);
    put_number(outbox, authority->answer.selects);
    assert(outbox->size <= outbox->capacity);
    authority->has_news &= ~player_bit(player->index);
    authority->has_mail |= player_bit(player->index);
    authority->answer.player = NULL;
    authority->answer.fires_at_once = false;
}

static void put_status(wire_writer *writer, const muster_authority *authority, player_state *player)
{
    put_number(writer, RECORD_STATUS);
    put_number(writer, authority->selection_limit);
    put_number(writer, player->cinematic);
    put_number(writer, is_observer(player) ? everyone(authority) : player->controls);
    bool takes_part = is_observer(player) || player->followers;
    if (takes_part || player->out.told_observing) {
        put_number(writer, RECORD_OBSERVING);
        put_number(writer, player->observes);
        put_number(writer, player->followers != 0);
    }
    player->out.told_observing = takes_part;
}

/* The ids of those that have all of the flags. */
static void put_heroes(wire_writer *writer, const unit_table *table, const hero_roster *roster, uint32_t flags)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < roster->count; i++)
        count += (table->units[roster->slots[i]].flags & flags) == flags;
    put_number(writer, count);
    for (uint32_t i = 0; i < roster->count; i++)
        if ((table->units[roster->slots[i]].flags & flags) == flags)
            put_number(writer, table->units[roster->slots[i]].born.id);
}

static void put_shortcut_facts(wire_writer *writer, muster_authority *authority, player_state *player)
{
    const hero_roster *roster = roster_of(authority, player);
    if (roster->digest != player->out.told_roster) {
        put_number(writer, RECORD_HEROES);
        put_number(writer, roster->leading);
        put_number(writer, roster->first_shared_button);
        put_heroes(writer, &authority->table, roster, 0);
        put_heroes(writer, &authority->table, roster, MUSTER_UNIT_DEAD);
        player->out.told_roster = roster->digest;
    }
    uint32_t idle_count = mst_idle_count(authority, player);
    if (idle_count != player->out.told_idle_count) {
        put_number(writer, RECORD_IDLE_COUNT);
        put_number(writer, idle_count);
        player->out.told_idle_count = idle_count;
    }
}

static void put_news(wire_writer *writer, muster_authority *authority, player_state *player)
{
    seat_replies *out = &player->out;
    mst_put_bytes(writer, out->outbox.data, out->outbox.size);
    out->outbox.size = 0;
    if (has_player(authority->stale_status, player->index))
        put_status(writer, authority, player);
    if (has_player(authority->has_news, player->index))
        put_changes(writer, player, 0);
    if (out->must_resend) {
        put_number(writer, RECORD_RESEND);
        put_number(writer, player->in.next_number);
        out->must_resend = false;
    }
    if (has_player(authority->stale_shortcuts, player->index))
        put_shortcut_facts(writer, authority, player);
    while (out->followed_groups) {
        uint32_t number = take_bit(&out->followed_groups);
        mst_put_followed_group(writer, number, &viewpoint_of(authority, player)->in.groups.at[number].members);
    }
    if (out->notice_count)
        mst_put_bytes(writer, out->notices->data, out->notices->size);
    out->notices->size = out->notice_count = 0;
}

/* Returns false if a layer must wait for the next message, as it can when several are very long. */
static bool put_layers(wire_writer *writer, player_state *player)
{
    uint64_t touched = player->out.touched_layers;
    player->out.touched_layers = 0;
    while (touched) {
        uint32_t i = take_bit(&touched);
        stored_layer *layer = &player->layers[i];
        if (!layer->changed)
            continue;
        if (writer->size + longest_layer_change(layer->count, layer->block->size) > writer->capacity) {
            player->out.touched_layers |= 1U << i;
            continue;
        }
        put_number(writer, RECORD_LAYER + i);
        mst_put_layer_change(writer, layer);
    }
    return !player->out.touched_layers;
}

muster_bytes muster_authority_send(muster_authority *authority, uint32_t player)
{
    player_state *state = find_player(authority, player);
    player_set due = authority->has_news | authority->has_mail | authority->stale_shortcuts | authority->stale_status |
                     authority->stale_selections;
    if (!state || !has_player(due & authority->connected, player))
        return (muster_bytes){0};
    player_set self = player_bit(player);
    close_answer(authority);
    if (authority->stale_selections & self)
        settle_selection(authority, state);
    bool lacks_room =
        (authority->stale_shortcuts & self) && authority->hero_names && !mst_lay_out_shortcuts(authority, state);

    wire_writer writer = {.data = authority->message, .capacity = authority->message_capacity};
    put_news(&writer, authority, state);
    authority->has_mail = put_layers(&writer, state) ? authority->has_mail & ~self : authority->has_mail | self;
    authority->has_news &= ~self;
    assert(writer.size <= writer.capacity);
    authority->ran_out_of_room |= lacks_room;
    authority->stale_shortcuts &= lacks_room ? ~(player_set)0 : ~self;
    authority->stale_status &= ~self;
    return (muster_bytes){writer.data, writer.size};
}
