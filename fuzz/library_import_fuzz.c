/* Damaged exports of the authority and the seat. */
#include "tests/lib/tamper.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tamper_with_exports((muster_bytes){data, size});
    return 0;
}
