#include "render/art/bake.h"

#include "render/art/lighting.h"
#include "render/art/linking.h"

#include <SDL_image.h>
#include <math.h>
#include <stdlib.h>

#define SMALLEST_SCALE 0.05f
/* From this scale up, a model shows its fine detail. */
#define CLOSE_SCALE 1.4f
#define SPECK_SIZE 1.5f

static int side_of(float pixels)
{
    return (int)fminf(fmaxf(ceilf(pixels), 1), ART_LARGEST_SIDE);
}

/* As everywhere in the game, running out of memory ends the process. */
static SDL_Surface *blank_surface(int width, int height)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface)
        abort();
    return surface;
}

static SDL_Surface *draw_layer(const composition *plan, composition_layer layer)
{
    byte_writer svg = {0};
    compose_svg(plan, layer, &svg);
    SDL_RWops *source = SDL_RWFromConstMem(svg.data, (int)svg.size);
    SDL_Surface *drawn = source ? IMG_LoadSizedSVG_RW(source, 0, 0) : NULL;
    if (source)
        SDL_RWclose(source);
    writer_free(&svg);
    SDL_Surface *surface = blank_surface(plan->width, plan->height);
    if (drawn)
        SDL_ConvertPixels(min_i32(drawn->w, surface->w), min_i32(drawn->h, surface->h), drawn->format->format,
                          drawn->pixels, drawn->pitch, surface->format->format, surface->pixels, surface->pitch);
    SDL_FreeSurface(drawn);
    return surface;
}

static SDL_Rect painted_area(const SDL_Surface *surface)
{
    int left = surface->w, top = surface->h, right = 0, bottom = 0;
    for (int y = 0; y < surface->h; y++)
        for (int x = 0; x < surface->w; x++)
            if (surface_row(surface, y)[x] & surface->format->Amask) {
                left = min_i32(left, x);
                top = min_i32(top, y);
                right = max_i32(right, x + 1);
                bottom = y + 1;
            }
    return bottom ? (SDL_Rect){left, top, right - left, bottom - top} : (SDL_Rect){0, 0, 1, 1};
}

/* Cuts the surface, which it frees, down to what is painted and a margin, and moves the plan's canvas to match. */
static SDL_Surface *trim(composition *plan, SDL_Surface *canvas, int margin)
{
    SDL_Rect area = painted_area(canvas);
    SDL_Surface *trimmed = blank_surface(side_of((float)(area.w + 2 * margin)), side_of((float)(area.h + 2 * margin)));
    SDL_SetSurfaceBlendMode(canvas, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(canvas, &area, trimmed, &(SDL_Rect){.x = margin, .y = margin});
    SDL_FreeSurface(canvas);
    plan->origin_x += (float)(margin - area.x);
    plan->origin_y += (float)(margin - area.y);
    plan->width = trimmed->w;
    plan->height = trimmed->h;
    return trimmed;
}

void art_baking_step(art_baking *baking, bake_step step)
{
    composition *plan = &baking->plan;
    const picture *subject = plan->subject;
    if (step == BAKE_COLOUR) {
        /* Most of a sprite's canvas is cut off before lighting. */
        int margin = side_of(fminf(subject->outline * plan->zoom, WIDEST_OUTLINE));
        baking->colour = trim(plan, draw_layer(plan, LAYER_COLOUR), margin);
    } else if (step == BAKE_DEPTH && (subject->relief > 0 || subject->outline > 0)) {
        baking->depth = draw_layer(plan, LAYER_DEPTH);
    } else if (step == BAKE_SHADE && subject->relief > 0) {
        lighting_shade(baking->colour, baking->depth, subject->relief * plan->zoom);
    } else if (step == BAKE_OUTLINE && subject->outline > 0) {
        lighting_outline(baking->colour, baking->depth, subject->outline * plan->zoom);
    } else if (step == BAKE_GRAIN && subject->grain > 0) {
        lighting_grain(baking->colour, fminf(subject->grain, 1), SPECK_SIZE * plan->zoom / subject->unit);
    }
}

art_sprite art_baking_end(art_baking *baking)
{
    SDL_FreeSurface(baking->depth);
    SDL_Surface *surface = trim(&baking->plan, baking->colour, 0);
    baking->colour = baking->depth = NULL;
    return (art_sprite){surface, (int)baking->plan.origin_x, (int)baking->plan.origin_y};
}

void art_baking_abandon(art_baking *baking)
{
    SDL_FreeSurface(baking->colour);
    SDL_FreeSurface(baking->depth);
}

/* The canvas holds the viewBox, with the origin on a whole pixel. */
static art_baking begin_sprite(composition plan, float scale)
{
    const picture *subject = plan.subject;
    float largest_zoom = (float)ART_LARGEST_SIDE / fmaxf(subject->width, subject->height);
    plan.zoom = fminf(fmaxf(scale, SMALLEST_SCALE) * subject->unit, largest_zoom);
    plan.origin_x = ceilf((plan.mirrored ? subject->left + subject->width : -subject->left) * plan.zoom);
    plan.origin_y = ceilf(-subject->top * plan.zoom);
    plan.width = side_of(subject->width * plan.zoom + 1);
    plan.height = side_of(subject->height * plan.zoom + 1);
    return (art_baking){.plan = plan};
}

static art_sprite draw_sprite(art_baking baking)
{
    for (bake_step step = 0; step < BAKE_STEPS; step++)
        art_baking_step(&baking, step);
    return art_baking_end(&baking);
}

/* Draws on a canvas of exactly that size. */
static SDL_Surface *draw_fitted(composition plan, int width, int height, float scale)
{
    const picture *subject = plan.subject;
    plan.width = side_of((float)width);
    plan.height = side_of((float)height);
    float across = (float)plan.width / subject->width, down = (float)plan.height / subject->height;
    plan.zoom = subject->fit == FIT_COVER ? fmaxf(across, down) : fminf(across, down);
    if (subject->fit == FIT_FRAME) {
        plan.zoom = fminf(plan.zoom, fmaxf(scale, SMALLEST_SCALE) * subject->unit);
        plan.extra[0] = (float)plan.width / plan.zoom - subject->width;
        plan.extra[1] = (float)plan.height / plan.zoom - subject->height;
    }
    plan.origin_x = (float)plan.width / 2 - (subject->left + (subject->width + plan.extra[0]) / 2) * plan.zoom;
    plan.origin_y = (float)plan.height / 2 - (subject->top + (subject->height + plan.extra[1]) / 2) * plan.zoom;
    plan.states |= STATE_CLOSE;
    art_baking baking = {.plan = plan, .colour = draw_layer(&plan, LAYER_COLOUR)};
    for (bake_step step = BAKE_DEPTH; step < BAKE_STEPS; step++)
        art_baking_step(&baking, step);
    SDL_FreeSurface(baking.depth);
    return baking.colour;
}

static composition plan_for(const art_library *art, art_folder folder, uint32_t id)
{
    return (composition){.subject = library_find_or_stand_in(art, folder, id), .materials = &art->materials};
}

art_baking art_baking_begin(const art_library *art, const art_pose *pose)
{
    composition plan = plan_for(art, FOLDER_MODELS, pose->model);
    plan.animation = linking_shown_animation(plan.subject, pose->animation);
    plan.frame = pose->frame;
    plan.team = pose->team;
    plan.mirrored = pose->left;
    plan.turn = pose->turn;
    plan.states = (pose->away ? STATE_AWAY : 0u) | (pose->scale >= CLOSE_SCALE ? STATE_CLOSE : 0u) |
                  (pose->burden == ART_CARRY_GOLD ? STATE_GOLD : 0u) |
                  (pose->burden == ART_CARRY_LUMBER ? STATE_LUMBER : 0u);
    return begin_sprite(plan, pose->scale);
}

art_sprite art_bake_model(const art_library *art, const art_pose *pose)
{
    return draw_sprite(art_baking_begin(art, pose));
}

float art_model_area(const art_library *art, const art_pose *pose)
{
    composition plan = art_baking_begin(art, pose).plan;
    return (float)plan.width * (float)plan.height;
}

SDL_Surface *art_bake_icon(const art_library *art, uint32_t icon, int size, uint8_t team, bool grey)
{
    composition plan = plan_for(art, FOLDER_ICONS, icon);
    plan.team = team;
    SDL_Surface *surface = draw_fitted(plan, size, size, 1);
    if (grey)
        lighting_grey(surface);
    return surface;
}

art_sprite art_bake_cursor(const art_library *art, uint32_t cursor, float scale)
{
    return draw_sprite(begin_sprite(plan_for(art, FOLDER_CURSORS, cursor), scale));
}

SDL_Surface *art_bake_skin(const art_library *art, uint32_t skin, int width, int height, float scale)
{
    return draw_fitted(plan_for(art, FOLDER_SKINS, skin), width, height, scale);
}
