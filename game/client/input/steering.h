/* Moves the camera: by keys, the window's edges, a drag, the stick, the seat and the map's script. */
#ifndef CLIENT_INPUT_STEERING_H
#define CLIENT_INPUT_STEERING_H

#include "client/client.h"
#include "client/scene/camera.h"

typedef enum {
    HOLD_WEST,
    HOLD_EAST,
    HOLD_NORTH,
    HOLD_SOUTH,
    HOLD_DRAG,
    HOLD_COUNT
} camera_hold;

typedef struct {
    point centre;
    /* How many keys hold each, so that two keys for one direction do not cut each other short. */
    uint8_t holds[HOLD_COUNT];
    pixel drag_from;
    struct {
        point from, to;
        uint64_t start_ms;
        uint32_t duration_ms; /* 0 unless it is under way */
    } glide;
} camera_steering;

/* This and the next need a match. */
camera steering_camera(const game_client *client);
/* The point under the pixel, in the view or on the minimap. */
point steering_ground_at(const game_client *client, pixel at);
bool steering_over_minimap(const game_client *client, pixel at);

/* The player's move, which no answer to an earlier request may undo. */
void steering_jump(game_client *client, point to);
/* The seat's move. */
void steering_focus(game_client *client, point to);
void steering_glide(game_client *client, point to, uint32_t duration_ms);
void steering_hold(game_client *client, camera_hold hold, bool held);
void steering_follow_pointer(game_client *client);
void steering_advance(game_client *client, int32_t step_ms);
/* The way that the window's edge scrolls now, as -1, 0 or 1 for each axis of the window. */
pixel steering_edge(const game_client *client);

#endif
