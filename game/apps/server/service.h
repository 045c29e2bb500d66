/* Serves one match over the network, until everyone has left or a signal stops it. */
#ifndef APPS_SERVER_SERVICE_H
#define APPS_SERVER_SERVICE_H

#include "os/command_line.h"

#include <stdbool.h>
#include <stdint.h>

/* As the command line gives them: NULL or 0 for the default. */
typedef struct {
    const char *map, *resume, *data_dir, *listen, *password_file, *units, *inspect;
    const char *websocket_listen;
    char origins[OPTION_LIST_SIZE], open_slots[OPTION_LIST_SIZE];
    int64_t port, players, selection_limit, seed, observers, observer_delay, websocket_port;
    bool continues, free_alliances, websocket, help, version;
} service_options;

/* Gives the program's exit status, and has printed the cause of a failure. */
int service_run(const service_options *options);

#endif
