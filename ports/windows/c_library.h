/* What the game uses of the C library and Windows lacks. The build puts this before every file of the game. */
#ifndef PORTS_WINDOWS_C_LIBRARY_H
#define PORTS_WINDOWS_C_LIBRARY_H

#include <stddef.h>
#include <time.h>

char *strsep(char **rest, const char *separators);
char *strcasestr(const char *text, const char *wanted);
void *memmem(const void *bytes, size_t size, const void *wanted, size_t wanted_size);

#ifndef TIME_UTC
#define TIME_UTC 1
#endif
int timespec_get(struct timespec *now, int base);

#endif
