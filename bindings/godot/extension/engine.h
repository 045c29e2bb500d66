/* The functions of Godot that the extension calls, and its Variant as a C value. */
#ifndef ENGINE_H
#define ENGINE_H

#include <gdextension_interface.h>
#include <stdbool.h>
#include <stdint.h>

#define VARIANT(name) GDEXTENSION_VARIANT_TYPE_##name

/* Large enough for any build of the engine. Zeroed, it is null. Whoever gets one by value must drop it. */
typedef struct {
    uint64_t opaque[5];
} variant;

/* A String or a StringName. */
typedef struct {
    void *opaque;
} engine_text;

/* clang-format off */
#define ENGINE_FUNCTIONS(X) \
    X(print_error, PrintError) \
    X(variant_new_copy, VariantNewCopy) \
    X(variant_destroy, VariantDestroy) \
    X(variant_construct, VariantConstruct) \
    X(variant_call, VariantCall) \
    X(variant_get, VariantGet) \
    X(variant_get_named, VariantGetNamed) \
    X(variant_set, VariantSet) \
    X(variant_get_type, VariantGetType) \
    X(variant_booleanize, VariantBooleanize) \
    X(variant_stringify, VariantStringify) \
    X(variant_get_object_instance_id, VariantGetObjectInstanceId) \
    X(variant_get_ptr_destructor, VariantGetPtrDestructor) \
    X(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc) \
    X(get_variant_from_type_constructor, GetVariantFromTypeConstructor) \
    X(get_variant_to_type_constructor, GetVariantToTypeConstructor) \
    X(string_new_with_utf8_chars, StringNewWithUtf8Chars) \
    X(string_to_utf8_chars, StringToUtf8Chars) \
    X(string_name_new_with_utf8_chars, StringNameNewWithUtf8Chars) \
    X(packed_byte_array_operator_index, PackedByteArrayOperatorIndex) \
    X(packed_byte_array_operator_index_const, PackedByteArrayOperatorIndexConst) \
    X(object_get_instance_from_id, ObjectGetInstanceFromId) \
    X(object_set_instance, ObjectSetInstance) \
    X(object_set_instance_binding, ObjectSetInstanceBinding) \
    X(object_get_instance_binding, ObjectGetInstanceBinding) \
    X(classdb_construct_object2, ClassdbConstructObject2) \
    X(classdb_register_extension_class4, ClassdbRegisterExtensionClass4) \
    X(classdb_register_extension_class_method, ClassdbRegisterExtensionClassMethod) \
    X(classdb_register_extension_class_integer_constant, ClassdbRegisterExtensionClassIntegerConstant) \
    X(classdb_register_extension_class_property_group, ClassdbRegisterExtensionClassPropertyGroup) \
    X(classdb_register_extension_class_property_indexed, ClassdbRegisterExtensionClassPropertyIndexed) \
    X(classdb_register_extension_class_signal, ClassdbRegisterExtensionClassSignal) \
    X(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass)
/* clang-format on */

typedef struct {
    GDExtensionClassLibraryPtr library;
#define DECLARE(name, type) GDExtensionInterface##type name;
    ENGINE_FUNCTIONS(DECLARE)
#undef DECLARE
} engine_interface;

extern engine_interface engine;

/* False if the engine lacks one of the functions. */
bool engine_open(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);
void engine_close(void);
/* The StringName for a text that lasts for good, such as a literal. */
engine_text *engine_name(const char *literal);
/* The same as a String in a Variant, to use as a key. */
const variant *engine_key(const char *literal);

/* From the engine's own form of that type, such as an int64_t or a double. */
variant variant_of(GDExtensionVariantType type, const void *value);
variant variant_of_integer(int64_t value);
variant variant_of_real(double value);
variant variant_of_text(const char *text);
/* As the type's constructor in GDScript. */
variant variant_make(GDExtensionVariantType type, const variant *const *arguments, int32_t count);
/* Null if the call fails. */
variant variant_call(variant *self, const char *method, const variant *const *arguments, int64_t count);
variant variant_member(const variant *self, const char *name);
void variant_drop(variant *value);

/* The value must be a number. */
int64_t variant_integer(const variant *value);
double variant_real(const variant *value);
/* As GDScript's str(), for the caller to free. */
char *variant_text(const variant *value);

#endif
