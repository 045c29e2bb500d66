#include "render/text/font_files.h"

#include "base/memory.h"
#include "base/text.h"

#include <fontconfig/fontconfig.h>
#include <stdlib.h>

struct font_finder {
    FcConfig *config;
    /* Every font of the system that adds a character, and all of their characters. */
    FcFontSet *candidates;
    FcCharSet *coverage;
};

static const struct {
    const char *wanted, *otherwise;
} choices[FONT_KINDS] = {
    [FONT_BODY] = {"DejaVu Sans", "sans\\-serif"},
    [FONT_BOLD] = {"DejaVu Sans:bold", "sans\\-serif:bold"},
    [FONT_TITLE] = {"Linux Libertine O:bold", "serif:bold"},
    [FONT_MONO] = {"DejaVu Sans Mono", "monospace"},
};

font_finder *font_finder_create(void)
{
    FcConfig *config = FcInitLoadConfigAndFonts();
    return config ? memory_duplicate(&(font_finder){.config = config}, 1, sizeof(font_finder)) : NULL;
}

void font_finder_destroy(font_finder *finder)
{
    if (finder->coverage)
        FcCharSetDestroy(finder->coverage);
    if (finder->candidates)
        FcFontSetDestroy(finder->candidates);
    FcConfigDestroy(finder->config);
    free(finder);
}

static bool file_of(const FcPattern *font, font_file *found)
{
    FcChar8 *path;
    int index = 0;
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    *found = (font_file){.index = index};
    return FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch &&
           text_copy(found->path, sizeof found->path, (const char *)path);
}

static FcPattern *pattern_for(FcConfig *config, const char *name)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)name);
    FcPatternAddBool(pattern, FC_SCALABLE, FcTrue);
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    return pattern;
}

/* fontconfig always answers, if need be with something else altogether, so `exactly` checks the family. */
static bool find_named(FcConfig *config, const char *name, bool exactly, font_file *found)
{
    FcResult result;
    FcChar8 *family;
    FcPattern *pattern = pattern_for(config, name), *font = FcFontMatch(config, pattern, &result);
    bool good = font && FcPatternGetString(font, FC_FAMILY, 0, &family) == FcResultMatch &&
                (!exactly || text_begins(name, (const char *)family)) && file_of(font, found);
    found->substitute = !exactly;
    FcPatternDestroy(pattern);
    if (font)
        FcPatternDestroy(font);
    return good;
}

bool font_find_kind(font_finder *finder, font_kind kind, font_file *found)
{
    return find_named(finder->config, choices[kind].wanted, true, found) ||
           find_named(finder->config, choices[kind].otherwise, false, found);
}

bool font_find_character(font_finder *finder, uint32_t character, bool coloured, font_file *found)
{
    if (!finder->candidates) {
        FcResult result;
        FcPattern *pattern = pattern_for(finder->config, choices[FONT_BODY].otherwise);
        finder->candidates = FcFontSort(finder->config, pattern, FcTrue, &finder->coverage, &result);
        FcPatternDestroy(pattern);
    }
    if (!finder->candidates || !FcCharSetHasChar(finder->coverage, character))
        return false;
    for (int i = 0; i < finder->candidates->nfont; i++) {
        const FcPattern *font = finder->candidates->fonts[i];
        FcCharSet *characters;
        FcBool has_colour = FcFalse, scalable = FcTrue;
        FcPatternGetBool(font, FC_COLOR, 0, &has_colour);
        FcPatternGetBool(font, FC_SCALABLE, 0, &scalable);
        if ((has_colour == FcTrue) == coloured && (scalable || coloured) &&
            FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character))
            return file_of(font, found);
    }
    return false;
}
