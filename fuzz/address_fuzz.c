/* Any text as a server's address and as a page's origin. An address that is taken gives a URL that means the same. */
#include "base/text.h"
#include "net/carrier/address.h"
#include "net/carrier/origin.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = text_of_bytes(data, size);
    server_address address, again;
    if (address_parse(text, &address, NULL)) {
        char url[URL_SIZE];
        address_to_url(&address, url);
        assert(!strpbrk(url, " \r\n\"<@#"));
        bool same = address_parse(url, &again, NULL) && strcmp(again.host, address.host) == 0 &&
                    again.port == address.port && strcmp(again.path, address.path) == 0;
        assert(same || strlen(url) >= ADDRESS_SIZE);
    }
    origins_check(text, NULL);
    origins_admit(text, text);
    free(text);
    return 0;
}
