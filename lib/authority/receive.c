/* Takes a seat's messages in their order. Each is checked whole before any of it is applied. */
#include "authority/replies.h"
#include "authority/requests.h"
#include "authority/usage.h"

/* With no player it only checks the bytes. */
static void get_list_part(wire_reader *reader, muster_authority *authority, player_state *player)
{
    uint32_t number = get_up_to(reader, authority->config.groups);
    bool is_staged = number == authority->config.groups;
    mst_get_list_change(reader, !player     ? NULL
                                : is_staged ? &player->in.staged
                                            : &player->in.groups.at[number].members);
    if (player && !is_staged)
        mst_groups_changed(authority, player, group_bit(number));
}

static void get_edit_part(wire_reader *reader, muster_authority *authority, player_state *player)
{
    group_edit edit = {.number = (uint8_t)get_up_to(reader, authority->config.groups - 1)};
    edit.effects = (uint8_t)get_up_to(reader, ALL_EDIT_EFFECTS);
    edit.capacity = get_up_to(reader, authority->asked.capacity);
    bool is_staged = get_up_to(reader, 1);
    if (!player)
        return;
    muster_ids units = is_staged ? ids_of(&player->in.staged) : mst_answered_selection(&player->out);
    mst_groups_edit(&player->in.groups, edit, units, &authority->scratch);
    mst_groups_changed(authority, player, groups_touched(&player->in.groups, edit));
    player->in.staged.count = 0;
}

/* Reads up to the request, and returns its kind, or PART_LIST if the message has none. */
static part_kind get_parts(wire_reader *reader, muster_authority *authority, player_state *player)
{
    for (uint32_t edits = 0; has_more(reader);) {
        part_kind kind = (part_kind)get_up_to(reader, PART_PROBE);
        if (kind == PART_LIST)
            get_list_part(reader, authority, player);
        else if (kind != PART_EDIT)
            return kind;
        else if (require(reader, ++edits <= EDITS_IN_A_MESSAGE))
            get_edit_part(reader, authority, player);
    }
    return PART_LIST;
}

static bool is_within_config(const muster_authority *authority, const request_head *head)
{
    bool names_group = head->kind == REQUEST_AUTO || head->kind == REQUEST_RALLY || head->kind == REQUEST_RECALL;
    return (!names_group || head->value < authority->config.groups) &&
           (head->kind != REQUEST_AUTO || head->count <= authority->asked.capacity);
}

/*
 * The messages that follow a lost one all show the same gap, and the seat is asked only once. It is asked again by a
 * probe, or when the numbers have gone back, which means that what it sent again was lost too.
 */
static muster_result note_gap(muster_authority *authority, player_state *player, uint32_t number, bool is_probe)
{
    if (is_probe || !player->in.last_skipped || !is_later(number, player->in.last_skipped)) {
        player->out.must_resend = true;
        authority->has_news |= player_bit(player->index);
    }
    player->in.last_skipped = is_probe ? 0 : number;
    return MUSTER_GAP;
}

static bool is_host_overdue(const muster_authority *authority, const player_state *player)
{
    const wire_writer *outbox = &player->out.outbox;
    /* An answer that is still open has yet to write its own changes. */
    uint64_t needed = mst_longest_answer(authority->asked.capacity) * (authority->answer.player == player ? 2 : 1);
    return authority->event.kind == MUSTER_EVENT_COMMAND || outbox->size + needed > outbox->capacity;
}

muster_result muster_authority_receive(muster_authority *authority, uint32_t player, const void *data, size_t size)
{
    player_state *state = find_player(authority, player);
    if (!state || (size && !data))
        return MUSTER_BAD_ARGUMENT;
    if (!has_player(authority->connected, player))
        return MUSTER_NOT_CONNECTED;
    wire_reader reader = {.data = data, .size = size <= MUSTER_MAX_REQUEST ? size : 0};
    message_head head = get_message_head(&reader);
    wire_reader parts = reader;
    require(&reader, has_more(&reader));
    part_kind kind = get_parts(&reader, authority, NULL);
    parts.size = kind == PART_LIST ? reader.at : reader.at - 1;
    request received;
    request_storage storage;
    if (kind < PART_LIST)
        mst_get_request(&reader, kind, &received, &storage);
    if (!is_finished(&reader) || (kind < PART_LIST && !is_within_config(authority, &received.head)))
        return MUSTER_BAD_MESSAGE;
    if (head.epoch != authority->epoch || head.visit != state->in.visit || is_later(state->in.next_number, head.number))
        return MUSTER_STALE;
    if (head.number != state->in.next_number)
        return note_gap(authority, state, head.number, kind == PART_PROBE);
    if (kind == PART_PROBE)
        return MUSTER_OK;
    if (is_host_overdue(authority, state))
        return MUSTER_FULL;

    close_answer(authority);
    state->in.next_number++;
    state->in.last_skipped = 0;
    if (has_more(&parts))
        get_parts(&parts, authority, state);
    if (kind == PART_LIST)
        return MUSTER_OK;
    /* An event's payload, and a target that waits for an aim, outlast this call. */
    open_answer *answer = &authority->answer;
    if (received.head.flags & REQUEST_POINTED) {
        answer->payload = storage.payload;
        received.payload = &answer->payload;
        answer->asked = received;
        answer->asked.text = "";
    }
    state->in.serial = received.serial;
    mst_open_answer(authority, state);
    mst_apply_request(authority, state, &received);
    mst_count_request(authority, state, &received);
    return MUSTER_OK;
}
