/* Paints a draw list into a PNG file. */
#ifndef RENDER_SCREENSHOT_H
#define RENDER_SCREENSHOT_H

#include "render/renderer.h"

/* It loads the renderer if need be, and waits for every picture. */
bool screenshot_save(renderer *renderer, const draw_list *list, const char *path, error_message *error);

#endif
