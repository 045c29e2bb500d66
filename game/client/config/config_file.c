#include "client/config/config_file.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "client/console/interpreter.h"
#include "os/file.h"

#include <iconv.h>

/* Half a character becomes U+FFFD, so that the rest is kept. */
static bool convert_utf16(byte_writer *file, utf16_order order, error_message *error)
{
    iconv_t converter = iconv_open("UTF-8", order == UTF16_BIG_ENDIAN ? "UTF-16BE" : "UTF-16LE");
    if ((intptr_t)converter == -1)
        return error_set(error, "it is saved as UTF-16, which this system cannot convert; save it as UTF-8");
    size_t unread = file->size, capacity = 2 * file->size + UTF8_LONGEST, room = capacity;
    char *converted = memory_allocate(capacity, 1), *from = (char *)file->data, *to = converted;
    while (unread && iconv(converter, &from, &unread, &to, &room) == (size_t)-1) {
        size_t skipped = unread < 2 ? unread : 2, written = utf8_encode(UTF8_REPLACEMENT, to);
        from += skipped;
        unread -= skipped;
        to += written;
        room -= written;
    }
    iconv_close(converter);
    writer_free(file);
    *file = (byte_writer){.data = (uint8_t *)converted, .size = capacity - room, .capacity = capacity};
    return true;
}

bool config_file_read(const char *path, byte_writer *file, error_message *error)
{
    if (!file_read(path, MOST_CONFIG_BYTES, file, error))
        return false;
    utf16_order order = utf16_order_of(file->data, file->size);
    if (order == NOT_UTF16)
        return true;
    if (!convert_utf16(file, order, error))
        return error_prefix(error, "%s", path);
    /* A file that cannot be written is still read, and the next start converts it again. */
    file_replace(path, file->data, file->size, NULL);
    return true;
}

char *config_file_text(const char *path, error_message *error)
{
    byte_writer file = {0};
    char *text = config_file_read(path, &file, error) ? utf8_from_file(file.data, file.size, error) : NULL;
    writer_free(&file);
    return text;
}
