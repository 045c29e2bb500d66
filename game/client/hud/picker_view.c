#include "client/hud/picker_view.h"

#include "base/text.h"
#include "client/hud/buttons.h"
#include "client/hud/tooltip.h"

#include <math.h>
#include <string.h>

enum {
    WHEEL_RADIUS = 118,
    PLACE_SIZE = 44,
    CHOSEN_SIZE = 56,
    RIM_WIDTH = 70,
    CAPTION_WIDTH = 150
};

static pixel_rect square_about(pixel centre, int32_t side)
{
    return (pixel_rect){centre.x - side / 2, centre.y - side / 2, side, side};
}

static void draw_caption(const painter *paint, const pad_picker *picker, pixel hub, const wheel *wheel)
{
    static const char *const advice[WHEEL_KINDS] = {[WHEEL_GROUPS] = "A twice: look\nLB: assign   RB: add",
                                                    [WHEEL_HEROES] = "A twice: look",
                                                    [WHEEL_CARD] = "Let go to order",
                                                    [WHEEL_ITEMS] = "Let go to use",
                                                    [WHEEL_TOOLS] = "Let go to choose"};
    bool chosen = picker->chosen >= 0 && picker->chosen < wheel->count;
    int32_t width = scaled(paint, CAPTION_WIDTH);
    pixel_rect above = {hub.x - width / 2, hub.y - width / 4, width, width / 4};
    text_style heading = theme_text(paint, TEXT_HEADING), small = theme_text(paint, TEXT_SMALL);
    heading.across = small.across = ALIGN_CENTRE;
    heading.down = ALIGN_END;
    heading.shrink = heading.outline = small.outline = true;
    draw_text(paint->list, above, chosen ? wheel->places[picker->chosen].caption : "Tilt a stick", heading);
    draw_text(paint->list, (pixel_rect){above.x, hub.y + scaled(paint, 4), width, 0}, advice[picker->kind], small);
    if (chosen && (picker->kind == WHEEL_CARD || picker->kind == WHEEL_ITEMS))
        tooltip_draw(paint, &wheel->places[picker->chosen].item);
}

void picker_view_draw(const painter *paint, const pad_picker *picker, hud_items items)
{
    if (picker->kind == WHEEL_NONE)
        return;
    draw_list *list = paint->list;
    wheel wheel;
    wheel_fill(items, picker->kind, &wheel);
    pixel hub = rect_centre(canvas_world(list->size));
    int32_t radius = scaled(paint, WHEEL_RADIUS), rim = scaled(paint, RIM_WIDTH);
    pixel_rect disc = square_about(hub, 2 * radius + rim);
    draw_ellipse(list, disc, 0, argb_faded(COLOUR_NIGHT, 190));
    draw_ellipse(list, disc, rim, argb_faded(COLOUR_NIGHT, 130));
    draw_ellipse(list, disc, hairline(paint), COLOUR_BRASS);
    for (int32_t i = 0; i < wheel.count; i++) {
        double turned = 2 * M_PI * i / wheel.count;
        pixel centre = {hub.x + (int32_t)lround(radius * sin(turned)), hub.y - (int32_t)lround(radius * cos(turned))};
        bool chosen = i == picker->chosen;
        pixel_rect rect = square_about(centre, scaled(paint, chosen ? CHOSEN_SIZE : PLACE_SIZE));
        muster_item item = wheel.places[i].item;
        item.rect = (muster_rect){rect.x, rect.y, rect.width, rect.height};
        if (text_begins(wheel.places[i].order, "toggle ") &&
            settings_number(paint->settings, wheel.places[i].order + strlen("toggle ")))
            item.frame.flags |= MUSTER_FRAME_ACTIVE;
        item.hovered = item.aiming = chosen;
        buttons_draw_icon(paint, &item);
    }
    draw_caption(paint, picker, hub, &wheel);
}
