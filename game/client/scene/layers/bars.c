#include "client/scene/layers/bars.h"

#include "client/scene/layers/signs.h"
#include "content/palette.h"

enum {
    /* On smaller tiles a dark edge would make a bar as large as its unit. */
    LEAST_EDGED_TILE = 36
};

static bool shows_bars(const scene_pass *pass, const figure *figure)
{
    const view_unit *unit = figure->unit;
    if (unit->flags & (VIEW_DEAD | VIEW_REMEMBERED | VIEW_UNSELECTABLE) || type_is_mine(figure->type))
        return false;
    if (pass_selected(pass, figure) || unit->id == pass->overlay->hovered || pass->overlay->bars == BARS_ALWAYS)
        return true;
    return pass->overlay->bars == BARS_DAMAGED && (unit->life < unit->max_life || type_is_hero(figure->type));
}

static void draw_level(const scene_pass *pass, pixel bar_end, int32_t level, argb team)
{
    int32_t radius = max_i32(pass_sign_pixels(pass, 8), 7);
    pixel centre = {bar_end.x - radius + 1, bar_end.y};
    pixel_rect badge = rect_about(centre, radius, radius);
    draw_ellipse(pass->list, rect_inset(badge, -1), 0, OPAQUE(PALETTE_INK));
    draw_ellipse(pass->list, badge, 0, team);
    draw_ellipse(pass->list, badge, pass_pixels(pass, 1), OPAQUE(PALETTE_GOLD));
    draw_number(pass, centre, level, OPAQUE(0xffffff));
}

/* The share stays above nothing while there is any, and below the whole while any is missing. */
static void draw_gauge(draw_list *list, pixel_rect rect, int32_t value, int32_t most, argb colour)
{
    int32_t length = value <= 0 ? 0 : value >= most ? rect.width : 1 + scale_i32(rect.width - 2, value, most);
    draw_rect(list, (pixel_rect){rect.x, rect.y, length, rect.height}, colour);
}

static void draw_bars_of(const scene_pass *pass, const figure *figure)
{
    const view_unit *unit = figure->unit;
    bool building = figure->type->building, hero = type_is_hero(figure->type);
    bool has_second = unit->flags & VIEW_UNDER_CONSTRUCTION || unit->max_mana > 0;
    int32_t width =
        building ? figure->body.width * 3 / 5 : (figure->body.width + pass_pixels(pass, hero ? 36 : 16)) / 2;
    int32_t thick = max_i32(pass_sign_pixels(pass, building || hero ? 4 : 3), 2),
            thin = has_second ? (thick + 1) / 2 : 0;
    int32_t height = thick + (has_second ? thin + 1 : 0), tab = hero ? 0 : thick + 2;
    width = max_i32(width, 8);
    pixel_rect trough = {figure->feet.x - (width - tab) / 2, figure->body.y - height - pass_pixels(pass, 4), width,
                         height};
    /* The owner's colour makes a tab on the left and a line beneath. */
    pixel_rect frame = {trough.x - tab, trough.y, width + tab, height + 1 + thick / 2};
    argb team = OPAQUE(palette_team((uint8_t)unit->colour));
    if (pass->camera->tile_width >= LEAST_EDGED_TILE || hero)
        draw_rect(pass->list, rect_inset(frame, -1), OPAQUE(0x100c10));
    draw_rect(pass->list, frame, team);
    draw_rect(pass->list, (pixel_rect){trough.x - 1, trough.y, width + 1, height + 1}, OPAQUE(0x100c10));
    draw_gauge(pass->list, (pixel_rect){trough.x, trough.y, width, thick}, unit->life, unit->max_life,
               health_colour(unit->life, unit->max_life));
    pixel_rect second = {trough.x, trough.y + thick + 1, width, thin};
    if (unit->flags & VIEW_UNDER_CONSTRUCTION)
        draw_gauge(pass->list, second, unit->progress, PROGRESS_FULL, OPAQUE(PALETTE_TEXT));
    else if (has_second)
        draw_gauge(pass->list, second, unit->mana, unit->max_mana, OPAQUE(0x9cc8ff));
    if (hero && unit->level)
        draw_level(pass, (pixel){frame.x, rect_centre(frame).y}, unit->level, team);
}

/* Heroes' bars go over the others, and that of the unit under the pointer over all. */
void draw_bars(const scene_pass *pass)
{
    for (int32_t rank = 0; rank < 3; rank++) {
        for (size_t i = 0; i < pass->figure_count; i++) {
            const figure *figure = &pass->figures[i];
            if (rank == (figure->unit->id == pass->overlay->hovered ? 2 : type_is_hero(figure->type)) &&
                shows_bars(pass, figure))
                draw_bars_of(pass, figure);
        }
    }
}
