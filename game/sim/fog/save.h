/* Writes and reads the fog. What is visible is not written, as it follows from the viewers. */
#ifndef SIM_FOG_SAVE_H
#define SIM_FOG_SAVE_H

#include "sim/fog/fog.h"

/*
 * What is explored, and the viewers. Read into a new fog of the same map that has its trees already, and then say who
 * shares and whether it is enabled. After a failure, destroy it.
 */
void fog_write(const fog_map *fog, byte_writer *writer);
bool fog_read(fog_map *fog, byte_reader *reader);

#endif
