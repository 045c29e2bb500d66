#include "client/scene/layers/outlines.h"

#include "client/scene/layers/cover.h"
#include "client/scene/layers/signs.h"
#include "client/scene/layers/units.h"

#define HERO_OUTLINE OPAQUE(0xffd230)
#define HOVER_OUTLINE OPAQUE(0xffffff)

enum {
    FAINT = 135,
    NEARLY_SOLID = 50
};

static bool is_live_unit(const figure *unit)
{
    return !(unit->unit->flags & VIEW_DEAD) && !unit->type->building;
}

static void draw_copy(const scene_pass *pass, const figure *unit, uint8_t transparency)
{
    sprite shown = figure_sprite(pass, unit);
    shown.transparency = transparency;
    draw_sprite(pass->list, unit->feet, &shown);
}

static void draw_contour(const scene_pass *pass, const figure *unit, argb colour)
{
    sprite shown = figure_sprite(pass, unit);
    shown.tint = 0;
    shown.outline = colour;
    draw_sprite(pass->list, unit->feet, &shown);
}

/* Whether it drew any. */
static bool outline_hidden_selection(const scene_pass *pass)
{
    size_t before = pass->list->count;
    for (size_t i = 0; i < pass->figure_count; i++) {
        const figure *unit = &pass->figures[i];
        if (is_live_unit(unit) && !type_is_hero(unit->type) && pass_selected(pass, unit) &&
            (is_behind_unit(pass, unit) || is_behind_landscape(pass, unit)))
            draw_contour(pass, unit, argb_faded(stance_colour(pass->view, unit->unit->owner), 190));
    }
    return pass->list->count > before;
}

void draw_hidden_units(const scene_pass *pass)
{
    for (size_t i = 0; i < pass->figure_count; i++)
        if (is_live_unit(&pass->figures[i]) && is_behind_landscape(pass, &pass->figures[i]))
            draw_copy(pass, &pass->figures[i], FAINT);
    /* Those lines may cross a Hero, which is then drawn over them. */
    bool has_lines = !pass->overlay->bare && outline_hidden_selection(pass);
    for (size_t i = 0; i < pass->figure_count; i++) {
        const figure *unit = &pass->figures[i];
        if (is_live_unit(unit) && type_is_hero(unit->type) && (has_lines || is_behind_unit(pass, unit)))
            draw_copy(pass, unit, NEARLY_SOLID);
    }
}

void draw_outlines(const scene_pass *pass)
{
    const figure *hovered = NULL;
    for (size_t i = 0; i < pass->figure_count; i++) {
        const figure *unit = &pass->figures[i];
        if (is_live_unit(unit) && type_is_hero(unit->type))
            draw_contour(pass, unit, HERO_OUTLINE);
        hovered = unit->unit->id == pass->overlay->hovered && is_live_unit(unit) ? unit : hovered;
    }
    if (hovered) {
        draw_copy(pass, hovered, NEARLY_SOLID);
        draw_contour(pass, hovered, HOVER_OUTLINE);
    }
}
