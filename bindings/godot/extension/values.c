#include "values.h"

#include <math.h>
#include <muster/muster.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ERROR_SIZE = 512
};

typedef struct conversion_block {
    struct conversion_block *next;
    max_align_t contents[];
} conversion_block;

void *conversion_allocate(conversion *work, size_t count, size_t size)
{
    conversion_block *block = calloc(1, sizeof *block + count * size);
    if (!block)
        abort();
    block->next = work->blocks;
    work->blocks = block;
    return block->contents;
}

void conversion_fail(conversion *work, const char *format, ...)
{
    char cause[ERROR_SIZE], message[2 * ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    snprintf(message, sizeof message, "%s.%s: %s", work->class_name, work->method_name, cause);
    if (!work->failed)
        engine.print_error(message, work->method_name, work->class_name, 0, false);
    work->failed = true;
}

void conversion_end(conversion *work)
{
    while (work->blocks) {
        conversion_block *next = work->blocks->next;
        free(work->blocks);
        work->blocks = next;
    }
}

static const char *take_text(conversion *work, const variant *from)
{
    char *text = variant_text(from);
    const char *kept = memcpy(conversion_allocate(work, strlen(text) + 1, 1), text, strlen(text));
    free(text);
    return kept;
}

/* Godot runs on little-endian machines only, so a narrower integer is the start of a wider one. */
static void take_integer(conversion *work, const char *name, const value_type *type, const variant *from, void *to)
{
    int64_t value = variant_integer(from);
    int64_t end = type->size < sizeof value ? INT64_C(1) << (8 * type->size - (type->kind == VALUE_SIGNED)) : 0;
    if (end && (value >= end || value < (type->kind == VALUE_SIGNED ? -end : 0)))
        conversion_fail(work, "%s is %s, which is out of range", name, take_text(work, from));
    memcpy(to, &value, type->size);
}

static float take_float(conversion *work, const char *name, variant from)
{
    double value = variant_real(&from);
    if (fabs(value) < 1e38)
        return (float)value;
    conversion_fail(work, "%s is not finite", name);
    return 0;
}

static void take_stroke(conversion *work, const char *text, muster_stroke *stroke)
{
    muster_name nearest;
    if (!muster_stroke_parse(text, stroke, &nearest))
        conversion_fail(work, nearest.text[0] ? "unknown key \"%s\"; did you mean \"%s\"?" : "unknown key \"%s\"", text,
                        nearest.text);
}

static muster_rect take_rect(const variant *from)
{
    muster_rect rect;
    engine.get_variant_to_type_constructor(VARIANT(RECT2I))(&rect, (void *)from);
    return rect;
}

static size_t size_of(const variant *list)
{
    variant size = variant_call((variant *)list, "size", NULL, 0);
    return (size_t)variant_integer(&size);
}

static variant element_of(const variant *list, size_t index)
{
    variant key = variant_of_integer((int64_t)index), element = {0};
    engine.variant_get(list, &key, &element, &(GDExtensionBool){0});
    return element;
}

static void *packed_bytes_of(const variant *bytes)
{
    return engine.variant_get_ptr_internal_getter(VARIANT(PACKED_BYTE_ARRAY))((void *)bytes);
}

static value_list take_list(conversion *work, const char *name, const value_type *type, const variant *from)
{
    size_t count = size_of(from), size = type->element ? type->element->size : 1;
    char *items = conversion_allocate(work, count, size);
    if (type->kind == VALUE_BYTES && count)
        memcpy(items, engine.packed_byte_array_operator_index_const(packed_bytes_of(from), 0), count);
    for (size_t i = 0; type->element && i < count && !work->failed; i++) {
        variant element = element_of(from, i);
        value_take(work, name, type->element, &element, items + i * size);
        variant_drop(&element);
    }
    return (value_list){items, count};
}

static void take_field(conversion *work, const value_field *field, const variant *from, char *record)
{
    value_list list = {0};
    value_take(work, field->name, field->type, from, field->count_size ? (void *)&list : record + field->offset);
    if (field->count_size) {
        memcpy(record + field->offset, &list.items, sizeof list.items);
        memcpy(record + field->count, &list.count, field->count_size);
    }
}

static void take_record(conversion *work, const char *name, const value_type *type, const variant *from, void *to)
{
    variant keys = variant_call((variant *)from, "keys", NULL, 0);
    for (size_t i = 0, count = size_of(&keys); i < count && !work->failed; i++) {
        variant key = element_of(&keys, i), value = {0};
        engine.variant_get(from, &key, &value, &(GDExtensionBool){0});
        const char *key_text = take_text(work, &key);
        const value_field *field = type->fields;
        while (field->name && strcmp(field->name, key_text) != 0)
            field++;
        if (field->name)
            take_field(work, field, &value, to);
        else
            conversion_fail(work, "%s has no field \"%s\"", name, key_text);
        variant_drop(&key);
        variant_drop(&value);
    }
    variant_drop(&keys);
}

/* NULL if the value will do, and else what was wanted. */
static const char *mismatch(const value_type *type, const variant *value)
{
    GDExtensionVariantType found = engine.variant_get_type(value);
    bool is_array = found == VARIANT(ARRAY) || found == VARIANT(PACKED_INT32_ARRAY) || found == type->shown_as;
    switch (type->kind) {
    case VALUE_ANY:
        return NULL;
    case VALUE_SIGNED:
    case VALUE_UNSIGNED:
        /* JSON has no other numbers than floats. */
        return found == VARIANT(INT) || (found == VARIANT(FLOAT) && fmod(variant_real(value), 1) == 0) ? NULL
                                                                                                       : "an int";
    case VALUE_FLOAT:
        return found == VARIANT(INT) || found == VARIANT(FLOAT) ? NULL : "a float";
    case VALUE_TEXT:
    case VALUE_NAME:
    case VALUE_STROKE:
        return found == VARIANT(STRING) || found == VARIANT(STRING_NAME) ? NULL : "a String";
    case VALUE_LIST:
        return is_array ? NULL : "an array";
    default:
        return found == type->shown_as
                   ? NULL
                   : (const char *const[]){
                         [VALUE_BOOL] = "a bool",         [VALUE_POINT] = "a Vector2",
                         [VALUE_RECT] = "a Rect2i",       [VALUE_BYTES] = "a PackedByteArray",
                         [VALUE_RECORD] = "a Dictionary", [VALUE_CALLBACK] = "a Callable"}[type->kind];
    }
}

void value_take(conversion *work, const char *name, const value_type *type, const variant *from, void *to)
{
    const char *wanted = mismatch(type, from);
    if (wanted)
        conversion_fail(work, "%s must be %s, not %.100s", name, wanted, take_text(work, from));
    else if (type->kind == VALUE_BOOL)
        *(bool *)to = engine.variant_booleanize(from);
    else if (type->kind == VALUE_SIGNED || type->kind == VALUE_UNSIGNED)
        take_integer(work, name, type, from, to);
    else if (type->kind == VALUE_FLOAT)
        *(float *)to = take_float(work, name, *from);
    else if (type->kind == VALUE_TEXT)
        *(const char **)to = take_text(work, from);
    else if (type->kind == VALUE_STROKE)
        take_stroke(work, take_text(work, from), to);
    else if (type->kind == VALUE_POINT)
        *(muster_point *)to = (muster_point){take_float(work, name, variant_member(from, "x")),
                                             take_float(work, name, variant_member(from, "y"))};
    else if (type->kind == VALUE_RECT)
        *(muster_rect *)to = take_rect(from);
    else if (type->kind == VALUE_BYTES || type->kind == VALUE_LIST)
        memcpy(to, (value_list[]){take_list(work, name, type, from)}, sizeof(value_list));
    else if (type->kind == VALUE_RECORD)
        take_record(work, name, type, from, to);
    else if (type->kind == VALUE_ANY)
        *(variant *)to = *from;
}

static variant give_integer(const value_type *type, const void *from)
{
    uint64_t bits = 0, sign = type->kind == VALUE_SIGNED ? UINT64_C(1) << (8 * type->size - 1) : 0;
    memcpy(&bits, from, type->size);
    return variant_of_integer((int64_t)((bits ^ sign) - sign));
}

static variant give_point(const muster_point *point)
{
    variant x = variant_of_real(point->x), y = variant_of_real(point->y);
    return variant_make(VARIANT(VECTOR2), (const variant *[]){&x, &y}, 2);
}

static variant give_list(const value_type *type, value_list list)
{
    variant made = variant_make(type->shown_as, NULL, 0), count = variant_of_integer((int64_t)list.count);
    if (list.count)
        variant_call(&made, "resize", (const variant *[]){&count}, 1);
    if (type->kind == VALUE_BYTES && list.count)
        memcpy(engine.packed_byte_array_operator_index(packed_bytes_of(&made), 0), list.items, list.count);
    for (size_t i = 0; type->element && i < list.count; i++) {
        variant index = variant_of_integer((int64_t)i);
        variant element = value_give(type->element, (const char *)list.items + i * type->element->size);
        engine.variant_set(&made, &index, &element, &(GDExtensionBool){0});
        variant_drop(&element);
    }
    return made;
}

static variant give_field(const value_field *field, const char *record)
{
    value_list list = {record + field->offset, field->count_size ? 0 : field->count};
    if (field->count_size) {
        memcpy(&list.items, record + field->offset, sizeof list.items);
        memcpy(&list.count, record + field->count, field->count_size);
    }
    return field->count ? give_list(field->type, list) : value_give(field->type, record + field->offset);
}

static variant give_record(const value_type *type, const void *from)
{
    variant made = variant_make(VARIANT(DICTIONARY), NULL, 0);
    for (const value_field *field = type->fields; field->name; field++) {
        variant value = give_field(field, from);
        engine.variant_set(&made, engine_key(field->name), &value, &(GDExtensionBool){0});
        variant_drop(&value);
    }
    return made;
}

variant value_give(const value_type *type, const void *from)
{
    value_list list;
    switch (type->kind) {
    case VALUE_BOOL:
    case VALUE_RECT:
        return variant_of(type->shown_as, from);
    case VALUE_SIGNED:
    case VALUE_UNSIGNED:
        return give_integer(type, from);
    case VALUE_FLOAT:
        return variant_of_real(*(const float *)from);
    case VALUE_TEXT:
        return variant_of_text(*(const char *const *)from);
    case VALUE_NAME:
        return variant_of_text(((const muster_name *)from)->text);
    case VALUE_STROKE:
        return variant_of_text(muster_stroke_name(*(const muster_stroke *)from).text);
    case VALUE_POINT:
        return give_point(from);
    case VALUE_BYTES:
    case VALUE_LIST:
        memcpy(&list, from, sizeof list);
        return give_list(type, list);
    case VALUE_RECORD:
        return give_record(type, from);
    default:
        return (variant){0};
    }
}
