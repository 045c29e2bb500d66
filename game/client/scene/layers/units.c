#include "client/scene/layers/units.h"

#include "client/scene/layers/cover.h"
#include "content/icon.h"
#include "content/palette.h"
#include "draw/scatter.h"

enum {
    FALL_MS = 1200,
    CORPSE_FADES_MS = 4500,
    CORPSE_GONE_MS = 6000,
    HIT_FLASH_MS = 160,
    CAST_MS = 800,
    /* The speed at which a walk cycle takes its own time. */
    NATURAL_SPEED = 280
};

/* Takes the next buff off a copy of a unit's mask. NULL after the last. */
static const look *next_buff(const scene_pass *pass, uint32_t *buffs)
{
    if (!*buffs)
        return NULL;
    uint32_t bit = (uint32_t)__builtin_ctz(*buffs);
    *buffs &= *buffs - 1;
    return shown_buff_look(pass->world, bit);
}

static bool is_still(const scene_pass *pass, const figure *figure)
{
    uint32_t buffs = figure->unit->buffs;
    for (const look *buff; (buff = next_buff(pass, &buffs));)
        if (buff->still)
            return true;
    return figure->unit->flags & VIEW_REMEMBERED;
}

static uint32_t activity_age(const scene_pass *pass, const figure *figure)
{
    return shown_age(pass->world, figure->unit->activity_tick);
}

/* So that the units of a crowd do not move in step. */
static uint32_t own_time(const scene_pass *pass, const figure *figure)
{
    return pass->world->match_ms + figure->unit->id * 7919;
}

static bool is_dead(const figure *figure)
{
    return figure->unit->flags & VIEW_DEAD;
}

static bool lies_flat(const scene_pass *pass, const figure *figure)
{
    return is_dead(figure) && (!figure->unit->activity_tick || activity_age(pass, figure) > FALL_MS);
}

/* One stroke of the pose, and then rest until the next. */
static void pose_once(sprite *shown, pose_kind pose, uint32_t age_ms, uint32_t length_ms)
{
    if (age_ms >= length_ms)
        return;
    shown->pose = (uint8_t)pose;
    shown->by_share = true;
    shown->time = age_ms * SHARE_WHOLE / length_ms;
}

static void choose_pose(const scene_pass *pass, const figure *figure, sprite *shown)
{
    const view_unit *unit = figure->unit;
    uint32_t age_ms = activity_age(pass, figure);
    shown->time = is_still(pass, figure) ? 0 : own_time(pass, figure);
    if (is_dead(figure)) {
        shown->pose = POSE_DEATH;
        shown->time = unit->activity_tick ? age_ms : CORPSE_FADES_MS;
    } else if (unit->flags & VIEW_UNDER_CONSTRUCTION) {
        pose_once(shown, POSE_BUILD, unit->progress, PROGRESS_FULL + 1);
    } else if (unit->activity == ACTIVITY_WALK) {
        int32_t speed = clamp_i32(fixed_round(figure->type->speed), NATURAL_SPEED * 2 / 3, NATURAL_SPEED * 3 / 2);
        shown->pose = POSE_WALK;
        shown->time = (uint32_t)((uint64_t)shown->time * (uint32_t)speed / NATURAL_SPEED);
    } else if (unit->activity == ACTIVITY_ATTACK) {
        pose_once(shown, POSE_ATTACK, age_ms,
                  2 * TICK_MS * (uint32_t)clamp_i32(figure->type->weapon.windup_ticks, 4, 20));
    } else if (unit->activity == ACTIVITY_CAST) {
        pose_once(shown, POSE_CAST, age_ms % CAST_MS, CAST_MS);
    } else if (unit->activity == ACTIVITY_WORK) {
        shown->pose = POSE_WORK;
        if (!figure->type->building)
            pose_once(shown, POSE_WORK, age_ms % (WORK_STROKE_TICKS * TICK_MS), WORK_STROKE_TICKS * TICK_MS);
    }
}

static argb tint_of(const scene_pass *pass, const figure *figure)
{
    uint32_t hit_ms = shown_age(pass->world, figure->unit->hit_tick);
    if (is_dead(figure))
        return 0;
    if (figure->unit->hit_tick && hit_ms < HIT_FLASH_MS)
        return argb_share(figure->type->building ? 0x20fff0e0 : 0x54fff0e0, 1 - (float)hit_ms / (float)HIT_FLASH_MS);
    uint32_t buffs = figure->unit->buffs;
    for (const look *buff; (buff = next_buff(pass, &buffs));)
        if (buff->tint)
            return buff->tint;
    return figure->unit->id == pass->overlay->hovered && !pass->overlay->bare ? 0x22ffffff : 0;
}

sprite figure_sprite(const scene_pass *pass, const figure *figure)
{
    /* Just past the axes, so that a unit that heads straight along one does not flicker between two views. */
    enum {
        SLACK = FULL_TURN / 50
    };
    const view_unit *unit = figure->unit;
    sprite shown = {.model = icon_of_rawcode(figure->type->model),
                    .tile_width = (uint16_t)pass->camera->tile_width,
                    .player = (uint8_t)unit->colour,
                    .percent = (uint16_t)figure->percent,
                    .burden = unit->carrying,
                    .tint = tint_of(pass, figure)};
    if (figure->type->building) {
        shown.footprint = (uint16_t)fixed_round(2 * type_extent(figure->type));
    } else {
        shown.left = unit->facing > QUARTER_TURN + SLACK && unit->facing < HALF_TURN + QUARTER_TURN - SLACK;
        shown.away = unit->facing > 3 * SLACK && unit->facing < HALF_TURN - 3 * SLACK;
    }
    choose_pose(pass, figure, &shown);
    if (is_dead(figure) && shown.time > CORPSE_FADES_MS) {
        uint32_t fading_ms = shown.time < CORPSE_GONE_MS ? shown.time : CORPSE_GONE_MS;
        shown.transparency = (uint8_t)(UINT8_MAX * (fading_ms - CORPSE_FADES_MS) / (CORPSE_GONE_MS - CORPSE_FADES_MS));
    }
    return shown;
}

static void draw_body(const scene_pass *pass, const figure *figure)
{
    sprite shown = figure_sprite(pass, figure);
    if (!figure->type->flies)
        stand_behind_cliffs(pass, figure->at, figure->body.width * 3 / 2, &shown);
    draw_sprite(pass->list, figure->feet, &shown);
}

static void draw_aura(const scene_pass *pass, const figure *figure, argb colour, float turn)
{
    enum {
        MOTES = 3
    };
    int32_t radius = figure->body.width * 3 / 5, mote = pass_pixels(pass, 4);
    draw_add(pass->list, DRAW_GLOW, ground_circle(figure->ground, radius * 3 / 2), argb_share(colour, 0.35f));
    for (int32_t i = 0; i < MOTES; i++) {
        pixel at = pixel_around(figure->ground, radius, turn + (float)i / (float)MOTES);
        draw_add(pass->list, DRAW_GLOW, rect_about(at, mote, mote), colour);
    }
}

void draw_figure_ground(const scene_pass *pass, const figure *figure)
{
    if (lies_flat(pass, figure))
        draw_body(pass, figure);
    if (is_dead(figure) || figure->type->building)
        return;
    float turn = cycle(own_time(pass, figure), 4000), ripple = cycle(own_time(pass, figure), 900);
    if (figure->type->flies) {
        pixel_rect shadow = rect_about(figure->ground, figure->body.width * 3 / 5, figure->body.width / 3);
        draw_add(pass->list, DRAW_PUFF, shadow, argb_share(OPAQUE(PALETTE_SHADOW), 0.5f));
    } else if (water_at(&pass->view->map, figure->at) != WATER_NONE) {
        draw_ellipse(pass->list, ground_circle(figure->ground, part_of(figure->body.width, 0.3f + 0.4f * ripple)), 1,
                     argb_share(OPAQUE(PALETTE_FOAM), 0.8f * (1 - ripple)));
    }
    if (type_is_hero(figure->type))
        draw_add(pass->list, DRAW_GLOW, ground_circle(figure->ground, figure->body.width),
                 argb_share(OPAQUE(palette_team((uint8_t)figure->unit->colour)), 0.55f));
    uint32_t buffs = figure->unit->buffs;
    for (const look *buff; (buff = next_buff(pass, &buffs));) {
        if (!buff->aura)
            continue;
        draw_aura(pass, figure, buff->aura, turn);
        /* The next turns the other way, so that both show. */
        turn = 1 - turn;
    }
}

static void draw_bubble(const scene_pass *pass, const figure *figure, argb colour)
{
    float pulse = 0.75f + 0.25f * swell(cycle(own_time(pass, figure), 1200));
    int32_t radius = figure->body.height * 3 / 5;
    pixel centre = rect_centre(figure->body), gleam = {centre.x - radius * 2 / 5, centre.y - radius / 2};
    pixel_rect bubble = rect_about(centre, radius * 9 / 10, radius);
    draw_ellipse(pass->list, bubble, 0, argb_share(colour, 0.16f));
    draw_ellipse(pass->list, bubble, pass_pixels(pass, 5), argb_share(colour, 0.2f * pulse));
    draw_ellipse(pass->list, bubble, pass_pixels(pass, 1), argb_share(colour, 0.9f * pulse));
    draw_add(pass->list, DRAW_GLOW, rect_about(gleam, radius / 3, radius / 3), 0xa0ffffff);
}

static void draw_stars(const scene_pass *pass, const figure *figure, argb colour)
{
    enum {
        STARS = 3
    };
    for (int32_t i = 0; i < STARS; i++) {
        pixel at = pixel_around((pixel){0, 0}, pass_pixels(pass, 13),
                                cycle(pass->world->match_ms, 900) + (float)i / (float)STARS);
        draw_sparkle(pass->list, (pixel){figure->feet.x + at.x, figure->body.y + at.y / 2}, pass_pixels(pass, 6),
                     colour);
    }
}

/* A building burns in one more place for each quarter of its life that it has lost. */
static void draw_flames(const scene_pass *pass, const figure *figure)
{
    static const pixel percent[] = {{-16, -22}, {20, -8}, {2, 8}};
    const view_unit *unit = figure->unit;
    if (unit->flags & VIEW_UNDER_CONSTRUCTION || type_is_mine(figure->type))
        return;
    int32_t flames = clamp_i32(scale_i32(unit->max_life - unit->life, 4, unit->max_life), 0, 3);
    for (int32_t i = 0; i < flames; i++) {
        pixel at = {figure->feet.x + figure->body.width * percent[i].x / 100,
                    figure->feet.y + figure->body.height * percent[i].y / 100};
        sprite fire = {.model = icon_id("fire"),
                       .tile_width = (uint16_t)pass->camera->tile_width,
                       .time = own_time(pass, figure) + (uint32_t)i * 310};
        draw_sprite(pass->list, at, &fire);
    }
}

static void draw_dust(const scene_pass *pass, const figure *figure, uint32_t puffs)
{
    for (uint32_t i = 0; i < puffs; i++) {
        uint32_t time_ms = own_time(pass, figure) + i * 370, seed = figure->unit->id + time_ms / 1500;
        float age = cycle(time_ms, 1500);
        pixel at = pixel_around(figure->ground, figure->body.width * 2 / 5, 0.5f * scatter(seed, i));
        at.y -= part_of(pass_pixels(pass, 26), age);
        int32_t radius = part_of(pass_pixels(pass, 22), 0.4f + 0.6f * age);
        draw_add(pass->list, DRAW_PUFF, rect_about(at, radius, radius), argb_share(0x90d8c8a8, swell(age)));
    }
}

void draw_figure(const scene_pass *pass, const figure *figure)
{
    if (!lies_flat(pass, figure))
        draw_body(pass, figure);
    if (is_dead(figure) || figure->unit->flags & VIEW_REMEMBERED)
        return;
    if (figure->type->building)
        draw_flames(pass, figure);
    if (figure->unit->flags & VIEW_UNDER_CONSTRUCTION)
        draw_dust(pass, figure, 4);
    uint32_t buffs = figure->unit->buffs;
    for (const look *buff; (buff = next_buff(pass, &buffs));) {
        if (buff->bubble)
            draw_bubble(pass, figure, buff->bubble);
        if (buff->stars)
            draw_stars(pass, figure, buff->stars);
    }
}
