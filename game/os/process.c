#include "os/process.h"

#include <malloc.h>

/* The standard streams are ready as they come, and an isolated job begins where its parent forks. */
void process_prepare(void)
{
#ifdef __GLIBC__
    /*
     * A match claims room for the most units that it allows, and touches little of it. Once any large block has been
     * freed, glibc would take such room from its heap and write zeros to it all, unless this size is fixed.
     */
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    /* Fixing that also fixes the size at which the heap shrinks, which should not happen on every frame. */
    mallopt(M_TRIM_THRESHOLD, 8 * 1024 * 1024);
#endif
}
