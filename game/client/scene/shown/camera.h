/* The three-quarter view: where a world point falls in the window, and which point lies under a pixel. */
#ifndef CLIENT_SCENE_SHOWN_CAMERA_H
#define CLIENT_SCENE_SHOWN_CAMERA_H

#include "content/map.h"
#include "draw/pixel.h"

enum {
    /* The scale in percent. */
    CAMERA_LEAST_ZOOM = 50,
    CAMERA_USUAL_ZOOM = 100,
    CAMERA_MOST_ZOOM = 150
};

/* A plain value: make a new one whenever the centre, the zoom or the window changes. */
typedef struct {
    const game_map *map;
    point centre;
    /* All that the world is drawn in, and the part of it that the HUD leaves open, whose middle shows `centre`. */
    pixel_rect screen, view;
    /* Pixels to a tile, and the rise of one cliff level. */
    int32_t tile_width, tile_height, level_height;
    /* The pixel of the map's south-west corner at level 0. */
    pixel origin;
} camera;

/* The scale follows the window's height and the zoom. The centre is clamped to the map, and to nothing narrower. */
camera camera_make(const game_map *map, point centre, pixel window, pixel_rect view, int32_t zoom);

/* Of a point on the ground, with its cliff level. */
pixel camera_to_pixel(const camera *camera, point at);
/* Of a point at a height in levels. */
pixel camera_project(const camera *camera, point at, fixed level);
/* The ground that shows at the pixel, clamped to the map. On a cliff's face it is the nearest point of the top. */
point camera_to_world(const camera *camera, pixel at);
/* The world vector that a shift of the picture by that many pixels stands for. */
point camera_shift(const camera *camera, pixel shift);
/* A length along x as pixels. */
int32_t camera_length(const camera *camera, fixed length);
/* A length in pixels at 720 lines, at the camera's scale. Only zero gives zero. */
int32_t camera_scaled(const camera *camera, int32_t pixels);

/* A circle on the ground. */
static inline pixel_rect ground_circle(pixel centre, int32_t radius)
{
    return rect_about(centre, radius, (radius * 3 + 2) / 4);
}

typedef struct {
    point low, high;
} world_box;

static inline bool world_box_contains(world_box box, point at)
{
    return at.x >= box.low.x && at.x <= box.high.x && at.y >= box.low.y && at.y <= box.high.y;
}

/* Holds every point, at any level between the two, that falls in the rectangle. It may reach outside the map. */
world_box camera_footprint(const camera *camera, pixel_rect rect, int32_t lowest_level, int32_t highest_level);

#endif
