/* Opens the C library's streams with the care that fopen lacks, for files that are read or written in pieces. */
#ifndef OS_FILE_STREAM_H
#define OS_FILE_STREAM_H

#include "base/error.h"
#include "base/path.h"

#include <stdio.h>

/* NULL for anything but a regular file. The error gives the cause alone. */
FILE *stream_open_to_read(const char *path, error_message *error);
/* A new file that only its owner may read. NULL with errno set on failure, which is EEXIST if the name is taken. */
FILE *stream_create_private(const char *path);
/* A file that exists, which keeps its contents. NULL with errno set on failure. */
FILE *stream_open_to_write(const char *path);
/* The path of something that exists, from the root and with no links. */
bool path_make_absolute(const char *path, char absolute[PATH_SIZE]);

#endif
