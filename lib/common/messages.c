#include "common/messages.h"

#include "common/text.h"

static const uint32_t largest_value[REQUEST_KIND_COUNT] = {
    [REQUEST_PICK] = MUSTER_MAX_SELECTION,
    [REQUEST_HOTKEY] = '~',
    [REQUEST_SETTINGS] = ((MUSTER_MAX_SELECTION + 1) << SETTING_TRIM_SHIFT) - 1,
    [REQUEST_AUTO] = MUSTER_GROUP_COUNT - 1,
    [REQUEST_RALLY] = MUSTER_GROUP_COUNT - 1,
};

static bool has_text(request_kind kind)
{
    return kind == REQUEST_COMMAND || kind == REQUEST_ORDER;
}

void mst_request_begin(request *begun, request_kind kind, uint32_t input_ms)
{
    memset(begun, 0, offsetof(request, ids));
    begun->kind = kind;
    begun->input_ms = input_ms;
    begun->ids.count = 0;
    begun->text[0] = '\0';
}

void mst_request_write(wire_writer *writer, uint32_t epoch, const request *sent)
{
    put_number(writer, sent->kind);
    put_number(writer, epoch);
    put_number(writer, sent->serial);
    put_number(writer, sent->input_ms);
    put_number(writer, sent->flags);
    if (sent->flags & REQUEST_POINTED)
        mst_put_target(writer, sent->target);
    if (has_text(sent->kind))
        mst_put_text(writer, sent->text);
    else
        put_number(writer, sent->value);
    if (sent->kind == REQUEST_PICK) {
        put_number(writer, sent->mode);
        mst_put_ids(writer, &sent->ids);
    }
}

bool mst_request_read(wire_reader *reader, uint32_t *epoch, request *received)
{
    mst_request_begin(received, (request_kind)get_up_to(reader, REQUEST_KIND_COUNT - 1), 0);
    *epoch = get_u32(reader);
    received->serial = get_u32(reader);
    received->input_ms = get_u32(reader);
    received->flags = get_up_to(reader, REQUEST_ALL_FLAGS);
    if (received->flags & REQUEST_POINTED)
        received->target = mst_get_target(reader);
    if (has_text(received->kind))
        mst_get_text(reader, received->text, sizeof received->text);
    else
        received->value = get_up_to(reader, largest_value[received->kind]);
    if (received->kind == REQUEST_PICK) {
        received->mode = (muster_select_mode)get_up_to(reader, MUSTER_SELECT_TOGGLE);
        mst_get_ids(reader, &received->ids);
    }
    bool needs_value = received->kind == REQUEST_PICK || received->kind == REQUEST_HOTKEY;
    return is_finished(reader) && (received->value || !needs_value) && mst_text_is_plain(received->text);
}
