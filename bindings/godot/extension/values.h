/* Turns Godot's values into the library's and back, by descriptions that are generated from its headers. */
#ifndef VALUES_H
#define VALUES_H

#include "engine.h"

#include <stddef.h>

typedef enum {
    VALUE_BOOL,
    VALUE_SIGNED,
    VALUE_UNSIGNED,
    VALUE_FLOAT,
    VALUE_TEXT,     /* a const char * */
    VALUE_NAME,     /* a muster_name */
    VALUE_STROKE,   /* a muster_stroke, as a text such as "CTRL+1" */
    VALUE_POINT,    /* a muster_point, as a Vector2 */
    VALUE_RECT,     /* a muster_rect, as a Rect2i */
    VALUE_BYTES,    /* a value_list, as a PackedByteArray */
    VALUE_LIST,     /* a value_list of `element`, as an array */
    VALUE_RECORD,   /* a struct, as a Dictionary that may leave out its zeros */
    VALUE_CALLBACK, /* a Callable, which only its type is checked of */
    VALUE_ANY       /* the variant itself, not to be dropped */
} value_kind;

/* Laid out as muster_ids and muster_bytes are. */
typedef struct {
    const void *items;
    size_t count;
} value_list;

typedef struct value_type value_type;

typedef struct {
    const char *name;
    const value_type *type;
    size_t offset;
    /* For a list, the size and offset of the member that counts it. With no size it is an array of that length. */
    size_t count_size, count;
} value_field;

struct value_type {
    value_kind kind;
    GDExtensionVariantType shown_as;
    size_t size;
    const value_type *element;
    /* Ends with a NULL name. */
    const value_field *fields;
};

/* Starts with only its names set. It remembers the first fault, and owns whatever converted values point to. */
typedef struct {
    const char *class_name, *method_name;
    bool failed;
    struct conversion_block *blocks;
} conversion;

/* Zeroed memory that lasts until the conversion ends. */
void *conversion_allocate(conversion *work, size_t count, size_t size);
/* Shows a Godot error, unless there has been one. */
void conversion_fail(conversion *work, const char *format, ...);
void conversion_end(conversion *work);

/* `name` is for the error. */
void value_take(conversion *work, const char *name, const value_type *type, const variant *from, void *to);
variant value_give(const value_type *type, const void *from);

#endif
