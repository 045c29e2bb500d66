/* Registers classes that tables describe with Godot, and passes the calls of their methods on. */
#ifndef CLASSES_H
#define CLASSES_H

#include "values.h"

enum {
    MOST_ARGUMENTS = 8
};

typedef struct native_class native_class;
typedef struct native_method native_method;

/* The start of every instance's struct. */
typedef struct {
    const native_class *class;
    GDExtensionObjectPtr object;
    /* The library is at work on it, and may be asking a callback. */
    bool busy;
    /* Of a RefCounted: the method that runs now, or NULL. */
    const native_method *running;
} native_instance;

typedef struct {
    const char *name;
    const value_type *type;
} native_parameter;

typedef struct native_call native_call;

struct native_method {
    const char *name;
    void (*run)(native_call *call);
    /* NULL for none. */
    const value_type *result;
    native_parameter parameters[MOST_ARGUMENTS + 1];
    /* It changes nothing, so a callback may call it. */
    bool is_const;
};

struct native_call {
    conversion work;
    const native_method *method;
    native_instance *self;
    const variant *const *arguments;
    variant result;
};

typedef struct {
    /* The enum's name may be "". */
    const char *name, *enum_name;
    int64_t value;
    bool is_flag;
} native_constant;

typedef struct {
    const char *name, *setter, *getter;
    /* Its group in the inspector, which may be "", or NULL if it is neither shown nor stored. */
    const char *group;
    GDExtensionVariantType type;
    /* The first argument of the setter and the getter. */
    int64_t index;
} native_property;

/* Each list ends with a NULL name, or is NULL. */
struct native_class {
    const char *name, *parent, *signal;
    size_t size;
    /* It is a Node for scripts to extend, and else a RefCounted. */
    bool is_node;
    void (*release)(native_instance *instance);
    const native_method *methods, *generated_methods;
    const native_constant *constants;
    const native_property *properties;
};

void class_register(const native_class *class);
/* NULL unless the value is a living instance of that class. */
void *class_instance_of(const native_class *class, const variant *value);

/* Converts the argument of that index into the C type that the method's table gives it. */
void call_take(native_call *call, int index, void *value);
/* Likewise for the result. */
void call_give(native_call *call, const void *value);

#endif
