/*
 * What a walker does when steering gets it nowhere. It asks for a detour; failing that it accepts where it is, if a
 * crowd has its goal; failing that it squeezes past its own side; and last of all it gives up.
 */
#ifndef SIM_MOVE_SETBACK_H
#define SIM_MOVE_SETBACK_H

#include "sim/move/steer.h"

/* Counts down a rest or a squeeze, and acts on the end of a last detour. False while the walker is not to move. */
bool setback_allows_step(body_set *set, uint32_t slot);
/* After each hindered step. */
void setback_note(body_set *set, uint32_t slot, steer_result result);

#endif
