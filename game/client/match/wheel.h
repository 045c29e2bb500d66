/* What stands on each of the pad's wheels, taken from the HUD as it is now. */
#ifndef CLIENT_MATCH_WHEEL_H
#define CLIENT_MATCH_WHEEL_H

#include "client/layout/layers.h"

typedef enum {
    WHEEL_NONE,
    WHEEL_GROUPS,
    WHEEL_HEROES,
    WHEEL_CARD,
    WHEEL_ITEMS,
    WHEEL_TOOLS,
    WHEEL_KINDS
} wheel_kind;

enum {
    WHEEL_MOST_PLACES = 16
};

typedef struct {
    /* How it looks. Its texts last until the seat is next changed. */
    muster_item item;
    /* The command that it runs, or "" for a group and for an empty place. */
    char order[MUSTER_COMMAND_SIZE];
    char caption[MUSTER_BUTTON_COMMAND_SIZE];
} wheel_place;

typedef struct {
    wheel_place places[WHEEL_MOST_PLACES];
    int32_t count;
} wheel;

void wheel_fill(hud_items items, wheel_kind kind, wheel *filled);

/* The wheel of groups runs as the keyboard does, from 1 to 0. */
static inline int32_t wheel_digit(int32_t place)
{
    return (place + 1) % MUSTER_GROUP_COUNT;
}

#endif
