/* Watching a replay: its commands, and the bar of controls that runs them. */
#ifndef SESSION_REPLAYS_H
#define SESSION_REPLAYS_H

#include "session/state.h"

/* These five are host commands. */
bool replays_run_replay(void *context, const command_call *call, error_message *error);
bool replays_run_pause(void *context, const command_call *call, error_message *error);
bool replays_run_speed(void *context, const command_call *call, error_message *error);
bool replays_run_seek(void *context, const command_call *call, error_message *error);
bool replays_run_watch(void *context, const command_call *call, error_message *error);

/* Keeps the bar up to date, and takes it away when the replay is left. */
void replays_update(session *play);

#endif
