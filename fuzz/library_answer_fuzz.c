/* Damaged messages from the authority. */
#include "tests/lib/tamper.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tamper_with_answers((muster_bytes){data, size});
    return 0;
}
