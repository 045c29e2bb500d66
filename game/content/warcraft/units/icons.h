/* Finds our icon for the picture that a Warcraft III type names as its Art. */
#ifndef CONTENT_WARCRAFT_UNITS_ICONS_H
#define CONTENT_WARCRAFT_UNITS_ICONS_H

#include "content/face.h"

#include <stdbool.h>

/* Takes one of our own names, or a path such as ReplaceableTextures\CommandButtons\BTNFootman.blp. */
bool icon_for_art(const char *art, char name[FACE_ART_SIZE]);

#endif
