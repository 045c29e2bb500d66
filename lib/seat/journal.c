/* Moves each input through the journal: released when its meaning is certain, sent, answered, confirmed. */
#include "seat/seat.h"

journal_entry *mst_journal_begin(muster_seat *seat, entry_kind kind, request_kind asked, uint32_t input_ms)
{
    input_journal *journal = &seat->journal;
    if (journal->count == JOURNAL_SIZE)
        return NULL;
    if (journal->count == 0)
        journal->head = 0; /* The same few entries then stay in the cache. */
    journal_entry *entry = journal_at(journal, journal->count);
    memset(entry, 0, offsetof(journal_entry, request));
    entry->kind = kind;
    entry->awaits_answer = kind == ENTRY_REQUEST || kind == ENTRY_RECALL;
    entry->closes = NO_LAYER;
    mst_request_begin(&entry->request, asked, input_ms);
    entry->request.serial = ++journal->last_serial;
    return entry;
}

/* Whether the confirmed group is what the entry at `index` must see. */
static bool group_is_certain(const input_journal *journal, uint32_t index, uint32_t digit)
{
    for (uint32_t i = 0; i < index; i++)
        if (edit_touches(journal_at(journal, i)->edit, digit))
            return false;
    return true;
}

/* Whether no unanswered input may yet prove to have come between the two taps of the recall at `index`. */
static bool double_tap_is_certain(const input_journal *journal, uint32_t index)
{
    while (index > 0 && journal_at(journal, --index)->kind != ENTRY_RECALL)
        if (journal_at(journal, index)->may_select)
            return false;
    return true;
}

static bool bookmark_is_certain(const input_journal *journal, uint32_t index, uint32_t digit)
{
    for (uint32_t i = 0; i < index; i++)
        if (journal_at(journal, i)->kind == ENTRY_SAVE_VIEW && journal_at(journal, i)->edit.digit == digit)
            return false;
    return true;
}

static void move_camera_if_certain(muster_seat *seat, uint32_t index)
{
    journal_entry *entry = journal_at(&seat->journal, index);
    uint32_t digit = entry->edit.digit;
    if (entry->kind == ENTRY_VIEW && bookmark_is_certain(&seat->journal, index, digit)) {
        entry->moves_camera = false;
        if (seat->bookmarks[digit].is_set)
            mst_move_camera(seat, entry->request.serial, seat->bookmarks[digit].place);
    } else if (entry->kind == ENTRY_RECALL && group_is_certain(&seat->journal, index, digit) &&
               double_tap_is_certain(&seat->journal, index)) {
        entry->moves_camera = false;
        mst_centre_on_group(seat, entry->request.serial, digit);
    }
}

/* Returns false if the entry must be held back, and with it everything behind it. */
static bool release(muster_seat *seat, uint32_t index)
{
    input_journal *journal = &seat->journal;
    journal_entry *entry = journal_at(journal, index);
    if (entry->kind == ENTRY_RECALL) {
        if (!group_is_certain(journal, index, entry->edit.digit))
            return false;
        ids_copy(&entry->request.ids, &seat->confirmed.groups.of_digit[entry->edit.digit].members);
        entry->request.ids.count = smaller(entry->request.ids.count, entry->edit.capacity);
        entry->awaits_answer = entry->request.ids.count > 0;
    }
    if (entry->awaits_answer) {
        entry->request.flags |= journal->carried_flags;
        journal->carried_flags = 0;
    } else {
        journal->carried_flags |= entry->request.flags;
    }
    return true;
}

static void confirm_head(muster_seat *seat)
{
    input_journal *journal = &seat->journal;
    const journal_entry *entry = journal_at(journal, 0);
    if (entry->kind == ENTRY_EDIT)
        mst_groups_edit(&seat->confirmed.groups, entry->edit, &seat->confirmed.selection);
    if (entry->kind == ENTRY_SAVE_VIEW)
        seat->bookmarks[entry->edit.digit] = (bookmark){true, entry->request.target};
    journal->head = (journal->head + 1) % JOURNAL_SIZE;
    journal->count--;
    journal->released--;
    journal->sent -= journal->sent > 0;
}

static void advance(muster_seat *seat)
{
    input_journal *journal = &seat->journal;
    for (;;) {
        for (uint32_t i = 0; i < journal->count; i++)
            if (journal_at(journal, i)->moves_camera)
                move_camera_if_certain(seat, i);
        while (journal->released < journal->count && release(seat, journal->released))
            journal->released++;
        if (journal->released == 0 || journal_at(journal, 0)->awaits_answer)
            return;
        confirm_head(seat);
    }
}

void mst_journal_commit(muster_seat *seat)
{
    seat->journal.count++;
    advance(seat);
    mst_guess(seat);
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

void mst_journal_answer(muster_seat *seat, uint32_t serial, bool selected)
{
    input_journal *journal = &seat->journal;
    journal_entry *head = journal_at(journal, 0);
    if (journal->sent == 0 || head->request.serial != serial)
        return;
    if (selected && head->may_select)
        break_next_double_tap(seat);
    if (head->request.kind == REQUEST_PICK)
        seat->confirmed.click_was_target = !selected;
    journal->unanswered--;
    confirm_head(seat);
    advance(seat);
}

/* No answer will come, so the groups and bookmarks that the player was shown become the confirmed ones. */
void mst_journal_abandon(muster_seat *seat)
{
    input_journal *journal = &seat->journal;
    if (seat->groups_are_guessed)
        mst_groups_copy(&seat->confirmed.groups, &seat->shown.groups);
    for (uint32_t i = 0; i < journal->count; i++) {
        const journal_entry *entry = journal_at(journal, i);
        if (entry->kind == ENTRY_SAVE_VIEW)
            seat->bookmarks[entry->edit.digit] = (bookmark){true, entry->request.target};
    }
    *journal = (input_journal){.entries = journal->entries, .last_serial = journal->last_serial};
}

muster_bytes muster_seat_send(muster_seat *seat)
{
    input_journal *journal = &seat->journal;
    while (journal->sent < journal->released && journal->unanswered < REQUEST_WINDOW) {
        const journal_entry *entry = journal_at(journal, journal->sent++);
        if (entry->awaits_answer) {
            wire_writer out = {.data = seat->outgoing, .capacity = sizeof seat->outgoing};
            mst_request_write(&out, seat->epoch, &entry->request);
            journal->unanswered++;
            return (muster_bytes){out.data, out.size};
        }
    }
    return (muster_bytes){0};
}
