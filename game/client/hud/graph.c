#include "client/hud/graph.h"

#include "base/text.h"
#include "client/menu/series.h"

#include <math.h>

enum {
    MOST_LINES = 5,
    MOST_TIME_MARKS = 8,
    LEFT_MARGIN = 52,
    FOOT_MARGIN = 24,
    OTHER_MARGIN = 16,
    LABEL_SIZE = 24,
    SECONDS_PER_MINUTE = 60
};

typedef struct {
    pixel_rect area;
    double seconds, top;
} graph_axes;

static double seconds_at(const player_figures *figures, uint32_t sample)
{
    return (double)(sample + 1) * figures->sample_ticks / (double)TICKS_PER_SECOND;
}

static pixel place_of(graph_axes axes, double seconds, double value)
{
    return (pixel){axes.area.x + (int32_t)lround(axes.area.width * seconds / axes.seconds),
                   axes.area.y + axes.area.height - (int32_t)lround(axes.area.height * value / axes.top)};
}

/* The least of 1, 2, 5, 10, 20 and so on that is no smaller. */
static double round_step(double least)
{
    double power = pow(10, floor(log10(fmax(least, 1))));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static void draw_grid(const painter *paint, graph_axes axes, double step)
{
    text_style style = theme_text(paint, TEXT_SMALL);
    char label[LABEL_SIZE];
    int32_t gap = scaled(paint, 5);
    style.across = ALIGN_END;
    style.down = ALIGN_CENTRE;
    for (int32_t line = 0; line * step <= axes.top; line++) {
        pixel at = place_of(axes, 0, line * step);
        draw_rect(paint->list, (pixel_rect){at.x, at.y, axes.area.width, hairline(paint)},
                  argb_faded(COLOUR_WHITE, line ? 28 : 90));
        text_format(label, sizeof label, "%.0f", line * step);
        draw_text(paint->list, (pixel_rect){at.x - gap, at.y, 0, 0}, label, style);
    }
    style.across = ALIGN_CENTRE;
    style.down = ALIGN_START;
    double least = axes.seconds / (double)MOST_TIME_MARKS;
    double apart = least <= (double)SECONDS_PER_MINUTE / 2.0
                       ? (double)SECONDS_PER_MINUTE / 2.0
                       : (double)SECONDS_PER_MINUTE * round_step(least / (double)SECONDS_PER_MINUTE);
    for (int32_t mark = 0; mark * apart <= axes.seconds; mark++) {
        pixel at = place_of(axes, mark * apart, 0);
        draw_text(paint->list, (pixel_rect){at.x, at.y + gap, 0, 0}, text_clock((uint32_t)(mark * apart)).text, style);
    }
}

static void draw_series(const painter *paint, graph_axes axes, const player_figures *figures, series_kind kind)
{
    const world_view *world = paint->view->world;
    argb colour = argb_mix(OPAQUE(palette_team(map_colour_of(&world->map, figures->player))), COLOUR_WHITE, 50);
    int32_t thickness = max_i32(scaled(paint, figures->player == world->player ? 3 : 2), 2);
    pixel from =
        place_of(axes, 0, kind == SERIES_INCOME || !figures->sample_count ? 0 : series_value(figures, kind, 0));
    for (uint32_t i = 0; figures->present && i < figures->sample_count; i++) {
        pixel to = place_of(axes, seconds_at(figures, i), series_value(figures, kind, i));
        draw_line(paint->list, from, to, thickness, colour);
        from = to;
    }
}

void graph_draw(const painter *paint, const muster_item *item)
{
    const world_view *world = paint->view->world;
    series_kind kind = (series_kind)(item->frame.image % SERIES_COUNT);
    pixel_rect rect = rect_of_item(item->rect);
    int32_t left = scaled(paint, LEFT_MARGIN), other = scaled(paint, OTHER_MARGIN);
    graph_axes axes = {
        {rect.x + left, rect.y + other, rect.width - left - other, rect.height - other - scaled(paint, FOOT_MARGIN)},
        1,
        1};
    for (const player_figures *figures = world->figures; figures < world->figures + PLAYER_SLOTS; figures++) {
        for (uint32_t i = 0; figures->present && i < figures->sample_count; i++) {
            axes.seconds = fmax(axes.seconds, seconds_at(figures, i));
            axes.top = fmax(axes.top, series_value(figures, kind, i));
        }
    }
    double step = round_step(axes.top / (double)MOST_LINES);
    axes.top = ceil(axes.top / step) * step;
    draw_skin(paint->list, rect, SKIN_INSET);
    draw_grid(paint, axes, step);
    /* The viewer's own line comes last, and so lies on top. */
    for (size_t i = 1; i <= PLAYER_SLOTS; i++)
        draw_series(paint, axes, &world->figures[(world->player + i) % PLAYER_SLOTS], kind);
}
