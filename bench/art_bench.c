/* Times the baker. `art_bench FILE.png MODEL...` instead draws every frame of those models on one sheet. */
#include "content/icon.h"
#include "content/palette.h"
#include "render/art/bake.h"
#include "render/art/loader.h"

#include <SDL_image.h>
#include <stdio.h>
#include <time.h>

enum {
    SHEET_WIDTH = 2000,
    SHEET_HEIGHT = 8000,
    SHEET_SCALE = 2
};

static double processor_ms(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static void time_model(const art_library *art, const char *name, art_animation animation)
{
    printf("%-8s", name);
    for (int scale = 1; scale <= 2; scale++) {
        art_pose pose = {.model = icon_id(name), .animation = animation, .scale = (float)scale};
        double start = processor_ms();
        for (; pose.frame < ART_MOST_FRAMES; pose.frame++)
            SDL_FreeSurface(art_bake_model(art, &pose).surface);
        printf("%8.1f ms at %d lines", (processor_ms() - start) / ART_MOST_FRAMES, 720 * scale);
    }
    putchar('\n');
}

static void time_skin(const art_library *art, const char *name, int width, int height)
{
    printf("%-8s", name);
    for (int scale = 1; scale <= 2; scale++) {
        double start = processor_ms();
        SDL_FreeSurface(art_bake_skin(art, icon_id(name), width * scale, height * scale, (float)scale));
        printf("%8.1f ms at %d lines", processor_ms() - start, 720 * scale);
    }
    putchar('\n');
}

/* Returns the bottom of what it drew. */
static int draw_animation(const art_library *art, art_pose pose, SDL_Surface *sheet, int top)
{
    int x = 0, bottom = top, frames = art_describe_model(art, pose.model).timings[pose.animation].frames;
    for (; pose.frame < frames; pose.frame++) {
        SDL_Surface *sprite = art_bake_model(art, &pose).surface;
        if (x + sprite->w > sheet->w) {
            x = 0;
            top = bottom;
        }
        SDL_BlitSurface(sprite, NULL, sheet, &(SDL_Rect){.x = x, .y = top});
        x += sprite->w;
        bottom = max_i32(bottom, top + sprite->h);
        SDL_FreeSurface(sprite);
    }
    return bottom;
}

static bool write_sheet(const art_library *art, const char *path, char **names)
{
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, SHEET_WIDTH, SHEET_HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    if (!sheet)
        return false;
    SDL_FillRect(sheet, NULL, palette_ground(GROUND_GRASS).base);
    int bottom = 1;
    for (; *names; names++)
        for (art_animation animation = 0; animation < ART_ANIMATIONS; animation++) {
            art_pose pose = {.model = icon_id(*names), .animation = animation, .scale = SHEET_SCALE};
            pose.away = animation == ART_WALK;
            bottom = draw_animation(art, pose, sheet, bottom);
        }
    sheet->h = min_i32(bottom, SHEET_HEIGHT);
    bool written = IMG_SavePNG(sheet, path) == 0;
    SDL_FreeSurface(sheet);
    return written;
}

int main(int count, char **arguments)
{
    error_message error;
    double start = processor_ms();
    art_library *art = art_open(SOURCE_FOLDER "/data/art", &error);
    if (!art) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    bool good = true;
    if (count > 1) {
        good = write_sheet(art, arguments[1], arguments + 2);
    } else {
        printf("%-8s%8.1f ms\n", "open", processor_ms() - start);
        time_model(art, "hfoo", ART_WALK);
        time_model(art, "hpal", ART_WALK);
        time_model(art, "htow", ART_STAND);
        time_skin(art, "console", 1280, 176);
        time_skin(art, "title", 1280, 720);
    }
    if (!good)
        fprintf(stderr, "%s\n", SDL_GetError());
    art_close(art);
    return !good;
}
