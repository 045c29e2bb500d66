#include "content/icon.h"

#include "base/hash.h"
#include "base/text.h"

uint32_t icon_id(const char *name)
{
    if (!*name)
        return 0;
    uint64_t hash = HASH_START;
    for (; *name; name++) {
        uint8_t letter = (uint8_t)text_lower(*name);
        hash = hash_bytes(hash, &letter, sizeof letter);
    }
    uint32_t id = (uint32_t)hash_mix(hash);
    return id ? id : 1;
}

uint32_t icon_of_rawcode(rawcode code)
{
    return icon_id(rawcode_name(code).text);
}
