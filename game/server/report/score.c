#include "server/report/score.h"

enum {
    /* What each deed adds to the total score. */
    POINTS_FOR_UNIT = 20,
    POINTS_FOR_KILL = 40,
    POINTS_FOR_BUILDING = 60,
    POINTS_FOR_RAZING = 120,
    POINTS_FOR_HERO_LEVEL = 100,
    GOODS_FOR_POINT = 10
};

static int32_t as_score(uint64_t count)
{
    return count < INT32_MAX ? (int32_t)count : INT32_MAX;
}

static score_row score_of(const player_score *deeds, uint64_t hero_levels)
{
    uint64_t total = (uint64_t)deeds->units_trained * POINTS_FOR_UNIT +
                     (uint64_t)deeds->units_killed * POINTS_FOR_KILL +
                     (uint64_t)deeds->buildings_built * POINTS_FOR_BUILDING +
                     (uint64_t)deeds->buildings_razed * POINTS_FOR_RAZING + hero_levels * POINTS_FOR_HERO_LEVEL +
                     ((uint64_t)deeds->gold_gathered + deeds->lumber_gathered) / GOODS_FOR_POINT;
    return (score_row){{[SCORE_UNITS_TRAINED] = as_score(deeds->units_trained),
                        [SCORE_UNITS_KILLED] = as_score(deeds->units_killed),
                        [SCORE_UNITS_LOST] = as_score(deeds->units_lost),
                        [SCORE_BUILDINGS_RAISED] = as_score(deeds->buildings_built),
                        [SCORE_BUILDINGS_RAZED] = as_score(deeds->buildings_razed),
                        [SCORE_GOLD] = as_score(deeds->gold_gathered),
                        [SCORE_LUMBER] = as_score(deeds->lumber_gathered),
                        [SCORE_HERO_LEVELS] = as_score(hero_levels),
                        [SCORE_TOTAL] = as_score(total)}};
}

match_score score_shown_to(const game_world *world, uint8_t viewer, bool whole)
{
    uint64_t hero_levels[PLAYER_COUNT] = {0};
    for (const sim_unit *unit = world_next_unit(world, NULL); unit; unit = world_next_unit(world, unit))
        hero_levels[unit->owner] += unit_is_hero(world, unit) ? (uint32_t)unit->hero.level : 0;
    match_score score = {.ticks = world->tick};
    for (uint8_t other = 0; other < PLAYER_SLOTS; other++) {
        if (whole || players_are_allied(world, viewer, other))
            score.players[other] = score_of(&world->players[other].score, hero_levels[other]);
        else
            score.withheld |= player_bit(other);
    }
    return score;
}
