/* What Godot calls when it loads the extension. */
#include "api.h"
#include "controls.h"
#include "facts.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

static const native_class *const classes[] = {&authority_class, &seat_class, &facts_class, NULL};
static GDExtensionInterfaceGetProcAddress find_function;

static void initialise(void *context, GDExtensionInitializationLevel level)
{
    (void)context;
    for (size_t i = 0; level == GDEXTENSION_INITIALIZATION_SCENE && classes[i]; i++)
        class_register(classes[i]);
    if (level != GDEXTENSION_INITIALIZATION_EDITOR)
        return;
    GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars load_help =
        (GDExtensionsInterfaceEditorHelpLoadXmlFromUtf8Chars)find_function("editor_help_load_xml_from_utf8_chars");
    for (size_t i = 0; load_help && help_pages[i]; i++)
        load_help(help_pages[i]);
}

static void finish(void *context, GDExtensionInitializationLevel level)
{
    (void)context;
    if (level != GDEXTENSION_INITIALIZATION_SCENE)
        return;
    for (size_t i = 0; classes[i]; i++)
        engine.classdb_unregister_extension_class(engine.library, engine_name(classes[i]->name));
    engine_close();
}

EXPORTED GDExtensionBool muster_godot_init(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library,
                                           GDExtensionInitialization *initialisation)
{
    find_function = find;
    *initialisation = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialise, finish};
    return engine_open(find, library);
}
