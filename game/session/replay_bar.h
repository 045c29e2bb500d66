/* The bar with a replay's controls, as a local layer whose buttons run the replay's commands. */
#ifndef SESSION_REPLAY_BAR_H
#define SESSION_REPLAY_BAR_H

#include "client/client.h"
#include "server/archive/playback.h"

void replay_bar_lay_out(game_client *client, playback_status status);
void replay_bar_remove(game_client *client);

#endif
