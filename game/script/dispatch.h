/* Calls the handlers of the triggers that a tick has set off. */
#ifndef SCRIPT_DISPATCH_H
#define SCRIPT_DISPATCH_H

#include "script/script.h"

/* Players' acts first, then timers, areas and the world's events; within each, the older trigger first. */
void dispatch_triggers(map_script *script);

#endif
