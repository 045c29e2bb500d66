/* The window onto the match: its scene, and where the camera looks. */
#ifndef CLIENT_MATCH_VIEWPORT_H
#define CLIENT_MATCH_VIEWPORT_H

#include "client/input/devices.h"
#include "client/scene/scene.h"
#include "protocol/world_view.h"

/* Set the first three, and zero the rest. */
typedef struct {
    const world_view *world;
    const input_devices *devices;
    sound_queue *sounds;

    uint64_t now_ms;
    /* Not NULL exactly while there is a match to show. */
    scene *scene;
    /* The centre outlasts the match, in case the player rejoins it. */
    uint32_t epoch;
    point centre;
    /* In percent. It eases towards the setting. */
    double zoom;
    /* The camera's origin before the pointer was pressed. */
    pixel origin_at_press;
    struct {
        point from, to;
        uint64_t start_ms;
        uint32_t duration_ms; /* 0 unless it is under way */
    } glide;
    /* How far the bars of a cinematic have slid in, from 0 to 1, and when that was. */
    double bars;
    uint64_t bars_ms;
} viewport;

/* For each new world. It looks at the player's start, or where it looked before if the match is the same. */
bool viewport_begin(viewport *view, error_message *error);
void viewport_end(viewport *view);
/* Call it each frame, after setting `now_ms`. */
void viewport_advance(viewport *view);

/* These three need a match. */
camera viewport_camera(const viewport *view);
/* The same, after bringing the scene up to the present for picking or drawing. */
camera viewport_look(const viewport *view);
/* The point under the pixel, in the view or on the minimap. */
point viewport_ground_at(const viewport *view, pixel at);
bool viewport_over_minimap(const viewport *view, pixel at);

void viewport_ease_zoom(viewport *view, int32_t percent, int32_t step_ms);

/* Rule S13: keeps the first corner of a drag box on its ground. Call it after the camera has moved. */
void viewport_anchor_box(viewport *view, muster_seat *seat);

/* The seat's move of the camera. */
void viewport_focus(viewport *view, point to);
/* The player's or the map's move, which no answer to an earlier request may undo. */
void viewport_jump(viewport *view, point to);
void viewport_glide(viewport *view, point to, uint32_t duration_ms);

#endif
