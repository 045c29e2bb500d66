/* An item on the ground, as a client knows it. */
#ifndef PROTOCOL_VIEW_ITEM_H
#define PROTOCOL_VIEW_ITEM_H

#include "base/fixed.h"
#include "base/rawcode.h"

enum {
    VIEW_MOST_ITEMS = 1 << 14
};

typedef struct {
    uint32_t id;
    rawcode type;
    point at;
} view_item;

#endif
