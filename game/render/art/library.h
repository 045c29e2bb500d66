/* The art folder in memory: its materials, and a shelf of pictures for each folder within it. */
#ifndef RENDER_ART_LIBRARY_H
#define RENDER_ART_LIBRARY_H

#include "render/art/picture.h"

typedef enum {
    SHELF_RIGS,
    SHELF_PARTS,
    SHELF_MODELS,
    SHELF_ICONS,
    SHELF_CURSORS,
    SHELF_SKINS,
    SHELVES
} shelf_kind;

typedef struct {
    picture *pictures;
    size_t count;
    /* Stands in for a picture that the shelf lacks. */
    const picture *stand_in;
} picture_shelf;

struct art_library {
    material_table materials;
    picture_shelf shelves[SHELVES];
};

const char *library_folder_name(shelf_kind shelf);
/* NULL for an unknown id. */
const picture *library_find(const art_library *art, shelf_kind shelf, uint32_t id);
const picture *library_find_or_stand_in(const art_library *art, shelf_kind shelf, uint32_t id);

#endif
