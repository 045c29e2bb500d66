/* Writes the world as bytes, reads it back with every value checked, and hashes it. */
#ifndef SIM_SAVE_H
#define SIM_SAVE_H

#include "content/map.h"
#include "content/rules.h"
#include "sim/state/order.h"

/* The state, without rules and map. */
void world_write(byte_writer *writer, const game_world *world);
/* Checks every value, and gives NULL with a failed reader if one is bad. Every unit is touched, oldest first. */
game_world *world_read(byte_reader *reader, const game_rules *rules, const game_map *map);
/* Of what world_write writes. */
uint64_t world_hash(const game_world *world);

#endif
