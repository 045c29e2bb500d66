/*
 * Writes and reads a body set. What a body is and where it is going is apart from its plan for getting there, so a
 * release that finds paths another way can retire the plan's tag. The spatial grid follows from the bodies.
 */
#ifndef SIM_MOVE_SAVE_H
#define SIM_MOVE_SAVE_H

#include "sim/move/bodies.h"

/*
 * The state, to hash or save, but for who is whose friend. Read into a new set, which stamps the structures; after a
 * failure, destroy the grid too.
 */
void bodies_write(const body_set *bodies, byte_writer *writer);
bool bodies_read(body_set *bodies, byte_reader *reader);

#endif
