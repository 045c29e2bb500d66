/* A temporary folder for one test. Pass scratch_create and scratch_remove as its set-up and tear-down. */
#ifndef TESTS_BASE_SCRATCH_H
#define TESTS_BASE_SCRATCH_H

#include "os/file.h"

typedef struct {
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
} scratch;

int scratch_create(void **state);
int scratch_remove(void **state);
/* Both return the file's path, which lasts until the next call. */
const char *scratch_path(scratch *place, const char *name);
const char *scratch_write(scratch *place, const char *name, const char *text);

#endif
