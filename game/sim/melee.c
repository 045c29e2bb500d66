#include "sim/melee.h"

#include "sim/state/world.h"

static bool is_still_contending(const sim_player *player)
{
    return player->contends && player->outcome == OUTCOME_NONE;
}

/* Those of an ally who is out count too, if they were left to the player. */
static bool team_has_a_building(const game_world *world, uint8_t player)
{
    for (uint8_t ally = 0; ally < PLAYER_SLOTS; ally++)
        if (world->players[ally].contends && world->players[ally].building_count > 0 &&
            players_are_allied(world, player, ally) &&
            (is_still_contending(&world->players[ally]) || player_grants(world, ally, player, ALLIANCE_SHARED_CONTROL)))
            return true;
    return false;
}

void melee_judge(game_world *world)
{
    bool someone_lost = false;
    player_mask left = 0;
    for (uint8_t i = 0; i < PLAYER_SLOTS; i++) {
        const sim_player *player = &world->players[i];
        if (is_still_contending(player) && !team_has_a_building(world, i))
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

point player_start(const game_world *world, uint8_t player)
{
    if (player >= world->map->slot_count)
        return (point){0};
    return world->map->slots[(player + world->players[player].start_shift) % world->map->slot_count].start;
}

/* Writes the slots that play with this one, itself included, and returns how many. An empty slot is alone. */
static size_t find_team(const game_map *map, uint8_t slot, uint8_t team[PLAYER_SLOTS])
{
    size_t count = 0;
    for (uint8_t other = 0; other < map->slot_count; other++)
        if (other == slot || (map->slots[slot].kind != SLOT_EMPTY && map->slots[other].kind != SLOT_EMPTY &&
                              map->slots[other].team == map->slots[slot].team))
            team[count++] = other;
    return count;
}

static void swap_places(uint8_t *places, uint8_t one, uint8_t other)
{
    uint8_t place = places[one];
    places[one] = places[other];
    places[other] = place;
}

void world_draw_starts(game_world *world)
{
    const game_map *map = world->map;
    uint8_t places[PLAYER_SLOTS], team[PLAYER_SLOTS], other_team[PLAYER_SLOTS], peers[PLAYER_SLOTS];
    for (uint8_t slot = 0; slot < PLAYER_SLOTS; slot++)
        places[slot] = slot;
    /* Each team in turn swaps with a later one of its size, or with none, and then mixes its own members. */
    for (uint8_t slot = 0; slot < map->slot_count; slot++) {
        size_t size = find_team(map, slot, team);
        uint32_t peer_count = 0;
        for (uint8_t other = slot; team[0] == slot && other < map->slot_count; other++)
            if (find_team(map, other, other_team) == size && other_team[0] == other)
                peers[peer_count++] = other;
        if (peer_count == 0)
            continue;
        find_team(map, peers[random_below(&world->random, peer_count)], other_team);
        for (size_t i = 0; i < size; i++)
            swap_places(places, team[i], other_team[i]);
        for (uint32_t i = 1; i < size; i++)
            swap_places(places, team[i], team[random_below(&world->random, i + 1)]);
    }
    for (uint8_t slot = 0; slot < map->slot_count; slot++)
        world->players[slot].start_shift = (uint8_t)((places[slot] + map->slot_count - slot) % map->slot_count);
    world->starts_drawn = true;
}
