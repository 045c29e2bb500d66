#include "seat/journal.h"

enum {
    WORDS_FOR_SHORT_ENTRIES = 2048,
    LONGEST_PICKS = 16 /* that can await their answers at once */
};

static size_t words_for(size_t size)
{
    return (size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
}

void mst_journal_create(input_journal *journal, memory_claims *claims, uint32_t list_capacity)
{
    journal->data_capacity = WORDS_FOR_SHORT_ENTRIES + LONGEST_PICKS * list_capacity;
    journal->data = mst_claim_room(claims, journal->data_capacity, sizeof(uint64_t));
}

bool mst_journal_make_room(input_journal *journal, size_t data_size)
{
    if (journal->count == 0)
        journal->head = journal->data_end = 0; /* The same few entries then stay in the cache. */
    if (journal->count && journal->data_end + words_for(data_size) > journal->data_capacity) {
        uint32_t freed = journal_at(journal, 0)->data_at;
        journal->data_end -= freed;
        memmove(journal->data, journal->data + freed, journal->data_end * sizeof(uint64_t));
        for (uint32_t i = 0; i < journal->count; i++)
            journal_at(journal, i)->data_at -= freed;
    }
    return journal->count < JOURNAL_SIZE && journal->data_end + words_for(data_size) <= journal->data_capacity;
}

journal_entry *mst_journal_append(input_journal *journal, const journal_entry *entry, const void *data, size_t size)
{
    assert(journal->count < JOURNAL_SIZE && journal->data_end + words_for(size) <= journal->data_capacity);
    journal->count++;
    journal_entry *added = journal_at(journal, journal->count - 1);
    *added = *entry;
    added->serial = ++journal->last_serial;
    added->data_at = journal->data_end;
    added->data_count = (uint32_t)words_for(size);
    if (size)
        memcpy(journal->data + added->data_at, data, size);
    journal->data_end += added->data_count;
    return added;
}

void mst_journal_drop_head(input_journal *journal)
{
    assert(journal->count > 0);
    journal->head = (journal->head + 1) % JOURNAL_SIZE;
    journal->count--;
}

muster_target mst_entry_place(const input_journal *journal, const journal_entry *entry)
{
    muster_target place;
    assert(entry->kind == ENTRY_SAVE_VIEW);
    memcpy(&place, journal->data + entry->data_at, sizeof place);
    return place;
}

void mst_set_entry_place(input_journal *journal, const journal_entry *entry, muster_target place)
{
    assert(entry->kind == ENTRY_SAVE_VIEW);
    memcpy(journal->data + entry->data_at, &place, sizeof place);
}

group_mask mst_groups_edited(input_journal *journal, const group_set *groups, uint32_t count)
{
    group_mask edited = 0;
    for (uint32_t i = 0; i < count; i++)
        edited |= groups_touched(groups, journal_at(journal, i)->edit);
    return edited;
}
