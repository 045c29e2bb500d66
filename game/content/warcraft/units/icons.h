/* Finds our icon for the picture that a Warcraft III type names as its Art. */
#ifndef CONTENT_WARCRAFT_UNITS_ICONS_H
#define CONTENT_WARCRAFT_UNITS_ICONS_H

#include "base/file_source.h"
#include "content/face.h"

/* Takes one of our own names, or a path such as ReplaceableTextures\CommandButtons\BTNFootman.blp. */
bool icon_for_art(const file_source *files, const char *art, char name[FACE_ART_SIZE]);

#endif
