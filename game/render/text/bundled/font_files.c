/* The four fonts that cmake/fonts.cmake puts among the game's data, for systems with no fontconfig. */
#include "render/text/font_files.h"

#include "base/memory.h"
#include "base/text.h"
#include "os/file.h"

#include <stdlib.h>

struct font_finder {
    char folder[PATH_SIZE];
};

font_finder *font_finder_create(void)
{
    font_finder finder;
    return path_in_data(finder.folder, "fonts", NULL) ? memory_duplicate(&finder, 1, sizeof finder) : NULL;
}

void font_finder_destroy(font_finder *finder)
{
    free(finder);
}

bool font_find_kind(font_finder *finder, font_kind kind, font_file *found)
{
    static const char *const names[FONT_KINDS] = {[FONT_BODY] = "DejaVuSans.ttf",
                                                  [FONT_BOLD] = "DejaVuSans-Bold.ttf",
                                                  [FONT_TITLE] = "LinLibertine_RB.otf",
                                                  [FONT_MONO] = "DejaVuSansMono.ttf"};
    *found = (font_file){0};
    return text_format(found->path, sizeof found->path, "%s/%s", finder->folder, names[kind]);
}

bool font_find_character(font_finder *finder, uint32_t character, bool coloured, font_file *found)
{
    (void)finder;
    (void)character;
    (void)coloured;
    (void)found;
    return false;
}
