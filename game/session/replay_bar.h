/* The bar with a replay's controls, as a local layer whose buttons run the replay's commands. */
#ifndef SESSION_REPLAY_BAR_H
#define SESSION_REPLAY_BAR_H

#include "client/client.h"
#include "server/archive/playback.h"

/* Lays it out, or takes it away if the client watches no replay. */
void replay_bar_show(game_client *client);

#endif
