#include "render/text/faces.h"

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

static TTF_Font *open_font(const font_file *file)
{
    TTF_Font *font = TTF_OpenFontIndex(file->path, 1, file->index);
    if (font)
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    return font;
}

bool faces_load(face_set *set)
{
    if (set->tried)
        return set->count >= FONT_KINDS;
    set->tried = true;
    set->started = TTF_Init() == 0;
    set->finder = set->started ? font_finder_create() : NULL;
    font_file file;
    for (font_kind kind = 0; set->finder && kind < FONT_KINDS && font_find_kind(set->finder, kind, &file); kind++) {
        /* Libertine is small on its em, so it is set larger to match the others. */
        font_face opened = {.font = open_font(&file), .percent = kind == FONT_TITLE && !file.substitute ? 112 : 100};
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
    if (set->finder)
        font_finder_destroy(set->finder);
    if (set->started)
        TTF_Quit();
}

static font_face *open_face_with(face_set *set, uint32_t character, bool coloured)
{
    font_file file;
    TTF_Font *font = set->count < MOST_FACES && font_find_character(set->finder, character, coloured, &file)
                         ? open_font(&file)
                         : NULL;
    if (!font || !TTF_GlyphIsProvided32(font, character)) {
        TTF_CloseFont(font);
        return NULL;
    }
    set->faces[set->count] = (font_face){.font = font, .percent = 100, .coloured = coloured};
    return &set->faces[set->count++];
}

static font_face *face_with(face_set *set, font_kind kind, uint32_t character, bool coloured)
{
    if (!coloured && TTF_GlyphIsProvided32(set->faces[kind].font, character))
        return &set->faces[kind];
    for (font_face *face = set->faces; face < set->faces + set->count; face++)
        if (face->coloured == coloured && TTF_GlyphIsProvided32(face->font, character))
            return face;
    if (!system_painter())
        return open_face_with(set, character, coloured);
    set->painted[coloured] = (font_face){.painter = system_painter(), .coloured = coloured};
    return &set->painted[coloured];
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
                        face->font && !face->coloured && !TTF_GlyphIsProvided32(face->font, second);
    font_face *other = lacks_accent ? face_with(set, kind, second, false) : NULL;
    return other && (other->painter || TTF_GlyphIsProvided32(other->font, first)) ? other : face;
}

TTF_Font *face_at_size(font_face *face, int32_t size)
{
    /* A change of size empties the font's glyphs. */
    if (face->size != size)
        TTF_SetFontSize(face->font, (size * face->percent + 50) / 100);
    face->size = size;
    return face->font;
}
