#include "platform/desktop/window.h"

#include "content/icon.h"
#include "platform/platform.h"

#include <SDL.h>
#include <string.h>

enum {
    ICON_SIDE = 64,
    UNSCALED_DENSITY = 96
};

static bool driver_is(const char *name)
{
    return SDL_strcasecmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool shows_nothing(void)
{
    return driver_is("offscreen") || driver_is("dummy") || driver_is("evdev");
}

/* With no display SDL falls back on a driver that shows nothing, which is right only if the user asked for it. */
static bool start_video(error_message *error)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Muster");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    /* SDL 3 passes on what an input method is composing only to a program that says it will draw it. */
    SDL_SetHint("SDL_IME_IMPLEMENTED_UI", "composition");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return error_set(error, "cannot open a window: %s; set DISPLAY, or play with --headless", SDL_GetError());
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    if (shows_nothing() && !(asked && *asked))
        return error_set(error, "cannot open a window: there is no display; set DISPLAY, or play with --headless");
    /* X11 and Windows take the pixels as they are. By way of OpenGL they would cost three times as much without a GPU.
     */
    if (shows_nothing() || driver_is("x11") || driver_is("windows"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

static pixel at_most(pixel size, int32_t width, int32_t height)
{
    return (pixel){clamp_i32(width, WINDOW_LEAST_WIDTH, size.x), clamp_i32(height, WINDOW_LEAST_HEIGHT, size.y)};
}

/* The title bar and the borders are known only once the window is there. */
static void make_room_for_borders(SDL_Window *handle, pixel size, SDL_Rect room)
{
    int top = 0, left = 0, bottom = 0, right = 0;
    SDL_GetWindowBordersSize(handle, &top, &left, &bottom, &right);
    pixel fitted = at_most(size, room.w - left - right, room.h - top - bottom);
    if (fitted.x == size.x && fitted.y == size.y)
        return;
    SDL_SetWindowSize(handle, fitted.x, fitted.y);
    SDL_SetWindowPosition(handle, room.x + (room.w - fitted.x + left - right) / 2,
                          room.y + (room.h - fitted.y + top - bottom) / 2);
}

/* Windows gives the scale from its display settings as a density. Elsewhere that figure is the panel's own. */
static pixel scaled_as_the_user_asks(pixel size)
{
    float dots_per_inch = 0;
    if (!driver_is("windows") || SDL_GetDisplayDPI(0, NULL, &dots_per_inch, NULL) != 0)
        return size;
    int32_t density = (int32_t)dots_per_inch;
    return (pixel){size.x * density / UNSCALED_DENSITY, size.y * density / UNSCALED_DENSITY};
}

bool window_open(game_window *window, pixel size, bool fits_screen, error_message *error)
{
    if (!start_video(error))
        return false;
    SDL_Rect room = {0};
    fits_screen = fits_screen && !shows_nothing() && SDL_GetDisplayUsableBounds(0, &room) == 0;
    if (fits_screen)
        size = at_most(scaled_as_the_user_asks(size), room.w, room.h);
    window->handle = SDL_CreateWindow("Muster", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                      SDL_WINDOW_RESIZABLE);
    if (!window->handle)
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(window->handle, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT);
    SDL_SetWindowMaximumSize(window->handle, WINDOW_MOST_SIDE, WINDOW_MOST_SIDE);
    if (fits_screen)
        make_room_for_borders(window->handle, size, room);
    return true;
}

void window_set_icon(game_window *window, const renderer *renderer)
{
    SDL_Surface *icon = art_bake_skin(renderer->art.library, icon_id("emblem"), ICON_SIDE, ICON_SIDE, 1);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

static void free_cursors(game_window *window)
{
    for (size_t i = 0; i < CURSOR_KINDS; i++) {
        if (window->cursors[i])
            SDL_FreeCursor(window->cursors[i]);
        window->cursors[i] = NULL;
    }
}

void window_close(game_window *window)
{
    free_cursors(window);
    SDL_FreeSurface(window->staging);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    *window = (game_window){0};
}

pixel window_size(const game_window *window)
{
    pixel size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    return size;
}

bool window_visible(const game_window *window)
{
    return window->handle && !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

static SDL_Surface *surface_to_paint(game_window *window, SDL_Surface *shown)
{
    if (shown->format->format == SDL_PIXELFORMAT_RGB888 || shown->format->format == SDL_PIXELFORMAT_ARGB8888)
        return shown;
    if (!window->staging || window->staging->w != shown->w || window->staging->h != shown->h) {
        SDL_FreeSurface(window->staging);
        window->staging = SDL_CreateRGBSurfaceWithFormat(0, shown->w, shown->h, 32, SDL_PIXELFORMAT_RGB888);
    }
    return window->staging;
}

bool window_show(game_window *window, renderer *renderer, const draw_list *list, bool *whole, error_message *error)
{
    SDL_Surface *shown = SDL_GetWindowSurface(window->handle);
    SDL_Surface *painted = shown ? surface_to_paint(window, shown) : NULL;
    if (!painted)
        return error_set(error, "cannot draw in the window: %s", SDL_GetError());
    *whole = renderer_paint(renderer, list, canvas_of_surface(painted), true);
    if (painted != shown)
        SDL_BlitSurface(painted, NULL, shown, NULL);
    /* It fails when the window was resized meanwhile, and the next frame mends that. */
    *whole &= SDL_UpdateWindowSurface(window->handle) == 0;
    return true;
}

void window_set_cursor(game_window *window, const art_cache *cache, const draw_list *list)
{
    cursor_kind cursor = list->cursor_drawn ? CURSOR_HIDDEN : list->cursor;
    if (window->cursor_lines != list->size.y)
        free_cursors(window);
    else if (cursor == window->cursor)
        return;
    window->cursor_lines = list->size.y;
    window->cursor = cursor;
    if (!window->cursors[cursor]) {
        art_sprite baked = art_cache_bake_cursor(cache, cursor);
        window->cursors[cursor] =
            SDL_CreateColorCursor(baked.surface, clamp_i32(baked.anchor_x, 0, baked.surface->w - 1),
                                  clamp_i32(baked.anchor_y, 0, baked.surface->h - 1));
        SDL_FreeSurface(baked.surface);
    }
    if (window->cursors[cursor])
        SDL_SetCursor(window->cursors[cursor]);
    SDL_ShowCursor(cursor == CURSOR_HIDDEN ? SDL_DISABLE : SDL_ENABLE);
}

void window_follow_caret(game_window *window, pixel_rect caret)
{
    if (!rect_is_empty(caret) && memcmp(&caret, &window->caret, sizeof caret) != 0)
        SDL_SetTextInputRect(&(SDL_Rect){caret.x, caret.y, caret.width, caret.height});
    window->caret = caret;
}

void window_set_fullscreen(game_window *window, bool on)
{
    if (window->handle && on != window->fullscreen)
        SDL_SetWindowFullscreen(window->handle, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->fullscreen = on;
}

void window_confine_pointer(game_window *window, bool on)
{
    if (window->handle && on != window->confined)
        SDL_SetWindowMouseGrab(window->handle, on ? SDL_TRUE : SDL_FALSE);
    window->confined = on;
}
