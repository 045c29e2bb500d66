/* Answers the seat's questions about units, the ground and what lies under the pointer. */
#ifndef CLIENT_SIGHTINGS_H
#define CLIENT_SIGHTINGS_H

#include "client/client.h"
#include "client/scene/camera.h"

/* NULL when memory runs out. */
muster_seat *sightings_create_seat(game_client *client);
/* Brings the scene up to the client's time, for picking or drawing, and gives the camera. Only in a match. */
camera sightings_look(game_client *client);

#endif
