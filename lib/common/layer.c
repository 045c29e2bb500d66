#include "common/layer.h"

#include "base/text.h"
#include "common/config.h"

enum {
    ALL_FRAME_FLAGS = (MUSTER_FRAME_CTRL * 2 - 1) | MUSTER_FRAME_HOST * 0x7F,
    SHARED_LAYER_ROOM = 9 << 18 /* some 15,000 usual frames */
};

layer_sizes mst_layer_sizes(muster_options options, uint32_t players, uint32_t max_heroes, uint32_t max_frames)
{
    if (options & MUSTER_NO_HUD)
        return (layer_sizes){0};
    uint64_t shortcuts =
        (uint64_t)(or_default(max_heroes, DEFAULT_MAX_HEROES) + SHORTCUT_FRAMES_BESIDE_HEROES) * LONGEST_SHORTCUT_FRAME;
    uint64_t layer = (uint64_t)or_default(max_frames, DEFAULT_MAX_FRAMES) * LONGEST_FRAME;
    uint64_t room = max_frames ? players * MUSTER_LAYER_COUNT * layer : SHARED_LAYER_ROOM;
    room += max_heroes || max_frames ? players * shortcuts : 0;
    return (layer_sizes){room, layer > shortcuts ? layer : shortcuts};
}

void mst_layer_set_heading(stored_layer *layer, const char *name, uint32_t flags, int32_t depth)
{
    if (mst_text_update(layer->name, sizeof layer->name, name) || layer->flags != flags || layer->depth != depth)
        layer->changed = layer->heading_changed = true;
    layer->flags = flags;
    layer->depth = depth;
}

void mst_layer_empty(stored_layer *layer)
{
    layer->changed = layer->changed || layer->count;
    layer->count = 0;
    layer->block->size = 0;
}

static uint32_t canvas_steps(float length)
{
    return fold_sign((int32_t)(length * (float)CANVAS_STEPS + (length < 0 ? -0.5F : 0.5F)));
}

static uint32_t bar_steps(float share)
{
    if (!(share > 0))
        return 0;
    return share >= 1 ? BAR_STEPS : larger(1, (uint32_t)(share * (float)BAR_STEPS + 0.5F));
}

void mst_frame_set_numbers(stored_frame *stored, const muster_frame *frame)
{
    const uint32_t numbers[NUMBER_FIELD_COUNT] = {
        [FIELD_HEALTH] = bar_steps(frame->health),
        [FIELD_MANA] = bar_steps(frame->mana),
        [FIELD_ALERT] = frame->alert_until_ms,
        [FIELD_FLAGS] = frame->flags,
        [FIELD_BADGE] = frame->badge,
        [FIELD_UNIT] = (uint32_t)frame->unit,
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
        [FIELD_HOTKEY] = (uint32_t)ascii_upper((char)frame->hotkey),
        [FIELD_SLOT] = frame->slot,
    };
    set_frame_number(stored, FIELD_UNIT, frame->unit);
    /* Hosts lay whole layers out again, and most of their frames are as they were. */
    if (memcmp(stored->numbers, numbers, sizeof numbers) == 0)
        return;
    uint32_t changed = 0;
    for (uint32_t field = NUMBER_FIELD_COUNT; field-- > 0;)
        changed = changed << 1 | (stored->numbers[field] != numbers[field]);
    stored->changed |= changed;
    memcpy(stored->numbers, numbers, sizeof numbers);
}

layer_draft mst_draft_begin(layer_store *store, stored_layer *layer, uint32_t count)
{
    layer_draft draft = {store, layer, (stored_frame *)(void *)store->workbench, count, count * sizeof(stored_frame)};
    assert(count <= layer->capacity && draft.size <= store->workbench_size);
    for (uint32_t i = 0; i < count; i++)
        draft.frames[i] = i < layer->count ? *frame_at(layer, i) : (stored_frame){.changed = FRESH_FRAME};
    return draft;
}

void mst_draft_texts(layer_draft *draft, uint32_t index, const text_span texts[TEXT_FIELD_COUNT])
{
    stored_frame *frame = &draft->frames[index];
    for (uint32_t field = 0; field < TEXT_FIELD_COUNT; field++) {
        const char *old = index < draft->layer->count ? frame_text(frame_at(draft->layer, index), field) : "";
        text_span kept = {old, strlen(old)};
        text_span text = texts[field].text ? texts[field] : kept;
        if (text.length != kept.length || memcmp(text.text, old, text.length) != 0)
            frame->changed |= text_bit(field);
        frame->text_offsets[field] = (uint32_t)(draft->size - index * sizeof *frame);
        if (draft->size + text.length < draft->store->workbench_size) {
            memcpy(draft->store->workbench + draft->size, text.text, text.length);
            draft->store->workbench[draft->size + text.length] = '\0';
        }
        draft->size += text.length + 1;
    }
}

void mst_draft_frame(layer_draft *draft, uint32_t index, const muster_frame *frame)
{
    const char *const given[TEXT_FIELD_COUNT] = {frame->text, frame->tooltip, frame->command, frame->alias};
    text_span texts[TEXT_FIELD_COUNT];
    for (uint32_t field = 0; field < TEXT_FIELD_COUNT; field++) {
        const char *text = given[field] ? given[field] : "";
        texts[field] = (text_span){text, mst_text_fit(text, strlen(text), text_capacity(field))};
    }
    mst_frame_set_numbers(&draft->frames[index], frame);
    mst_draft_texts(draft, index, texts);
}

bool mst_draft_finish(const layer_draft *draft)
{
    stored_layer *layer = draft->layer;
    if (draft->size > draft->store->workbench_size || !mst_arena_resize(&draft->store->room, layer->block, draft->size))
        return false;
    memcpy(layer->block->data, draft->frames, draft->size);
    layer->changed = layer->changed || layer->count != draft->count;
    layer->count = draft->count;
    for (uint32_t i = 0; i < draft->count; i++)
        layer->changed = layer->changed || draft->frames[i].changed;
    return true;
}

static bool on_canvas(float length)
{
    return length >= -FARTHEST && length <= (float)FARTHEST;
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

muster_result mst_layer_set(layer_store *store, stored_layer *layer, const muster_layer *from)
{
    if (!from || from->count == 0) {
        mst_layer_empty(layer);
        return MUSTER_OK;
    }
    if (from->count > layer->capacity || !store->workbench)
        return MUSTER_FULL;
    if (!from->frames || from->flags > ALL_LAYER_FLAGS || !RESERVED_IS_ZERO(from))
        return MUSTER_BAD_ARGUMENT;
    layer_draft draft = mst_draft_begin(store, layer, (uint32_t)from->count);
    for (uint32_t i = 0; i < draft.count; i++) {
        if (!is_valid_frame(&from->frames[i], i))
            return MUSTER_BAD_ARGUMENT;
        mst_draft_frame(&draft, i, &from->frames[i]);
    }
    if (!mst_draft_finish(&draft))
        return MUSTER_FULL;
    mst_layer_set_heading(layer, from->name, from->flags, from->depth);
    return MUSTER_OK;
}

muster_frame mst_frame_view(const stored_frame *frame)
{
    const uint32_t *numbers = frame->numbers;
    return (muster_frame){
        .kind = (muster_frame_kind)numbers[FIELD_KIND],
        .parent = numbers[FIELD_PARENT],
        .flags = numbers[FIELD_FLAGS],
        .x = (float)frame_length(frame, FIELD_X) / (float)CANVAS_STEPS,
        .y = (float)frame_length(frame, FIELD_Y) / (float)CANVAS_STEPS,
        .width = (float)frame_length(frame, FIELD_WIDTH) / (float)CANVAS_STEPS,
        .height = (float)frame_length(frame, FIELD_HEIGHT) / (float)CANVAS_STEPS,
        .style = numbers[FIELD_STYLE],
        .image = numbers[FIELD_IMAGE],
        .color = numbers[FIELD_COLOR],
        .text = frame_text(frame, FIELD_TEXT),
        .tooltip = frame_text(frame, FIELD_TOOLTIP),
        .command = frame_text(frame, FIELD_COMMAND),
        .alias = frame_text(frame, FIELD_ALIAS),
        .unit = frame_number(frame, FIELD_UNIT),
        .badge = numbers[FIELD_BADGE],
        .hotkey = numbers[FIELD_HOTKEY],
        .slot = numbers[FIELD_SLOT],
        .health = (float)numbers[FIELD_HEALTH] / (float)BAR_STEPS,
        .mana = (float)numbers[FIELD_MANA] / (float)BAR_STEPS,
        .fill = (float)numbers[FIELD_FILL] / (float)BAR_STEPS,
        .alert_until_ms = numbers[FIELD_ALERT],
        .progress_start_ms = numbers[FIELD_PROGRESS_START],
        .progress_end_ms = numbers[FIELD_PROGRESS_END],
    };
}

uint64_t mst_largest_number(uint32_t field, uint32_t index)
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

bool mst_layer_is_sound(const stored_layer *layer)
{
    const arena_block *block = layer->block;
    size_t at = layer->count * sizeof(stored_frame);
    if (layer->count > layer->capacity || at > block->size)
        return false;
    for (uint32_t i = 0; i < layer->count; i++) {
        const stored_frame *frame = frame_at(layer, i);
        bool sound = frame->changed < FRESH_FRAME * 2;
        for (uint32_t field = 0; field < NUMBER_FIELD_COUNT; field++)
            sound &= frame->numbers[field] <= mst_largest_number(field, i);
        for (uint32_t field = 0; sound && field < TEXT_FIELD_COUNT; field++) {
            const uint8_t *end = memchr(block->data + at, 0, at_most(block->size - at, (uint32_t)text_capacity(field)));
            sound = end && frame->text_offsets[field] == at - i * sizeof *frame;
            at = sound ? (size_t)(end - block->data) + 1 : at;
        }
        if (!sound)
            return false;
    }
    return at == block->size;
}
