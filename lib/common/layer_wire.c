#include "common/layer_wire.h"

enum {
    ALL_NUMBERS = (1 << NUMBER_FIELD_COUNT) - 1,
    PLACING = FRESH_FRAME | 1 << FIELD_FLAGS | 1 << FIELD_X | 1 << FIELD_Y | 1 << FIELD_WIDTH | 1 << FIELD_PARENT,
};

static uint64_t texts_in(uint32_t mask)
{
    return (mask & ~(uint32_t)FRESH_FRAME) >> NUMBER_FIELD_COUNT;
}

static uint32_t fields_in_use(const stored_frame *frame)
{
    uint32_t mask = 0;
    for (uint32_t field = 0; field < NUMBER_FIELD_COUNT; field++)
        mask |= (uint32_t)(frame_number(frame, field) != 0) << field;
    for (uint32_t field = 0; field < TEXT_FIELD_COUNT; field++)
        mask |= frame_text(frame, field)[0] ? text_bit(field) : 0;
    return mask;
}

static void put_frame_change(wire_writer *writer, const stored_frame *frame, bool is_fresh)
{
    uint32_t mask = is_fresh ? FRESH_FRAME | fields_in_use(frame) : frame->changed;
    put_number(writer, mask);
    for (uint64_t fields = mask & ALL_NUMBERS; fields;)
        put_number(writer, frame_number(frame, take_bit(&fields)));
    for (uint64_t fields = texts_in(mask); fields;)
        mst_put_text(writer, frame_text(frame, take_bit(&fields)));
}

static void put_opening(wire_writer *writer, const stored_layer *layer, bool with_heading)
{
    put_number(writer, layer->count * 2 + with_heading);
    if (with_heading) {
        mst_put_text(writer, layer->name);
        put_number(writer, layer->flags);
        put_number(writer, fold_sign(layer->depth));
    }
}

void mst_put_layer_change(wire_writer *writer, stored_layer *layer)
{
    put_opening(writer, layer, layer->heading_changed);
    for (uint32_t i = 0; i < layer->count; i++) {
        stored_frame *frame = frame_at(layer, i);
        if (frame->changed) {
            put_number(writer, i + 1);
            put_frame_change(writer, frame, frame->changed & FRESH_FRAME);
            frame->changed = 0;
        }
    }
    put_number(writer, 0);
    layer->changed = layer->heading_changed = false;
}

void mst_put_whole_layer(wire_writer *writer, const stored_layer *layer)
{
    put_opening(writer, layer, true);
    for (uint32_t i = 0; i < layer->count; i++) {
        put_number(writer, i + 1);
        put_frame_change(writer, frame_at(layer, i), true);
    }
    put_number(writer, 0);
}

void mst_layer_mark_unsent(stored_layer *layer)
{
    for (uint32_t i = 0; i < layer->count; i++)
        frame_at(layer, i)->changed = FRESH_FRAME;
    layer->changed = layer->count > 0;
    layer->heading_changed = true;
}

/* With no layer it only checks the bytes. */
static void get_heading(wire_reader *reader, stored_layer *layer)
{
    char name[MUSTER_LAYER_NAME_SIZE];
    mst_get_text(reader, name, sizeof name);
    uint32_t flags = get_up_to(reader, ALL_LAYER_FLAGS);
    int32_t depth = unfold_sign(get_u32(reader));
    if (layer)
        mst_layer_set_heading(layer, name, flags, depth);
}

void mst_check_layer_change(wire_reader *reader, uint32_t capacity)
{
    uint32_t opening = get_up_to(reader, capacity * 2 + 1);
    if (opening % 2)
        get_heading(reader, NULL);
    for (uint32_t last = 0, number; (number = get_up_to(reader, opening / 2)); last = number) {
        require(reader, number > last);
        uint32_t mask = get_up_to(reader, FRESH_FRAME * 2 - 1);
        for (uint64_t fields = mask & ALL_NUMBERS; fields;)
            require(reader, get_number(reader) <= mst_largest_number(take_bit(&fields), number - 1));
        for (uint64_t fields = texts_in(mask); fields;)
            mst_get_text(reader, NULL, text_capacity(take_bit(&fields)));
    }
}

static void get_numbers(wire_reader *reader, stored_frame *frame, uint32_t mask)
{
    for (uint64_t fields = mask & ALL_NUMBERS; fields;) {
        uint32_t field = take_bit(&fields);
        set_frame_number(frame, field, get_number(reader));
    }
}

static void get_drafted_frame(wire_reader *reader, stored_frame *frame, text_span texts[TEXT_FIELD_COUNT])
{
    uint32_t mask = get_u32(reader);
    if (mask & FRESH_FRAME) {
        *frame = (stored_frame){0};
        for (uint32_t field = 0; field < TEXT_FIELD_COUNT; field++)
            texts[field].text = "";
    }
    get_numbers(reader, frame, mask);
    for (uint64_t fields = texts_in(mask); fields;) {
        size_t length = get_u32(reader);
        texts[take_bit(&fields)] = (text_span){(const char *)reader->data + reader->at, length};
        reader->at += length;
    }
}

static layer_outcome get_by_draft(wire_reader *reader, layer_store *store, stored_layer *layer, uint32_t count)
{
    layer_draft draft = mst_draft_begin(store, layer, count);
    uint32_t number = get_u32(reader);
    for (uint32_t i = 0; i < count; i++) {
        text_span texts[TEXT_FIELD_COUNT] = {{0}};
        if (number == i + 1) {
            get_drafted_frame(reader, &draft.frames[i], texts);
            number = get_u32(reader);
        }
        mst_draft_texts(&draft, i, texts);
    }
    if (mst_draft_finish(&draft))
        return LAYER_MOVED;
    mst_layer_empty(layer);
    return LAYER_TOO_LARGE;
}

layer_outcome mst_get_layer_change(wire_reader *reader, layer_store *store, stored_layer *layer)
{
    uint32_t opening = get_u32(reader);
    if (opening % 2)
        get_heading(reader, layer);
    if (opening / 2 != layer->count)
        return get_by_draft(reader, store, layer, opening / 2);
    /* Most changes are to numbers alone, which need no draft. */
    for (uint32_t changed = opening % 2 ? FRESH_FRAME : 0;;) {
        size_t start = reader->at;
        uint32_t number = get_u32(reader);
        if (number == 0)
            return changed & PLACING ? LAYER_MOVED : LAYER_STAYED;
        uint32_t mask = get_u32(reader);
        if (mask > ALL_NUMBERS) {
            reader->at = start;
            return get_by_draft(reader, store, layer, layer->count);
        }
        get_numbers(reader, frame_at(layer, number - 1), mask);
        changed |= mask;
    }
}
