/* Brief signs on the world: order markers, blinking targets, pings, and gains that float up. */
#ifndef CLIENT_SCENE_LAYERS_MARKS_H
#define CLIENT_SCENE_LAYERS_MARKS_H

#include "client/scene/layers/pass.h"

enum {
    MOST_MARKS = 64,
    PING_MS = 3000,
    PING_WAVE_MS = 1000
};

typedef enum {
    MARK_KIND_NONE,
    MARK_KIND_ORDER,
    MARK_KIND_TARGET,
    MARK_KIND_PING,
    MARK_KIND_GAIN,
    MARK_KINDS
} mark_kind;

/* A brief sign to the player. Marks keep real time, and so go on in a pause. */
typedef struct {
    mark_kind kind;
    uint32_t start_ms, unit;
    /* With 0 it lasts as long as its kind usually does. */
    uint32_t length_ms;
    point at;
    argb colour;
    int32_t amount;
    /* The client made it, and the server has yet to answer. */
    bool guessed;
} mark;

/* Starts zeroed. */
typedef struct {
    mark marks[MOST_MARKS];
} mark_list;

/* With no room, the oldest of the least important kind gives way. */
void marks_add(mark_list *list, mark added, uint32_t now_ms);
void marks_observe(mark_list *list, const view_event *event, uint32_t now_ms);
void marks_expire(mark_list *list, uint32_t now_ms);
void draw_marks(const scene_pass *pass, const mark_list *list);

#endif
