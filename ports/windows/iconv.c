#include "iconv.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* The converter is the place of the high byte within a pair. */
iconv_t iconv_open(const char *to, const char *from)
{
    assert(strcmp(to, "UTF-8") == 0 && strncmp(from, "UTF-16", strlen("UTF-16")) == 0);
    return strcmp(from, "UTF-16LE") == 0;
}

size_t iconv(iconv_t converter, char **from, size_t *unread, char **to, size_t *room)
{
    size_t count = *unread / 2;
    const uint8_t *pair = (const uint8_t *)*from;
    wchar_t *units = memory_allocate(count, sizeof *units);
    for (size_t i = 0; i < count; i++, pair += 2)
        units[i] = (wchar_t)(pair[converter] << 8 | pair[1 - converter]);
    size_t written = (size_t)WideCharToMultiByte(CP_UTF8, 0, units, (int)count, *to, (int)*room, NULL, NULL);
    free(units);
    *from += 2 * count;
    *unread -= 2 * count;
    *to += written;
    *room -= written;
    return *unread ? (size_t)-1 : 0;
}

int iconv_close(iconv_t converter)
{
    (void)converter;
    return 0;
}
