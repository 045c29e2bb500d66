#include "render/text/faces.h"

#include "base/text.h"
#include "base/utf8.h"

#include <assert.h>
#include <utf8proc.h>

enum {
    AS_TEXT = 0xfe0e,
    AS_EMOJI = 0xfe0f,
    FIRST_PICTURE = 0x1f000,
    LAST_PICTURE = 0x1faff,
    FIRST_SYMBOL = 0x2300,
    LAST_SYMBOL = 0x2bff
};

static const struct {
    const char *wanted, *otherwise;
    /* Libertine is small on its em, so it is set larger to match the others. */
    int32_t percent;
} choices[FONT_KINDS] = {
    [FONT_BODY] = {"DejaVu Sans", "sans\\-serif", 100},
    [FONT_BOLD] = {"DejaVu Sans:bold", "sans\\-serif:bold", 100},
    [FONT_TITLE] = {"Linux Libertine O:bold", "serif:bold", 112},
    [FONT_MONO] = {"DejaVu Sans Mono", "monospace", 100},
};

static TTF_Font *open_font(const FcPattern *found)
{
    FcChar8 *path;
    int index = 0;
    if (!found || FcPatternGetString(found, FC_FILE, 0, &path) != FcResultMatch)
        return NULL;
    FcPatternGetInteger(found, FC_INDEX, 0, &index);
    TTF_Font *font = TTF_OpenFontIndex((const char *)path, 1, index);
    if (font)
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    return font;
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
static TTF_Font *open_named(FcConfig *config, const char *name, bool exactly)
{
    FcResult result;
    FcChar8 *family;
    FcPattern *pattern = pattern_for(config, name), *found = FcFontMatch(config, pattern, &result);
    bool good = found && FcPatternGetString(found, FC_FAMILY, 0, &family) == FcResultMatch &&
                (!exactly || text_begins(name, (const char *)family));
    TTF_Font *font = good ? open_font(found) : NULL;
    FcPatternDestroy(pattern);
    if (found)
        FcPatternDestroy(found);
    return font;
}

bool faces_load(face_set *set)
{
    if (set->tried)
        return set->count >= FONT_KINDS;
    set->tried = true;
    set->started = TTF_Init() == 0;
    set->config = set->started ? FcInitLoadConfigAndFonts() : NULL;
    for (size_t i = 0; set->config && i < FONT_KINDS; i++) {
        font_face opened = {.font = open_named(set->config, choices[i].wanted, true), .percent = choices[i].percent};
        if (!opened.font)
            opened = (font_face){.font = open_named(set->config, choices[i].otherwise, false), .percent = 100};
        if (!opened.font)
            break;
        set->faces[set->count++] = opened;
    }
    return set->count >= FONT_KINDS;
}

void faces_free(face_set *set)
{
    for (size_t i = 0; i < set->count; i++)
        TTF_CloseFont(set->faces[i].font);
    if (set->coverage)
        FcCharSetDestroy(set->coverage);
    if (set->candidates)
        FcFontSetDestroy(set->candidates);
    if (set->config)
        FcConfigDestroy(set->config);
    if (set->started)
        TTF_Quit();
}

static font_face *open_face_with(face_set *set, uint32_t character, bool coloured)
{
    if (!set->candidates) {
        FcResult result;
        FcPattern *pattern = pattern_for(set->config, choices[FONT_BODY].otherwise);
        set->candidates = FcFontSort(set->config, pattern, FcTrue, &set->coverage, &result);
        FcPatternDestroy(pattern);
    }
    if (!set->candidates || set->count == MOST_FACES || !FcCharSetHasChar(set->coverage, character))
        return NULL;
    for (int i = 0; i < set->candidates->nfont; i++) {
        const FcPattern *candidate = set->candidates->fonts[i];
        FcCharSet *characters;
        FcBool has_colour = FcFalse, scalable = FcTrue;
        FcPatternGetBool(candidate, FC_COLOR, 0, &has_colour);
        FcPatternGetBool(candidate, FC_SCALABLE, 0, &scalable);
        if ((has_colour == FcTrue) != coloured || !(scalable || coloured) ||
            FcPatternGetCharSet(candidate, FC_CHARSET, 0, &characters) != FcResultMatch ||
            !FcCharSetHasChar(characters, character))
            continue;
        TTF_Font *font = open_font(candidate);
        if (font && TTF_GlyphIsProvided32(font, character)) {
            set->faces[set->count] = (font_face){.font = font, .percent = 100, .coloured = coloured};
            return &set->faces[set->count++];
        }
        TTF_CloseFont(font);
    }
    return NULL;
}

static font_face *face_with(face_set *set, font_kind kind, uint32_t character, bool coloured)
{
    if (!coloured && TTF_GlyphIsProvided32(set->faces[kind].font, character))
        return &set->faces[kind];
    for (font_face *face = set->faces; face < set->faces + set->count; face++)
        if (face->coloured == coloured && TTF_GlyphIsProvided32(face->font, character))
            return face;
    return open_face_with(set, character, coloured);
}

/* Of the older symbols, Unicode makes wide those that are shown as emoji without being asked. */
static bool is_emoji(uint32_t character)
{
    return (character >= FIRST_PICTURE && character <= LAST_PICTURE) ||
           (character >= FIRST_SYMBOL && character <= LAST_SYMBOL && utf8proc_charwidth((int32_t)character) == 2);
}

font_face *faces_choose(face_set *set, font_kind kind, const char *text, size_t size)
{
    assert(set->count >= FONT_KINDS && size > 0);
    uint32_t first, second = 0;
    size_t first_size = utf8_decode(text, &first);
    if (first_size && first_size < size)
        utf8_decode(text + first_size, &second);
    bool coloured = second == AS_EMOJI || (second != AS_TEXT && is_emoji(first));
    font_face *face = face_with(set, kind, first, coloured);
    face = face ? face : face_with(set, kind, first, !coloured);
    if (!face)
        return &set->faces[FONT_BODY];
    /* A letter goes to the font that has its accent, since the two are shaped together. */
    bool lacks_accent = second && utf8proc_category((int32_t)second) == UTF8PROC_CATEGORY_MN && second < AS_TEXT &&
                        !face->coloured && !TTF_GlyphIsProvided32(face->font, second);
    font_face *other = lacks_accent ? face_with(set, kind, second, false) : NULL;
    return other && TTF_GlyphIsProvided32(other->font, first) ? other : face;
}

TTF_Font *face_at_size(font_face *face, int32_t size)
{
    /* A change of size empties the font's glyphs. */
    if (face->size != size)
        TTF_SetFontSize(face->font, (size * face->percent + 50) / 100);
    face->size = size;
    return face->font;
}
