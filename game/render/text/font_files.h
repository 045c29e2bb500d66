/* Finds the files of fonts: the system's through fontconfig, or in bundled/font_files.c those that come with the game.
 */
#ifndef RENDER_TEXT_FONT_FILES_H
#define RENDER_TEXT_FONT_FILES_H

#include "base/path.h"
#include "draw/draw_text.h"

typedef struct font_finder font_finder;

typedef struct {
    char path[PATH_SIZE];
    /* Of the face within the file. */
    int32_t index;
    /* It stands in for the font that the game was designed with. */
    bool substitute;
} font_file;

/* NULL if there can be no fonts. */
font_finder *font_finder_create(void);
void font_finder_destroy(font_finder *finder);
bool font_find_kind(font_finder *finder, font_kind kind, font_file *found);
/* An emoji font that has the character if `coloured`, and otherwise a font of outlines. */
bool font_find_character(font_finder *finder, uint32_t character, bool coloured, font_file *found);

#endif
