/* This system, to hand to the code that reads and runs maps. */
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

#include "base/system_access.h"

/* An isolated job runs in a child process, for at most ten seconds of processor time. */
extern const system_access this_system;

#endif
