#include "sim/state/player.h"

#include "sim/fog/fog.h"
#include "sim/move/nearby.h"
#include "sim/state/census.h"
#include "sim/state/stats.h"
#include "sim/state/world.h"

#include <assert.h>

enum {
    LONGEST_UPGRADE_CHAIN = 2
};

bool player_grants(const game_world *world, uint8_t giver, uint8_t receiver, alliance_kind kind)
{
    return giver == receiver || (world->players[giver].grants[kind] & player_bit(receiver));
}

void player_set_alliance(game_world *world, uint8_t giver, uint8_t receiver, alliance_kind kind, bool on)
{
    assert(giver < PLAYER_COUNT && receiver < PLAYER_COUNT);
    if (giver == receiver || player_grants(world, giver, receiver, kind) == on)
        return;
    world->players[giver].grants[kind] ^= player_bit(receiver);
    player_tell_ground(world, giver);
    world_emit(world, (world_event){.kind = EVENT_ALLIANCE, .player = giver, .amount = receiver});
}

bool player_controls(const game_world *world, uint8_t player, const sim_unit *unit)
{
    return player_grants(world, unit->owner, player, ALLIANCE_SHARED_CONTROL);
}

bool player_is_hostile(const game_world *world, uint8_t player, uint8_t other)
{
    return !player_grants(world, player, other, ALLIANCE_PASSIVE);
}

bool players_are_allied(const game_world *world, uint8_t a, uint8_t b)
{
    return a == b ||
           (a < PLAYER_SLOTS && b < PLAYER_SLOTS && !player_is_hostile(world, a, b) && !player_is_hostile(world, b, a));
}

player_mask player_enemies(const game_world *world, uint8_t player)
{
    return (uint16_t)(EVERY_OWNER & ~(world->players[player].grants[ALLIANCE_PASSIVE] | player_bit(player)));
}

void player_tell_ground(game_world *world, uint8_t player)
{
    bodies_set_friends(world->bodies, player, EVERY_OWNER & (uint16_t)~player_enemies(world, player));
    for (uint8_t receiver = 0; receiver < PLAYER_COUNT; receiver++)
        fog_share(world->fog, player, receiver,
                  player_grants(world, player, receiver, ALLIANCE_SHARED_VISION) ||
                      player_grants(world, player, receiver, ALLIANCE_SHARED_CONTROL));
}

player_mask player_allies(const game_world *world, uint8_t player)
{
    player_mask allies = 0;
    for (uint8_t other = 0; other < PLAYER_COUNT; other++)
        if (players_are_allied(world, player, other))
            allies |= player_bit(other);
    return allies;
}

bool player_sees(const game_world *world, uint8_t player, point at)
{
    return fog_is_visible(world->fog, player, at);
}

bool player_has_explored(const game_world *world, uint8_t player, point at)
{
    return world->fog_disabled || fog_is_explored(world->fog, player, at);
}

int32_t player_food_cap(const sim_player *player)
{
    return player->food_limit ? min_i32(player->food_made, player->food_limit) : player->food_made;
}

refusal player_can_afford(const sim_player *player, price cost)
{
    if (cost.gold > player->gold)
        return REFUSAL_GOLD;
    if (cost.lumber > player->lumber)
        return REFUSAL_LUMBER;
    bool starves = player->food_limit && cost.food > 0 && player->food_used + cost.food > player_food_cap(player);
    return starves ? REFUSAL_FOOD : REFUSAL_NONE;
}

static int32_t add_within_limit(int32_t stock, int32_t amount)
{
    return clamp_i32(stock + clamp_i32(amount, -RESOURCE_LIMIT, RESOURCE_LIMIT), 0, RESOURCE_LIMIT);
}

void player_add_goods(sim_player *player, int32_t gold, int32_t lumber)
{
    player->gold = add_within_limit(player->gold, gold);
    player->lumber = add_within_limit(player->lumber, lumber);
}

uint32_t player_count_of(const game_world *world, uint8_t player, const unit_type *type)
{
    return census_tally(world, player, type)->finished;
}

int32_t player_upgrade_level(const game_world *world, uint8_t player, const upgrade_type *upgrade)
{
    return world->players[player].upgrade_levels[upgrade - world->rules->upgrades];
}

void player_set_upgrade_level(game_world *world, uint8_t player, const upgrade_type *upgrade, int32_t level)
{
    world->players[player].upgrade_levels[upgrade - world->rules->upgrades] =
        (uint8_t)clamp_i32(level, 0, upgrade->levels);
    for (sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        if (unit->owner == player && code_list_has(&unit_type_of(world, unit)->upgrades, upgrade->code))
            stats_refresh(world, unit);
}

/* A building still counts once it has been upgraded, as a Keep does for a hall. */
static bool has_type(const game_world *world, uint8_t player, const unit_type *type, int32_t upgrades_left)
{
    bool has = player_count_of(world, player, type) > 0;
    for (uint32_t i = 0; !has && upgrades_left > 0 && i < code_list_count(&type->upgrades_to); i++) {
        const unit_type *better = rules_type(world->rules, type->upgrades_to.codes[i]);
        has = better && has_type(world, player, better, upgrades_left - 1);
    }
    return has;
}

rawcode player_lacks(const game_world *world, uint8_t player, const code_list *requirements)
{
    for (uint32_t i = 0, count = code_list_count(requirements); i < count; i++) {
        const unit_type *type = rules_type(world->rules, requirements->codes[i]);
        const upgrade_type *upgrade = rules_upgrade(world->rules, requirements->codes[i]);
        if ((type && !has_type(world, player, type, LONGEST_UPGRADE_CHAIN)) ||
            (upgrade && !player_upgrade_level(world, player, upgrade)))
            return requirements->codes[i];
    }
    return 0;
}

price player_price_of(const game_world *world, uint8_t player, rawcode code)
{
    const upgrade_type *upgrade = rules_upgrade(world->rules, code);
    if (upgrade)
        return upgrade_price(upgrade, player_upgrade_level(world, player, upgrade));
    const unit_type *type = rules_type(world->rules, code);
    return type ? type->cost : (price){0};
}

void player_set_outcome(game_world *world, uint8_t player, match_outcome outcome)
{
    if (world->players[player].outcome != OUTCOME_NONE || outcome == OUTCOME_NONE)
        return;
    world->players[player].outcome = outcome;
    world_emit(world, (world_event){.kind = EVENT_OUTCOME, .player = player, .amount = (int32_t)outcome});
}
