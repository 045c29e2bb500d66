#include "seat/lending.h"

/* The index of the first entry after the latest request. */
static uint32_t first_unsent(input_journal *journal)
{
    uint32_t index = journal->count;
    while (index > 0 && !journal_at(journal, index - 1)->awaits_answer)
        index--;
    return index;
}

bool mst_make_room_to_lend(muster_seat *seat, uint32_t units)
{
    input_journal *journal = &seat->journal;
    uint32_t first = first_unsent(journal);
    uint64_t room = uplink_room_for_list(units) + seat->config.groups * uplink_room_for_list(seat->longest_list);
    for (uint32_t i = first; i < journal->count; i++)
        if (journal_at(journal, i)->has_own_units)
            room += uplink_room_for_list(journal_at(journal, i)->data_count);
    return mst_uplink_make_room(&seat->link, journal->count - first, room);
}

/* What the copy of the group should hold. */
static const id_list *members_to_lend(muster_seat *seat, uint32_t number)
{
    mst_group_remaining(&seat->confirmed.groups.at[number], &seat->recalled, &seat->scratch->index);
    seat->recalled.count = smaller(seat->recalled.count, seat->longest_list);
    return &seat->recalled;
}

static void lend_group(muster_seat *seat, uint32_t number)
{
    id_list *lent = &seat->lent_groups.at[number].members;
    const id_list *wanted = members_to_lend(seat, number);
    if (ids_equal(lent, wanted))
        return;
    mst_uplink_put_list(&seat->link, number, ids_of(lent), ids_of(wanted));
    ids_copy(lent, wanted);
}

static void lend_edit(muster_seat *seat, journal_entry *entry)
{
    if (entry->has_own_units)
        mst_uplink_put_list(&seat->link, seat->config.groups, (muster_ids){0}, entry_units(&seat->journal, entry));
    wire_writer *writer = mst_uplink_begin_edit(&seat->link);
    put_number(writer, entry->edit.number);
    put_number(writer, entry->edit.effects);
    put_number(writer, entry->edit.capacity);
    put_number(writer, entry->has_own_units);
    entry->is_lent = true;
}

void mst_lend_groups(muster_seat *seat, group_mask needed)
{
    input_journal *journal = &seat->journal;
    uint32_t first = first_unsent(journal);
    if (!needed && first == journal->count)
        return;
    /* A copy with an edit on its way is ahead of the confirmed group, and one that is about to be replaced is moot. */
    group_mask settled = mst_groups_edited(journal, &seat->lent_groups, first);
    group_mask lending = 0;
    for (uint32_t i = first; i < journal->count; i++) {
        group_edit edit = journal_at(journal, i)->edit;
        settled |= edit.effects & EDIT_REPLACES ? group_bit(edit.number) : 0;
        lending |= groups_touched(&seat->lent_groups, edit) & ~settled;
    }
    for (lending |= needed & ~settled; lending;)
        lend_group(seat, take_bit(&lending));
    for (uint32_t i = first; i < journal->count; i++)
        if (journal_at(journal, i)->kind == ENTRY_EDIT)
            lend_edit(seat, journal_at(journal, i));
}

group_mask mst_outdated_copies(muster_seat *seat)
{
    group_mask outdated = 0;
    for (uint32_t number = 0; number < seat->config.groups; number++)
        if (!ids_equal(&seat->lent_groups.at[number].members, members_to_lend(seat, number)))
            outdated |= group_bit(number);
    return outdated & ~mst_groups_edited(&seat->journal, &seat->lent_groups, seat->journal.count);
}
