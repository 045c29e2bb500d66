#include "render/fonts.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"
#include "draw/draw_text.h"
#include "render/raster/bitmap_cache.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>

enum {
    GLYPH_BUDGET = 3 << 20,
    /* The four of our own, and then fonts for other scripts. */
    MOST_FACES = FONT_KINDS + 8,
    ASCII = 128,
    METRIC_SIZES = 64
};

typedef struct {
    TTF_Font *font;
    int32_t size, percent;
} face;

typedef struct {
    text_meter meter;
    font_set *owner;
} owned_meter;

struct font_set {
    owned_meter meter;
    bool tried, started;
    FcConfig *config;
    face faces[MOST_FACES];
    size_t face_count;
    /* Every character that some font of the system has. */
    FcCharSet *coverage;
    FcFontSet *candidates;
    bitmap_cache glyphs;
    /* One more than the advance, or 0 when it is not known yet. */
    uint8_t advances[FONT_KINDS][METRIC_SIZES][ASCII];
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

static void open_faces(font_set *fonts)
{
    fonts->tried = true;
    fonts->started = TTF_Init() == 0;
    fonts->config = fonts->started ? FcInitLoadConfigAndFonts() : NULL;
    for (size_t i = 0; fonts->config && i < FONT_KINDS; i++) {
        face opened = {open_named(fonts->config, choices[i].wanted, true), 0, choices[i].percent};
        if (!opened.font)
            opened = (face){open_named(fonts->config, choices[i].otherwise, false), 0, 100};
        if (!opened.font)
            return;
        fonts->faces[fonts->face_count++] = opened;
    }
}

bool fonts_load(font_set *fonts, error_message *error)
{
    if (!fonts->tried)
        open_faces(fonts);
    return fonts->face_count >= FONT_KINDS ||
           error_set(error, "no font was found; install fonts-dejavu-core and fonts-linuxlibertine");
}

static face *open_face_with(font_set *fonts, uint32_t character)
{
    if (!fonts->candidates) {
        FcResult result;
        FcPattern *pattern = pattern_for(fonts->config, choices[FONT_BODY].otherwise);
        fonts->candidates = FcFontSort(fonts->config, pattern, FcTrue, &fonts->coverage, &result);
        FcPatternDestroy(pattern);
    }
    if (!fonts->candidates || fonts->face_count == MOST_FACES || !FcCharSetHasChar(fonts->coverage, character))
        return NULL;
    for (int i = 0; i < fonts->candidates->nfont; i++) {
        FcCharSet *characters;
        if (FcPatternGetCharSet(fonts->candidates->fonts[i], FC_CHARSET, 0, &characters) != FcResultMatch ||
            !FcCharSetHasChar(characters, character))
            continue;
        fonts->faces[fonts->face_count] = (face){open_font(fonts->candidates->fonts[i]), 0, 100};
        return fonts->faces[fonts->face_count].font ? &fonts->faces[fonts->face_count++] : NULL;
    }
    return NULL;
}

static TTF_Font *font_for(font_set *fonts, font_kind kind, int32_t size, uint32_t character)
{
    face *chosen = TTF_GlyphIsProvided32(fonts->faces[kind].font, character) ? &fonts->faces[kind] : NULL;
    for (size_t i = 0; !chosen && i < fonts->face_count; i++)
        chosen = TTF_GlyphIsProvided32(fonts->faces[i].font, character) ? &fonts->faces[i] : NULL;
    chosen = chosen ? chosen : open_face_with(fonts, character);
    chosen = chosen ? chosen : &fonts->faces[FONT_BODY];
    if (chosen->size != size)
        TTF_SetFontSize(chosen->font, (size * chosen->percent + 50) / 100);
    chosen->size = size;
    return chosen->font;
}

static int32_t advance_of(font_set *fonts, font_kind kind, int32_t size, uint32_t character)
{
    uint8_t unkept = 0,
            *known = character < ASCII && size < METRIC_SIZES ? &fonts->advances[kind][size][character] : &unkept;
    if (*known)
        return *known - 1;
    int advance = size * 3 / 5;
    if (fonts_load(fonts, NULL))
        TTF_GlyphMetrics32(font_for(fonts, kind, size, character), character, NULL, NULL, NULL, NULL, &advance);
    *known = (uint8_t)(advance + 1);
    return advance;
}

static int32_t measure(const text_meter *meter, font_kind kind, int32_t size, uint32_t character)
{
    return advance_of(((const owned_meter *)meter)->owner, kind, size, character);
}

font_set *fonts_create(void)
{
    font_set *fonts = memory_allocate(1, sizeof *fonts);
    fonts->meter = (owned_meter){{measure}, fonts};
    fonts->glyphs.budget = GLYPH_BUDGET;
    return fonts;
}

void fonts_destroy(font_set *fonts)
{
    for (size_t i = 0; i < fonts->face_count; i++)
        TTF_CloseFont(fonts->faces[i].font);
    if (fonts->coverage)
        FcCharSetDestroy(fonts->coverage);
    if (fonts->candidates)
        FcFontSetDestroy(fonts->candidates);
    if (fonts->config)
        FcConfigDestroy(fonts->config);
    if (fonts->started)
        TTF_Quit();
    cache_empty(&fonts->glyphs);
    free(fonts);
}

const text_meter *fonts_meter(const font_set *fonts)
{
    return &fonts->meter.meter;
}

static bitmap *bake_glyph(font_set *fonts, text_style style, uint32_t character)
{
    TTF_Font *font = font_for(fonts, style.font, style.size, character);
    int left = 0, top = 0;
    TTF_GlyphMetrics32(font, character, &left, NULL, NULL, &top, NULL);
    SDL_Surface *surface = TTF_RenderGlyph32_Blended(font, character, (SDL_Color){255, 255, 255, 255});
    return bitmap_from_surface(surface, (pixel){max_i32(-left, 0), max_i32(TTF_FontAscent(font), top)});
}

/* The glyph, spread in every direction and a little further downwards. */
static bitmap *bake_outline(const bitmap *glyph, int32_t reach)
{
    bitmap *outline = bitmap_create(glyph->width + 2 * reach, glyph->height + 2 * reach + 1);
    outline->anchor = (pixel){glyph->anchor.x + reach, glyph->anchor.y + reach};
    canvas sheet = {outline->texels, outline->width, {0, 0, outline->width, outline->height}};
    for (int32_t y = -reach; y <= reach + 1; y++)
        for (int32_t x = -reach; x <= reach; x++)
            if (x * x + y * y <= reach * reach + 1 || x == 0)
                bitmap_draw(&sheet, glyph, (pixel){outline->anchor.x + x, outline->anchor.y + y});
    bitmap_finish(outline);
    return outline;
}

static const bitmap *glyph_of(font_set *fonts, text_style style, uint32_t character, bool outline)
{
    uint64_t key = cache_key(character, (uint64_t)style.size << 8 | (uint64_t)style.font << 1 | outline);
    const bitmap *found = cache_find(&fonts->glyphs, key);
    if (found)
        return found;
    bitmap *baked = bake_glyph(fonts, style, character);
    if (outline) {
        bitmap *glyph = baked;
        baked = bake_outline(glyph, min_i32(1 + style.size / 28, 4));
        free(glyph);
    }
    return cache_keep(&fonts->glyphs, key, baked);
}

static void draw_glyphs(font_set *fonts, const canvas *canvas, pixel at, const char *text, text_style style,
                        bool outline)
{
    argb colour = outline ? argb_faded(0xc8100a0c, (int32_t)(style.colour >> 24)) : style.colour;
    while (*text && at.x < canvas->clip.x + canvas->clip.width) {
        uint32_t character;
        size_t size = utf8_decode(text, &character);
        character = size ? character : UTF8_REPLACEMENT;
        text += size ? size : 1;
        if (character != ' ')
            bitmap_draw_tinted(canvas, glyph_of(fonts, style, character, outline), at, OPAQUE(colour), colour >> 24);
        at.x += advance_of(fonts, style.font, style.size, character);
    }
}

void fonts_draw(font_set *fonts, const canvas *canvas, pixel at, const char *text, text_style style)
{
    if (!fonts_load(fonts, NULL) || at.y + style.size < canvas->clip.y ||
        at.y - 2 * style.size > canvas->clip.y + canvas->clip.height)
        return;
    if (style.outline)
        draw_glyphs(fonts, canvas, at, text, style, true);
    draw_glyphs(fonts, canvas, at, text, style, false);
}
