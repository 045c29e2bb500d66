/* As much of iconv as the game uses: from UTF-16LE or UTF-16BE to UTF-8, into room that is known to be enough. */
#ifndef PORTS_WINDOWS_ICONV_H
#define PORTS_WINDOWS_ICONV_H

#include <stddef.h>
#include <stdint.h>

typedef intptr_t iconv_t;

iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t converter, char **from, size_t *unread, char **to, size_t *room);
int iconv_close(iconv_t converter);

#endif
