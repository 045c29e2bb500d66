#include "render/text/runs.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/utf8.h"

#include <assert.h>
#include <fribidi.h>
#include <hb.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    /* A run ends at its first space after this many bytes, so that a long line is baked only as far as it shows. */
    LONG_RUN = 96,
    LONGEST_RUN = 256
};

/* What a reader sees as one character. */
typedef struct {
    uint32_t start, size;
    hb_script_t script;
} cluster;

/* Each array has an entry for each cluster, which its first character stands for. */
typedef struct {
    cluster *clusters;
    FriBidiLevel *levels;
    size_t count;
} analysis;

static bool is_shared_script(hb_script_t script)
{
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
}

/* The first letter gives the line its direction. Spaces, digits and punctuation take the script before them. */
static analysis analyse(text_span line)
{
    analysis found = {memory_allocate(line.length + 1, sizeof(cluster)), memory_allocate(line.length + 1, 1), 0};
    FriBidiChar *firsts = memory_allocate(line.length + 1, sizeof *firsts);
    hb_script_t script = HB_SCRIPT_COMMON;
    for (uint32_t at = 0; at < line.length; at += found.clusters[found.count++].size) {
        utf8_decode(line.text + at, &firsts[found.count]);
        hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), firsts[found.count]);
        script = is_shared_script(own) ? script : own;
        size_t size = utf8_step(line.text + at), left = line.length - at;
        found.clusters[found.count] = (cluster){at, (uint32_t)(size < left ? size : left), script};
    }
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (!fribidi_log2vis(firsts, (FriBidiStrIndex)found.count, &direction, NULL, NULL, NULL, found.levels))
        memset(found.levels, 0, found.count);
    free(firsts);
    return found;
}

/* Makes the run's font ready for it, and copies its first `size` bytes. SDL_ttf guesses no script or direction. */
static TTF_Font *prepare(const text_run *run, text_span line, size_t size, char text[LONGEST_RUN + 1])
{
    text_format(text, LONGEST_RUN + 1, "%.*s", (int)size, line.text + run->start);
    TTF_Font *font = face_at_size(run->face, line.size);
    TTF_SetFontDirection(font, run->level % 2 ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, run->script);
    return font;
}

/* An emoji is brought from its font's own size to just under the height of the line. */
static int32_t shown_length(const text_run *run, text_span line, int32_t length)
{
    return run->face->coloured ? scale_i32(length, line.size * 6 / 5, max_i32(TTF_FontHeight(run->face->font), 1))
                               : length;
}

static text_span span_of(const text_run *run, text_span line, size_t size)
{
    return (text_span){line.text + run->start, size, line.font, line.size};
}

static int32_t width_of(const text_run *run, text_span line, size_t size)
{
    if (run->face->painter)
        return run->face->painter->measure(span_of(run, line, size), run->level % 2);
    char text[LONGEST_RUN + 1];
    int width = 0;
    TTF_SizeUTF8(prepare(run, line, size, text), text, &width, NULL);
    return shown_length(run, line, width);
}

static bool continues(const text_run *run, const text_run *next, const char *line)
{
    return run->start + run->size == next->start && run->face == next->face && !run->face->coloured &&
           run->level == next->level && strcmp(run->script, next->script) == 0 &&
           run->size + next->size <= LONGEST_RUN && (run->size < LONG_RUN || line[next->start - 1] != ' ');
}

static void reverse(text_run *first, text_run *last)
{
    for (; first < last; first++, last--) {
        text_run kept = *first;
        *first = *last;
        *last = kept;
    }
}

/* Rule L2 of Unicode's bidirectional algorithm, over whole runs. */
static void put_in_visual_order(run_list *list)
{
    int32_t highest = 0;
    for (size_t i = 0; i < list->count; i++)
        highest = max_i32(highest, list->runs[i].level);
    for (int32_t level = highest; level > 0; level--) {
        for (size_t first = 0, end = 0; first < list->count; first = ++end) {
            while (end < list->count && list->runs[end].level >= level)
                end++;
            if (end > first)
                reverse(&list->runs[first], &list->runs[end - 1]);
        }
    }
}

run_list *runs_create(face_set *faces, text_span line)
{
    analysis parts = analyse(line);
    run_list *roomy = memory_allocate(1, sizeof *roomy + parts.count * sizeof(text_run));
    for (size_t i = 0; i < parts.count; i++) {
        cluster part = parts.clusters[i];
        uint32_t first = 0;
        utf8_decode(line.text + part.start, &first);
        if (utf8_is_isolate(first))
            continue;
        text_run next = {.start = part.start,
                         .size = part.size,
                         .face = faces_choose(faces, line.font, line.text + part.start, part.size),
                         .level = (uint8_t)parts.levels[i]};
        hb_tag_to_string(hb_script_to_iso15924_tag(part.script), next.script);
        if (roomy->count && continues(&roomy->runs[roomy->count - 1], &next, line.text))
            roomy->runs[roomy->count - 1].size += next.size;
        else
            roomy->runs[roomy->count++] = next;
    }
    run_list *list = memory_duplicate(roomy, 1, sizeof *list + roomy->count * sizeof(text_run));
    free(roomy);
    free(parts.clusters);
    free(parts.levels);
    put_in_visual_order(list);
    for (text_run *run = list->runs; run < list->runs + list->count; run++) {
        run->x = list->width;
        run->width = width_of(run, line, run->size);
        list->width += run->width;
    }
    return list;
}

int32_t runs_caret_x(const run_list *list, text_span line, size_t before)
{
    assert(before <= line.length);
    /* The caret keeps to the character that was typed last, or with none, to the first. */
    size_t byte = before ? before - 1 : 0;
    for (const text_run *run = list->runs; run < list->runs + list->count; run++) {
        if (byte < run->start || byte >= run->start + run->size)
            continue;
        int32_t passed = min_i32(width_of(run, line, before - run->start), run->width);
        return run->x + (run->level % 2 ? run->width - passed : passed);
    }
    return 0;
}

/*
 * SDL_ttf makes the picture taller for what sticks out of the font's line, and does not say on which side. The glyphs
 * tell their own share, and the rest is from accents that were stacked, above unless all of them hang below.
 */
static int32_t baseline_of(TTF_Font *font, const char *text, int32_t height)
{
    int32_t ascent = TTF_FontAscent(font), extra = height - TTF_FontHeight(font), above = 0, below = 0;
    bool marks_above = false;
    for (size_t size; extra > 0 && *text; text += size ? size : 1) {
        uint32_t character;
        int bottom = 0, top = 0;
        size = utf8_decode(text, &character);
        TTF_GlyphMetrics32(font, character, NULL, NULL, &bottom, &top, NULL);
        above = clamp_i32(top - ascent, above, extra);
        below = clamp_i32(ascent - bottom - TTF_FontHeight(font), below, extra);
        marks_above |= top > 0 && utf8proc_category((int32_t)character) == UTF8PROC_CATEGORY_MN;
    }
    return ascent + (marks_above ? extra - below : above);
}

bitmap *run_bake(const text_run *run, text_span line)
{
    if (run->face->painter)
        return run->face->painter->bake(span_of(run, line, run->size), run->level % 2);
    char text[LONGEST_RUN + 1];
    TTF_Font *font = prepare(run, line, run->size, text);
    SDL_Surface *surface = TTF_RenderUTF8_Blended(font, text, (SDL_Color){255, 255, 255, 255});
    bitmap *baked = bitmap_from_surface(surface, (pixel){0, surface ? baseline_of(font, text, surface->h) : 0});
    if (!run->face->coloured || !baked->width)
        return baked;
    bitmap *fitted = bitmap_averaged(baked, max_i32(run->width, 1), max_i32(shown_length(run, line, baked->height), 1));
    fitted->anchor.y = shown_length(run, line, baked->anchor.y);
    free(baked);
    return fitted;
}
