/* The match as the player sees it: the world and the minimap drawn from the view, and the units under the pointer. */
#ifndef CLIENT_SCENE_SCENE_H
#define CLIENT_SCENE_SCENE_H

#include "base/error.h"
#include "client/scene/layers/overlay.h"
#include "client/scene/shown/camera.h"
#include "draw/draw.h"
#include "draw/sound.h"
#include "protocol/view_item.h"

struct world_view;
typedef struct scene scene;

/*
 * One for each map. The view must have its map and rules already, and must outlive the scene.
 * It is NULL when data/art/looks.txt cannot be read.
 */
scene *scene_create(const struct world_view *view, error_message *error);
void scene_destroy(scene *scene);

/* Call after each snapshot, before the next is received: it takes that snapshot's events and changes. */
void scene_observe(scene *scene, uint32_t now_ms);
/* Call before drawing or picking. It moves units between snapshots, and gives the sounds of what the camera sees. */
void scene_advance(scene *scene, const camera *camera, uint32_t now_ms, sound_queue *sounds);
void scene_draw(scene *scene, const camera *camera, const scene_overlay *overlay, draw_list *list);

/*
 * Brief answers to an order: on the ground, and as a blinking ring about its target. The scene shows and sounds the
 * server's answers by itself; call these on the press to hide the lag, and the two merge.
 */
void scene_mark_point(scene *scene, point at, marker_kind kind);
void scene_mark_unit(scene *scene, uint32_t unit);
/* Rings on the minimap and on the ground, for that long or with 0 for the usual time. */
void scene_ping(scene *scene, point at, argb colour, uint32_t length_ms);

/* Picking knows living units that are shown, and buildings remembered in the fog. 0 is no unit. */
uint32_t scene_unit_at(const scene *scene, const camera *camera, pixel at);
/* The unit, or else the item or the standing tree, as a target's number. 0 is the ground. */
uint64_t scene_target_at(const scene *scene, const camera *camera, pixel at);
/* Front first. Returns how many it wrote. */
size_t scene_units_in(const scene *scene, const camera *camera, pixel_rect box, uint32_t *units, size_t capacity);
/* A pixel within the camera's `view`, and not covered, at which scene_unit_at gives this unit. False if there is none.
 */
bool scene_unit_pixel(const scene *scene, const camera *camera, pixel_rects covered, uint32_t unit, pixel *at);
bool scene_item_pixel(const scene *scene, const camera *camera, pixel_rects covered, const view_item *item, pixel *at);
/* Where the unit is shown at the latest advance. False when the view lacks it. */
bool scene_unit_place(const scene *scene, uint32_t unit, point *at);
/* Snaps the building that is being placed to the path cells, and says whether the place is free as far as the player
 * knows. */
bool scene_placement(const scene *scene, const scene_overlay *overlay, point *snapped);

/* The map keeps its shape within `rect`. */
void scene_draw_minimap(scene *scene, const camera *camera, pixel_rect rect, draw_list *list);

#endif
