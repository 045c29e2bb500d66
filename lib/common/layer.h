/* A HUD layer as both sides store it: quantised frames that remember which of their fields have changed. */
#ifndef MUSTER_COMMON_LAYER_H
#define MUSTER_COMMON_LAYER_H

#include "common/wire.h"

#include <muster/hud.h>

enum {
    DEFAULT_MAX_HEROES = 1024,
    DEFAULT_MAX_FRAMES = 256,
    MOST_FRAMES = 1 << 14,
    SHORTCUT_FRAMES_BESIDE_HEROES = 2, /* the root and the worker button */
    /* The shortcut layer, and then the host's. */
    SHORTCUT_LAYER = 0,
    AUTHORITY_LAYER_COUNT = 1 + MUSTER_LAYER_COUNT,
    CANVAS_STEPS = 10000, /* to one canvas unit */
    BAR_STEPS = 240,
    ALERT_MS = 3000,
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

typedef struct {
    uint32_t changed; /* one bit for each field, until it is sent */
    uint64_t numbers[NUMBER_FIELD_COUNT];
    /* On the seat: where it stands on the canvas, and which way a wide window moves each side (-1, 0 or 1). */
    int32_t x, y, left_edge, right_edge;
    char command[MUSTER_BUTTON_COMMAND_SIZE], alias[MUSTER_BUTTON_COMMAND_SIZE];
    char tooltip[MUSTER_TEXT_SIZE], text[MUSTER_TEXT_SIZE];
} stored_frame;

typedef struct {
    stored_frame *frames;
    uint32_t count, capacity;
    uint32_t flags;
    int32_t depth;
    char name[MUSTER_LAYER_NAME_SIZE];
    bool changed, heading_changed;
} stored_layer;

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
    return unfold_sign((uint32_t)frame->numbers[field]);
}

/* A hidden layer takes no part in anything. */
static inline bool layer_is_shown(const stored_layer *layer, bool cinematic)
{
    return layer->count > 0 && (!cinematic || (layer->flags & MUSTER_LAYER_CINEMATIC));
}

static inline void mst_layer_put_number(stored_layer *layer, uint32_t index, number_field field, uint64_t number)
{
    stored_frame *frame = &layer->frames[index];
    if (frame->numbers[field] == number)
        return;
    frame->numbers[field] = number;
    frame->changed |= 1U << field;
    layer->changed = true;
}

void mst_layer_create(stored_layer *layer, uint32_t capacity, bool *enough_memory);
void mst_layer_set_heading(stored_layer *layer, const char *name, uint32_t flags, int32_t depth);
void mst_layer_resize(stored_layer *layer, uint32_t count);
/* Stores a frame that is known to be valid. */
void mst_layer_put(stored_layer *layer, uint32_t index, const muster_frame *frame);
/* The same, but its texts stay as they are. */
void mst_layer_put_numbers(stored_layer *layer, uint32_t index, const muster_frame *frame);
/* Checks the host's layer, and stores it only if all of it is valid. */
muster_result mst_layer_set(stored_layer *layer, const muster_layer *from);
/* The texts point into the stored frame. */
muster_frame mst_frame_view(const stored_frame *frame);
/* The first button whose field has that value, or NULL. */
const stored_frame *mst_layer_find_button(const stored_layer *layer, number_field field, uint64_t value);

/*
 * On the wire: the frame count, doubled, plus 1 if the heading follows (name, flags, depth); then for each changed
 * frame 1 + its index, a mask of fields and their values; then 0.
 */
void mst_layer_write_changes(wire_writer *writer, stored_layer *layer);
/* Makes the next write complete, for a seat that has nothing. */
void mst_layer_mark_unsent(stored_layer *layer);
/* Without `apply` it only checks the bytes. Returns whether the heading or the place of any frame may be new. */
bool mst_layer_read_changes(wire_reader *reader, stored_layer *layer, bool apply);
size_t mst_layer_longest_write(uint32_t capacity);

#endif
