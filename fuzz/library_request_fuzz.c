/* Damaged requests from a seat. */
#include "tests/lib/tamper.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tamper_with_requests((muster_bytes){data, size});
    return 0;
}
