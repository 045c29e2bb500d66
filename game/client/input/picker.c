#include "client/input/picker.h"

#include "base/text.h"
#include "client/hud/buttons.h"
#include "client/hud/tooltip.h"
#include "client/input/keys.h"
#include "client/input/wheel.h"
#include "client/parts.h"
#include "draw/draw_text.h"

#include <math.h>

enum {
    /* A stick that springs back passes other directions on the way, so only a firm tilt chooses. */
    FIRM_TILT = PAD_AXIS_MOST * 6 / 10,
    WHEEL_RADIUS = 118,
    PLACE_SIZE = 44,
    CHOSEN_SIZE = 56,
    RIM_WIDTH = 70,
    CAPTION_WIDTH = 150
};

void picker_open(game_client *client, picker_kind kind)
{
    if (connection_in_match(client) && !muster_seat_get_status(client->seat).gated)
        client->picker = (pad_picker){.kind = kind, .chosen = -1};
}

void picker_close(game_client *client)
{
    client->picker.kind = PICKER_NONE;
}

static void take_choice(game_client *client)
{
    pad_picker *picker = &client->picker;
    wheel wheel;
    wheel_fill(client, picker->kind, &wheel);
    if (picker->chosen < 0 || picker->chosen >= wheel.count)
        return;
    picker->taken = true;
    if (picker->kind == PICKER_GROUPS) {
        uint16_t shoulders = client->input.pad_modifiers;
        char line[MUSTER_COMMAND_SIZE];
        text_format(line, sizeof line, "group %s%d",
                    shoulders & MUSTER_CTRL ? "assign "
                    : shoulders             ? "add "
                                            : "",
                    wheel_digit(picker->chosen));
        muster_seat_command(client->seat, line, client->input.time_ms);
    } else if (wheel.places[picker->chosen].order[0]) {
        seat_events_send(client, wheel.places[picker->chosen].order);
    }
}

void picker_release(game_client *client, picker_kind kind)
{
    if (client->picker.kind != kind)
        return;
    if (!client->picker.taken)
        take_choice(client);
    picker_close(client);
}

static void choose(game_client *client, int32_t place)
{
    if (place == client->picker.chosen)
        return;
    client->picker.chosen = place;
    client->picker.taken = false;
    sound_play(&client->sounds, SOUND_CLICK);
}

static void turn(game_client *client, int32_t way)
{
    wheel wheel;
    wheel_fill(client, client->picker.kind, &wheel);
    int32_t place = client->picker.chosen < 0 && way < 0 ? 0 : client->picker.chosen;
    for (int32_t tried = 0; tried < wheel.count; tried++) {
        place = (place + way + wheel.count) % wheel.count;
        if (wheel.places[place].caption[0] || wheel.places[place].order[0]) {
            choose(client, place);
            return;
        }
    }
}

bool picker_key(game_client *client, muster_stroke stroke)
{
    if (client->picker.kind == PICKER_NONE)
        return false;
    if (input_is_back(client, stroke))
        picker_close(client);
    else if (stroke.key == MUSTER_KEY_PAD_A)
        take_choice(client);
    else if (stroke.key == MUSTER_KEY_PAD_RIGHT || stroke.key == MUSTER_KEY_PAD_DOWN || stroke.key == KEY_RIGHT)
        turn(client, 1);
    else if (stroke.key == MUSTER_KEY_PAD_LEFT || stroke.key == MUSTER_KEY_PAD_UP || stroke.key == KEY_LEFT)
        turn(client, -1);
    else
        return false;
    return true;
}

void picker_follow_stick(game_client *client)
{
    for (size_t stick = STICK_LEFT; stick <= STICK_RIGHT && client->picker.kind != PICKER_NONE; stick++) {
        pixel tilt = client->input.sticks[stick];
        if (hypot(tilt.x, tilt.y) < FIRM_TILT)
            continue;
        wheel wheel;
        wheel_fill(client, client->picker.kind, &wheel);
        double turns = atan2(tilt.x, -tilt.y) / (2 * M_PI) + 1;
        choose(client, (int32_t)lround(turns * wheel.count) % wheel.count);
    }
}

static pixel_rect square_about(pixel centre, int32_t side)
{
    return (pixel_rect){centre.x - side / 2, centre.y - side / 2, side, side};
}

static void draw_caption(const painter *paint, pixel hub, const wheel *wheel)
{
    static const char *const advice[PICKER_KINDS] = {[PICKER_GROUPS] = "A twice: look\nLB: assign   RB: add",
                                                     [PICKER_HEROES] = "A twice: look",
                                                     [PICKER_CARD] = "Let go to order"};
    const pad_picker *picker = &paint->client->picker;
    bool chosen = picker->chosen >= 0 && picker->chosen < wheel->count;
    int32_t width = scaled(paint, CAPTION_WIDTH);
    pixel_rect above = {hub.x - width / 2, hub.y - width / 4, width, width / 4};
    text_style heading = theme_text(paint, TEXT_HEADING), small = theme_text(paint, TEXT_SMALL);
    heading.across = small.across = ALIGN_CENTRE;
    heading.down = ALIGN_END;
    heading.shrink = heading.outline = small.outline = true;
    draw_text(paint->list, above, chosen ? wheel->places[picker->chosen].caption : "Tilt a stick", heading);
    draw_text(paint->list, (pixel_rect){above.x, hub.y + scaled(paint, 4), width, 0}, advice[picker->kind], small);
    if (chosen && picker->kind == PICKER_CARD)
        tooltip_draw(paint, &wheel->places[picker->chosen].item);
}

void picker_draw(game_client *client, draw_list *list)
{
    if (client->picker.kind == PICKER_NONE)
        return;
    painter paint = {client, list};
    wheel wheel;
    wheel_fill(client, client->picker.kind, &wheel);
    pixel hub = rect_centre(canvas_world(client->size));
    int32_t radius = scaled(&paint, WHEEL_RADIUS), rim = scaled(&paint, RIM_WIDTH);
    pixel_rect disc = square_about(hub, 2 * radius + rim);
    draw_ellipse(list, disc, 0, argb_faded(COLOUR_NIGHT, 190));
    draw_ellipse(list, disc, rim, argb_faded(COLOUR_NIGHT, 130));
    draw_ellipse(list, disc, hairline(&paint), COLOUR_BRASS);
    for (int32_t i = 0; i < wheel.count; i++) {
        double turned = 2 * M_PI * i / wheel.count;
        pixel centre = {hub.x + (int32_t)lround(radius * sin(turned)), hub.y - (int32_t)lround(radius * cos(turned))};
        bool chosen = i == client->picker.chosen;
        pixel_rect rect = square_about(centre, scaled(&paint, chosen ? CHOSEN_SIZE : PLACE_SIZE));
        muster_item item = wheel.places[i].item;
        item.rect = (muster_rect){rect.x, rect.y, rect.width, rect.height};
        item.hovered = item.aiming = chosen;
        buttons_draw_icon(&paint, &item);
    }
    draw_caption(&paint, hub, &wheel);
}
