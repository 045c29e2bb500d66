/* What a player does on their own side, which only replays and observers need: camera, groups and presses. */
#ifndef PROTOCOL_ACTIVITY_H
#define PROTOCOL_ACTIVITY_H

#include "protocol/figures.h"

enum {
    /* A larger group is told of by its first members. */
    MOST_TOLD_MEMBERS = 128
};

/* Replays store these numbers. */
typedef enum {
    SEAT_CAMERA,  /* the view is centred `at` */
    SEAT_MEMBERS, /* the group `number` now has these `members` */
    /* The rest are presses. The first three have the group as their `number`. */
    SEAT_PRESS_RECALL,
    SEAT_PRESS_ASSIGN,
    SEAT_PRESS_ADD,
    SEAT_PRESS_HERO,
    SEAT_PRESS_IDLE_WORKER,
    SEAT_PRESS_OTHER, /* it sends no request and is not shown, but counts as an action */
    SEAT_ACTIVITY_KINDS
} seat_activity_kind;

typedef struct {
    uint8_t kind; /* seat_activity_kind */
    uint8_t number;
    point at;
    uint32_t member_count;
    uint32_t members[MOST_TOLD_MEMBERS];
} seat_activity;

#endif
