/* Gives the client the commands of the command line and then those of standard input, one at a time. */
#ifndef APPS_MUSTER_COMMAND_FEED_H
#define APPS_MUSTER_COMMAND_FEED_H

#include "apps/muster/line_input.h"
#include "client/client.h"

/* Free `input.bytes` at the end. */
typedef struct {
    /* Those of the command line that have yet to run, each a terminated line. */
    byte_reader commands;
    bool reads_input;
    line_input input;
} command_feed;

typedef enum {
    FEED_RAN,
    FEED_EMPTY,
    FEED_ENDED
} feed_result;

/* Only standard input ends. */
feed_result command_feed_run_next(command_feed *feed, game_client *client);

/* Runs the binds and settings with which the command line begins, so that the first match is opened with them. */
void command_feed_configure(command_feed *feed, game_client *client);

#endif
