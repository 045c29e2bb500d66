/* Serves one match over UDP, until everyone has left or a signal stops it. */
#ifndef APPS_SERVER_SERVICE_H
#define APPS_SERVER_SERVICE_H

#include "base/error.h"

#include <stdint.h>

/* As the command line gives them: NULL or 0 for the default. */
typedef struct {
    const char *map, *resume, *data_dir, *listen, *password_file, *units, *inspect;
    int64_t port, players, selection_limit, seed;
    bool help, version;
} service_options;

/* False if it could not start. */
bool service_run(const service_options *options, error_message *error);

#endif
