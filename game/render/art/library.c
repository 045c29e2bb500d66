#include "render/art/library.h"

#include "base/text.h"

const char *library_folder_name(art_folder folder)
{
    static const char *const names[ART_FOLDERS] = {"rigs", "parts", "models", "icons", "cursors", "skins"};
    return names[folder];
}

const picture *library_find(const art_library *art, art_folder folder, uint32_t id)
{
    for (size_t i = 0; i < art->folders[folder].count; i++)
        if (art->folders[folder].pictures[i].id == id)
            return &art->folders[folder].pictures[i];
    return NULL;
}

const picture *library_find_or_stand_in(const art_library *art, art_folder folder, uint32_t id)
{
    const picture *found = library_find(art, folder, id);
    return found ? found : art->folders[folder].stand_in;
}

art_model_facts art_describe_model(const art_library *art, uint32_t model)
{
    return library_find_or_stand_in(art, FOLDER_MODELS, model)->facts;
}

/* The models of a family are NAME-1, NAME-2 and so on, and stand together because the folder is sorted. */
static uint32_t variant_of(const art_library *art, const char *family, uint8_t variant)
{
    const picture_list *list = &art->folders[FOLDER_MODELS];
    size_t first = 0, count = 0;
    while (first < list->count && !text_begins(list->pictures[first].name, family))
        first++;
    while (first + count < list->count && text_begins(list->pictures[first + count].name, family))
        count++;
    return count ? list->pictures[first + variant % count].id : list->stand_in->id;
}

uint32_t art_tree_model(const art_library *art, tree_kind kind, uint8_t variant)
{
    static const char *const families[TREE_KINDS] = {"broadleaf-", "pine-", "autumn-", "dead-", "barricade-"};
    return variant_of(art, families[kind % TREE_KINDS], variant);
}

uint32_t art_scenery_model(const art_library *art, scenery_kind kind, uint8_t variant)
{
    static const char *const families[SCENERY_KINDS] = {"rock-",      "bush-", "flowers-", "reeds-",
                                                        "mushrooms-", "log-",  "ruin-",    "campfire-"};
    return variant_of(art, families[kind % SCENERY_KINDS], variant);
}
