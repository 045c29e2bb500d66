#include "server/report/tally.h"

#include <assert.h>
#include <string.h>

enum {
    FIRST_SAMPLE_TICKS = 10 * TICKS_PER_SECOND,
    MS_PER_SECOND = 1000
};
static_assert(MOST_SAMPLES % 2 == 0, "samples are merged in pairs");

static const field tally_list[] = {
    FIELD_RECORD(1, player_tally, figures, player_figure_fields),
    FIELD_U32(2, player_tally, out_of_food_ticks),
    FIELD_U32(3, player_tally, sampled_tick),
    FIELD_U32(4, player_tally, sampled_income),
    FIELD_U32(5, player_tally, sampled_actions),
};
const field_table tally_fields = FIELD_TABLE(player_tally, tally_list);

static uint32_t saturated(uint64_t count)
{
    return count < UINT32_MAX ? (uint32_t)count : UINT32_MAX;
}

static uint32_t seconds_of(uint64_t ms)
{
    return saturated((ms + MS_PER_SECOND / 2) / MS_PER_SECOND);
}

static uint32_t actions_of(const player_tally *tally, const muster_usage *usage)
{
    return usage->actions > tally->foreseen_actions ? usage->actions : tally->foreseen_actions;
}

void tally_count_silent_press(player_tally *tally, const muster_authority *authority, uint8_t player)
{
    muster_usage usage = muster_authority_usage(authority, player);
    tally->foreseen_actions = saturated((uint64_t)actions_of(tally, &usage) + 1);
}

control_figures tally_controls(const player_tally *tally, const muster_authority *authority, uint8_t player)
{
    muster_usage usage = muster_authority_usage(authority, player);
    control_figures figures = {.actions = actions_of(tally, &usage),
                               .idle_worker_seconds = seconds_of(usage.idle_worker_ms),
                               .idle_building_seconds = seconds_of(usage.idle_building_ms),
                               .unspent_skill_seconds = seconds_of(usage.unspent_skill_ms),
                               .out_of_food_seconds = tally->out_of_food_ticks / TICKS_PER_SECOND,
                               .alerts = usage.alerts,
                               .answers = usage.alerts_answered,
                               .answer_ms = saturated(usage.answer_ms)};
    memcpy(figures.recalls, usage.recalls, sizeof figures.recalls);
    return figures;
}

player_figures tally_figures(const player_tally *tally, const game_world *world, const muster_authority *authority,
                             uint8_t player)
{
    player_figures figures = tally->figures;
    figures.present = true;
    figures.player = player;
    figures.by_person = world->map->slots[player].kind == SLOT_PERSON;
    figures.controls = tally_controls(tally, authority, player);
    return figures;
}

/* At the limit that no farm can raise, there is nothing to be done about it. */
static bool could_have_more_food(const sim_player *player)
{
    return player->outcome == OUTCOME_NONE && player_food_cap(player) < player->food_limit;
}

/* What the building needs to get to work: for its next recruit, or else for the least that is no Hero. */
static int32_t food_wanted_by(const game_world *world, const sim_unit *building)
{
    const production_queue *queue = &building->production;
    if (queue->count > 0)
        return queue->started ? 0 : queue->entries[0].paid.food;
    if (queue->repeats.codes[0])
        return player_price_of(world, building->owner, queue->repeats.codes[0]).food;
    const code_list *trains = &unit_type_of(world, building)->trains;
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < code_list_count(trains); i++) {
        const unit_type *type = rules_type(world->rules, trains->codes[i]);
        if (type && !type_is_hero(type))
            least = min_i32(least, type->cost.food);
    }
    return least == INT32_MAX ? 0 : least;
}

static player_mask waiting_for_food(const game_world *world)
{
    player_mask waiting = 0;
    for (const sim_unit *unit = NULL; (unit = world_next_unit(world, unit));)
        if (unit_type_of(world, unit)->building && !unit_has(unit, UNIT_ABSENT | UNIT_UNFINISHED) &&
            player_can_afford(&world->players[unit->owner], (price){.food = food_wanted_by(world, unit)}) ==
                REFUSAL_FOOD)
            waiting |= player_bit(unit->owner);
    return waiting;
}

/* Buildings are looked at only once a second, since that takes a pass over all units. */
static void count_hunger(player_tally tallies[PLAYER_SLOTS], const game_world *world)
{
    player_mask waiting = world->tick % TICKS_PER_SECOND == 0 ? waiting_for_food(world) : 0;
    for (uint8_t player = 0; player < world->map->slot_count; player++) {
        const sim_player *side = &world->players[player];
        if (!could_have_more_food(side))
            continue;
        if (side->food_used > 0 && side->food_used >= player_food_cap(side))
            tallies[player].out_of_food_ticks++;
        else if (waiting & player_bit(player))
            tallies[player].out_of_food_ticks += TICKS_PER_SECOND;
    }
}

static void note_build_steps(player_tally tallies[PLAYER_SLOTS], const game_world *world)
{
    for (size_t i = 0; i < world->changes.event_count; i++) {
        const world_event *event = &world->changes.events[i];
        bool finishes = event->kind == EVENT_TRAINED || event->kind == EVENT_BUILT || event->kind == EVENT_RESEARCHED ||
                        (event->kind == EVENT_BOUGHT && !rules_item(world->rules, event->code));
        player_figures *figures = finishes && event->player < PLAYER_SLOTS ? &tallies[event->player].figures : NULL;
        if (figures && figures->step_count < MOST_BUILD_STEPS)
            figures->steps[figures->step_count++] = (build_step){world->tick, event->code};
    }
}

static void halve_samples(player_figures *figures)
{
    for (size_t i = 0; i < MOST_SAMPLES / 2; i++) {
        figure_sample first = figures->samples[2 * i], second = figures->samples[2 * i + 1];
        figures->samples[i] = (figure_sample){.income = saturated((uint64_t)first.income + second.income),
                                              .army = second.army,
                                              .actions = saturated((uint64_t)first.actions + second.actions)};
    }
    memset(figures->samples + MOST_SAMPLES / 2, 0, sizeof figures->samples / 2);
    figures->sample_count = MOST_SAMPLES / 2;
    figures->sample_ticks = (uint32_t)min_i32((int32_t)figures->sample_ticks, INT32_MAX / 2) * 2;
}

static void price_armies(const game_world *world, uint32_t armies[PLAYER_COUNT])
{
    for (const sim_unit *unit = NULL; (unit = world_next_unit(world, unit));) {
        price cost = unit_type_of(world, unit)->cost;
        if (unit_is_alive(unit) && unit_is_soldier(world, unit))
            armies[unit->owner] =
                saturated((uint64_t)armies[unit->owner] + (uint32_t)cost.gold + (uint32_t)cost.lumber);
    }
}

static void take_sample(player_tally *tally, const player_score *score, uint32_t army, uint32_t actions)
{
    player_figures *figures = &tally->figures;
    uint32_t income = score->gold_gathered + score->lumber_gathered;
    assert(figures->sample_count < MOST_SAMPLES);
    figures->samples[figures->sample_count++] =
        (figure_sample){income - tally->sampled_income, army, actions - tally->sampled_actions};
    tally->sampled_tick += figures->sample_ticks;
    tally->sampled_income = income;
    tally->sampled_actions = actions;
}

void tallies_count_tick(player_tally tallies[PLAYER_SLOTS], const game_world *world, const muster_authority *authority)
{
    note_build_steps(tallies, world);
    count_hunger(tallies, world);
    uint32_t armies[PLAYER_COUNT] = {0};
    bool priced = false;
    for (uint8_t player = 0; player < world->map->slot_count; player++) {
        player_tally *tally = &tallies[player];
        player_figures *figures = &tally->figures;
        const sim_player *side = &world->players[player];
        if (figures->sample_ticks == 0)
            figures->sample_ticks = FIRST_SAMPLE_TICKS;
        if (figures->sample_count == MOST_SAMPLES)
            halve_samples(figures);
        if (world->tick - tally->sampled_tick < figures->sample_ticks)
            continue;
        if (!priced)
            price_armies(world, armies);
        priced = true;
        take_sample(tally, &side->score, armies[player], muster_authority_usage(authority, player).actions);
    }
}

static void add_product(production_list *list, product added)
{
    if (list->count < MOST_PRODUCTS)
        list->products[list->count++] = added;
}

/* Rounded to seconds, so that work which goes on evenly is the same each time that it is looked at. */
static product under_way(const game_world *world, rawcode code, int32_t ticks_done, int32_t ticks)
{
    uint32_t start_tick = world->tick > (uint32_t)ticks_done ? world->tick - (uint32_t)ticks_done : 0;
    start_tick -= start_tick % TICKS_PER_SECOND;
    return (product){code, start_tick, start_tick + (uint32_t)max_i32(ticks, 1)};
}

void production_lists_of(const game_world *world, production_list lists[PLAYER_SLOTS])
{
    memset(lists, 0, PLAYER_SLOTS * sizeof *lists);
    for (const sim_unit *unit = NULL; (unit = world_next_unit(world, unit));) {
        const unit_type *type = unit_type_of(world, unit);
        const production_queue *queue = &unit->production;
        if (!type->building || unit->owner >= PLAYER_SLOTS || !unit_is_alive(unit))
            continue;
        if (unit_has(unit, UNIT_UNFINISHED))
            add_product(&lists[unit->owner],
                        under_way(world, type->code,
                                  scale_i32(unit_progress(world, unit), type->build_ticks, FIXED_ONE),
                                  type->build_ticks));
        else if (queue->count > 0)
            add_product(&lists[unit->owner], queue->started ? under_way(world, queue->entries[0].code,
                                                                        queue->ticks_done, queue->entries[0].ticks)
                                                            : (product){.code = queue->entries[0].code});
    }
}
