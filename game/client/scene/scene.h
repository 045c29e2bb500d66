/* The match as the player sees it: the world and the minimap drawn from the view, and the units under the pointer. */
#ifndef CLIENT_SCENE_SCENE_H
#define CLIENT_SCENE_SCENE_H

#include "client/scene/camera.h"
#include "draw/draw.h"
#include "draw/sound.h"

struct world_view;
typedef struct scene scene;

typedef enum {
    MARKER_MOVE,
    MARKER_ATTACK,
    MARKER_WORK
} marker_kind;

typedef enum {
    BARS_DAMAGED,
    BARS_ALWAYS,
    /* Only on selected units and the one under the pointer. */
    BARS_SELECTED
} bar_mode;

typedef struct {
    uint32_t unit;
    /* The digit to show beside it, or -1. */
    int8_t group;
    /* In the active subgroup, whose rings are brighter. */
    bool active;
} selected_unit;

/* What the controls add to the world in one frame. Zero adds nothing. Rally flags follow from the selection. */
typedef struct {
    const selected_unit *selection;
    size_t selection_count;
    uint32_t hovered;
    /* The drag box, which also lights the units in it. */
    pixel_rect box;
    bar_mode bars;
    /* A cinematic: no rings, bars or markers. */
    bool bare;
    /* The type of a building to preview at scene_placement's point, or the radius of an area spell, about `aim`. */
    rawcode placing;
    fixed aim_radius;
    point aim;
    /* How far the aimed order reaches from the nearest unit of the active subgroup. */
    fixed aim_range;
    /* The worker who would give up its earlier sites for this one, or 0. */
    uint32_t starts_afresh;
} scene_overlay;

/* One for each map. The view must have its map and rules already, and must outlive the scene. */
scene *scene_create(const struct world_view *view);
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
/* Rings on the minimap and on the ground. */
void scene_ping(scene *scene, point at, argb colour);

/* Picking knows living units that are shown, and buildings remembered in the fog. 0 is no unit. */
uint32_t scene_unit_at(const scene *scene, const camera *camera, pixel at);
/* Front first. Returns how many it wrote. */
size_t scene_units_in(const scene *scene, const camera *camera, pixel_rect box, uint32_t *units, size_t capacity);
/* A pixel within the camera's `view` at which scene_unit_at gives this unit. False when it is off screen. */
bool scene_unit_pixel(const scene *scene, const camera *camera, uint32_t unit, pixel *at);
/* The standing tree whose picture is under the pixel, as an index into the map's trees. */
bool scene_tree_at(const scene *scene, const camera *camera, pixel at, uint32_t *tree);
/* Snaps the building that is being placed to the path cells, and says whether the place is free as far as the player
 * knows. */
bool scene_placement(const scene *scene, const scene_overlay *overlay, point *snapped);

/* The map keeps its shape within `rect`. */
void scene_draw_minimap(scene *scene, const camera *camera, pixel_rect rect, draw_list *list);
/* Clamped to the map. */
point minimap_to_world(const game_map *map, pixel_rect rect, pixel at);
pixel minimap_to_pixel(const game_map *map, pixel_rect rect, point at);
/* Terrain, trees, mines and start places, for the menu. The map must last until the list is drawn. */
void draw_map_preview(draw_list *list, pixel_rect rect, const game_map *map);

#endif
