/* The computer player. It sees only through its own fog, and acts only by the orders that a person can give. */
#ifndef AI_COMPUTER_H
#define AI_COMPUTER_H

#include "sim/state/world.h"

typedef struct computer_player computer_player;

typedef enum {
    COMPUTER_EASY,
    COMPUTER_NORMAL,
    COMPUTER_HARD,
    COMPUTER_LEVELS
} computer_level;

/* It takes over whatever the player has at its first tick, so it can also stand in for a person who has left. */
computer_player *computer_create(uint8_t player, computer_level level, uint64_t seed);
void computer_destroy(computer_player *computer);

/* Call it before each world_tick. It reads no events, so it does not matter when those are cleared. */
void computer_tick(computer_player *computer, game_world *world);

/* Its whole state, to save or hash. Reading checks every value, and gives NULL with a failed reader if one is bad. */
void computer_write(byte_writer *writer, const computer_player *computer);
computer_player *computer_read(byte_reader *reader);

#endif
