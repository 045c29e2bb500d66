#include "client/scene/layers/marks.h"

#include "base/text.h"
#include "client/scene/layers/signs.h"
#include "content/palette.h"
#include "draw/scatter.h"

static void draw_order(const scene_pass *pass, const mark *mark, float age)
{
    enum {
        ARROWS = 4
    };
    pixel centre = camera_to_pixel(pass->camera, mark->at);
    argb colour = argb_share(mark->colour, 3 * (1 - age)), edge = argb_share(0x90102008, 3 * (1 - age));
    int32_t tip = part_of(pass_pixels(pass, 26), 1.15f - ease_out(age)), tail = tip + pass_pixels(pass, 14);
    draw_ellipse(pass->list, ground_circle(centre, part_of(pass_pixels(pass, 22), ease_out(age))), pass_pixels(pass, 2),
                 argb_share(mark->colour, 1 - age));
    for (int32_t i = 0; i < 2 * ARROWS; i++) {
        float turn = ((float)(i % ARROWS) + 0.5f) / (float)ARROWS;
        pixel from = {centre.x, centre.y + (i < ARROWS ? pass_pixels(pass, 2) : 0)};
        pixel back = pixel_around(from, tail, turn);
        draw_triangle(pass->list, pixel_around(from, tip, turn), pixel_around(back, pass_pixels(pass, 7), turn + 0.25f),
                      pixel_around(back, pass_pixels(pass, 7), turn - 0.25f), i < ARROWS ? edge : colour);
    }
}

static void draw_target(const scene_pass *pass, const mark *mark, float age)
{
    figure target;
    if (figure_find(pass->world, pass->camera, mark->unit, &target))
        draw_figure_ring(pass, &target, 3,
                         argb_share(stance_colour(pass->view, target.unit->owner), swell(fmodf(2 * age, 1))));
}

static void draw_ping(const scene_pass *pass, const mark *mark, float age)
{
    pixel centre = camera_to_pixel(pass->camera, mark->at);
    for (int32_t i = 0; i < 2; i++) {
        float wave = fmodf(age * (float)mark->length_ms / (float)PING_WAVE_MS + 0.5f * (float)i, 1);
        draw_ellipse(pass->list, ground_circle(centre, part_of(pass_pixels(pass, 56), ease_out(wave))),
                     pass_pixels(pass, 3), argb_share(mark->colour, (1 - wave) * fminf(4 * (1 - age), 1)));
    }
}

static void draw_gain(const scene_pass *pass, const mark *mark, float age)
{
    pixel at = camera_to_pixel(pass->camera, mark->at);
    char text[16];
    text_format(text, sizeof text, "%+d", mark->amount);
    text_style style = {.font = FONT_BOLD,
                        .size = max_i32(pass_pixels(pass, 13), 10),
                        .colour = argb_share(mark->colour, fmaxf(3 * (1 - age), 0.01f)),
                        .across = ALIGN_CENTRE,
                        .outline = true};
    draw_text(pass->list, (pixel_rect){at.x, at.y - part_of(pass_pixels(pass, 34), 1.6f + age), 0, 0}, text, style);
}

static const struct {
    uint32_t length_ms;
    void (*draw)(const scene_pass *pass, const mark *mark, float age);
} kinds[MARK_KINDS] = {
    [MARK_KIND_ORDER] = {600, draw_order},
    [MARK_KIND_TARGET] = {700, draw_target},
    [MARK_KIND_PING] = {PING_MS, draw_ping},
    [MARK_KIND_GAIN] = {1400, draw_gain},
};

void marks_add(mark_list *list, mark added, uint32_t now_ms)
{
    mark *room = &list->marks[0];
    for (size_t i = 0; i < MOST_MARKS && room->kind != MARK_KIND_NONE; i++) {
        mark *other = &list->marks[i];
        if (other->kind == MARK_KIND_NONE || other->kind > room->kind ||
            (other->kind == room->kind && other->start_ms < room->start_ms))
            room = other;
    }
    *room = added;
    room->start_ms = now_ms;
    room->length_ms = added.length_ms ? added.length_ms : kinds[added.kind].length_ms;
}

/* The server's answer takes the place of the mark that the client made on the press. */
static void confirm_mark(mark_list *list, mark answer, uint32_t now_ms)
{
    for (size_t i = 0; i < MOST_MARKS; i++) {
        mark *guess = &list->marks[i];
        bool same = answer.unit ? guess->unit == answer.unit : point_within(guess->at, answer.at, FIXED(TILE_SIZE));
        if (guess->guessed && guess->kind == answer.kind && same) {
            guess->colour = answer.colour;
            guess->guessed = false;
            return;
        }
    }
    marks_add(list, answer, now_ms);
}

static void observe_order(mark_list *list, const view_event *event, uint32_t now_ms)
{
    if (event->art == MARK_NONE || event->art >= MARK_COUNT)
        return;
    confirm_mark(list,
                 (mark){.kind = event->target ? MARK_KIND_TARGET : MARK_KIND_ORDER,
                        .unit = event->target,
                        .at = event->at,
                        .colour = order_mark_colour((order_mark)event->art)},
                 now_ms);
}

void marks_observe(mark_list *list, const view_event *event, uint32_t now_ms)
{
    if (event->kind == VIEW_EVENT_ORDERED)
        observe_order(list, event, now_ms);
    if (event->kind == VIEW_EVENT_GOLD || event->kind == VIEW_EVENT_LUMBER)
        marks_add(list,
                  (mark){.kind = MARK_KIND_GAIN,
                         .at = event->at,
                         .colour = event->kind == VIEW_EVENT_GOLD ? OPAQUE(PALETTE_GOLD) : 0xff8ee070,
                         .amount = event->amount},
                  now_ms);
}

void marks_expire(mark_list *list, uint32_t now_ms)
{
    for (size_t i = 0; i < MOST_MARKS; i++)
        if (now_ms - list->marks[i].start_ms >= list->marks[i].length_ms)
            list->marks[i].kind = MARK_KIND_NONE;
}

void draw_marks(const scene_pass *pass, const mark_list *list)
{
    for (size_t i = 0; i < MOST_MARKS; i++) {
        const mark *mark = &list->marks[i];
        if (mark->kind != MARK_KIND_NONE && (mark->unit || world_box_contains(pass->reach, mark->at)))
            kinds[mark->kind].draw(pass, mark, cycle(pass->world->now_ms - mark->start_ms, mark->length_ms));
    }
}
