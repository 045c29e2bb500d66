/* The inputs that await an answer, or stand behind one that does, in their order. */
#ifndef MUSTER_SEAT_JOURNAL_H
#define MUSTER_SEAT_JOURNAL_H

#include "common/groups.h"
#include "common/messages.h"

enum {
    JOURNAL_SIZE = 1024
};

typedef enum {
    ENTRY_REQUEST,
    ENTRY_RECALL, /* it has a request unless its group is certain to be empty */
    ENTRY_EDIT,
    ENTRY_END_AIM,
    ENTRY_SAVE_VIEW,
    ENTRY_VIEW,
} entry_kind;

typedef struct {
    uint8_t kind;       /* entry_kind */
    uint8_t closes;     /* 1 + the layer that the answer is expected to empty, or 0 */
    bool awaits_answer; /* it has a request */
    bool may_select;    /* only the answer says whether it breaks a double tap */
    bool moves_camera;  /* as soon as it is certain where to */
    bool seeks_cluster; /* X7, as it was set at the press */
    bool has_own_units; /* an edit takes these, and not the selection */
    bool is_lent;       /* the authority makes the edit in its copy too */
    group_edit edit;    /* also the number of a recall or a view, and a group rule's guessed effect */
    request_head head;
    uint32_t serial;
    uint32_t message;             /* the number of its request's; for a view being saved, the serial of its place */
    uint32_t data_at, data_count; /* its units, its text or its place, in words of the journal's data */
} journal_entry;

typedef struct {
    journal_entry entries[JOURNAL_SIZE];
    uint32_t head, count;
    uint64_t *data;
    uint32_t data_capacity, data_end;
    uint32_t carried_flags, silent_actions; /* for the next request */
    uint32_t last_serial;
} input_journal;

static inline journal_entry *journal_at(input_journal *journal, uint32_t index)
{
    assert(index < journal->count);
    return &journal->entries[(journal->head + index) % JOURNAL_SIZE];
}

static inline muster_ids entry_units(const input_journal *journal, const journal_entry *entry)
{
    return (muster_ids){journal->data + entry->data_at, entry->data_count};
}

static inline const char *entry_text(const input_journal *journal, const journal_entry *entry)
{
    return entry->data_count ? (const char *)(journal->data + entry->data_at) : "";
}

void mst_journal_create(input_journal *journal, memory_claims *claims, uint32_t list_capacity);
bool mst_journal_make_room(input_journal *journal, size_t data_size);
/* Copies the entry and its data, for which there is room, and gives it the next serial. */
journal_entry *mst_journal_append(input_journal *journal, const journal_entry *entry, const void *data, size_t size);
void mst_journal_drop_head(input_journal *journal);
muster_target mst_entry_place(const input_journal *journal, const journal_entry *entry);
void mst_set_entry_place(input_journal *journal, const journal_entry *entry, muster_target place);
/* The groups that the first `count` entries edit. */
group_mask mst_groups_edited(input_journal *journal, const group_set *groups, uint32_t count);

#endif
