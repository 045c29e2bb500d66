#include "client/config/config_file.h"

#include "base/utf8.h"
#include "client/console/interpreter.h"
#include "os/file.h"

enum {
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_SPAN = 0x400,
    FIRST_PAIRED = 0x10000
};

static uint32_t read_unit(byte_reader *wide, utf16_order order)
{
    uint32_t unit = read_u16(wide);
    if (wide->failed)
        return UTF8_REPLACEMENT;
    return order == UTF16_BIG_ENDIAN ? (unit >> 8 | unit << 8) & UINT16_MAX : unit;
}

/* Half a character becomes U+FFFD, so that the rest is kept. */
static void convert_utf16(byte_writer *file, utf16_order order)
{
    byte_writer converted = {0};
    for (byte_reader wide = reader_of(file); reader_left(&wide);) {
        uint32_t character = read_unit(&wide, order);
        byte_reader ahead = wide;
        uint32_t next = read_unit(&ahead, order);
        if (character - HIGH_SURROGATE < SURROGATE_SPAN && next - LOW_SURROGATE < SURROGATE_SPAN) {
            character = FIRST_PAIRED + (character - HIGH_SURROGATE) * SURROGATE_SPAN + (next - LOW_SURROGATE);
            wide = ahead;
        }
        char bytes[UTF8_LONGEST];
        write_bytes(&converted, bytes, utf8_encode(character, bytes));
    }
    writer_free(file);
    *file = converted;
}

bool config_file_read(const char *path, byte_writer *file, error_message *error)
{
    if (!file_read(path, MOST_CONFIG_BYTES, file, error))
        return false;
    utf16_order order = utf16_order_of(file->data, file->size);
    if (order == NOT_UTF16)
        return true;
    convert_utf16(file, order);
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
