#include "classes.h"

#include <stdlib.h>
#include <string.h>

/* From Godot's PropertyUsageFlags. */
enum {
    USAGE_STORED_AND_SHOWN = 6,
    USAGE_ANY_TYPE = 1 << 17
};

static const GDExtensionInstanceBindingCallbacks no_callbacks;

void call_take(native_call *call, int index, void *value)
{
    native_parameter parameter = call->method->parameters[index];
    value_take(&call->work, parameter.name, parameter.type, call->arguments[index], value);
}

void call_give(native_call *call, const void *value)
{
    call->result = value_give(call->method->result, value);
}

static uint32_t count_parameters(const native_method *method)
{
    uint32_t count = 0;
    while (method->parameters[count].name)
        count++;
    return count;
}

static void run_on_counted(native_call *call)
{
    native_instance *self = call->self;
    /* A callback may let go of the last other reference. */
    variant kept = variant_of(VARIANT(OBJECT), &self->object);
    const native_method *outer = self->running;
    self->running = call->method;
    if (self->busy && !call->method->is_const)
        conversion_fail(&call->work, "a callback of this object may only ask questions of it");
    else
        call->method->run(call);
    self->running = outer;
    variant_drop(&kept);
}

/* Its result has the method's type even after a fault, as typed GDScript relies on that. */
static variant run(const native_method *method, native_instance *self, const variant *const *arguments)
{
    native_call call = {{self->class->name, method->name, false, NULL}, method, self, arguments, {{0}}};
    if (self->class->is_node)
        method->run(&call);
    else
        run_on_counted(&call);
    conversion_end(&call.work);
    if (method->result && engine.variant_get_type(&call.result) == VARIANT(NIL))
        return variant_make(method->result->shown_as, NULL, 0);
    return call.result;
}

static void call_with_variants(void *method, GDExtensionClassInstancePtr self,
                               const GDExtensionConstVariantPtr *arguments, GDExtensionInt count,
                               GDExtensionVariantPtr result, GDExtensionCallError *error)
{
    int32_t wanted = (int32_t)count_parameters(method);
    *error = (GDExtensionCallError){GDEXTENSION_CALL_OK, 0, wanted};
    if (count != wanted || !self) {
        error->error = !self            ? GDEXTENSION_CALL_ERROR_INSTANCE_IS_NULL
                       : count < wanted ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                                        : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
        return;
    }
    variant given = run(method, self, (const variant *const *)arguments);
    engine.variant_new_copy(result, &given);
    variant_drop(&given);
}

/* Typed GDScript passes the values themselves. */
static void call_with_values(void *context, GDExtensionClassInstancePtr self, const GDExtensionConstTypePtr *values,
                             GDExtensionTypePtr result)
{
    const native_method *method = context;
    uint32_t count = count_parameters(method);
    variant wrapped[MOST_ARGUMENTS] = {0};
    const variant *arguments[MOST_ARGUMENTS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        GDExtensionVariantType type = method->parameters[i].type->shown_as;
        if (type != VARIANT(NIL))
            wrapped[i] = variant_of(type, values[i]);
        arguments[i] = type != VARIANT(NIL) ? &wrapped[i] : values[i];
    }
    variant given = run(method, self, arguments);
    if (method->result && result) {
        GDExtensionPtrDestructor destroy = engine.variant_get_ptr_destructor(method->result->shown_as);
        if (destroy)
            destroy(result);
        engine.get_variant_to_type_constructor(method->result->shown_as)(result, &given);
    }
    variant_drop(&given);
    for (uint32_t i = 0; i < count; i++)
        variant_drop(&wrapped[i]);
}

static GDExtensionPropertyInfo describe(const char *name, GDExtensionVariantType type, uint32_t usage)
{
    static engine_text empty_string;
    return (GDExtensionPropertyInfo){type, engine_name(name), engine_name(""),
                                     0,    &empty_string,     usage | (type == VARIANT(NIL) ? USAGE_ANY_TYPE : 0)};
}

static void register_methods(const native_class *class, const native_method *methods)
{
    for (const native_method *method = methods; method && method->name; method++) {
        GDExtensionPropertyInfo arguments[MOST_ARGUMENTS];
        GDExtensionPropertyInfo result = describe("", method->result ? method->result->shown_as : VARIANT(NIL), 0);
        GDExtensionClassMethodArgumentMetadata plain[MOST_ARGUMENTS] = {0};
        uint32_t count = count_parameters(method);
        for (uint32_t i = 0; i < count; i++)
            arguments[i] = describe(method->parameters[i].name, method->parameters[i].type->shown_as, 0);
        GDExtensionClassMethodInfo info = {.name = engine_name(method->name),
                                           .method_userdata = (void *)method,
                                           .call_func = call_with_variants,
                                           .ptrcall_func = call_with_values,
                                           .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL |
                                                           (method->is_const ? GDEXTENSION_METHOD_FLAG_CONST : 0),
                                           .has_return_value = method->result != NULL,
                                           .return_value_info = &result,
                                           .argument_count = count,
                                           .arguments_info = arguments,
                                           .arguments_metadata = plain};
        engine.classdb_register_extension_class_method(engine.library, engine_name(class->name), &info);
    }
}

static void register_properties(const native_class *class)
{
    engine_text *name = engine_name(class->name);
    const char *group = "";
    for (const native_property *property = class->properties; property && property->name; property++) {
        if (property->group && strcmp(property->group, group) != 0) {
            group = property->group;
            engine_text title, no_prefix = {0};
            engine.string_new_with_utf8_chars(&title, group);
            engine.classdb_register_extension_class_property_group(engine.library, name, &title, &no_prefix);
            engine.variant_get_ptr_destructor(VARIANT(STRING))(&title);
        }
        GDExtensionPropertyInfo described =
            describe(property->name, property->type, property->group ? USAGE_STORED_AND_SHOWN : 0);
        engine.classdb_register_extension_class_property_indexed(engine.library, name, &described,
                                                                 engine_name(property->setter),
                                                                 engine_name(property->getter), property->index);
    }
}

static GDExtensionObjectPtr create_instance(void *context, GDExtensionBool notifies)
{
    enum {
        NOTIFICATION_POSTINITIALIZE
    };
    const native_class *class = context;
    native_instance *instance = calloc(1, class->size);
    if (!instance)
        abort();
    *instance =
        (native_instance){.class = class, .object = engine.classdb_construct_object2(engine_name(class->parent))};
    engine.object_set_instance(instance->object, engine_name(class->name), instance);
    engine.object_set_instance_binding(instance->object, engine.library, instance, &no_callbacks);
    /* A Variant would take the first reference to a RefCounted, and free it. That class ignores the notification. */
    if (notifies && class->is_node) {
        variant self = variant_of(VARIANT(OBJECT), &instance->object),
                what = variant_of_integer(NOTIFICATION_POSTINITIALIZE);
        variant_call(&self, "notification", (const variant *[]){&what}, 1);
    }
    return instance->object;
}

static void free_instance(void *context, GDExtensionClassInstancePtr instance)
{
    const native_class *class = context;
    class->release(instance);
    free(instance);
}

void class_register(const native_class *class)
{
    engine_text *name = engine_name(class->name);
    GDExtensionClassCreationInfo4 info = {.is_exposed = true,
                                          .create_instance_func = create_instance,
                                          .free_instance_func = free_instance,
                                          .class_userdata = (void *)class};
    engine.classdb_register_extension_class4(engine.library, name, engine_name(class->parent), &info);
    register_methods(class, class->methods);
    register_methods(class, class->generated_methods);
    for (const native_constant *constant = class->constants; constant && constant->name; constant++)
        engine.classdb_register_extension_class_integer_constant(engine.library, name, engine_name(constant->enum_name),
                                                                 engine_name(constant->name), constant->value,
                                                                 constant->is_flag);
    register_properties(class);
    if (class->signal)
        engine.classdb_register_extension_class_signal(engine.library, name, engine_name(class->signal), NULL, 0);
}

void *class_instance_of(const native_class *class, const variant *value)
{
    if (engine.variant_get_type(value) != VARIANT(OBJECT))
        return NULL;
    GDExtensionObjectPtr object = engine.object_get_instance_from_id(engine.variant_get_object_instance_id(value));
    native_instance *instance = object ? engine.object_get_instance_binding(object, engine.library, NULL) : NULL;
    return instance && instance->class == class ? instance : NULL;
}
