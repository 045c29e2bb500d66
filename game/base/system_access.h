/* What reading and running a map needs of the system, for the folders that may not call it. See os/system.h. */
#ifndef BASE_SYSTEM_ACCESS_H
#define BASE_SYSTEM_ACCESS_H

#include "base/file_source.h"

#include <stdio.h>

typedef struct {
    void *context;
    void (*write)(void *context, const void *bytes, size_t size);
} byte_sink;

/* Work on one file that may crash or hang on bad input. Its output is its only result. */
typedef void isolated_job(const char *path, byte_sink output);

typedef struct {
    const file_source *files;
    /* For a file that is too large to read whole. It is NULL on failure, and the error gives the cause alone. */
    FILE *(*open_to_read)(const char *path, error_message *error);
    /*
     * Runs the job where a crash or a hang ends only the job, and appends at most `limit` bytes of what it wrote until
     * then. It fails only if the job cannot be started.
     */
    bool (*run_isolated)(isolated_job *job, const char *path, size_t limit, byte_writer *output, error_message *error);
    /* The processor time that the calling thread has used. */
    int64_t (*processor_ms)(void);
} system_access;

#endif
