#include "c_library.h"

#include <string.h>

char *strsep(char **rest, const char *separators)
{
    char *first = *rest;
    *rest = first ? strpbrk(first, separators) : NULL;
    if (*rest)
        *(*rest)++ = '\0';
    return first;
}

char *strcasestr(const char *text, const char *wanted)
{
    while (_strnicmp(text, wanted, strlen(wanted)) != 0)
        if (!*text++)
            return NULL;
    return (char *)text;
}

void *memmem(const void *bytes, size_t size, const void *wanted, size_t wanted_size)
{
    for (size_t at = 0; at + wanted_size <= size; at++)
        if (memcmp((const char *)bytes + at, wanted, wanted_size) == 0)
            return (char *)bytes + at;
    return NULL;
}

int timespec_get(struct timespec *now, int base)
{
    return clock_gettime(CLOCK_REALTIME, now) == 0 ? base : 0;
}
