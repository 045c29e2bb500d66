/* Things that happen at one moment, for a client to show and sound. */
#ifndef PROTOCOL_VIEW_EVENT_H
#define PROTOCOL_VIEW_EVENT_H

#include "base/fixed.h"
#include "base/rawcode.h"

typedef enum {
    /* In the world: told to everyone who sees the place. Blows and hits show in the units themselves. */
    VIEW_EVENT_MISSILE, /* `art` is a missile's look, which flies from `at` to `target` or `to` in `ticks` */
    VIEW_EVENT_EFFECT,  /* `art` is an effect's look, on `unit` or at `at`, towards `target` or `to`, of radius `amount`
                         */
    VIEW_EVENT_DEATH,
    VIEW_EVENT_TREE_FELL,

    /* For one player. */
    VIEW_EVENT_GOLD, /* `amount` was gained at `at` */
    VIEW_EVENT_LUMBER,
    VIEW_EVENT_ORDERED, /* `unit` answers an order; `art` is an order_mark for `target` or `at` */
    VIEW_EVENT_COUNT
} view_event_kind;

typedef enum {
    MARK_NONE,
    MARK_MOVE,
    MARK_ATTACK,
    MARK_WORK,
    MARK_COUNT
} order_mark;

typedef struct {
    uint8_t kind; /* view_event_kind */
    uint8_t art;
    uint16_t ticks; /* how long it lasts, or 0 for a moment */
    /* Zero where there is none, or where the player may not see it. */
    uint32_t unit, target;
    point at, to;
    int32_t amount;
} view_event;

/* A missile or an effect that is still under way. Its `at` and `to` follow their units. */
typedef struct {
    view_event event;
    uint32_t start_tick;
} view_effect;

#endif
