#include "content/warcraft/map/destructible_types.h"

#include "base/memory.h"
#include "base/sorted.h"
#include "base/text.h"
#include "content/warcraft/formats/object_data.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_TYPES = 8192,
    LONGEST_SIDE = 32
};

typedef struct {
    destructible_types *types;
    size_t latest;
} type_reading;

static size_t place_of(const destructible_types *types, rawcode code)
{
    return SORTED_FIRST_FROM(destructible_type, code, types->items, types->count, code);
}

static bool begin_type(void *context, rawcode code, rawcode base, error_message *error)
{
    type_reading *reading = context;
    destructible_types *types = reading->types;
    size_t place = reading->latest = place_of(types, code);
    if (place < types->count && types->items[place].code == code)
        return true;
    if (types->count == MOST_TYPES)
        return error_set(error, "it is too large; the limit is %d types", MOST_TYPES);
    types->items = memory_grow(types->items, &types->capacity, types->count + 1, sizeof *types->items);
    memmove(types->items + place + 1, types->items + place, (types->count++ - place) * sizeof *types->items);
    types->items[place] = (destructible_type){.code = code, .base = base};
    return true;
}

/* It is 0 unless the text begins with a length that a side may have. */
static uint8_t read_side(const char **text)
{
    char *end = NULL;
    long side = strtol(*text, &end, 10);
    *text = end;
    return side > 0 && side <= LONGEST_SIDE ? (uint8_t)side : 0;
}

/* The pictures are the game's own, but the plain ones are named by their size, such as 6x6Default.tga. */
static void take_pathing_picture(destructible_type *type, const char *path)
{
    if (!path[0] || strcasecmp(path, "_") == 0 || strcasecmp(path, "none") == 0) {
        type->pathing = PATHING_NONE;
        return;
    }
    const char *name = path;
    for (; *path; path++)
        name = *path == '\\' || *path == '/' ? path + 1 : name;
    type->length = read_side(&name);
    if (!type->length || text_lower(*name++) != 'x' || !(type->width = read_side(&name)))
        type->pathing = PATHING_OF_BASE;
    else
        type->pathing = text_begins(name, "unbuildable") ? PATHING_UNBUILDABLE : PATHING_SOLID;
}

static void set_field(void *context, rawcode id, const char *text)
{
    const type_reading *reading = context;
    if (id == rawcode_of("bptx"))
        take_pathing_picture(&reading->types->items[reading->latest], text);
}

bool destructible_types_read(destructible_types *types, byte_reader reader, error_message *error)
{
    type_reading reading = {types, 0};
    return object_data_read((object_sink){&reading, begin_type, set_field}, reader, error);
}

destructible_type destructible_type_of(const destructible_types *types, rawcode code)
{
    size_t place = place_of(types, code);
    if (place < types->count && types->items[place].code == code)
        return types->items[place];
    return (destructible_type){.code = code, .base = code};
}
