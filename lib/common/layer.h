/*
 * A HUD layer as both sides store it: quantised frames that remember which of their fields have changed, and after
 * them their texts, in one block that is as long as they need.
 */
#ifndef MUSTER_COMMON_LAYER_H
#define MUSTER_COMMON_LAYER_H

#include "base/arena.h"
#include "base/wire.h"

#include <muster/hud.h>

enum {
    SHORTCUT_FRAMES_BESIDE_HEROES = 2, /* the root and the worker button */
    /* The shortcut layer, and then the host's. */
    SHORTCUT_LAYER = 0,
    AUTHORITY_LAYER_COUNT = 1 + MUSTER_LAYER_COUNT,
    ALL_AUTHORITY_LAYERS = (1 << AUTHORITY_LAYER_COUNT) - 1,
    CANVAS_STEPS = 10000, /* to one canvas unit */
    FARTHEST = 3,         /* canvas units */
    BAR_STEPS = 240,
    ALERT_MS = 3000,
    ALL_LAYER_FLAGS = MUSTER_LAYER_MODAL | MUSTER_LAYER_CINEMATIC,
};

/* The fields that change most come first, where the mask that names them takes one byte. */
typedef enum {
    FIELD_HEALTH,
    FIELD_MANA,
    FIELD_ALERT,
    FIELD_FLAGS,
    FIELD_BADGE,
    FIELD_UNIT,
    FIELD_FILL,
    FIELD_IMAGE,
    FIELD_PROGRESS_START,
    FIELD_PROGRESS_END,
    FIELD_X,
    FIELD_Y,
    FIELD_WIDTH,
    FIELD_HEIGHT,
    FIELD_KIND,
    FIELD_PARENT,
    FIELD_STYLE,
    FIELD_COLOR,
    FIELD_HOTKEY,
    FIELD_SLOT,
    NUMBER_FIELD_COUNT,
} number_field;

typedef enum {
    FIELD_TEXT,
    FIELD_TOOLTIP,
    FIELD_COMMAND,
    FIELD_ALIAS,
    TEXT_FIELD_COUNT
} text_field;

/* It holds no pointer and no padding, so a block of them can be moved, or copied into a snapshot. */
typedef struct {
    uint32_t changed; /* a bit for each number, then for each text, and then FRESH_FRAME; until it is sent */
    uint32_t numbers[NUMBER_FIELD_COUNT];
    uint32_t unit_high_bits;
    uint32_t text_offsets[TEXT_FIELD_COUNT]; /* from the frame itself */
    /* On the seat: where it stands on the canvas, and which way a wide window moves each side (-1, 0 or 1). */
    int32_t x, y;
    int16_t left_edge, right_edge;
} stored_frame;

enum {
    /* The frame is new to the seat, which clears it first, so only the fields that are set are sent. */
    FRESH_FRAME = 1 << ((int)NUMBER_FIELD_COUNT + (int)TEXT_FIELD_COUNT),
    LONGEST_FRAME = sizeof(stored_frame) + 2 * (MUSTER_TEXT_SIZE + MUSTER_BUTTON_COMMAND_SIZE),
    LONGEST_SHORTCUT_FRAME = sizeof(stored_frame) + 100,
};

typedef struct {
    arena_block *block;
    uint32_t count, capacity;
    uint32_t flags;
    int32_t depth;
    char name[MUSTER_LAYER_NAME_SIZE];
    bool changed, heading_changed;
} stored_layer;

/* The room of some layers, and a place to put one together, which is NULL where there is no HUD. */
typedef struct {
    arena room;
    uint8_t *workbench;
    size_t workbench_size;
} layer_store;

/* A layer that is being put together. The stored one stays as it is until the draft is finished. */
typedef struct {
    layer_store *store;
    stored_layer *layer;
    stored_frame *frames;
    uint32_t count;
    size_t size; /* it goes on counting past the workbench's */
} layer_draft;

typedef struct {
    const char *text; /* NULL keeps what the frame has */
    size_t length;
} text_span;

static inline stored_frame *frame_at(const stored_layer *layer, uint32_t index)
{
    assert(index < layer->count);
    return (stored_frame *)(void *)layer->block->data + index;
}

static inline const char *frame_text(const stored_frame *frame, text_field field)
{
    return (const char *)frame + frame->text_offsets[field];
}

static inline uint32_t text_bit(uint32_t field)
{
    return 1U << (NUMBER_FIELD_COUNT + field);
}

static inline size_t text_capacity(uint32_t field)
{
    return field < FIELD_COMMAND ? MUSTER_TEXT_SIZE : MUSTER_BUTTON_COMMAND_SIZE;
}

static inline uint64_t frame_number(const stored_frame *frame, uint32_t field)
{
    return frame->numbers[field] | (field == FIELD_UNIT ? (uint64_t)frame->unit_high_bits << 32 : 0);
}

static inline void set_frame_number(stored_frame *frame, uint32_t field, uint64_t number)
{
    frame->changed |= (uint32_t)(frame_number(frame, field) != number) << field;
    frame->numbers[field] = (uint32_t)number;
    if (field == FIELD_UNIT)
        frame->unit_high_bits = (uint32_t)(number >> 32);
}

static inline bool frame_has(const stored_frame *frame, uint32_t flags)
{
    return frame->numbers[FIELD_FLAGS] & flags;
}

/* Never 0, which means no alert, even where the clock wraps. */
static inline uint32_t alert_deadline_ms(uint32_t hit_ms)
{
    uint32_t deadline_ms = hit_ms + ALERT_MS;
    return deadline_ms ? deadline_ms : 1;
}

static inline bool is_button(const stored_frame *frame)
{
    return frame->numbers[FIELD_KIND] == MUSTER_FRAME_BUTTON;
}

static inline int32_t frame_length(const stored_frame *frame, number_field field)
{
    return unfold_sign(frame->numbers[field]);
}

/* A hidden layer takes no part in anything. */
static inline bool layer_is_shown(const stored_layer *layer, bool cinematic)
{
    return layer->count > 0 && (!cinematic || (layer->flags & MUSTER_LAYER_CINEMATIC));
}

static inline bool cancels(const stored_frame *frame)
{
    return frame->numbers[FIELD_HOTKEY] == MUSTER_HOTKEY_CANCEL || frame_has(frame, MUSTER_FRAME_CANCELS);
}

static inline uint32_t layer_capacity(uint32_t layer, uint32_t max_heroes, uint32_t max_frames)
{
    return layer == SHORTCUT_LAYER ? max_heroes + SHORTCUT_FRAMES_BESIDE_HEROES : max_frames;
}

typedef struct {
    uint64_t room, longest;
} layer_sizes;

/* The bytes for that many players' layers, and for the longest one. The limits are as the host gave them, or 0. */
layer_sizes mst_layer_sizes(muster_options options, uint32_t players, uint32_t max_heroes, uint32_t max_frames);
void mst_layer_set_heading(stored_layer *layer, const char *name, uint32_t flags, int32_t depth);
void mst_layer_empty(stored_layer *layer);
/* Checks the host's layer, and stores it only if all of it is valid and fits. */
muster_result mst_layer_set(layer_store *store, stored_layer *layer, const muster_layer *from);

/* The draft begins with the layer's frames, cut or filled up to the count. Give each its texts, in order. */
layer_draft mst_draft_begin(layer_store *store, stored_layer *layer, uint32_t count);
void mst_draft_texts(layer_draft *draft, uint32_t index, const text_span texts[TEXT_FIELD_COUNT]);
/* The numbers and the texts of a frame that is known to be valid. */
void mst_draft_frame(layer_draft *draft, uint32_t index, const muster_frame *frame);
/* Returns false, leaving the layer as it was, if there is no room. */
bool mst_draft_finish(const layer_draft *draft);

void mst_frame_set_numbers(stored_frame *stored, const muster_frame *frame);
/* The texts point into the layer. */
muster_frame mst_frame_view(const stored_frame *frame);
/* The most that a field of the frame at `index` can be. */
uint64_t mst_largest_number(uint32_t field, uint32_t index);
bool mst_layer_is_sound(const stored_layer *layer);

#endif
