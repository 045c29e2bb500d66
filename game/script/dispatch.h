/* Calls the handlers of the triggers that a tick has set off. */
#ifndef SCRIPT_DISPATCH_H
#define SCRIPT_DISPATCH_H

#include "script/state/state.h"

/*
 * Players' acts first, then timers, areas and the world's events; within each, the older trigger first. What does not
 * fit in the tick's share of instructions waits for the next.
 */
void dispatch_triggers(map_script *script);

#endif
