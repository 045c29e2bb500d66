/* A host that is compiled against the first release's headers. */
#ifndef TESTS_LIB_RELEASE_HOST_H
#define TESTS_LIB_RELEASE_HOST_H

#include <muster/controls.h>
#include <stdio.h>

typedef struct {
    FILE *transcript;       /* all that the host saw */
    FILE *messages;         /* the authority's, each behind its size in two bytes */
    FILE *listened;         /* the seat after each of those */
    FILE *authority, *seat; /* their exports at the end */
} released_files;

void play_as_released(const released_files *files);
void write_seat_as_released(FILE *file, const muster_seat *seat);

#endif
