#include "ai/computer.h"

#include "ai/economy.h"
#include "ai/ferries.h"
#include "ai/intelligence.h"
#include "ai/labour.h"
#include "ai/shopping.h"
#include "ai/spells.h"
#include "ai/tactics.h"
#include "content/fields.h"
#include "sim/melee.h"

#include <stdlib.h>

computer_player *computer_create(uint8_t player, computer_level level, uint64_t seed)
{
    computer_player *computer = memory_allocate(1, sizeof *computer);
    computer->player = player;
    computer->level = (uint8_t)level;
    computer->random = (random_state){seed * PLAYER_COUNT + player};
    computer->hero_choice = (uint8_t)random_below(&computer->random, UINT8_MAX);
    computer->opening = (uint8_t)random_below(&computer->random, OPENING_COUNT);
    return computer;
}

void computer_destroy(computer_player *computer)
{
    free(computer);
}

/* Home is the nearest hall to where it was, and failing that any building, or any unit. */
static bool find_home(const turn *now)
{
    computer_player *mind = now->mind;
    point last = mind->has_home ? mind->home : player_start(now->world, mind->player);
    const sighting *seat = NULL;
    for (size_t i = 0; i < now->buildings.count; i++) {
        const sighting *hall = &now->buildings.members[i];
        if (hall->type->classes & CLASS_TOWN_HALL &&
            (!seat || point_distance_squared(hall->at, last) < point_distance_squared(seat->at, last)))
            seat = hall;
    }
    const squad *others[] = {&now->buildings, &now->workers, &now->soldiers};
    for (size_t i = 0; i < COUNT_OF(others) && !seat && (i == 0 || !mind->has_home); i++)
        seat = squad_nearest(others[i], last, ANYWHERE);
    if (seat)
        mind->home = seat->at;
    mind->has_home |= seat != NULL;
    return mind->has_home;
}

static void find_worker_type(const turn *now)
{
    for (size_t i = 0; i < now->workers.count && !now->mind->worker_type; i++)
        if (now->workers.members[i].type->builds.codes[0])
            now->mind->worker_type = now->workers.members[i].type->code;
    for (size_t i = 0; i < now->buildings.count && !now->mind->worker_type; i++) {
        const unit_type *trained = rules_type(now->world->rules, now->buildings.members[i].type->trains.codes[0]);
        if (trained && trained->builds.codes[0])
            now->mind->worker_type = trained->code;
    }
}

static void take_turn(const turn *now)
{
    find_worker_type(now);
    intelligence_update(now);
    economy_spend(now);
    labour_assign(now);
    main_body army = find_main_body(now);
    strategy_choose(now, &army);
    spells_direct(now);
    shopping_collect(now);
    ferries_direct(now);
    tactics_direct(now, &army);
}

void computer_tick(computer_player *computer, game_world *world)
{
    uint32_t period = temperament_of((computer_level)computer->level)->turn_ticks;
    if (world->tick % period != computer->player % period || world->players[computer->player].outcome != OUTCOME_NONE)
        return;
    turn *now = memory_allocate(1, sizeof *now);
    turn_begin(now, computer, world);
    if (find_home(now))
        take_turn(now);
    free(now);
}

static const field landmark_field_list[] = {
    FIELD_NUMBER(1, landmark, kind, 0, LANDMARK_KINDS - 1),
    FIELD_NUMBER(2, landmark, owner, 0, PLAYER_COUNT - 1),
    FIELD_U32(3, landmark, unit),
    FIELD_POINT(4, landmark, at),
    FIELD_NUMBER(5, landmark, worth, 0, MOST_STRENGTH),
    FIELD_U32(6, landmark, shunned_until),
};
static const field_table landmark_fields = FIELD_TABLE(landmark, landmark_field_list);

static const field mind_field_list[] = {
    FIELD_NUMBER(1, computer_player, player, 0, PLAYER_SLOTS - 1),
    FIELD_NUMBER(2, computer_player, level, 0, COMPUTER_LEVELS - 1),
    FIELD_U64(3, computer_player, random.state),
    FIELD_BOOL(4, computer_player, has_home),
    FIELD_POINT(5, computer_player, home),
    FIELD_U32(6, computer_player, worker_type),
    FIELD_RECORDS(7, computer_player, landmarks, landmark_fields),
    FIELD_NUMBER(8, computer_player, landmark_count, 0, MOST_LANDMARKS),
    FIELD_NUMBERS(9, computer_player, district_ticks, 0, UINT32_MAX),
    FIELD_NUMBER(10, computer_player, starts_seen, 0, UINT16_MAX),
    FIELD_NUMBER(11, computer_player, enemy_strength, 0, MOST_STRENGTH),
    FIELD_NUMBER(12, computer_player, mission.kind, 0, MISSION_KINDS - 1),
    FIELD_POINT(13, computer_player, mission.goal),
    FIELD_U32(14, computer_player, mission.progress_tick),
    FIELD_NUMBER(15, computer_player, mission.nearest, 0, ANYWHERE),
    FIELD_U32(16, computer_player, rested_tick),
    FIELD_U32(17, computer_player, scout),
    FIELD_BOOL(18, computer_player, has_scouted),
    FIELD_U32(19, computer_player, build_tick),
    FIELD_NUMBER(20, computer_player, hero_choice, 0, UINT8_MAX),
    FIELD_NUMBER(21, computer_player, opening, 0, OPENING_COUNT - 1),
    FIELD_BOOL(22, computer_player, needs_ferries),
};
static const field_table mind_fields = FIELD_TABLE(computer_player, mind_field_list);

void computer_write(byte_writer *writer, const computer_player *computer)
{
    fields_write(writer, &mind_fields, computer);
}

computer_player *computer_read(byte_reader *reader)
{
    computer_player *computer = memory_allocate(1, sizeof *computer);
    fields_read(reader, &mind_fields, computer);
    if (!reader->failed)
        return computer;
    free(computer);
    return NULL;
}
