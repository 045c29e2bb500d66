/* Reads the art folder. docs/art.md lists the names and describes the files. */
#ifndef RENDER_ART_LOADER_H
#define RENDER_ART_LOADER_H

#include "render/art/library.h"

/* Reads a folder such as data/art. NULL on an error, which names the file and line. */
art_library *art_open(const char *folder, error_message *error);
void art_close(art_library *art);

#endif
