/*
 * The seat's groups and bookmarks as versioned bytes: the signature, the number of groups, each group's four lists, and
 * the bookmarks. Version 1 lacks the number, and has ten.
 */
#include "seat/guess.h"
#include "seat/intents.h"

#define SEAT_SIGNATURE "MSTS"

enum {
    SEAT_EXPORT_VERSION = 2
};

static void write_seat(wire_writer *out, const muster_seat *seat)
{
    mst_put_signature(out, SEAT_SIGNATURE, SEAT_EXPORT_VERSION);
    put_number(out, seat->config.groups);
    for (uint32_t number = 0; number < seat->config.groups; number++) {
        const group *written = own_group(seat, number);
        mst_put_ids(out, &written->members);
        mst_put_ids(out, &written->gone);
        mst_put_ids(out, &written->types);
        mst_put_ids(out, &written->trainers);
    }
    bookmark bookmarks[BOOKMARK_COUNT];
    memcpy(bookmarks, seat->bookmarks, sizeof bookmarks);
    for (uint32_t i = 0; i < seat->journal.count; i++) {
        const journal_entry *entry = &seat->journal.entries[(seat->journal.head + i) % JOURNAL_SIZE];
        if (entry->kind == ENTRY_SAVE_VIEW)
            bookmarks[entry->edit.number] = (bookmark){true, mst_entry_place(&seat->journal, entry)};
    }
    for (uint32_t i = 0; i < BOOKMARK_COUNT; i++) {
        put_number(out, bookmarks[i].is_set);
        mst_put_target(out, bookmarks[i].place);
    }
}

size_t muster_seat_export(const muster_seat *seat, void *data, size_t capacity)
{
    wire_writer measure = {0};
    write_seat(&measure, seat);
    if (data && measure.size <= capacity)
        write_seat(&(wire_writer){.data = data, .capacity = capacity}, seat);
    return measure.size;
}

/* Returns false if the list cannot hold them. */
static bool read_exported_ids(wire_reader *reader, id_list *list)
{
    wire_reader ahead = *reader;
    uint32_t count = get_u32(&ahead);
    if (count <= list->capacity) {
        mst_get_ids(reader, list);
        return true;
    }
    for (*reader = ahead; count > 0 && !reader->failed; count--)
        get_number(reader);
    return false;
}

static muster_result read_seat(wire_reader *reader, group_set *groups, bookmark *bookmarks, id_index *index)
{
    uint32_t version = 0;
    muster_result result = mst_get_signature(reader, SEAT_SIGNATURE, SEAT_EXPORT_VERSION, &version);
    if (result != MUSTER_OK)
        return result;
    bool fits = true;
    mst_groups_empty(groups);
    uint32_t count = version == 1 ? MUSTER_GROUP_COUNT : get_up_to(reader, MUSTER_MAX_GROUPS);
    for (uint32_t number = 0; number < count; number++) {
        group none = {0};
        group *read = number < groups->count ? &groups->at[number] : &none;
        id_list *const lists[] = {&read->members, &read->gone, &read->types, &read->trainers};
        for (size_t i = 0; i < COUNT_OF(lists); i++)
            fits &= read_exported_ids(reader, lists[i]);
        require(reader, !fits || mst_group_is_sound(read, index));
    }
    for (uint32_t i = 0; i < BOOKMARK_COUNT; i++) {
        bookmarks[i].is_set = get_up_to(reader, 1);
        bookmarks[i].place = mst_get_target(reader);
    }
    return !is_finished(reader) ? MUSTER_BAD_MESSAGE : fits ? MUSTER_OK : MUSTER_FULL;
}

muster_result muster_seat_import(muster_seat *seat, const void *data, size_t size)
{
    if (size && !data)
        return MUSTER_BAD_ARGUMENT;
    /* The guessed groups serve as room to read into, since they are made again in any case. */
    group_set *groups = &seat->shown.groups;
    bookmark bookmarks[BOOKMARK_COUNT];
    muster_result result =
        read_seat(&(wire_reader){.data = data, .size = size}, groups, bookmarks, &seat->scratch->index);
    if (result == MUSTER_OK && seat->journal.count == JOURNAL_SIZE)
        result = MUSTER_FULL;
    if (result == MUSTER_OK) {
        for (uint32_t number = 0; number < groups->count; number++)
            mst_group_copy(&seat->confirmed.groups.at[number], &groups->at[number]);
        memcpy(seat->bookmarks, bookmarks, sizeof bookmarks);
        seat->followers_are_behind = true;
    }
    mst_guess(seat);
    return result == MUSTER_OK && mst_groups_have_rules(&seat->confirmed.groups) ? mst_send_settings(seat, 0, 0)
                                                                                 : result;
}
