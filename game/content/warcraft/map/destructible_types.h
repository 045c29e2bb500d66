/* war3map.w3b: the trees, blockers, gates and bridges that a map changes or adds. */
#ifndef CONTENT_WARCRAFT_MAP_DESTRUCTIBLE_TYPES_H
#define CONTENT_WARCRAFT_MAP_DESTRUCTIBLE_TYPES_H

#include "base/bytes.h"
#include "base/error.h"
#include "base/rawcode.h"

typedef enum {
    PATHING_OF_BASE,
    PATHING_NONE,
    /* Each of these covers `length` x `width`. */
    PATHING_SOLID,
    PATHING_UNBUILDABLE
} pathing_kind;

typedef struct {
    rawcode code, base;
    pathing_kind pathing;
    /* In path cells: west to east, and south to north, when it faces south. */
    uint8_t length, width;
} destructible_type;

/* Starts zeroed; the caller frees `items`, which are in the order of their codes. */
typedef struct {
    destructible_type *items;
    size_t count, capacity;
} destructible_types;

bool destructible_types_read(destructible_types *types, byte_reader reader, error_message *error);
/* A code that the map does not describe is its own base. */
destructible_type destructible_type_of(const destructible_types *types, rawcode code);

#endif
