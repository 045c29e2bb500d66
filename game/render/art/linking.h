/* Joins a picture to the shapes and rigs that it borrows from other files. An error begins with its line's number. */
#ifndef RENDER_ART_LINKING_H
#define RENDER_ART_LINKING_H

#include "render/art/library.h"

enum {
    /* With every <use> and repeat written out. */
    MOST_NODES = 20000,
    DEEPEST_NODE = 24
};

bool linking_resolve(const art_library *art, picture *linked, error_message *error);
/* Once every picture is resolved: refuses one that is endless or too large, and completes its facts. */
bool linking_survey(const art_library *art, picture *linked, error_message *error);
/* The motion that shows the animation: its own, its nearest kin's, or that of standing. */
art_animation linking_shown_animation(const picture *linked, art_animation animation);

#endif
