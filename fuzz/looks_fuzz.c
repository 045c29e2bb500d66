/* Reads the input as data/art/looks.txt. What is accepted is within bounds, and can be found by its name. */
#include "client/scene/shown/looks.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    look_book book;
    error_message error = {0};
    assert(looks_parse(&book, "looks.txt", data, size, &error) || (error.text[0] && book.count == 0));
    for (size_t i = 0; i < book.count; i++) {
        const look *entry = &book.looks[i];
        assert(looks_find(&book, entry->kind, entry->id) == entry && entry->sound <= SOUND_KINDS);
        for (size_t k = 0; k < entry->layer_count; k++)
            assert(entry->layers[k].kind < PARTICLE_KINDS && entry->layers[k].count > 0);
    }
    looks_free(&book);
    return 0;
}
