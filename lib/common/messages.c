#include "common/messages.h"

#include "base/text.h"

static bool has_text(part_kind kind)
{
    return kind == REQUEST_COMMAND || kind == REQUEST_ORDER;
}

static void put_payload(wire_writer *writer, const order_payload *payload, bool is_line)
{
    put_number(writer, payload->size);
    if (!is_line)
        mst_put_bytes(writer, payload->bytes, payload->size);
    for (size_t i = 0; is_line && i < payload->size / sizeof(muster_point); i++)
        mst_put_point(writer, payload->line[i]);
}

static void get_payload(wire_reader *reader, order_payload *payload, bool is_line)
{
    payload->size = get_up_to(reader, MUSTER_MAX_PAYLOAD);
    if (!is_line) {
        mst_get_bytes(reader, payload->bytes, payload->size);
        return;
    }
    require(reader, payload->size % sizeof(muster_point) == 0 && payload->size >= 2 * sizeof(muster_point));
    for (size_t i = 0; i < payload->size / sizeof(muster_point); i++)
        payload->line[i] = mst_get_point(reader);
}

void mst_put_request(wire_writer *writer, const request *sent)
{
    const request_head *head = &sent->head;
    put_number(writer, head->kind);
    put_number(writer, sent->serial);
    put_number(writer, sent->input_ms);
    put_number(writer, sent->silent_actions);
    put_number(writer, head->flags);
    if (head->flags & REQUEST_POINTED) {
        mst_put_target(writer, sent->target);
        put_payload(writer, sent->payload, head->flags & REQUEST_LINE);
    }
    if (has_text(head->kind)) {
        mst_put_text(writer, sent->text);
        return;
    }
    put_number(writer, head->value);
    put_number(writer, head->count);
    put_number(writer, head->mode);
    if (head->kind == REQUEST_RECALL)
        put_number(writer, sent->fallback);
}

void mst_get_request(wire_reader *reader, part_kind kind, request *received, request_storage *storage)
{
    request_head *head = &received->head;
    *head = (request_head){.kind = kind};
    received->target = (muster_target){0};
    received->fallback = 0;
    received->text = storage->text;
    received->payload = &storage->payload;
    storage->text[0] = '\0';
    storage->payload.size = 0;
    received->serial = get_u32(reader);
    received->input_ms = get_u32(reader);
    received->silent_actions = get_up_to(reader, MOST_SILENT_ACTIONS);
    head->flags = get_up_to(reader, REQUEST_ALL_FLAGS);
    if (head->flags & REQUEST_POINTED) {
        received->target = mst_get_target(reader);
        get_payload(reader, &storage->payload, head->flags & REQUEST_LINE);
    } else {
        require(reader, kind != REQUEST_ORDER && !(head->flags & (REQUEST_LINE | REQUEST_QUICK)));
    }
    require(reader, kind == REQUEST_PICK || !(head->flags & (REQUEST_PRESS | REQUEST_RELEASE)));
    if (has_text(kind)) {
        mst_get_text(reader, storage->text, sizeof storage->text);
        require(reader, mst_text_is_plain(storage->text));
        return;
    }
    head->value = get_u32(reader);
    head->count = get_u32(reader);
    head->mode = (muster_select_mode)get_up_to(reader, MUSTER_SELECT_TOGGLE);
    if (kind == REQUEST_RECALL)
        received->fallback = get_number(reader);
    require(reader, kind != REQUEST_PICK || head->count > 0);
    require(reader, kind != REQUEST_HOTKEY || (head->value > 0 && head->value <= '~'));
}
