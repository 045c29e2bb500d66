/*
 * usage: windows_host.exe LIBRARY.dll
 *
 * Stands in for Godot on Windows: it loads the extension, takes it through its levels, calls a few methods and prints
 * all that it is told. Its Variants hold only integers, and each function of the engine that is not here does nothing.
 */
#include <gdextension_interface.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum {
    MOST_METHODS = 256
};

typedef void (*any_function)(void);

typedef struct {
    GDExtensionVariantType type;
    int64_t value;
} variant;

typedef struct {
    const char *name;
    GDExtensionClassMethodInfo info;
} method;

static GDExtensionClassCreationInfo4 authority_class;
static method authority_methods[MOST_METHODS];
static size_t method_count;
static void *instance;

/* A StringName is the extension's own text, which lasts. */
static void make_name(const char **name, const char *text)
{
    *name = text;
}

static void register_class(void *library, const char **name, const char **parent,
                           const GDExtensionClassCreationInfo4 *info)
{
    (void)library;
    printf("class %s %s\n", *name, *parent);
    if (strcmp(*name, "MusterAuthority") == 0)
        authority_class = *info;
}

static void register_method(void *library, const char **class, const GDExtensionClassMethodInfo *info)
{
    (void)library;
    const char *name = *(const char **)info->name;
    printf("method %s %s\n", *class, name);
    if (strcmp(*class, "MusterAuthority") == 0 && method_count < MOST_METHODS)
        authority_methods[method_count++] = (method){name, *info};
}

static void unregister_class(void *library, const char **name)
{
    (void)library;
    printf("gone %s\n", *name);
}

static void load_help(const char *page)
{
    printf("help %s\n", strstr(page, "</class>") ? "whole" : "cut");
}

static void print_error(const char *message)
{
    printf("error %s\n", message);
}

static void set_instance(void *object, const char **class, void *made)
{
    (void)object;
    (void)class;
    instance = made;
}

static intptr_t do_nothing(void)
{
    return 0;
}

static void wrap(variant *to, const int64_t *from)
{
    *to = (variant){GDEXTENSION_VARIANT_TYPE_INT, *from};
}

static void unwrap(int64_t *to, const variant *from)
{
    *to = from->value;
}

static any_function wrapper_of(GDExtensionVariantType type)
{
    return type == GDEXTENSION_VARIANT_TYPE_INT ? (any_function)wrap : (any_function)do_nothing;
}

static any_function unwrapper_of(void)
{
    return (any_function)unwrap;
}

static any_function destructor_of(void)
{
    return (any_function)do_nothing;
}

static GDExtensionVariantType type_of(const variant *value)
{
    return value->type;
}

static GDExtensionInterfaceFunctionPtr find(const char *name)
{
    static const struct {
        const char *name;
        any_function function;
    } known[] = {
        {"string_name_new_with_utf8_chars", (any_function)make_name},
        {"classdb_register_extension_class4", (any_function)register_class},
        {"classdb_register_extension_class_method", (any_function)register_method},
        {"classdb_unregister_extension_class", (any_function)unregister_class},
        {"editor_help_load_xml_from_utf8_chars", (any_function)load_help},
        {"print_error", (any_function)print_error},
        {"object_set_instance", (any_function)set_instance},
        {"get_variant_from_type_constructor", (any_function)wrapper_of},
        {"get_variant_to_type_constructor", (any_function)unwrapper_of},
        {"variant_get_ptr_destructor", (any_function)destructor_of},
        {"variant_get_type", (any_function)type_of},
    };
    for (size_t i = 0; i < sizeof known / sizeof known[0]; i++)
        if (strcmp(known[i].name, name) == 0)
            return known[i].function;
    return (any_function)do_nothing;
}

static void call(const char *name, int64_t argument)
{
    for (const method *each = authority_methods; each < authority_methods + method_count; each++) {
        int64_t result = -1;
        if (strcmp(each->name, name) != 0)
            continue;
        each->info.ptrcall_func(each->info.method_userdata, instance, (const void *[]){&argument}, &result);
        printf("call %s(%d) = %d\n", name, (int)argument, (int)result);
    }
}

int main(int count, char **words)
{
    HMODULE library = count == 2 ? LoadLibraryA(words[1]) : NULL;
    any_function entry = library ? (any_function)GetProcAddress(library, "muster_godot_init") : NULL;
    GDExtensionInitialization levels = {0};
    if (!entry || !((GDExtensionInitializationFunction)entry)(find, library, &levels)) {
        printf("it could not be loaded: error %lu\n", GetLastError());
        return 1;
    }
    for (int level = 0; level < GDEXTENSION_MAX_INITIALIZATION_LEVEL; level++)
        levels.initialize(levels.userdata, (GDExtensionInitializationLevel)level);
    authority_class.create_instance_func(authority_class.class_userdata, 1);
    call("connect_player", 3);
    call("connect_player", 99);
    authority_class.free_instance_func(authority_class.class_userdata, instance);
    for (int level = GDEXTENSION_MAX_INITIALIZATION_LEVEL; level--;)
        levels.deinitialize(levels.userdata, (GDExtensionInitializationLevel)level);
    return !FreeLibrary(library);
}
