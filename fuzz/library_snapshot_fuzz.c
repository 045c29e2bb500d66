/* Forged snapshots of the authority. */
#include "tests/lib/tamper.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static table *t;
    t = t ? t : table_create();
    tamper_with_snapshots(t, (muster_bytes){data, size});
    return 0;
}
