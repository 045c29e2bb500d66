#include "render/art/library.h"

#include "base/memory.h"
#include "base/text.h"
#include "content/icon.h"
#include "os/file.h"
#include "render/art/linking.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_FILE = 1 << 20
};

static const struct {
    const char *folder, *stand_in;
} shelves[SHELVES] = {
    [SHELF_RIGS] = {"rigs", NULL},
    [SHELF_PARTS] = {"parts", NULL},
    [SHELF_MODELS] = {"models", "unknown"},
    [SHELF_ICONS] = {"icons", "unknown"},
    [SHELF_CURSORS] = {"cursors", "pointer"},
    [SHELF_SKINS] = {"skins", "panel"},
};

/* The cause already begins with its line's number. */
static bool blame_file(error_message *error, const char *path)
{
    if (!error)
        return false;
    error_message cause = *error;
    return error_set(error, "%s:%s", path, cause.text);
}

static bool read_materials(art_library *art, const char *folder, error_message *error)
{
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/materials.css", folder);
    char *text = file_read_text(path, LARGEST_FILE, error);
    bool good = text && (materials_parse(&art->materials, text, error) || blame_file(error, path));
    free(text);
    return good;
}

static bool read_picture(const art_library *art, picture *parsed, const char *path, error_message *error)
{
    char *text = file_read_text(path, LARGEST_FILE, error);
    bool good = text && (picture_parse(parsed, text, &art->materials, error) || blame_file(error, path));
    free(text);
    const char *name = path_name(path);
    text_format(parsed->name, sizeof parsed->name, "%.*s", (int)(strlen(name) - strlen(".svg")), name);
    parsed->id = icon_id(parsed->name);
    return good;
}

static bool read_shelf(art_library *art, shelf_kind kind, const char *folder, error_message *error)
{
    char place[PATH_SIZE], path[PATH_SIZE];
    text_format(place, sizeof place, "%s/%s", folder, shelves[kind].folder);
    folder_listing listing;
    if (!folder_list(place, &listing, error))
        return false;
    picture_shelf *shelf = &art->shelves[kind];
    shelf->pictures = memory_allocate(listing.count, sizeof(picture));
    bool good = true;
    for (size_t i = 0; good && i < listing.count; i++) {
        text_format(path, sizeof path, "%s/%s", place, listing.names[i]);
        if (text_ends(listing.names[i], ".svg"))
            good = read_picture(art, &shelf->pictures[shelf->count++], path, error);
    }
    folder_listing_free(&listing);
    if (!good || !shelves[kind].stand_in)
        return good;
    shelf->stand_in = library_find(art, kind, icon_id(shelves[kind].stand_in));
    return shelf->stand_in || error_set(error, "%s/%s.svg is missing", place, shelves[kind].stand_in);
}

typedef bool linking_step(const art_library *art, picture *linked, error_message *error);

static bool link_all(art_library *art, linking_step *step, const char *folder, error_message *error)
{
    for (shelf_kind kind = 0; kind < SHELVES; kind++)
        for (size_t i = 0; i < art->shelves[kind].count; i++) {
            picture *linked = &art->shelves[kind].pictures[i];
            if (step(art, linked, error))
                continue;
            char path[PATH_SIZE];
            text_format(path, sizeof path, "%s/%s/%s.svg", folder, shelves[kind].folder, linked->name);
            return blame_file(error, path);
        }
    return true;
}

art_library *art_open(const char *folder, error_message *error)
{
    art_library *art = memory_allocate(1, sizeof *art);
    bool good = read_materials(art, folder, error);
    for (shelf_kind kind = 0; good && kind < SHELVES; kind++)
        good = read_shelf(art, kind, folder, error);
    if (good && link_all(art, linking_resolve, folder, error) && link_all(art, linking_survey, folder, error))
        return art;
    art_close(art);
    return NULL;
}

void art_close(art_library *art)
{
    if (!art)
        return;
    for (shelf_kind kind = 0; kind < SHELVES; kind++) {
        for (size_t i = 0; i < art->shelves[kind].count; i++)
            picture_free(&art->shelves[kind].pictures[i]);
        free(art->shelves[kind].pictures);
    }
    free(art);
}

const char *library_folder_name(shelf_kind shelf)
{
    return shelves[shelf].folder;
}

const picture *library_find(const art_library *art, shelf_kind shelf, uint32_t id)
{
    for (size_t i = 0; i < art->shelves[shelf].count; i++)
        if (art->shelves[shelf].pictures[i].id == id)
            return &art->shelves[shelf].pictures[i];
    return NULL;
}

const picture *library_find_or_stand_in(const art_library *art, shelf_kind shelf, uint32_t id)
{
    const picture *found = library_find(art, shelf, id);
    return found ? found : art->shelves[shelf].stand_in;
}

bool art_has_model(const art_library *art, uint32_t model)
{
    return library_find(art, SHELF_MODELS, model);
}

bool art_has_icon(const art_library *art, uint32_t icon)
{
    return library_find(art, SHELF_ICONS, icon);
}

art_model_facts art_describe_model(const art_library *art, uint32_t model)
{
    return library_find_or_stand_in(art, SHELF_MODELS, model)->facts;
}

/* The models of a family are NAME-1, NAME-2 and so on, and stand together because the shelf is sorted. */
static uint32_t variant_of(const art_library *art, const char *family, uint8_t variant)
{
    const picture_shelf *shelf = &art->shelves[SHELF_MODELS];
    size_t first = 0, count = 0;
    while (first < shelf->count && !text_begins(shelf->pictures[first].name, family))
        first++;
    while (first + count < shelf->count && text_begins(shelf->pictures[first + count].name, family))
        count++;
    return count ? shelf->pictures[first + variant % count].id : shelf->stand_in->id;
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
