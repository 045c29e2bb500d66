#include "engine.h"

#include <assert.h>
#include <stdlib.h>

enum {
    /* A power of two, and several times the number of names in the API. */
    NAME_ROOM = 4096
};

engine_interface engine;

/* By the address of the literal. This is why the classes are for the main thread only. */
static struct {
    const char *literal;
    engine_text name;
    variant key;
} names[NAME_ROOM];

bool engine_open(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library)
{
    bool whole = true;
    engine.library = library;
#define FIND(name, type) whole &= (engine.name = (GDExtensionInterface##type)(void (*)(void))find(#name)) != NULL;
    ENGINE_FUNCTIONS(FIND)
#undef FIND
    return whole;
}

void engine_close(void)
{
    for (size_t i = 0; i < NAME_ROOM; i++) {
        if (!names[i].literal)
            continue;
        engine.variant_get_ptr_destructor(VARIANT(STRING_NAME))(&names[i].name);
        variant_drop(&names[i].key);
        names[i].literal = NULL;
    }
}

static size_t place_of(const char *literal)
{
    size_t place = (uintptr_t)literal % NAME_ROOM;
    for (size_t tried = 0; names[place].literal && names[place].literal != literal; tried++) {
        assert(tried < NAME_ROOM);
        place = (place + 1) % NAME_ROOM;
    }
    if (!names[place].literal) {
        engine.string_name_new_with_utf8_chars(&names[place].name, literal);
        names[place].key = variant_of_text(literal);
        names[place].literal = literal;
    }
    return place;
}

engine_text *engine_name(const char *literal)
{
    return &names[place_of(literal)].name;
}

const variant *engine_key(const char *literal)
{
    return &names[place_of(literal)].key;
}

variant variant_of(GDExtensionVariantType type, const void *value)
{
    variant made = {0};
    engine.get_variant_from_type_constructor(type)(&made, (void *)value);
    return made;
}

variant variant_of_integer(int64_t value)
{
    return variant_of(VARIANT(INT), &value);
}

variant variant_of_real(double value)
{
    return variant_of(VARIANT(FLOAT), &value);
}

variant variant_of_text(const char *text)
{
    engine_text string;
    engine.string_new_with_utf8_chars(&string, text ? text : "");
    variant made = variant_of(VARIANT(STRING), &string);
    engine.variant_get_ptr_destructor(VARIANT(STRING))(&string);
    return made;
}

variant variant_make(GDExtensionVariantType type, const variant *const *arguments, int32_t count)
{
    variant made = {0};
    engine.variant_construct(type, &made, (const void *const *)arguments, count, &(GDExtensionCallError){0});
    return made;
}

variant variant_call(variant *self, const char *method, const variant *const *arguments, int64_t count)
{
    variant result = {0};
    engine.variant_call(self, engine_name(method), (const void *const *)arguments, count, &result,
                        &(GDExtensionCallError){0});
    return result;
}

variant variant_member(const variant *self, const char *name)
{
    variant member = {0};
    engine.variant_get_named(self, engine_name(name), &member, &(GDExtensionBool){0});
    return member;
}

void variant_drop(variant *value)
{
    engine.variant_destroy(value);
    *value = (variant){0};
}

int64_t variant_integer(const variant *value)
{
    int64_t whole = 0;
    engine.get_variant_to_type_constructor(VARIANT(INT))(&whole, (void *)value);
    return whole;
}

double variant_real(const variant *value)
{
    double real = 0;
    engine.get_variant_to_type_constructor(VARIANT(FLOAT))(&real, (void *)value);
    return real;
}

char *variant_text(const variant *value)
{
    engine_text string = {0};
    engine.variant_stringify(value, &string);
    GDExtensionInt size = engine.string_to_utf8_chars(&string, NULL, 0);
    char *text = calloc((size_t)size + 1, 1);
    if (!text)
        abort();
    engine.string_to_utf8_chars(&string, text, size);
    engine.variant_get_ptr_destructor(VARIANT(STRING))(&string);
    return text;
}
