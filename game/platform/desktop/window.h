/* The window: its surface, its cursor and its modes. */
#ifndef PLATFORM_DESKTOP_WINDOW_H
#define PLATFORM_DESKTOP_WINDOW_H

#include "render/renderer.h"

#include <SDL_mouse.h>
#include <SDL_video.h>

/* Starts zeroed. */
typedef struct {
    SDL_Window *handle;
    /* Frames go here first when the window's own surface has another format. */
    SDL_Surface *staging;
    SDL_Cursor *cursors[CURSOR_KINDS];
    int32_t cursor_lines;
    cursor_kind cursor;
    pixel_rect caret;
    bool fullscreen, confined;
} game_window;

/* With `fits_screen` it is smaller than `size` if the screen is. */
bool window_open(game_window *window, pixel size, bool fits_screen, error_message *error);
void window_set_icon(game_window *window, const renderer *renderer);
void window_close(game_window *window);
pixel window_size(const game_window *window);
bool window_visible(const game_window *window);
/* Sets `whole` as renderer_paint answers. */
bool window_show(game_window *window, renderer *renderer, const draw_list *list, bool *whole, error_message *error);
void window_set_cursor(game_window *window, const art_cache *cache, const draw_list *list);
/* Tells an input method where to show its candidates. */
void window_follow_caret(game_window *window, pixel_rect caret);
void window_set_fullscreen(game_window *window, bool on);
void window_confine_pointer(game_window *window, bool on);

#endif
