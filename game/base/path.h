/* Paths as text. Nothing here touches a disk. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include <string.h>

enum {
    PATH_SIZE = 4096
};

#ifdef _WIN32
#define PATH_SEPARATORS "/\\"
#else
#define PATH_SEPARATORS "/"
#endif

/* The part after the last separator. */
static inline const char *path_name(const char *path)
{
    for (const char *slash; (slash = strpbrk(path, PATH_SEPARATORS));)
        path = slash + 1;
    return path;
}

#endif
