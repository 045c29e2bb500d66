#include "seat/flow.h"

#include "seat/camera.h"
#include "seat/guess.h"
#include "seat/lending.h"

/* Whether no unanswered input may yet prove to have come between the two taps of the recall at `index`. */
static bool double_tap_is_certain(input_journal *journal, uint32_t index)
{
    while (index > 0 && journal_at(journal, --index)->kind != ENTRY_RECALL)
        if (journal_at(journal, index)->may_select)
            return false;
    return true;
}

static bool bookmark_is_certain(input_journal *journal, uint32_t index, uint32_t number)
{
    for (uint32_t i = 0; i < index; i++)
        if (journal_at(journal, i)->kind == ENTRY_SAVE_VIEW && journal_at(journal, i)->edit.number == number)
            return false;
    return true;
}

static void move_camera_if_certain(muster_seat *seat, uint32_t index)
{
    input_journal *journal = &seat->journal;
    journal_entry *entry = journal_at(journal, index);
    uint32_t number = entry->edit.number;
    if (entry->kind == ENTRY_VIEW && bookmark_is_certain(journal, index, number)) {
        entry->moves_camera = false;
        if (seat->bookmarks[number].is_set)
            mst_move_camera(seat, entry->serial, seat->bookmarks[number].place);
    } else if (entry->kind == ENTRY_RECALL && double_tap_is_certain(journal, index) &&
               !(mst_groups_edited(journal, &seat->confirmed.groups, index) & group_bit(number))) {
        entry->moves_camera = false;
        mst_centre_on_group(seat, entry->serial, number, entry->seeks_cluster);
    }
}

static void keep_bookmark(muster_seat *seat, const journal_entry *entry)
{
    if (entry->kind == ENTRY_SAVE_VIEW)
        seat->bookmarks[entry->edit.number] = (bookmark){true, mst_entry_place(&seat->journal, entry)};
}

static void confirm_head(muster_seat *seat)
{
    const journal_entry *entry = journal_at(&seat->journal, 0);
    if (entry->kind == ENTRY_EDIT) {
        muster_ids units =
            entry->has_own_units ? entry_units(&seat->journal, entry) : ids_of(&seat->confirmed.told.now.selection);
        mst_groups_edit(&seat->confirmed.groups, entry->edit, units, seat->scratch);
        if (entry->is_lent)
            mst_groups_edit(&seat->lent_groups, entry->edit, units, seat->scratch);
        seat->followers_are_behind = true;
    }
    keep_bookmark(seat, entry);
    mst_journal_drop_head(&seat->journal);
}

static void advance(muster_seat *seat)
{
    input_journal *journal = &seat->journal;
    while (journal->count) {
        for (uint32_t i = 0; i < journal->count; i++)
            if (journal_at(journal, i)->moves_camera)
                move_camera_if_certain(seat, i);
        if (journal_at(journal, 0)->awaits_answer)
            return;
        confirm_head(seat);
    }
}

static uint32_t send_request(muster_seat *seat, const journal_entry *entry, const submission *submitted)
{
    request asked = {entry->head,         entry->serial,   submitted->input_ms, submitted->target,
                     submitted->fallback, submitted->text, submitted->payload,  seat->journal.silent_actions};
    asked.head.flags |= seat->journal.carried_flags;
    seat->journal.carried_flags = seat->journal.silent_actions = 0;
    if (submitted->units.count)
        mst_uplink_put_list(&seat->link, seat->config.groups, (muster_ids){0}, submitted->units);
    return mst_uplink_put_request(&seat->link, &asked);
}

/* What the guess needs of the input. Text that is too long for a button can name none. */
static muster_bytes data_for(const submission *submitted)
{
    if (submitted->entry.kind == ENTRY_SAVE_VIEW)
        return (muster_bytes){(const uint8_t *)&submitted->target, sizeof submitted->target};
    if (submitted->entry.head.kind != REQUEST_COMMAND)
        return (muster_bytes){(const uint8_t *)submitted->units.ids, submitted->units.count * sizeof(muster_id)};
    size_t size = strlen(submitted->text) + 1;
    return (muster_bytes){(const uint8_t *)submitted->text, size <= MUSTER_BUTTON_COMMAND_SIZE ? size : 0};
}

muster_result mst_submit(muster_seat *seat, const submission *submitted)
{
    bool is_request = submitted->entry.awaits_answer;
    muster_bytes data = data_for(submitted);
    assert(submitted->units.count <= seat->longest_list && (seat->connected || !is_request));
    if (!mst_journal_make_room(&seat->journal, data.size) ||
        (is_request && !mst_make_room_to_lend(seat, (uint32_t)submitted->units.count)))
        return MUSTER_FULL;
    if (is_request)
        mst_lend_groups(seat, submitted->lends);
    journal_entry *entry = mst_journal_append(&seat->journal, &submitted->entry, data.data, data.size);
    if (is_request)
        entry->message = send_request(seat, entry, submitted);
    else
        seat->journal.carried_flags |= entry->head.flags;
    if (!is_request && entry->kind != ENTRY_END_AIM)
        seat->journal.silent_actions = smaller(seat->journal.silent_actions + 1, MOST_SILENT_ACTIONS);
    advance(seat);
    mst_guess(seat);
    return MUSTER_OK;
}

/* G6, learnt late: the head was a selecting input, so the next recall is no second tap. */
static void break_next_double_tap(muster_seat *seat)
{
    for (uint32_t i = 1; i < seat->journal.count; i++) {
        journal_entry *entry = journal_at(&seat->journal, i);
        if (entry->kind == ENTRY_RECALL) {
            entry->moves_camera = false;
            return;
        }
    }
    tap_break(&seat->group_tap);
}

void mst_confirm_answer(muster_seat *seat, uint32_t message, bool selected)
{
    const journal_entry *head = seat->journal.count ? journal_at(&seat->journal, 0) : NULL;
    if (!head || head->message != message)
        return;
    assert(head->awaits_answer);
    if (selected && head->may_select)
        break_next_double_tap(seat);
    if (head->head.kind == REQUEST_PICK)
        seat->confirmed.latest_click = outcome_after(&head->head, seat->confirmed.latest_click, selected);
    mst_uplink_answered(&seat->link, message);
    confirm_head(seat);
    advance(seat);
}

void mst_abandon_journal(muster_seat *seat)
{
    input_journal *journal = &seat->journal;
    for (group_mask guessed = seat->shown.guessed_groups; guessed;) {
        uint32_t number = take_bit(&guessed);
        mst_group_copy(&seat->confirmed.groups.at[number], &seat->shown.groups.at[number]);
    }
    for (; journal->count; mst_journal_drop_head(journal))
        keep_bookmark(seat, journal_at(journal, 0));
    journal->carried_flags = journal->silent_actions = 0;
    seat->shown.guessed_groups = 0;
    mst_groups_empty(&seat->lent_groups);
    mst_uplink_begin(&seat->link, 0, 0);
}

muster_bytes muster_seat_send(muster_seat *seat)
{
    return mst_uplink_take(&seat->link);
}
