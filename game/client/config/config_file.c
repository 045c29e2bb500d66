#include "client/config/config_file.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "client/console/interpreter.h"
#include "os/file.h"

#include <assert.h>
#include <iconv.h>
#include <stdlib.h>

static bool convert_utf16(byte_writer *file, utf16_order order, error_message *error)
{
    iconv_t converter = iconv_open("UTF-8", order == UTF16_BIG_ENDIAN ? "UTF-16BE" : "UTF-16LE");
    if ((intptr_t)converter == -1)
        return error_set(error, "this system cannot read UTF-16; save it as UTF-8");
    /* Two bytes become three at most. The first release ignored an odd byte at the end. */
    size_t unread = file->size / 2 * 2, capacity = file->size / 2 * 3, room = capacity;
    char *converted = memory_allocate(capacity, 1), *from = (char *)file->data, *to = converted;
    /* Half a surrogate pair becomes the replacement character, as the first release read it. */
    while (iconv(converter, &from, &unread, &to, &room) == SIZE_MAX) {
        assert(unread >= 2 && room >= 3);
        size_t size = utf8_encode(UTF8_REPLACEMENT, to);
        to += size;
        room -= size;
        from += 2;
        unread -= 2;
    }
    iconv_close(converter);
    writer_free(file);
    *file = (byte_writer){(uint8_t *)converted, capacity - room, capacity};
    return true;
}

bool config_file_read(const char *path, byte_writer *file, error_message *error)
{
    if (!file_read(path, MOST_CONFIG_BYTES, file, error))
        return false;
    if (!utf32_rule_out(file->data, file->size, error))
        return error_prefix(error, "%s", path);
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
