#include "base/json.h"

#include "base/text.h"

void json_write_string(byte_writer *json, const char *text)
{
    write_u8(json, '"');
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\') {
            char escape[sizeof "\\u0000"];
            text_format(escape, sizeof escape, "\\u%04x", (unsigned)*text);
            write_bytes(json, escape, sizeof escape - 1);
        } else {
            write_u8(json, (uint8_t)*text);
        }
    }
    write_u8(json, '"');
}
