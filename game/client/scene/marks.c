/* Brief signs on the world: order markers, blinking targets, pings, and gains that float up. */
#include "base/text.h"
#include "client/scene/stage.h"
#include "content/palette.h"
#include "draw/scatter.h"

static const argb marker_colours[] = {
    [MARKER_MOVE] = 0xff9cff70, [MARKER_ATTACK] = 0xffff4a3a, [MARKER_WORK] = 0xffffd850};

static void draw_order(const stage *stage, const mark *mark, float age)
{
    enum {
        ARROWS = 4
    };
    pixel centre = camera_to_pixel(stage->camera, mark->at);
    argb colour = argb_share(mark->colour, 3 * (1 - age)), edge = argb_share(0x90102008, 3 * (1 - age));
    int32_t tip = part_of(stage_pixels(stage, 26), 1.15f - ease_out(age)), tail = tip + stage_pixels(stage, 14);
    draw_ellipse(stage->list, ground_circle(centre, part_of(stage_pixels(stage, 22), ease_out(age))),
                 stage_pixels(stage, 2), argb_share(mark->colour, 1 - age));
    for (int32_t i = 0; i < 2 * ARROWS; i++) {
        float turn = ((float)(i % ARROWS) + 0.5f) / (float)ARROWS;
        pixel from = {centre.x, centre.y + (i < ARROWS ? stage_pixels(stage, 2) : 0)};
        pixel back = pixel_around(from, tail, turn);
        draw_triangle(stage->list, pixel_around(from, tip, turn),
                      pixel_around(back, stage_pixels(stage, 7), turn + 0.25f),
                      pixel_around(back, stage_pixels(stage, 7), turn - 0.25f), i < ARROWS ? edge : colour);
    }
}

static void draw_target(const stage *stage, const mark *mark, float age)
{
    figure target;
    if (figure_find(stage->scene, stage->camera, mark->unit, &target))
        draw_figure_ring(stage, &target, 3,
                         argb_share(stance_colour(stage->view, target.unit->owner), swell(fmodf(2 * age, 1))));
}

static void draw_ping(const stage *stage, const mark *mark, float age)
{
    pixel centre = camera_to_pixel(stage->camera, mark->at);
    for (int32_t i = 0; i < 2; i++) {
        float wave = fmodf(3 * age + 0.5f * (float)i, 1);
        draw_ellipse(stage->list, ground_circle(centre, part_of(stage_pixels(stage, 56), ease_out(wave))),
                     stage_pixels(stage, 3), argb_share(mark->colour, (1 - wave) * fminf(4 * (1 - age), 1)));
    }
}

static void draw_gain(const stage *stage, const mark *mark, float age)
{
    pixel at = camera_to_pixel(stage->camera, mark->at);
    char text[16];
    text_format(text, sizeof text, "%+d", mark->amount);
    text_style style = {.font = FONT_BOLD,
                        .size = max_i32(stage_pixels(stage, 13), 10),
                        .colour = argb_share(mark->colour, fmaxf(3 * (1 - age), 0.01f)),
                        .across = ALIGN_CENTRE,
                        .outline = true};
    draw_text(stage->list, (pixel_rect){at.x, at.y - part_of(stage_pixels(stage, 34), 1.6f + age), 0, 0}, text, style);
}

static const struct {
    uint32_t length_ms;
    void (*draw)(const stage *stage, const mark *mark, float age);
} kinds[MARK_KINDS] = {
    [MARK_KIND_ORDER] = {600, draw_order},
    [MARK_KIND_TARGET] = {700, draw_target},
    [MARK_KIND_PING] = {PING_MS, draw_ping},
    [MARK_KIND_GAIN] = {1400, draw_gain},
};

/* With no room, the oldest of the least important kind gives way. */
static mark *add_mark(scene *scene, mark added)
{
    mark *room = &scene->marks[0];
    for (size_t i = 0; i < MOST_MARKS && room->kind != MARK_KIND_NONE; i++) {
        mark *other = &scene->marks[i];
        if (other->kind == MARK_KIND_NONE || other->kind > room->kind ||
            (other->kind == room->kind && other->start_ms < room->start_ms))
            room = other;
    }
    *room = added;
    room->start_ms = scene->now_ms;
    return room;
}

void scene_mark_point(scene *scene, point at, marker_kind kind)
{
    add_mark(scene, (mark){.kind = MARK_KIND_ORDER, .at = at, .colour = marker_colours[kind], .guessed = true});
}

void scene_mark_unit(scene *scene, uint32_t unit)
{
    add_mark(scene, (mark){.kind = MARK_KIND_TARGET, .unit = unit, .guessed = true});
}

void scene_ping(scene *scene, point at, argb colour)
{
    add_mark(scene, (mark){.kind = MARK_KIND_PING, .at = at, .colour = colour});
}

/* The server's answer takes the place of the mark that the client made on the press. */
static void confirm_mark(scene *scene, mark answer)
{
    for (size_t i = 0; i < MOST_MARKS; i++) {
        mark *guess = &scene->marks[i];
        bool same = answer.unit ? guess->unit == answer.unit : point_within(guess->at, answer.at, FIXED(TILE_SIZE));
        if (guess->guessed && guess->kind == answer.kind && same) {
            guess->colour = answer.colour;
            guess->guessed = false;
            return;
        }
    }
    add_mark(scene, answer);
}

argb order_mark_colour(order_mark kind)
{
    static const marker_kind markers[MARK_COUNT] = {[MARK_ATTACK] = MARKER_ATTACK, [MARK_WORK] = MARKER_WORK};
    return marker_colours[markers[kind]];
}

static void observe_order(scene *scene, const view_event *event)
{
    sound_play(&scene->answers, event->art == MARK_ATTACK ? SOUND_ORDER_ATTACK : SOUND_ORDER);
    if (event->art == MARK_NONE || event->art >= MARK_COUNT)
        return;
    confirm_mark(scene, (mark){.kind = event->target ? MARK_KIND_TARGET : MARK_KIND_ORDER,
                               .unit = event->target,
                               .at = event->at,
                               .colour = order_mark_colour((order_mark)event->art)});
}

void marks_observe(scene *scene, const view_event *event)
{
    if (event->kind == VIEW_EVENT_ORDERED)
        observe_order(scene, event);
    if (event->kind == VIEW_EVENT_GOLD || event->kind == VIEW_EVENT_LUMBER)
        add_mark(scene, (mark){.kind = MARK_KIND_GAIN,
                               .at = event->at,
                               .colour = event->kind == VIEW_EVENT_GOLD ? OPAQUE(PALETTE_GOLD) : 0xff8ee070,
                               .amount = event->amount});
}

void marks_expire(scene *scene)
{
    for (size_t i = 0; i < MOST_MARKS; i++)
        if (scene->now_ms - scene->marks[i].start_ms >= kinds[scene->marks[i].kind].length_ms)
            scene->marks[i].kind = MARK_KIND_NONE;
}

void draw_marks(const stage *stage)
{
    for (size_t i = 0; i < MOST_MARKS; i++) {
        const mark *mark = &stage->scene->marks[i];
        if (mark->kind != MARK_KIND_NONE && (mark->unit || world_box_contains(stage->reach, mark->at)))
            kinds[mark->kind].draw(stage, mark,
                                   cycle(stage->scene->now_ms - mark->start_ms, kinds[mark->kind].length_ms));
    }
}
