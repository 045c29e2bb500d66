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

/* Windows has a font for every script, under names that it keeps from version to version. */
bool font_find_character(font_finder *finder, uint32_t character, bool coloured, font_file *found)
{
    static const struct {
        uint32_t first, last;
        const char *name;
    } fonts[] = {{0x0590, 0x06ff, "segoeui.ttf"},  {0x0900, 0x0dff, "Nirmala.ttf"},  {0x0900, 0x0dff, "Nirmala.ttc"},
                 {0x0e00, 0x0eff, "LeelawUI.ttf"}, {0x1780, 0x17ff, "LeelawUI.ttf"}, {0x1000, 0x109f, "mmrtext.ttf"},
                 {0x1200, 0x139f, "ebrima.ttf"},   {0x3130, 0x318f, "malgun.ttf"},   {0xac00, 0xd7af, "malgun.ttf"},
                 {0x2e80, 0x9fff, "msyh.ttc"},     {0xff00, 0xffef, "msyh.ttc"},     {0x2000, 0x1faff, "seguisym.ttf"}};
    (void)finder;
    const char *windows = getenv("WINDIR");
    *found = (font_file){0};
    for (size_t i = 0; windows && !coloured && i < COUNT_OF(fonts); i++)
        if (character >= fonts[i].first && character <= fonts[i].last &&
            text_format(found->path, sizeof found->path, "%s/Fonts/%s", windows, fonts[i].name) &&
            file_exists(found->path))
            return true;
    return false;
}
