#include "sim/units/hero.h"

#include "sim/ground/presence.h"
#include "sim/move/nearby.h"
#include "sim/state/census.h"
#include "sim/state/stats.h"
#include "sim/state/vitals.h"
#include "sim/state/world.h"
#include "sim/units/production_queue.h"

enum {
    EXPERIENCE_STEP = 80,
    EXPERIENCE_RANGE = FIXED(1300),
    MOST_SHARERS = 32,
    MOST_SKILL_POINTS = 1000,
    /* A revival takes this much of the Hero's price and time, and so much more for each level. */
    REVIVAL_PERCENT = 35,
    REVIVAL_PERCENT_PER_LEVEL = 10
};

int32_t hero_experience_for(int32_t level)
{
    level = clamp_i32(level, 1, HERO_LEVEL_LIMIT);
    return EXPERIENCE_STEP * (level * (level + 1) / 2 - 1);
}

int32_t hero_level_for_skill(const ability_type *ability, int32_t skill_level)
{
    return ability->required_level + skill_level * ability->level_skip;
}

static int32_t levels_left_to_learn(const game_world *world, const sim_unit *hero)
{
    int32_t left = 0;
    for (size_t i = 0; i < UNIT_ABILITY_LIMIT; i++) {
        const ability_type *ability = rules_ability(world->rules, hero->abilities[i].code);
        if (ability && code_list_has(&unit_type_of(world, hero)->hero_abilities, ability->code))
            left += ability->levels - hero->abilities[i].level;
    }
    return left;
}

static void gain_level(game_world *world, sim_unit *hero)
{
    const unit_type *type = unit_type_of(world, hero);
    int32_t level = ++hero->hero.level;
    fixed life = stats_base_life(type, level) - stats_base_life(type, level - 1);
    fixed mana = stats_base_mana(type, level) - stats_base_mana(type, level - 1);
    hero->max_life = min_i32(hero->max_life + life, VITAL_LIMIT);
    hero->max_mana = min_i32(hero->max_mana + mana, VITAL_LIMIT);
    unit_heal(world, hero, life);
    unit_set_mana(world, hero, hero->mana + mana);
    /* A point that could never be spent would leave its badge on the button for good. */
    if (hero->hero.skill_points < levels_left_to_learn(world, hero))
        hero->hero.skill_points++;
    world_tell(world, EVENT_LEVEL_UP, hero, 0, level);
}

void hero_add_experience(game_world *world, sim_unit *hero, int32_t amount)
{
    hero_state *state = &hero->hero;
    amount = min_i32(amount, hero_experience_for(HERO_LEVEL_LIMIT) - state->experience);
    if (!unit_is_hero(world, hero) || amount <= 0)
        return;
    int32_t former_level = state->level;
    state->experience += amount;
    world->players[hero->owner].score.experience += (uint32_t)amount;
    while (state->level < HERO_LEVEL_LIMIT && state->experience >= hero_experience_for(state->level + 1))
        gain_level(world, hero);
    if (state->level > former_level && unit_is_present(hero))
        world_tell(world, EVENT_EFFECT, hero, 0, EFFECT_LEVEL_UP);
    world_touch(world, hero);
}

void hero_set_level(game_world *world, sim_unit *hero, int32_t level)
{
    hero_add_experience(world, hero, hero_experience_for(level) - hero->hero.experience);
}

bool hero_modify_skill_points(game_world *world, sim_unit *hero, int32_t delta)
{
    int32_t points = hero->hero.skill_points + clamp_i32(delta, -MOST_SKILL_POINTS, MOST_SKILL_POINTS);
    points = clamp_i32(points, 0, MOST_SKILL_POINTS);
    if (!unit_is_hero(world, hero) || points == hero->hero.skill_points)
        return false;
    hero->hero.skill_points = points;
    world_touch(world, hero);
    return true;
}

bool hero_revive(game_world *world, sim_unit *hero, point at, bool effect)
{
    if (unit_is_alive(hero) || !unit_is_hero(world, hero))
        return false;
    production_withdraw_hero(world, hero);
    census_strike(world, hero);
    hero->flags &= ~(uint32_t)UNIT_DEAD;
    census_enter(world, hero);
    hero->life = hero->max_life;
    hero->mana = hero->max_mana;
    hero->expiry_tick = 0;
    unit_set_activity(world, hero, ACTIVITY_STAND);
    presence_place(world, hero, at, unit_facing(world, hero));
    world_tell(world, EVENT_REVIVED, hero, 0, 0);
    if (effect)
        world_tell(world, EVENT_EFFECT, hero, 0, EFFECT_REVIVE);
    return true;
}

static int32_t revival_share(const sim_unit *hero, int32_t whole)
{
    return scale_i32(whole, REVIVAL_PERCENT + REVIVAL_PERCENT_PER_LEVEL * hero->hero.level, PERCENT);
}

price hero_revival_price(const game_world *world, const sim_unit *hero)
{
    const price *cost = &unit_type_of(world, hero)->cost;
    return (price){.gold = revival_share(hero, cost->gold), .food = cost->food};
}

int32_t hero_revival_ticks(const game_world *world, const sim_unit *hero)
{
    return revival_share(hero, unit_type_of(world, hero)->build_ticks);
}

static int32_t worth_of(const game_world *world, const sim_unit *victim)
{
    enum {
        HERO_WORTH_PER_LEVEL = 60,
        BASE_WORTH = 15,
        WORTH_PER_LEVEL = 8,
        WORTH_PER_LEVEL_SQUARED = 2
    };
    const unit_type *type = unit_type_of(world, victim);
    if (type_is_hero(type))
        return HERO_WORTH_PER_LEVEL * (victim->hero.level + 1);
    if (type->building)
        return 0;
    int32_t worth = BASE_WORTH + type->level * (WORTH_PER_LEVEL + WORTH_PER_LEVEL_SQUARED * type->level);
    return type->classes & CLASS_SUMMONED ? worth / 2 : worth;
}

void hero_reward_kill(game_world *world, const sim_unit *victim, uint8_t killing_player)
{
    nearby_query query = {.centre = unit_position(world, victim), .range = EXPERIENCE_RANGE};
    for (uint8_t player = 0; player < PLAYER_COUNT; player++)
        if (world->census->heroes_claimed[player] && players_are_allied(world, player, killing_player))
            query.owners |= player_bit(player);
    if (!query.owners)
        return;

    sim_unit *sharers[MOST_SHARERS];
    int32_t sharer_count = 0;
    size_t count = 0;
    const uint32_t *slots = nearby_find(world->bodies, query, &count);
    for (size_t i = 0; i < count && sharer_count < MOST_SHARERS; i++) {
        sim_unit *unit = &world->units[slots[i]];
        if (unit_is_hero(world, unit) && unit->hero.level < HERO_LEVEL_LIMIT)
            sharers[sharer_count++] = unit;
    }
    for (int32_t i = 0; i < sharer_count; i++)
        hero_add_experience(world, sharers[i], (worth_of(world, victim) + sharer_count - 1) / sharer_count);
}
