/* What all items of one kind have in common. */
#ifndef ITEM_H
#define ITEM_H

#include "content/modifier.h"
#include "content/unit_type.h"

/* The item that takes the place of one that the rules lack. */
#define ITEM_STAND_IN rawcode_of("item")

/* What a drop table can ask for. Saves store these: add only at the end. */
typedef enum {
    /* It is never dropped by chance. */
    ITEM_PURCHASABLE,
    ITEM_PERMANENT,
    ITEM_CHARGED,
    /* It acts when it is picked up, and its modifiers stay with the Hero for good. */
    ITEM_POWER_UP,
    ITEM_CLASS_COUNT
} item_class;

typedef struct {
    rawcode code, model;
    button_face face;
    item_class item_class;
    int32_t level;
    price cost;
    stock_rule stock;
    /* It is gone when they are used up. With 0 it lasts. */
    int32_t charges;
    /* Its holder has this at level 1, or 0. */
    rawcode ability;
    modifier_list modifiers;
} item_type;

#endif
