/* Damaged requests from a seat. */
#include "tests/lib/tamper.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static table *tables[2];
    table **t = &tables[size % 2];
    *t = *t ? *t : table_create_as(size % 2 ? TAMPER_SHAPE : (table_shape){0});
    tamper_with_requests(*t, (muster_bytes){data, size});
    return 0;
}
