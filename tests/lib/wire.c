#include "tests/lib/wire.h"

#include "tests/base/testing.h"

typedef struct {
    uint64_t due_ms;
    size_t size;
    parcel_kind kind;
} label;

uint32_t roll(uint64_t *seed, uint32_t bound)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*seed >> 32) * bound >> 32);
}

void wire_put(wire *line, parcel_kind kind, muster_bytes bytes, uint64_t now_ms)
{
    label parcel = {now_ms + line->delay_ms + roll(&line->seed, line->jitter_ms + 1), bytes.size, kind};
    memmove(line->bytes, line->bytes + line->head, line->tail - line->head);
    line->tail -= line->head;
    line->head = 0;
    assert_true(line->tail + sizeof parcel + bytes.size <= WIRE_SIZE);
    memcpy(line->bytes + line->tail, &parcel, sizeof parcel);
    memcpy(line->bytes + line->tail + sizeof parcel, bytes.data, bytes.size);
    line->tail += sizeof parcel + bytes.size;
}

bool wire_take(wire *line, uint64_t now_ms, parcel_kind *kind, muster_bytes *bytes)
{
    label parcel;
    if (line->head == line->tail)
        return false;
    memcpy(&parcel, line->bytes + line->head, sizeof parcel);
    if (parcel.due_ms > now_ms)
        return false;
    *kind = parcel.kind;
    *bytes = (muster_bytes){line->bytes + line->head + sizeof parcel, parcel.size};
    line->head += sizeof parcel + parcel.size;
    return true;
}

void wire_empty(wire *line)
{
    line->head = line->tail = 0;
}
