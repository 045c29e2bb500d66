#include "common/list_change.h"

/* A piece is the index at which it begins, and then steps, each a count times STEP_KINDS plus its kind. */
typedef enum {
    STEP_END,
    STEP_KEEP,
    STEP_DROP,
    STEP_APPEND, /* the ids follow, each as its difference from the one before */
    STEP_KINDS
} step_kind;

static size_t room_in(const wire_writer *writer, const list_change *change)
{
    return change->is_whole ? SIZE_MAX : writer->capacity - writer->size;
}

static void put_run(wire_writer *writer, list_change *change)
{
    const muster_id *base = change->base.ids;
    const muster_id *wanted = change->wanted.ids;
    size_t at = change->base_at;
    size_t wanted_at = change->wanted_at;
    while (at < change->base.count && wanted_at < change->wanted.count && base[at] == wanted[wanted_at]) {
        at++;
        wanted_at++;
    }
    step_kind kind = at > change->base_at ? STEP_KEEP : STEP_DROP;
    while (kind == STEP_DROP && at < change->base.count &&
           (wanted_at == change->wanted.count || base[at] != wanted[wanted_at]))
        at++;
    put_number(writer, (uint64_t)(at - change->base_at) * STEP_KINDS + kind);
    change->base_at = at;
    change->wanted_at = wanted_at;
}

static void put_appended(wire_writer *writer, list_change *change)
{
    size_t fitting = room_in(writer, change) / LONGEST_NUMBER - 2;
    size_t count = change->wanted.count - change->wanted_at;
    count = count < fitting ? count : fitting;
    put_number(writer, (uint64_t)count * STEP_KINDS + STEP_APPEND);
    for (muster_id before = 0; count > 0; count--) {
        muster_id id = change->wanted.ids[change->wanted_at++];
        uint64_t difference = id - before;
        put_number(writer, difference << 1 ^ (0 - (difference >> 63)));
        before = id;
    }
}

static bool is_written(const list_change *change)
{
    return change->base_at == change->base.count && change->wanted_at == change->wanted.count;
}

bool mst_put_list_change(wire_writer *writer, list_change *change)
{
    assert(room_in(writer, change) >= SHORTEST_CHANGE_ROOM);
    put_number(writer, change->wanted_at);
    while (!is_written(change) && room_in(writer, change) >= 3 * LONGEST_NUMBER)
        (change->base_at < change->base.count ? put_run : put_appended)(writer, change);
    put_number(writer, STEP_END);
    return is_written(change);
}

void mst_put_whole_change(wire_writer *writer, muster_ids base, muster_ids wanted)
{
    mst_put_list_change(writer, &(list_change){.base = base, .wanted = wanted, .is_whole = true});
}

static void get_appended(wire_reader *reader, id_list *list, uint32_t count)
{
    for (muster_id id = 0; count > 0 && !reader->failed; count--) {
        uint64_t folded = get_number(reader);
        id += folded >> 1 ^ (0 - (folded & 1));
        if (require(reader, id != 0) && !ids_full(list))
            ids_push(list, id);
    }
}

void mst_get_list_change(wire_reader *reader, id_list *list)
{
    id_list none = {0};
    list = list ? list : &none;
    uint32_t read = smaller(get_u32(reader), list->count);
    uint32_t written = read;
    uint32_t step = get_u32(reader);
    for (;; step = get_u32(reader)) {
        bool is_run = step % STEP_KINDS == STEP_KEEP || step % STEP_KINDS == STEP_DROP;
        uint32_t count = smaller(is_run ? step / STEP_KINDS : UINT32_MAX, list->count - read);
        if (step % STEP_KINDS != STEP_DROP) {
            if (count && written < read)
                memmove(&list->ids[written], &list->ids[read], count * sizeof(muster_id));
            written += count;
        }
        read += count;
        if (!is_run)
            break;
    }
    list->count = written;
    for (; step % STEP_KINDS == STEP_APPEND; step = get_u32(reader))
        get_appended(reader, list, step / STEP_KINDS);
    require(reader, step == STEP_END);
}
