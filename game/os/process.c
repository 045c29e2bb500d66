#include "os/process.h"

/* The standard streams are ready as they come, and an isolated job begins where its parent forks. */
void process_prepare(void)
{
}
