/* Carries out gestures, as the mouse buttons that they stand for or on the camera and the group bar. */
#ifndef CLIENT_TOUCH_H
#define CLIENT_TOUCH_H

#include "client/client.h"

/* Takes an INPUT_FINGER. */
void touch_take(game_client *client, const input_event *event);
void touch_advance(game_client *client, int32_t step_ms);
/* The empty places of the group bar, which a finger can hold. Draw them under the HUD. */
void touch_draw_places(const game_client *client, draw_list *list);

#endif
