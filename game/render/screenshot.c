#include "render/screenshot.h"

#include "base/memory.h"
#include "os/file.h"

#include <SDL_image.h>
#include <stdlib.h>

/* By way of memory, so that a failure leaves any earlier file whole. */
static bool save_png(SDL_Surface *image, const char *path, error_message *error)
{
    size_t room = (size_t)image->h * (size_t)image->pitch * 9 / 8 + 4096;
    uint8_t *bytes = memory_allocate(room, 1);
    SDL_RWops *stream = SDL_RWFromMem(bytes, (int)room);
    bool saved = stream && IMG_SavePNG_RW(image, stream, 0) == 0
                     ? file_replace(path, bytes, (size_t)SDL_RWtell(stream), error)
                     : error_set(error, "%s: cannot encode the picture: %s", path, SDL_GetError());
    if (stream)
        SDL_RWclose(stream);
    free(bytes);
    return saved;
}

bool screenshot_save(renderer *renderer, const draw_list *list, const char *path, error_message *error)
{
    if (!renderer_load(renderer, error))
        return false;
    SDL_Surface *frame = SDL_CreateRGBSurfaceWithFormat(0, list->size.x, list->size.y, 32, SDL_PIXELFORMAT_RGB888);
    if (!frame)
        return error_set(error, "%s: cannot draw the picture: %s", path, SDL_GetError());
    renderer_paint(renderer, list, canvas_of_surface(frame), false);
    bool saved = save_png(frame, path, error);
    SDL_FreeSurface(frame);
    return saved;
}
