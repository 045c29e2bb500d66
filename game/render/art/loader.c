#include "render/art/loader.h"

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

static const char *const stand_ins[ART_FOLDERS] = {
    [FOLDER_MODELS] = "unknown", [FOLDER_ICONS] = "unknown", [FOLDER_CURSORS] = "pointer", [FOLDER_SKINS] = "panel"};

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

static bool read_folder(art_library *art, art_folder kind, const char *folder, error_message *error)
{
    char place[PATH_SIZE], path[PATH_SIZE];
    text_format(place, sizeof place, "%s/%s", folder, library_folder_name(kind));
    folder_listing listing;
    if (!folder_list(place, &listing, error))
        return false;
    picture_list *list = &art->folders[kind];
    list->pictures = memory_allocate(listing.count, sizeof(picture));
    bool good = true;
    for (size_t i = 0; good && i < listing.count; i++) {
        text_format(path, sizeof path, "%s/%s", place, listing.names[i]);
        if (text_ends(listing.names[i], ".svg"))
            good = read_picture(art, &list->pictures[list->count++], path, error);
    }
    folder_listing_free(&listing);
    if (!good || !stand_ins[kind])
        return good;
    list->stand_in = library_find(art, kind, icon_id(stand_ins[kind]));
    return list->stand_in || error_set(error, "%s/%s.svg is missing", place, stand_ins[kind]);
}

typedef bool linking_step(const art_library *art, picture *linked, error_message *error);

static bool link_all(art_library *art, linking_step *step, const char *folder, error_message *error)
{
    for (art_folder kind = 0; kind < ART_FOLDERS; kind++)
        for (size_t i = 0; i < art->folders[kind].count; i++) {
            picture *linked = &art->folders[kind].pictures[i];
            if (step(art, linked, error))
                continue;
            char path[PATH_SIZE];
            text_format(path, sizeof path, "%s/%s/%s.svg", folder, library_folder_name(kind), linked->name);
            return blame_file(error, path);
        }
    return true;
}

art_library *art_open(const char *folder, error_message *error)
{
    art_library *art = memory_allocate(1, sizeof *art);
    bool good = read_materials(art, folder, error);
    for (art_folder kind = 0; good && kind < ART_FOLDERS; kind++)
        good = read_folder(art, kind, folder, error);
    if (good && link_all(art, linking_resolve, folder, error) && link_all(art, linking_survey, folder, error))
        return art;
    art_close(art);
    return NULL;
}

void art_close(art_library *art)
{
    if (!art)
        return;
    for (art_folder kind = 0; kind < ART_FOLDERS; kind++) {
        for (size_t i = 0; i < art->folders[kind].count; i++)
            picture_free(&art->folders[kind].pictures[i]);
        free(art->folders[kind].pictures);
    }
    free(art);
}
