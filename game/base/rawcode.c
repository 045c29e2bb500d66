#include "base/rawcode.h"

enum {
    RAWCODE_LENGTH = 4
};

static bool printable(unsigned char byte)
{
    return byte >= ' ' && byte <= '~';
}

bool rawcode_parse(const char *text, rawcode *code)
{
    for (int i = 0; i < RAWCODE_LENGTH; i++)
        if (!printable((unsigned char)text[i]))
            return false;
    if (text[RAWCODE_LENGTH])
        return false;
    *code = RAWCODE(text[0], text[1], text[2], text[3]);
    return true;
}

rawcode rawcode_of(const char *text)
{
    rawcode code = 0;
    return rawcode_parse(text, &code) ? code : 0;
}

rawcode_text rawcode_name(rawcode code)
{
    rawcode_text name = {{0}};
    for (int i = 0; i < RAWCODE_LENGTH; i++) {
        unsigned char byte = (unsigned char)(code >> (24 - 8 * i));
        name.text[i] = (char)(printable(byte) ? byte : '?');
    }
    return name;
}
