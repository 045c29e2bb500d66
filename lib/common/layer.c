#include "common/layer.h"

#include "common/basics.h"
#include "common/text.h"

enum {
    FARTHEST = 3,
    ALL_FRAME_FLAGS = (MUSTER_FRAME_OVERFULL * 2 - 1) | MUSTER_FRAME_HOST * 0x7F,
    ALL_LAYER_FLAGS = MUSTER_LAYER_MODAL | MUSTER_LAYER_CINEMATIC
};

typedef struct {
    size_t offset, capacity;
} text_field;

static const text_field text_fields[] = {
    {offsetof(stored_frame, text), MUSTER_TEXT_SIZE},
    {offsetof(stored_frame, tooltip), MUSTER_TEXT_SIZE},
    {offsetof(stored_frame, command), MUSTER_BUTTON_COMMAND_SIZE},
    {offsetof(stored_frame, alias), MUSTER_BUTTON_COMMAND_SIZE},
};

enum {
    TEXT_FIELD_COUNT = COUNT_OF(text_fields),
    /* The frame is new to the seat, which clears it first, so only the fields that are set are sent. */
    FRESH = 1 << (NUMBER_FIELD_COUNT + TEXT_FIELD_COUNT),
    ALL_NUMBERS = (1 << NUMBER_FIELD_COUNT) - 1,
    PLACING = FRESH | 1 << FIELD_FLAGS | 1 << FIELD_X | 1 << FIELD_Y | 1 << FIELD_WIDTH | 1 << FIELD_PARENT,
};

static char *text_of(stored_frame *frame, uint32_t field)
{
    return (char *)frame + text_fields[field].offset;
}

static uint32_t text_bit(uint32_t field)
{
    return 1U << (NUMBER_FIELD_COUNT + field);
}

static void clear_frame(stored_frame *frame)
{
    memset(frame->numbers, 0, sizeof frame->numbers);
    for (uint32_t field = 0; field < TEXT_FIELD_COUNT; field++)
        text_of(frame, field)[0] = '\0';
}

void mst_layer_create(stored_layer *layer, uint32_t capacity, bool *enough_memory)
{
    *layer = (stored_layer){.frames = claim(enough_memory, capacity, sizeof(stored_frame)), .capacity = capacity};
}

void mst_layer_set_heading(stored_layer *layer, const char *name, uint32_t flags, int32_t depth)
{
    if (mst_text_update(layer->name, sizeof layer->name, name) || layer->flags != flags || layer->depth != depth)
        layer->changed = layer->heading_changed = true;
    layer->flags = flags;
    layer->depth = depth;
}

void mst_layer_resize(stored_layer *layer, uint32_t count)
{
    for (uint32_t i = layer->count; i < count; i++) {
        clear_frame(&layer->frames[i]);
        layer->frames[i].changed = FRESH;
    }
    layer->changed = layer->changed || layer->count != count;
    layer->count = count;
}

static uint64_t canvas_steps(float length)
{
    return fold_sign((int32_t)(length * CANVAS_STEPS + (length < 0 ? -0.5F : 0.5F)));
}

static uint64_t bar_steps(float share)
{
    if (!(share > 0))
        return 0;
    return share >= 1 ? BAR_STEPS : larger(1, (uint32_t)(share * BAR_STEPS + 0.5F));
}

void mst_layer_put_numbers(stored_layer *layer, uint32_t index, const muster_frame *frame)
{
    const uint64_t numbers[NUMBER_FIELD_COUNT] = {
        [FIELD_HEALTH] = bar_steps(frame->health),
        [FIELD_MANA] = bar_steps(frame->mana),
        [FIELD_ALERT] = frame->alert_until_ms,
        [FIELD_FLAGS] = frame->flags,
        [FIELD_BADGE] = frame->badge,
        [FIELD_UNIT] = frame->unit,
        [FIELD_FILL] = bar_steps(frame->fill),
        [FIELD_IMAGE] = frame->image,
        [FIELD_PROGRESS_START] = frame->progress_start_ms,
        [FIELD_PROGRESS_END] = frame->progress_end_ms,
        [FIELD_X] = canvas_steps(frame->x),
        [FIELD_Y] = canvas_steps(frame->y),
        [FIELD_WIDTH] = canvas_steps(frame->width),
        [FIELD_HEIGHT] = canvas_steps(frame->height),
        [FIELD_KIND] = frame->kind,
        [FIELD_PARENT] = frame->parent,
        [FIELD_STYLE] = frame->style,
        [FIELD_COLOR] = frame->color,
        [FIELD_HOTKEY] = (uint64_t)ascii_upper((char)frame->hotkey),
        [FIELD_SLOT] = frame->slot,
    };
    for (uint32_t field = 0; field < NUMBER_FIELD_COUNT; field++)
        mst_layer_put_number(layer, index, (number_field)field, numbers[field]);
}

void mst_layer_put(stored_layer *layer, uint32_t index, const muster_frame *frame)
{
    const char *const texts[TEXT_FIELD_COUNT] = {frame->text, frame->tooltip, frame->command, frame->alias};
    stored_frame *stored = &layer->frames[index];
    mst_layer_put_numbers(layer, index, frame);
    for (uint32_t field = 0; field < TEXT_FIELD_COUNT; field++)
        if (mst_text_update(text_of(stored, field), text_fields[field].capacity, texts[field]))
            stored->changed |= text_bit(field);
    layer->changed = layer->changed || stored->changed;
}

static bool on_canvas(float length)
{
    return length >= -FARTHEST && length <= FARTHEST;
}

/* A command that was cut short would mean something else. */
static bool is_whole_command(const char *command)
{
    return !command || (strlen(command) < MUSTER_BUTTON_COMMAND_SIZE && mst_text_is_plain(command));
}

static bool is_valid_frame(const muster_frame *frame, size_t index)
{
    return (uint32_t)frame->kind <= MUSTER_FRAME_BUTTON && frame->parent <= index && frame->hotkey <= '~' &&
           on_canvas(frame->x) && on_canvas(frame->y) && on_canvas(frame->width) && on_canvas(frame->height) &&
           is_whole_command(frame->command) && is_whole_command(frame->alias) &&
           !(frame->flags & ~(uint32_t)ALL_FRAME_FLAGS) && RESERVED_IS_ZERO(frame);
}

muster_result mst_layer_set(stored_layer *layer, const muster_layer *from)
{
    if (!from || from->count == 0) {
        mst_layer_resize(layer, 0);
        return MUSTER_OK;
    }
    if (from->count > layer->capacity)
        return MUSTER_FULL;
    if (!from->frames || from->flags > ALL_LAYER_FLAGS || !RESERVED_IS_ZERO(from))
        return MUSTER_BAD_ARGUMENT;
    for (size_t i = 0; i < from->count; i++)
        if (!is_valid_frame(&from->frames[i], i))
            return MUSTER_BAD_ARGUMENT;
    mst_layer_set_heading(layer, from->name, from->flags, from->depth);
    mst_layer_resize(layer, (uint32_t)from->count);
    for (uint32_t i = 0; i < layer->count; i++)
        mst_layer_put(layer, i, &from->frames[i]);
    return MUSTER_OK;
}

muster_frame mst_frame_view(const stored_frame *frame)
{
    const uint64_t *numbers = frame->numbers;
    return (muster_frame){
        .kind = (muster_frame_kind)numbers[FIELD_KIND],
        .parent = (uint32_t)numbers[FIELD_PARENT],
        .flags = (uint32_t)numbers[FIELD_FLAGS],
        .x = (float)frame_length(frame, FIELD_X) / CANVAS_STEPS,
        .y = (float)frame_length(frame, FIELD_Y) / CANVAS_STEPS,
        .width = (float)frame_length(frame, FIELD_WIDTH) / CANVAS_STEPS,
        .height = (float)frame_length(frame, FIELD_HEIGHT) / CANVAS_STEPS,
        .style = (uint32_t)numbers[FIELD_STYLE],
        .image = (uint32_t)numbers[FIELD_IMAGE],
        .color = (uint32_t)numbers[FIELD_COLOR],
        .text = frame->text,
        .tooltip = frame->tooltip,
        .command = frame->command,
        .alias = frame->alias,
        .unit = numbers[FIELD_UNIT],
        .badge = (uint32_t)numbers[FIELD_BADGE],
        .hotkey = (uint32_t)numbers[FIELD_HOTKEY],
        .slot = (uint32_t)numbers[FIELD_SLOT],
        .health = (float)numbers[FIELD_HEALTH] / BAR_STEPS,
        .mana = (float)numbers[FIELD_MANA] / BAR_STEPS,
        .fill = (float)numbers[FIELD_FILL] / BAR_STEPS,
        .alert_until_ms = (uint32_t)numbers[FIELD_ALERT],
        .progress_start_ms = (uint32_t)numbers[FIELD_PROGRESS_START],
        .progress_end_ms = (uint32_t)numbers[FIELD_PROGRESS_END],
    };
}

const stored_frame *mst_layer_find_button(const stored_layer *layer, number_field field, uint64_t value)
{
    for (uint32_t i = 0; i < layer->count; i++)
        if (layer->frames[i].numbers[field] == value && is_button(&layer->frames[i]))
            return &layer->frames[i];
    return NULL;
}

static uint32_t fields_in_use(stored_frame *frame)
{
    uint32_t mask = 0;
    for (uint32_t field = 0; field < NUMBER_FIELD_COUNT; field++)
        mask |= (uint32_t)(frame->numbers[field] != 0) << field;
    for (uint32_t field = 0; field < TEXT_FIELD_COUNT; field++)
        mask |= text_of(frame, field)[0] ? text_bit(field) : 0;
    return mask;
}

static void write_frame(wire_writer *writer, stored_frame *frame)
{
    uint32_t mask = frame->changed & FRESH ? FRESH | fields_in_use(frame) : frame->changed;
    put_number(writer, mask);
    for (uint64_t fields = mask & ALL_NUMBERS; fields;)
        put_number(writer, frame->numbers[take_bit(&fields)]);
    for (uint64_t fields = (mask & ~(uint32_t)FRESH) >> NUMBER_FIELD_COUNT; fields;)
        mst_put_text(writer, text_of(frame, take_bit(&fields)));
    frame->changed = 0;
}

void mst_layer_write_changes(wire_writer *writer, stored_layer *layer)
{
    put_number(writer, layer->count * 2 + layer->heading_changed);
    if (layer->heading_changed) {
        mst_put_text(writer, layer->name);
        put_number(writer, layer->flags);
        put_number(writer, fold_sign(layer->depth));
    }
    for (uint32_t i = 0; i < layer->count; i++) {
        if (layer->frames[i].changed) {
            put_number(writer, i + 1);
            write_frame(writer, &layer->frames[i]);
        }
    }
    put_number(writer, 0);
    layer->changed = layer->heading_changed = false;
}

void mst_layer_mark_unsent(stored_layer *layer)
{
    for (uint32_t i = 0; i < layer->count; i++)
        layer->frames[i].changed = FRESH;
    layer->changed = layer->count > 0;
    layer->heading_changed = true;
}

static uint64_t largest_number(number_field field, uint32_t index)
{
    switch (field) {
    case FIELD_HEALTH:
    case FIELD_MANA:
    case FIELD_FILL:
        return BAR_STEPS;
    case FIELD_X:
    case FIELD_Y:
    case FIELD_WIDTH:
    case FIELD_HEIGHT:
        return fold_sign(FARTHEST * CANVAS_STEPS);
    case FIELD_UNIT:
        return UINT64_MAX;
    case FIELD_KIND:
        return MUSTER_FRAME_BUTTON;
    case FIELD_PARENT:
        return index;
    case FIELD_HOTKEY:
        return '~';
    default:
        return UINT32_MAX;
    }
}

/* With no frame it only checks the bytes. Returns the mask of the fields. */
static uint32_t read_frame(wire_reader *reader, stored_frame *frame, uint32_t index)
{
    uint32_t mask = get_up_to(reader, FRESH * 2 - 1);
    if (frame && (mask & FRESH))
        clear_frame(frame);
    for (uint64_t fields = mask & ALL_NUMBERS; fields;) {
        uint32_t field = take_bit(&fields);
        uint64_t number = get_number(reader);
        if (require(reader, number <= largest_number((number_field)field, index)) && frame)
            frame->numbers[field] = number;
    }
    for (uint64_t fields = (mask & ~(uint32_t)FRESH) >> NUMBER_FIELD_COUNT; fields;) {
        uint32_t field = take_bit(&fields);
        mst_get_text(reader, frame ? text_of(frame, field) : NULL, text_fields[field].capacity);
    }
    return mask;
}

bool mst_layer_read_changes(wire_reader *reader, stored_layer *layer, bool apply)
{
    uint32_t opening = get_up_to(reader, layer->capacity * 2 + 1);
    uint32_t count = opening / 2;
    if (opening % 2) {
        char name[MUSTER_LAYER_NAME_SIZE];
        mst_get_text(reader, name, sizeof name);
        uint32_t flags = get_up_to(reader, ALL_LAYER_FLAGS);
        int32_t depth = unfold_sign(get_u32(reader));
        if (apply)
            mst_layer_set_heading(layer, name, flags, depth);
    }
    uint32_t changed = opening % 2 || count > layer->count ? FRESH : 0;
    if (apply)
        mst_layer_resize(layer, count);
    for (uint32_t number = get_up_to(reader, count); number; number = get_up_to(reader, count))
        changed |= read_frame(reader, apply ? &layer->frames[number - 1] : NULL, number - 1);
    return changed & PLACING;
}

size_t mst_layer_longest_write(uint32_t capacity)
{
    enum {
        HEADING = MUSTER_LAYER_NAME_SIZE + 5 * LONGEST_NUMBER
    };
    enum {
        TEXTS = 2 * (MUSTER_TEXT_SIZE + MUSTER_BUTTON_COMMAND_SIZE) + TEXT_FIELD_COUNT
    };
    return HEADING + (size_t)capacity * ((2 + NUMBER_FIELD_COUNT) * LONGEST_NUMBER + TEXTS);
}
