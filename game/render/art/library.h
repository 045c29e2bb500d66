/* The art folder in memory: its materials, and a list of pictures for each folder within it. */
#ifndef RENDER_ART_LIBRARY_H
#define RENDER_ART_LIBRARY_H

#include "content/map.h"
#include "render/art/picture.h"

typedef enum {
    FOLDER_RIGS,
    FOLDER_PARTS,
    FOLDER_MODELS,
    FOLDER_ICONS,
    FOLDER_CURSORS,
    FOLDER_SKINS,
    ART_FOLDERS
} art_folder;

typedef struct {
    picture *pictures;
    size_t count;
    /* Stands in for a picture that the folder lacks. */
    const picture *stand_in;
} picture_list;

/* It never changes once open, so any thread may bake from it. A picture's id is the icon_id of its file's name. */
typedef struct {
    material_table materials;
    picture_list folders[ART_FOLDERS];
} art_library;

const char *library_folder_name(art_folder folder);
/* NULL for an unknown id. */
const picture *library_find(const art_library *art, art_folder folder, uint32_t id);
const picture *library_find_or_stand_in(const art_library *art, art_folder folder, uint32_t id);

art_model_facts art_describe_model(const art_library *art, uint32_t model);
/* Any variant is good; equal pictures have equal ids. */
uint32_t art_tree_model(const art_library *art, tree_kind kind, uint8_t variant);
uint32_t art_scenery_model(const art_library *art, scenery_kind kind, uint8_t variant);

#endif
