/* What the records of war3map.doo and war3mapUnits.doo have in common. */
#ifndef CONTENT_WARCRAFT_MAP_PLACED_OBJECT_H
#define CONTENT_WARCRAFT_MAP_PLACED_OBJECT_H

#include "base/bytes.h"
#include "base/error.h"
#include "base/fixed.h"
#include "base/rawcode.h"

enum {
    /* The newest version, which adds the items that an object drops. */
    PLACED_WITH_ITEMS = 8
};

/* How a record of either .doo member begins. */
typedef struct {
    rawcode code;
    uint32_t variation;
    point at;
    angle facing;
} placed_object;

typedef struct {
    uint32_t version, subversion, count;
} placed_list;

bool placed_list_read(placed_list *list, byte_reader *reader, error_message *error);
placed_object placed_object_read(byte_reader *reader, bool has_skins);

#endif
