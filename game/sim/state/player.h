/* Players: their goods, alliances, upgrades and score. Every `player` is below PLAYER_COUNT. */
#ifndef SIM_STATE_PLAYER_H
#define SIM_STATE_PLAYER_H

#include "content/map.h"
#include "content/rules.h"
#include "sim/state/order.h"
#include "sim/state/refusal.h"

enum {
    RESOURCE_LIMIT = 1000000000,
    DEFAULT_FOOD_LIMIT = 100,
    DEFAULT_HERO_LIMIT = 3
};

/* Each is granted one way. */
typedef enum {
    /* The giver's units leave the receiver's alone. */
    ALLIANCE_PASSIVE,
    ALLIANCE_SHARED_VISION,
    /* It brings vision with it. */
    ALLIANCE_SHARED_CONTROL,
    ALLIANCE_KIND_COUNT
} alliance_kind;

typedef enum {
    OUTCOME_NONE,
    OUTCOME_VICTORY,
    OUTCOME_DEFEAT
} match_outcome;

typedef struct {
    uint32_t units_trained, units_killed, units_lost;
    uint32_t buildings_built, buildings_razed, buildings_lost;
    uint32_t heroes_killed, experience;
    uint32_t gold_gathered, lumber_gathered;
    /* The most food in use at one time. */
    uint32_t largest_army;
} player_score;

typedef struct {
    /* These five may be set directly. Goods lie between 0 and RESOURCE_LIMIT. */
    int32_t gold, lumber;
    /* With 0, food restricts nothing. */
    int32_t food_limit;
    /* With 0 there is no limit; otherwise a player also has at most one Hero of a type. */
    int32_t hero_limit;
    /* Whether the melee rule judges this player. At first, true for a melee map's slots that are not empty. */
    bool contends;

    int32_t food_used, food_made;
    /* Living ones, finished or not. */
    uint32_t building_count;
    /* For each alliance_kind, the bit 1 << receiver. */
    player_mask grants[ALLIANCE_KIND_COUNT];
    /* By index in the rules. */
    uint8_t upgrade_levels[UPGRADE_LIMIT];
    match_outcome outcome;
    player_score score;
    /* The latest "under attack", which keeps the next ones quiet for a while. */
    uint32_t alert_tick;
    point alert_at;
    /* Their start is that of the slot so many places further on. */
    uint8_t start_shift;
} sim_player;

void player_set_alliance(game_world *world, uint8_t giver, uint8_t receiver, alliance_kind kind, bool on);
/* True of a player and themselves. */
bool player_grants(const game_world *world, uint8_t giver, uint8_t receiver, alliance_kind kind);
bool player_controls(const game_world *world, uint8_t player, const sim_unit *unit);
/* Whether the player's units attack the other's on sight. */
bool player_is_hostile(const game_world *world, uint8_t player, uint8_t other);
/* The same player, or two who are at peace both ways and neither of them neutral. */
bool players_are_allied(const game_world *world, uint8_t a, uint8_t b);
player_mask player_enemies(const game_world *world, uint8_t player);
player_mask player_allies(const game_world *world, uint8_t player);
/* Tells the bodies whom the player is at peace with, as those may squeeze past, and the fog who shares their sight. */
void player_tell_ground(game_world *world, uint8_t player);

/* With shared vision and world_set_fog counted in. */
bool player_sees(const game_world *world, uint8_t player, point at);
bool player_has_explored(const game_world *world, uint8_t player, point at);

/* The food that the player's buildings give, within the limit. */
int32_t player_food_cap(const sim_player *player);
refusal player_can_afford(const sim_player *player, price cost);
/* Adds or takes, and keeps within the bounds. */
void player_add_goods(sim_player *player, int32_t gold, int32_t lumber);
/* Living and finished units of the type. */
uint32_t player_count_of(const game_world *world, uint8_t player, const unit_type *type);
int32_t player_upgrade_level(const game_world *world, uint8_t player, const upgrade_type *upgrade);
void player_set_upgrade_level(game_world *world, uint8_t player, const upgrade_type *upgrade, int32_t level);
/* The first type or upgrade of the list that the player lacks, or 0. */
rawcode player_lacks(const game_world *world, uint8_t player, const code_list *requirements);
/* What the unit type, or the upgrade's next level, costs this player. */
price player_price_of(const game_world *world, uint8_t player, rawcode code);

/* The first outcome stands. */
void player_set_outcome(game_world *world, uint8_t player, match_outcome outcome);

#endif
