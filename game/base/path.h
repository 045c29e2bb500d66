/* Paths as text. Nothing here touches a disk. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include <string.h>

enum {
    PATH_SIZE = 4096
};

/* The part after the last '/'. */
static inline const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

#endif
