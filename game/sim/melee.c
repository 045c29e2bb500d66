#include "sim/melee.h"

#include "sim/state/world.h"

static bool is_still_contending(const sim_player *player)
{
    return player->contends && player->outcome == OUTCOME_NONE;
}

void melee_judge(game_world *world)
{
    bool someone_lost = false;
    player_mask left = 0;
    for (uint8_t i = 0; i < PLAYER_SLOTS; i++) {
        const sim_player *player = &world->players[i];
        if (is_still_contending(player) && player->building_count == 0)
            player_set_outcome(world, i, OUTCOME_DEFEAT);
        someone_lost |= player->contends && player->outcome == OUTCOME_DEFEAT;
        left |= is_still_contending(player) ? player_bit(i) : 0;
    }
    if (!someone_lost || !left)
        return;
    for (uint8_t i = 0; i < PLAYER_SLOTS; i++)
        if ((left & player_bit(i)) && (left & player_enemies(world, i)))
            return;
    for (uint8_t i = 0; i < PLAYER_SLOTS; i++)
        if (left & player_bit(i))
            player_set_outcome(world, i, OUTCOME_VICTORY);
    world_set_fog(world, false);
}
